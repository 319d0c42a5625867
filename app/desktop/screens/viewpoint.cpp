#include "app/desktop/screens/viewpoint.h"

#include <algorithm>

#include "sim/core/latest_event.h"
#include "sim/frame/posed.h"

namespace berm {
namespace {

/// How far the view must tilt up, or down, to keep the edge well inside it. It eases in, with no
/// corner.
double follow_deg(const Camera& camera, const Vec3& tip_m) {
  // Of the field of view, from its centre. The ground matters more than the roof.
  constexpr double most_below = 0.2;
  constexpr double most_above = 0.32;
  constexpr double highest_deg = 44;
  constexpr double ease_deg = 3;
  const Vec3 seen = camera.pose.inverse() * tip_m;
  const double up_deg = degrees(std::atan2(seen.z(), seen.x()));
  const auto beyond = [&](double off_deg, double share) {
    return ease_deg * std::log1p(std::exp((off_deg - share * camera.fov_deg) / ease_deg));
  };
  return std::min(beyond(up_deg, most_above), highest_deg) - beyond(-up_deg, most_below);
}

/// The head goes outward as the cab turns, and forward as the soil pulls the machine toward the
/// cut.
Vec3 seat_lean_m(const Cab& cab, const Frame& frame, const Pose& pose) {
  constexpr double outward_m_per_rpm = 0.003;
  constexpr double forward_m_per_n = 0.03 / 100e3;
  constexpr double most_m = 0.04;
  const Vec3 force_n = cab.tool.force_n.in(frame).value_or(Vec3::Zero());
  const double turning_rpm = std::abs(cab.turning_rpm.in(frame).value_or(0));
  const double forward_m = forward_m_per_n * force_n.dot(pose.linear().col(0));
  return pose.linear() * Vec3(std::clamp(forward_m, -most_m, most_m),
                              std::min(outward_m_per_rpm * turning_rpm, most_m), 0);
}

/// The camera that a script has cut to, or else `usual` if the scene has it, or else its first.
std::string scripted_camera(const Scene& scene, const Frame& frame, const std::string& usual) {
  const std::vector<std::string> names = camera_names(scene, frame);
  const Event* cut = latest_event(*frame.events, "camera");
  const std::string& wanted = cut == nullptr ? usual : cut->detail;
  return std::ranges::count(names, wanted) > 0 ? wanted : names.front();
}

}  // namespace

void Viewpoint::choose(std::string name) {
  if (kept_in_cab_ && name != "cab") return;
  chosen_ = std::move(name);
  recentre();
}

void Viewpoint::turn(const Vec2& by_deg) {
  steering_.yaw_deg -= by_deg.x();
  steering_.pitch_deg = std::clamp(steering_.pitch_deg + by_deg.y(), -90.0, 90.0);
}

void Viewpoint::lean(const Vec2& by) {
  steering_.lean = (steering_.lean + by).cwiseMax(-1).cwiseMin(1);
}

void Viewpoint::keep_in_cab(bool kept) {
  if (std::exchange(kept_in_cab_, kept) != kept && kept) choose("cab");
}

void Viewpoint::zoom(int notches) {
  steering_.zoom = std::clamp(steering_.zoom * std::pow(1.12, notches), 0.4, 6.0);
}

std::string Viewpoint::name(const Scene& scene, const Frame& frame) const {
  if (!chosen_) return scripted_camera(scene, frame, usual_);
  // After a change of seats, the machine may have no tool to watch.
  const std::vector<std::string> names = camera_names(scene, frame);
  return std::ranges::count(names, *chosen_) > 0 ? *chosen_ : names.front();
}

Camera Viewpoint::camera(const Scene& scene, const Cabs& cabs, const Frame& frame,
                         const Settings& settings, const std::optional<Head>& head,
                         Size picture) const {
  const std::string camera_name = name(scene, frame);
  const auto aimed = [&](const Steering& steered) {
    return settings.surround.fitted(aim_camera(scene, frame, camera_name, steered), picture);
  };
  if (camera_name != "cab" || !frame.seat) return aimed(steering_);
  const Cab& cab = *cabs.at_seat(frame);
  Steering steering = steering_;
  const Head held = head.value_or(Head{.left_deg = cab.gaze_deg.in(frame).value_or(0)});
  const std::optional<Vec3> edge_m = cab.tool.edge_m.in(frame);
  const double work_deg = settings.follow_bucket && edge_m ? follow_deg(aimed({}), *edge_m) : 0;
  // Looking round lifts the eyes from the cut, to people.
  constexpr double lifted_deg = 2;
  constexpr double lifted_by_deg = 50;
  constexpr double fully_up_deg = 68;
  constexpr double fully_down_deg = -42;
  steering.yaw_deg = std::remainder(steering.yaw_deg + held.left_deg, 360);
  const double round = std::min(std::abs(steering.yaw_deg) / lifted_by_deg, 1.0);
  steering.pitch_deg += std::lerp(std::lerp(work_deg, lifted_deg, round),
                                  held.up > 0 ? fully_up_deg : fully_down_deg, std::abs(held.up));
  // The body goes with the eyes: out past the shoulder to look behind, and forward to look down.
  const double behind = std::sin(radians(steering.yaw_deg) * std::abs(steering.yaw_deg) / 180);
  steering.lean += held.lean + Vec2(0.4 * std::max(-held.up, 0.0), 0.4 * behind);
  Camera camera = aimed(steering);
  if (settings.seat_motion)
    camera.pose.pretranslate(seat_lean_m(cab, frame, seat_machine(scene, frame)->cab()));
  return camera;
}

Camera backdrop_camera(const Scene& scene, const Frame& frame) {
  constexpr double aside_deg = 13;
  Camera camera = aim_camera(scene, frame, "orbit", {.yaw_deg = -16, .pitch_deg = 2, .zoom = 0.72});
  camera.pose.linear() =
      Eigen::AngleAxisd(radians(aside_deg), Vec3::UnitZ()) * camera.pose.linear();
  return camera;
}

}  // namespace berm
