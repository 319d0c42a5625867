#include "render/cameras/cameras.h"

#include <algorithm>

#include "render/core/ground_view.h"
#include "sim/core/input_error.h"
#include "sim/frame/posed.h"

namespace berm {
namespace {

constexpr double steepest_deg = 89.9;
constexpr double least_clearance_m = 0.4;

/// A direction of view and a lens.
struct Aim {
  double heading_deg = 0;
  double pitch_deg = 0;
  double fov_deg = 0;

  [[nodiscard]] Eigen::Quaterniond turned(const Steering& steering) const {
    const double up_deg = std::clamp(pitch_deg + steering.pitch_deg, -steepest_deg, steepest_deg);
    return Eigen::AngleAxisd(radians(heading_deg + steering.yaw_deg), Vec3::UnitZ()) *
           Eigen::AngleAxisd(-radians(up_deg), Vec3::UnitY());
  }
};

constexpr Aim from_cab{0, -12, 64};
/// From behind the right track, so that the planets of the built-in worlds hang beyond the bucket.
constexpr Aim round_machine{38, -8, 48};
constexpr Aim round_bucket{52, -25, 45};
constexpr Aim from_witness{115, -30, 40};
constexpr Aim from_above{90, -90, 35};
constexpr double sky_fov_deg = 45;

double heading_deg(const Vec3& direction) { return degrees(bearing_rad(direction.head<2>())); }

Aim along(const Vec3& direction, double fov_deg) {
  const Vec3 left = Camera::looking(Vec3::Zero(), direction, fov_deg).pose.linear().col(1);
  return {heading_deg(left) - 90, degrees(std::asin(direction.normalized().z())), fov_deg};
}

Camera standing(const Pose& place, const Aim& aim, const Steering& steering) {
  const double half_rad = std::atan(std::tan(radians(aim.fov_deg) / 2) / steering.zoom);
  return {place * aim.turned(steering), 2 * degrees(half_rad)};
}

/// As far as a belted operator can lean, and never through the glass.
Vec3 leaning_eye_m(const SeatShape& seat, const Vec2& lean) {
  const Vec2 reach_m(0.3, 0.3);
  constexpr double from_glass_m = 0.2;
  const Vec3& eye_m = seat.eye_m;
  const Vec2 low_m = (seat.cab_m.min().array() + from_glass_m).matrix().cwiseMin(eye_m).head<2>();
  const Vec2 high_m = (seat.cab_m.max().array() - from_glass_m).matrix().cwiseMax(eye_m).head<2>();
  const Vec2 leant_m = eye_m.head<2>() + lean.cwiseMax(-1).cwiseMin(1).cwiseProduct(reach_m);
  return at_height(leant_m.cwiseMax(low_m).cwiseMin(high_m), eye_m.z());
}

/// What the circling cameras look at.
struct Subject {
  Vec3 centre_m = Vec3::Zero();
  double radius_m = 0;
  double heading_deg = 0;
};

Camera circling(const Subject& subject, Aim aim, const Steering& steering,
                const GroundView& ground) {
  aim.heading_deg += subject.heading_deg;
  const double distance_m = subject.radius_m / std::tan(radians(aim.fov_deg) / 2) / steering.zoom;
  Vec3 eye_m = subject.centre_m - aim.turned(steering) * Vec3::UnitX() * distance_m;
  eye_m.z() = std::max(eye_m.z(), ground.height_at(eye_m.head<2>()) + least_clearance_m);
  return Camera::looking(eye_m, subject.centre_m, aim.fov_deg);
}

Subject subject_of(const PosedMachine& machine, const Focus& focus, const Pose& headed_as) {
  return {machine.pose.locate(focus.centre), focus.radius_m,
          heading_deg(headed_as.linear().col(0))};
}

/// The seat's machine with room for its work; without one, the blade or the middle of the site.
Subject the_work(const Scene& scene, const Frame& frame) {
  if (const std::optional<PosedMachine> machine = seat_machine(scene, frame)) {
    return subject_of(*machine, machine->shape.overview, machine->base());
  }
  constexpr double bench_m = 3;
  if (!frame.blades.empty()) return {frame.blades.front().translation(), bench_m};
  return {at_height(Vec2::Zero(), scene.site.relief->height_at(Vec2::Zero())),
          scene.site.grid.size_m().maxCoeff() / 4};
}

std::optional<Subject> the_tool(const std::optional<PosedMachine>& machine) {
  if (!machine || machine->shape.tools.empty()) return std::nullopt;
  return subject_of(*machine, machine->shape.tools.front().close_up, machine->facing());
}

/// From clear of the machine toward the largest planet, with the horizon still in view.
Camera at_sky(const Scene& scene, const Subject& work, const Steering& steering) {
  const auto largest = std::ranges::max_element(scene.sky.planets, {}, &Planet::diameter_deg);
  Aim aim = along(largest == scene.sky.planets.end() ? scene.sky.to_sun : largest->direction,
                  sky_fov_deg);
  aim.pitch_deg = std::max(0.38 * sky_fov_deg, aim.pitch_deg - 0.3 * sky_fov_deg);
  const Vec3 clear_m = at_height(heading_vector(radians(aim.heading_deg)) * 1.5 * work.radius_m, 1);
  return standing(Pose(Eigen::Translation3d(work.centre_m + clear_m)), aim, steering);
}

}  // namespace

std::vector<std::string> camera_names(const Scene& scene, const Frame& frame) {
  std::vector<std::string> names{"orbit", "top", "sky"};
  if (const std::optional<PosedMachine> machine = seat_machine(scene, frame)) {
    if (!machine->shape.tools.empty()) names.insert(names.begin() + 1, "bucket");
    names.insert(names.begin(), "cab");
  }
  for (const FixedCamera& camera : scene.cameras) {
    if (std::ranges::count(names, camera.name) == 0) names.push_back(camera.name);
  }
  return names;
}

Camera aim_camera(const Scene& scene, const Frame& frame, std::string_view name,
                  const Steering& steering) {
  const auto fixed = std::ranges::find(scene.cameras, name, &FixedCamera::name);
  if (fixed != scene.cameras.end()) {
    return standing(Pose(Eigen::Translation3d(fixed->eye_m)),
                    along(fixed->target_m - fixed->eye_m, fixed->fov_deg), steering);
  }

  const GroundView ground(scene.site, frame.ground);
  const Subject work = the_work(scene, frame);
  if (name == "orbit") return circling(work, round_machine, steering, ground);
  if (name == "top")
    return circling({work.centre_m, 2 * work.radius_m}, from_above, steering, ground);
  if (name == "sky") return at_sky(scene, work, steering);
  const std::optional<PosedMachine> machine = seat_machine(scene, frame);
  if (machine && name == "cab") {
    const Vec3 eye_m = leaning_eye_m(*machine->shape.seat, steering.lean);
    return standing(machine->cab() * Eigen::Translation3d(eye_m), from_cab, steering);
  }
  if (const std::optional<Subject> tool = the_tool(machine); tool && name == "bucket") {
    return circling(*tool, round_bucket, steering, ground);
  }

  std::string known;
  for (const std::string& camera : camera_names(scene, frame))
    known += (known.empty() ? "" : ", ") + camera;
  throw InputError("there is no camera \"" + std::string(name) + "\"; this scenario has " + known);
}

Camera camera_on_incident(const Scene& scene, const Frame& frame) {
  Subject subject = the_work(scene, frame);
  const std::optional<PosedMachine> machine = seat_machine(scene, frame);
  if (const std::optional<Subject> tool = the_tool(machine)) {
    const Vec3 middle_m = (machine->facing().translation() + tool->centre_m) / 2;
    subject = {(subject.centre_m + 2 * middle_m) / 3, subject.radius_m, tool->heading_deg};
  }
  return circling(subject, from_witness, {}, GroundView(scene.site, frame.ground));
}

std::optional<Camera> rear_camera(const Scene& scene, const Frame& frame) {
  const std::optional<PosedMachine> machine = seat_machine(scene, frame);
  if (!machine || !machine->shape.seat->rear_camera) return std::nullopt;
  const RearLens& lens = machine->shape.seat->lenses[*machine->shape.seat->rear_camera];
  return Camera{machine->cab() * lens.pose, lens.fov_deg};
}

}  // namespace berm
