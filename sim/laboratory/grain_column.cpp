#include "sim/laboratory/grain_column.h"

#include "sim/grains/grain_solver.h"
#include "sim/grains/ground_walls.h"

namespace berm {
namespace {

/// Of weightless, frictionless jostling in a mould, by which random places become a packing.
constexpr int jostling_steps = 24;
constexpr double jostling_hz = 30;

void jostle(GrainSet& grains, const Vec3& top_m, double radius_m, const Ground& ground,
            int threads) {
  const GroundWalls floor(ground, 0);
  const Vec3f top = (top_m - grains.origin_m).cast<float>();
  const auto mould = [&](const GrainSet& set, GrainRange range, std::vector<WallContact>& walls) {
    const GrainFrame frame({}, set);
    for_each_batch(range, [&](GrainRange batch) {
      floor.find(set, frame.reaching(set, batch), frame, walls);
    });
    for (std::uint32_t grain = range.begin; grain < range.end; ++grain) {
      const Vec3f from_top_m = set.places[grain].xyz() - top;
      const Vec3f inward_m(-from_top_m.x(), -from_top_m.y(), 0);
      const auto touch = [&](std::uint16_t part, const Vec3f& normal, float distance_m) {
        if (distance_m > 2 * set.places[grain].w) return;
        walls.push_back(
            {.grain = grain, .owner = 1, .part = part, .normal = normal, .distance_m = distance_m});
      };
      // A wall loosens the packing beside it, so the mould is a little larger than the column.
      const float slack_m = set.tags[grain].full_radius_m / 3;
      touch(0, inward_m.normalized(), static_cast<float>(radius_m) + slack_m - inward_m.norm());
      touch(1, -Vec3f::UnitZ(), 2 * slack_m - from_top_m.z());
    }
  };

  // Pushing apart is quicker as if gravity were strong; none of it acts.
  Site site = ground.site();
  site.gravity_m_s2 = square(jostling_hz) * site.grain_m;
  GrainSolver solver(site, threads, 0);
  const float friction = grains.grips.front().friction;
  for (Grip& grip : grains.grips) grip.friction = 0;
  for (std::size_t grain = 0; grain < grains.size(); ++grain) {
    grains.tags[grain].growing_steps = 0;
    grains.places[grain].w = grains.tags[grain].full_radius_m;
  }
  for (int step = 0; step < jostling_steps; ++step) {
    solver.step(grains, mould, [](std::string_view) {});
    for (Record& speed : grains.speeds) speed = {.w = speed.w};
  }
  for (Grip& grip : grains.grips) grip.friction = friction;
}

}  // namespace

Grams stand_column(const GrainColumn& column, const Ground& ground, GrainMill& mill,
                   GrainSet& grains, int threads) {
  const double top_z_m = ground.height_at(column.at_m) + column.height_m;
  const Grams mass = grams(pi * square(column.radius_m) * column.height_m *
                           ground.site().soils[column.soil].loose_density_kg_m3());
  GrainSet others;
  std::swap(others, grains);
  // A low-discrepancy sequence fills the cylinder evenly but with no lattice.
  const Eigen::Array3d stride(0.8191725133961645, 0.6710436067037893, 0.5497004779019703);
  const Mix refused = mill.grind(Mix::of(column.soil, mass), false, [&](double, std::uint64_t) {
    const Eigen::Array3d raw = 0.5 + stride * static_cast<double>(grains.size());
    const Eigen::Array3d unit = raw - raw.floor();
    const Vec2 at_m =
        column.at_m + heading_vector(2 * pi * unit.x()) * column.radius_m * std::sqrt(unit.y());
    return Birth{at_height(at_m, std::lerp(ground.height_at(at_m), top_z_m, unit.z()))};
  });
  if (!grains.empty()) {
    jostle(grains, at_height(column.at_m, top_z_m), column.radius_m, ground, threads);
  }

  for (std::size_t grain = 0; grain < grains.size(); ++grain) {
    grains.tags[grain].solved_as = GrainTag::unsolved;
    others.add(grains.at_m(grain), grains.places[grain].w, Vec3f::Zero(), grains.grips[grain],
               grains.tags[grain]);
  }
  std::swap(others, grains);
  return mass - refused.total();
}

}  // namespace berm
