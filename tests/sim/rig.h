#pragma once

#include "sim/grains/grain_set.h"
#include "sim/world/world.h"

namespace berm {

inline Soil dry_sand() {
  Soil sand;
  sand.density_kg_m3 = 1600;
  sand.friction_deg = 36;
  sand.cohesion_kpa = 0;
  sand.swell = 1.13;
  sand.repose_deg = 34;
  return sand;
}

/// Flat loam, which is soil 0; sand is soil 1.
inline WorldSpec flat_site() {
  WorldSpec spec;
  spec.site.soils = {Soil{}, dry_sand()};
  spec.site.strata = {{0, 0}};
  return spec;
}

/// An open box of 1.5 x 1 x 0.6 m, with the origin in the middle of its floor.
inline ShellShape open_box() {
  return {.profile_m = {{-0.75, 0.6}, {-0.75, 0}, {0.75, 0}, {0.75, 0.6}}, .width_m = 1};
}

/// A body too heavy for soil to move, which goes as it is told.
class Carriage {
 public:
  Carriage(World& world, const Vec3& at_m,
           const Eigen::Quaterniond& turn = Eigen::Quaterniond::Identity())
      : world_(&world),
        link_(world.bodies().add({.mass_kg = mass_kg, .moments_kg_m2 = Vec3::Constant(mass_kg)},
                                 Eigen::Translation3d(at_m) * turn)) {}

  [[nodiscard]] Link link() const { return link_; }

  void move(double time_s, const Vec3& velocity_m_s = Vec3::Zero(),
            const Vec3& spin_rad_s = Vec3::Zero()) {
    for (Step step = 0; step < steps(time_s); ++step) {
      const Motion now = world_->bodies().motion(link_);
      const Vec3 lift_m_s2 = world_->site().gravity_m_s2 * Vec3::UnitZ();
      world_->bodies().push(
          link_, mass_kg * ((velocity_m_s - now.velocity_m_s) / step_s + lift_m_s2),
          now.pose.translation(), mass_kg * (spin_rad_s - now.spin_rad_s) / step_s);
      world_->step();
    }
  }

 private:
  static constexpr double mass_kg = 1e9;
  World* world_;
  Link link_;
};

}  // namespace berm
