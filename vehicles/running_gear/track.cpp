#include "vehicles/running_gear/track.h"

#include <array>

#include "sim/core/portable_math.h"
#include "vehicles/running_gear/terramechanics.h"

namespace berm {
namespace {

// However strong the soil, grousers ride out of it at these shares of their load. They bite less
// when pushed along their length.
constexpr double most_traction = 1.1;
constexpr double most_side_grip = 0.6;
constexpr double upright_above = 0.4;  ///< Cosine of the tilt past which the rollers cannot touch.
constexpr double far_gap_m = 0.1;
constexpr double unprinted_yield_m = 0.0005;

/// The one of two slopes that is nearer level, or level if they oppose.
double gentler(double a, double b) { return a * b <= 0 ? 0 : (std::abs(a) < std::abs(b) ? a : b); }

/// A track's end on flat ground is pushed along the ground's normal, and a crest under a flat track
/// along the track's. Either way it is the gentler of the two slopes that counts.
Vec3 contact_normal(const Pose& undercarriage, const Vec3& ground_normal) {
  const Vec3 up = undercarriage.linear().col(2);
  const Vec2 ahead = undercarriage.linear().col(0).head<2>().normalized();
  Vec2 lean = Vec2::Zero();
  for (const Vec2& axis : {ahead, ahead.unitOrthogonal()}) {
    lean += axis * gentler(up.head<2>().dot(axis) / up.z(),
                           ground_normal.head<2>().dot(axis) / ground_normal.z());
  }
  return at_height(lean, 1).normalized();
}

}  // namespace

Track::Track(const UndercarriageShape& shape, double side, Link sprocket)
    : shape_(shape),
      footprint_(shape, side),
      undercarriage_{.body = sprocket.body},
      sprocket_(sprocket),
      belt_(belt_of(shape, sprocket)) {}

Vec2 Track::rim_m(const UndercarriageShape& shape, double end, double angle_rad) {
  const double radius_m = sprocket_radius_m(shape);
  return {end * (shape.roller_base_m / 2 + radius_m * portable::sin(angle_rad)),
          radius_m * (1 - portable::cos(angle_rad))};
}

void Track::grip_at(World& world, const Motion& motion, int roller, const Support& support,
                    double gripped_m2_per_n) const {
  Bodies& bodies = world.bodies();
  const Vec3 local_m = footprint_.roller_m(roller);
  const Vec3 point_m = motion.pose * local_m;
  const Vec3 normal = contact_normal(motion.pose, world.ground().normal_at(point_m.head<2>()));
  const double give = 1 / (support.stiffness_n_m * step_s);
  bodies.constrain({.link = undercarriage_,
                    .point_m = point_m,
                    .direction = normal,
                    .speed_m_s = support.load_n * give,
                    .give_m_s_per_n = give,
                    .guess_n = std::max(0.0, support.load_n)});
  if (support.load_n <= 0) return;
  world.weigh_on_bank(point_m, support.load_n);

  const Vec3 ahead = motion.pose.linear().col(1).cross(normal).normalized();
  const Vec3 left = normal.cross(ahead);
  const double run_m_s = -belt_.travel_m_per_rad * bodies.rate_rad_s(sprocket_);
  const Vec3 velocity_m_s = motion.velocity_at(point_m);
  const SoilAt gripped = soil_gripped(world.ground(), support.deepest);
  const SoilSurface& soil = world.site().soils[gripped.id].surface;
  const double strength_n =
      shear_strength_n(world.ground(), gripped, gripped_m2_per_n * support.load_n, support.load_n);
  // Both directions share one secant, so together they oppose the slip whichever way it points.
  const double full_slip_m_s = secant_slip_m_s(
      soil, portable::hypot(velocity_m_s.dot(ahead) - run_m_s, velocity_m_s.dot(left)), run_m_s,
      Footprint::ground_length_m(shape_) / 2 - std::copysign(1.0, run_m_s) * local_m.x());
  const auto shear = [&](const Vec3& direction, double most_share, std::optional<Belt> belt) {
    const double most_n = std::min(strength_n, most_share * support.load_n);
    if (most_n <= 0) return;
    bodies.constrain({.link = undercarriage_,
                      .point_m = point_m,
                      .direction = direction,
                      .min_n = -most_n,
                      .max_n = most_n,
                      .give_m_s_per_n = full_slip_m_s / most_n,
                      .belt = belt});
  };
  shear(ahead, most_traction, belt_);
  shear(left, most_side_grip, std::nullopt);
}

void Track::grip(World& world) {
  const Motion motion = world.bodies().motion(undercarriage_);
  load_n_ = area_m2_ = 0;
  loaded_rollers_ = 0;
  if (motion.pose(2, 2) < upright_above) return;
  double yield_m = 0;
  double gripped_m2 = 0;
  std::array<Support, Footprint::rollers> supports;
  for (int roller = 0; Support & support : supports) {
    support = footprint_.support(world.ground(), motion.pose, roller++);
    gripped_m2 += support.gripped_m2;
    load_n_ += std::max(0.0, support.load_n);
    area_m2_ += support.area_m2;
    loaded_rollers_ += support.load_n > 0 ? 1 : 0;
    yield_m = std::max(yield_m, support.yield_m);
  }
  // The chain is one piece, so the cohesion under all of its grousers is shared out with the load.
  const double gripped_m2_per_n = load_n_ > 0 ? gripped_m2 / load_n_ : 0;
  for (int roller = 0; roller < Footprint::rollers; ++roller) {
    const Support& support = supports[roller];
    if (support.load_n < -far_gap_m * support.stiffness_n_m) continue;
    grip_at(world, motion, roller, support, gripped_m2_per_n);
  }

  const Vec3 front_m = motion.pose * footprint_.roller_m(Footprint::rollers - 1);
  if (yield_m > unprinted_yield_m ||
      (front_m - pressed_at_m_).norm() > world.ground().grid().cell_m / 2) {
    footprint_.press(world.ground(), motion.pose, load_n_);
    pressed_at_m_ = front_m;
  }
}

}  // namespace berm
