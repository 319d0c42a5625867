#include "vehicles/rigging/sling.h"

namespace berm {
namespace {

constexpr double rope_n_m = 1e6;
constexpr double rope_damping_s = 0.05;
constexpr double leg_rise = 0.2;  ///< Of the eye above a long load, as a share of its length.

}  // namespace

Vec3 lifting_eye_m(const Object& object) {
  double rise_m = 0;
  for (const Lobe& lobe : object.shape().lobes) {
    rise_m = std::max(rise_m, (object.pose().linear() * (lobe.from_m + lobe.to_m) / 2).z() +
                                  lobe.radius_m + leg_rise * (lobe.to_m - lobe.from_m).norm());
  }
  return object.pose().translation() + Vec3(0, 0, rise_m);
}

std::optional<std::size_t> nearest_load(const World& world, const Vec3& point_m, double within_m) {
  std::optional<std::size_t> nearest;
  for (std::size_t index = 0; index < world.objects().size(); ++index) {
    const Object& object = world.objects()[index];
    const double distance_m = (lifting_eye_m(object) - point_m).norm();
    if (object.is_buried() || distance_m > within_m) continue;
    nearest = index;
    within_m = distance_m;
  }
  return nearest;
}

std::optional<SlingPose> Sling::pose(const World& world) const {
  if (!load_) return std::nullopt;
  return SlingPose{world.bodies().motion(bucket_).pose * hook_m_,
                   world.objects()[*load_].pose() * eye_m_, length_m_};
}

void Sling::pull(bool hooked, World& world) {
  rope_.reset();
  if (!hooked && tension_n_ <= 0) load_.reset();
  if (hooked && !load_) {
    load_ = nearest_load(world, world.bodies().motion(bucket_).pose * hook_m_, length_m_);
    if (load_) {
      const Object& object = world.objects()[*load_];
      eye_m_ = object.pose().inverse() * lifting_eye_m(object);
    }
  }
  const std::optional<SlingPose> ends = pose(world);
  if (!ends) return;
  world.bodies().hold(world.objects()[*load_].link().body, false);
  const Vec3 span_m = ends->hook_m - ends->eye_m;
  const double stretch_m = span_m.norm() - length_m_;
  // A slack rope has no damping to reach across its slack.
  const double response_s = step_s + (stretch_m > 0 ? rope_damping_s : 0);
  rope_ = world.bodies().constrain({.link = world.objects()[*load_].link(),
                                    .against = bucket_,
                                    .point_m = ends->eye_m,
                                    .direction = span_m.normalized(),
                                    .speed_m_s = stretch_m / response_s,
                                    .give_m_s_per_n = 1 / (rope_n_m * response_s),
                                    .guess_n = tension_n_});
}

}  // namespace berm
