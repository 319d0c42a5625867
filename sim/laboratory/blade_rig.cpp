#include "sim/laboratory/blade_rig.h"

namespace berm {
namespace {

constexpr double carriage_kg = 1e9;
constexpr double carriage_kg_m2 = 1e14;

/// A tool cuts toward its own -x.
Pose facing_its_travel(const Blade& blade) {
  return Eigen::Translation3d(blade.edge_m) *
         rotation_3d(bearing_rad(blade.velocity_m_s.head<2>()) + pi, Vec3::UnitZ());
}

}  // namespace

BladeRig::BladeRig(const Blade& blade, Bodies& bodies)
    : blade_(blade),
      link_(bodies.add({.mass_kg = carriage_kg, .moments_kg_m2 = Vec3::Constant(carriage_kg_m2)},
                       facing_its_travel(blade))) {}

ToolShape BladeRig::shape() const {
  return {.shell = {.profile_m = {Vec2::Zero(),
                                  blade_.length_m * heading_vector(radians(blade_.rake_deg))},
                    .width_m = blade_.width_m,
                    .side_plates = false}};
}

void BladeRig::drive(Bodies& bodies, double gravity_m_s2) const {
  const Motion motion = bodies.motion(link_);
  const Vec3 acceleration_m_s2 =
      (blade_.velocity_m_s - motion.velocity_m_s) / step_s + gravity_m_s2 * Vec3::UnitZ();
  bodies.push(link_, carriage_kg * acceleration_m_s2, motion.pose.translation());
}

}  // namespace berm
