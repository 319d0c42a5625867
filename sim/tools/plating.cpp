#include "sim/tools/plating.h"

namespace berm {
namespace {

// In radii of a grain. Spheres pack loosely against a wall and soil does not, and a shell's
// capacity is measured to the middle of its plates, so grains are let in a little further.
constexpr float wall_layer = 0.2F;
constexpr float most_allowance = 0.5F;
constexpr float deepest_in_steel = 0.25F;  ///< Beyond the allowance.
/// A grain that moves against the shell faster than this is falling into it or out of it.
constexpr float riding_m_s = 2;
/// A load cannot grow to more than this many times what its weight shows.
constexpr double weight_margin = 1.5;
/// A contact whose normal points further down than this presses its grain toward the ground.
constexpr float pressing_down = -0.5F;

}  // namespace

Plating::Plating(const ShellShape& shape, Link link, std::uint16_t owner, const Site& site,
                 const Bodies& bodies)
    : shell_(shape),
      link_(link),
      owner_(owner),
      gravity_m_s2_(site.gravity_m_s2),
      sweep_{bodies.motion(link).pose, bodies.motion(link).pose},
      reaction_(link) {
  for (std::size_t soil = 0; soil < site.soils.size(); ++soil) {
    friction_[soil] = static_cast<float>(std::tan(radians(site.soils[soil].tool_friction_deg)));
    m3_per_g_[soil] = 1 / (1000 * site.soils[soil].loose_density_kg_m3());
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
  for (std::uint32_t grain = range.begin; grain < range.end; ++grain) {
    const Vec3f local_m = frame.local_at_start(grains.places[grain].xyz());
    const Vec3f velocity_m_s = frame.velocity_at(local_m);
    const float radius_m = grains.places[grain].w;
    const float reach_m = wall_reach_m(radius_m, grains.speeds[grain].xyz() - velocity_m_s);
    const float allowance_m = shell_.half_plate_m() + wall_layer * radius_m;
    shell_.for_each_near(local_m, reach_m, [&](std::uint16_t part, const Vec3f& normal, float far) {
      walls.push_back({.grain = grain,
                       .owner = owner_,
                       .part = part,
                       .normal = frame.direction(normal),
                       .distance_m = far + std::min(allowance_m, most_allowance * radius_m),
                       .friction = friction_[grains.tags[grain].soil],
                       .velocity_m_s = velocity_m_s});
    });
  }
}

void Plating::feel(GrainSet& grains, const WallContact& wall) {
  Record& place = grains.places[wall.grain];
  const float too_deep_m = -wall.gap_m - deepest_in_steel * place.w;
  if (too_deep_m > 0 && wall.owner == owner_)
    place = Record::of(place.xyz() + too_deep_m * wall.normal, place.w);
  if (wall.force_n.isZero(0)) return;
  const Vec3f normal = sweep_.from.linear().transpose().cast<float>() * wall.normal;
  reaction_.add(wall, grains.at_m(wall.grain) - sweep_.to.translation(),
                (wall.owner == owner_ && shell_.faces_out(wall.part, normal)) ||
                    wall.normal.z() < pressing_down);
}

void Plating::after_grains(GrainSet& grains, std::span<const Record> places_before) {
  const GrainFrame frame(sweep_, grains);
  const Vec3f down = -sweep_.to.linear().row(2).transpose().cast<float>();
  const float heap_m = shell_.bounds().sizes().maxCoeff() / 2;
  Load load;
  load_m3_ = 0;
  for (std::size_t grain = 0; grain < grains.size(); ++grain) {
    Record& place = grains.places[grain];
    Vec3f local_m = frame.local_at_end(place.xyz());
    if (shell_.bounds().squaredExteriorDistance(local_m) > square(heap_m)) continue;
    const Vec3f before_m = frame.local_at_start(places_before[grain].xyz());
    const float moved_m2 = (local_m - before_m).squaredNorm();
    if (moved_m2 > square(place.w / 4) && shell_.blocks(before_m, local_m)) {
      local_m = before_m;
      place = Record::of(frame.from_local_at_end(local_m), place.w);
      grains.speeds[grain] = Record::of(frame.velocity_at(local_m), grains.speeds[grain].w);
    }
    if (moved_m2 > square(riding_m_s * step_s) || !shell_.holds(local_m, down)) continue;
    const GrainTag& tag = grains.tags[grain];
    load.add(tag.mass_g, local_m.cast<double>());
    load_m3_ += tag.mass_g * m3_per_g_[tag.soil];
  }
  // Grains that hang over a bed in a bucket are not the bed's load: it bears none of their weight.
  const Grams most = std::max(reaction_.load().mass,
                              grams(weight_margin * reaction_.force_n().norm() / gravity_m_s2_));
  if (load.mass > most) load = {most, load.centre_m() * static_cast<double>(most)};
  reaction_.finish(load);
}

}  // namespace berm
