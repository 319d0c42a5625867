#include "sim/tools/plating.h"

#include "sim/core/portable_math.h"

namespace berm {
namespace {

// In radii of a grain. Spheres pack loosely against a wall and soil does not, and a shell's
// capacity is measured to the middle of its plates, so grains are let in a little further.
constexpr float wall_layer = 0.2F;
constexpr float most_allowance = 0.5F;
constexpr float deepest_in_steel = 0.25F;  ///< Beyond the allowance.
/// A grain that moves against the shell faster than this is falling into it or out of it.
constexpr float riding_m_s = 2;
/// A contact whose normal points further down than this presses its grain toward the ground.
constexpr float pressing_down = -0.5F;

}  // namespace

Plating::Plating(const ShellShape& shape, Link link, std::uint16_t owner, const Site& site,
                 const Bodies& bodies, double heaped_m3)
    : shell_(shape),
      link_(link),
      owner_(owner),
      gravity_m_s2_(site.gravity_m_s2),
      sweep_{bodies.motion(link).pose, bodies.motion(link).pose},
      reaction_(link),
      carry_back_(shell_, heaped_m3, site) {
  for (std::size_t soil = 0; soil < site.soils.size(); ++soil) {
    friction_[soil] =
        static_cast<float>(portable::tan(radians(site.soils[soil].tool_friction_deg)));
    m3_per_g_[soil] = static_cast<float>(1 / (1000 * site.soils[soil].loose_density_kg_m3()));
  }
}

void Plating::before_bodies(Bodies& bodies) {
  sweep_.from = bodies.motion(link_).pose;
  reaction_.apply(bodies);
}

void Plating::after_bodies(const Bodies& bodies) {
  sweep_.to = bodies.motion(link_).pose;
  reaction_.follow(bodies, gravity_m_s2_);
}

void Plating::find_walls(const GrainSet& grains, GrainRange range,
                         std::vector<WallContact>& walls) const {
  const GrainFrame frame(sweep_, grains);
  for_each_batch(range, [&](GrainRange batch) {
    find_walls(grains, frame.reaching(grains, batch), frame, walls);
  });
}

void Plating::find_walls(const GrainSet& grains, const Spheres& spheres, const GrainFrame& frame,
                         std::vector<WallContact>& walls) const {
  thread_local std::vector<Shell::Touch> touches;  // Only for its storage.
  touches.clear();
  shell_.find_touches(spheres, touches);
  carry_back_.find_touches(shell_, spheres, touches);
  for (const Shell::Touch& touch : touches) {
    const std::uint32_t grain = spheres.first_grain + touch.sphere;
    const float radius_m = grains.places[grain].w;
    const float allowance_m =
        std::min(shell_.half_plate_m() + wall_layer * radius_m, most_allowance * radius_m);
    walls.push_back({.grain = grain,
                     .owner = owner_,
                     .part = touch.part,
                     .normal = frame.direction(touch.normal),
                     .distance_m = touch.distance_m + allowance_m,
                     .friction = friction_[grains.tags[grain].soil],
                     .velocity_m_s = frame.velocity_at(spheres.centre_m(touch.sphere))});
  }
}

void Plating::feel(GrainSet& grains, const WallContact& wall) {
  Record& place = grains.places[wall.grain];
  const float too_deep_m = -wall.gap_m - deepest_in_steel * place.w;
  if (too_deep_m > 0 && !wall.is_with_ground())
    place = Record::of(place.xyz() + too_deep_m * wall.normal, place.w);
  if (wall.force_n.isZero(0)) return;
  const Vec3f normal = sweep_.from.linear().transpose().cast<float>() * wall.normal;
  const bool outside = !wall.is_with_ground() && shell_.faces_out(wall.part, normal);
  if (riding_ && !outside) return;
  Vec3 force_n = -wall.force_n.cast<double>();
  if (!outside) {
    force_n -= along_cut_ * force_n;
    if (wall.part == 0) force_n *= 1 - wedge_.pulling;
  }
  reaction_.add(force_n, grains.at_m(wall.grain) - sweep_.to.translation(),
                outside || wall.normal.z() < pressing_down);
}

void Plating::adhere_or_shed(GrainSet& grains) {
  carry_back_.follow(grains, shell_, sweep_, reaction_.felt_gravity_m_s2());
}

[[gnu::flatten]] void Plating::after_grains(GrainSet& grains, std::span<const Record> places_before,
                                            std::span<std::uint16_t> holders) {
  const GrainFrame frame(sweep_, grains);
  const Vec3f down = -sweep_.to.linear().row(2).transpose().cast<float>();
  const float heap_m = shell_.bounds().sizes().maxCoeff() / 2;
  Load load = carry_back_.load();
  double load_m3 = carry_back_.loose_m3();
  for_each_batch({0, static_cast<std::uint32_t>(grains.size())}, [&](GrainRange batch) {
    const Spheres after = frame.at_end(grains.places.data(), batch);
    if (shell_.bounds().squaredExteriorDistance(after.centres_m) > square(heap_m)) return;
    const Spheres before = frame.at_start(places_before.data(), batch);
    shell_.blocked(before, after).for_each([&](std::uint32_t sphere) {
      const Vec3f local_m = before.centre_m(sphere);
      Record& place = grains.places[batch.begin + sphere];
      Record& speed = grains.speeds[batch.begin + sphere];
      place = Record::of(frame.from_local_at_end(local_m), place.w);
      speed = Record::of(frame.velocity_at(local_m), speed.w);
    });
    // Sums in single precision are good enough for one batch.
    Grams mass = 0;
    Eigen::Array4f moments = Eigen::Array4f::Zero();
    shell_.held(before, after, down, riding_m_s * step_s).for_each([&](std::uint32_t sphere) {
      std::uint16_t& holder = holders[batch.begin + sphere];
      if (holder != 0) return;
      holder = owner_;
      const GrainTag& tag = grains.tags[batch.begin + sphere];
      mass += tag.mass_g;
      moments +=
          static_cast<float>(tag.mass_g) * Eigen::Array4f(after.x_m[sphere], after.y_m[sphere],
                                                          after.z_m[sphere], m3_per_g_[tag.soil]);
    });
    load.mass += mass;
    load.moment_g_m += moments.head<3>().matrix().cast<double>();
    load_m3 += moments.w();
  });
  load_m3_ = load_m3;
  if (riding_) {
    reaction_.finish(load, Eigen::Matrix3d::Identity());
    return;
  }
  // What sticks has no contacts to weigh it.
  const Eigen::Matrix3d axes = sweep_.to.linear();
  const Vec3 stuck_n = kilograms(carry_back_.load().mass) * (axes * reaction_.felt_gravity_m_s2());
  reaction_.add(stuck_n - along_cut_ * stuck_n, axes * carry_back_.load().centre_m(), false);
  reaction_.finish(load, along_cut_);
}

}  // namespace berm
