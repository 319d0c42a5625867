#include "sim/grains/ground_walls.h"

#include "sim/grains/calibration.h"

namespace berm {
namespace {

/// A rise of more than this many cells to the next cell is a cliff.
constexpr float cliff_slope = 1.6F;

}  // namespace

GroundWalls::GroundWalls(const Ground& ground, std::uint16_t owner)
    : ground_(&ground), owner_(owner), scale_(ground.grid()) {
  for (std::size_t soil = 0; soil < ground.site().soils.size(); ++soil) {
    const GrainMaterial material = calibrate_grains(ground.site().soils[soil]);
    on_bank_[soil] = static_cast<float>(material.bank_friction);
    on_loose_[soil] = static_cast<float>(material.loose_friction);
  }
}

void GroundWalls::find(const GrainSet& grains, const Spheres& spheres, const GrainFrame& frame,
                       std::vector<WallContact>& walls, const Eigen::AlignedBox3f* within_m) const {
  if (within_m != nullptr && !within_m->intersects(spheres.centres_m)) return;
  near_ground(*ground_, spheres).for_each([&](std::uint32_t sphere) {
    const Vec3f at_m = spheres.centre_m(sphere);
    if (within_m != nullptr && !within_m->contains(at_m)) return;
    find_one(grains, spheres.first_grain + sphere, at_m, spheres.reach_m[sphere], frame, walls);
  });
}

[[gnu::flatten]] void GroundWalls::find_one(const GrainSet& grains, std::uint32_t grain,
                                            const Vec3f& at_m, float reach_m,
                                            const GrainFrame& frame,
                                            std::vector<WallContact>& walls) const {
  const Grid& grid = ground_->grid();
  const float cell_m = scale_.cell_m;
  const Eigen::Vector2f in_cells = scale_.in_cells(at_m);
  const Cell cell = grid.clamped({static_cast<int>(in_cells.x()), static_cast<int>(in_cells.y())});
  const std::pair<float, Eigen::Array4f> heights_m = ground_->heights_around(cell);
  const float own_m = heights_m.first;
  const Eigen::Array4f& beside_m = heights_m.second;
  if (at_m.z() - reach_m > std::max(own_m, beside_m.maxCoeff())) return;

  const Vec3f velocity_m_s = frame.velocity_at(at_m);
  const float radius_m = grains.places[grain].w;
  const auto touch = [&](std::size_t part, const Vec3f& normal, float distance_m, float friction) {
    if (distance_m > reach_m) return;
    walls.push_back({.grain = grain,
                     .owner = owner_,
                     .part = static_cast<std::uint16_t>(WallContact::first_ground_part + part),
                     .normal = frame.direction(normal),
                     .distance_m = distance_m,
                     .friction = friction,
                     .velocity_m_s = velocity_m_s});
  };
  const Eigen::Vector2f off_centre =
      (in_cells - Eigen::Vector2i(cell.x, cell.y).cast<float>()).cwiseMax(0).cwiseMin(1).array() -
      0.5F;
  const float cliff_m = cliff_slope * cell_m;
  // A wall is seen from one cell away, so a grain wider than that has to stand closer.
  const float too_wide_m = std::max(0.0F, radius_m - 0.9F * cell_m);
  for (std::size_t side = 0; side < sides.size(); ++side) {
    const float top_m = beside_m[static_cast<int>(side)];
    if (top_m - own_m <= cliff_m) continue;
    const Eigen::Vector2f toward = Eigen::Vector2i(sides[side].x, sides[side].y).cast<float>();
    const Eigen::Vector2f away_m = toward * (off_centre.dot(toward) - 0.5001F) * cell_m;
    const Vec3f from_wall_m(away_m.x(), away_m.y(), std::max(0.0F, at_m.z() - top_m));
    const float distance_m = from_wall_m.norm();
    // The steps of the grid already make a wall rough, so it has only the friction of a grain.
    touch(side + 1, from_wall_m / distance_m, distance_m + too_wide_m,
          grains.grips[grain].friction);
  }

  // The floor is bilinear, and runs level up to a cliff, whether that rises or falls.
  const Cell quadrant{off_centre.x() < 0 ? -1 : 1, off_centre.y() < 0 ? -1 : 1};
  const auto rise = [&](float to_m, float at_cliff_m) {
    return std::abs(to_m - own_m - at_cliff_m) > cliff_m ? at_cliff_m : to_m - own_m;
  };
  const float x_rise_m = rise(beside_m[quadrant.x > 0 ? 0 : 1], 0);
  const float y_rise_m = rise(beside_m[quadrant.y > 0 ? 2 : 3], 0);
  const auto corner_m = static_cast<float>(ground_->height(grid.clamped(cell + quadrant)));
  const float twist_m = rise(corner_m, x_rise_m + y_rise_m) - x_rise_m - y_rise_m;
  const Eigen::Vector2f along = off_centre.cwiseAbs();
  const float floor_m =
      own_m + x_rise_m * along.x() + y_rise_m * along.y() + twist_m * along.x() * along.y();
  const Vec3f normal =
      Vec3f(-static_cast<float>(quadrant.x) * (x_rise_m + twist_m * along.y()),
            -static_cast<float>(quadrant.y) * (y_rise_m + twist_m * along.x()), cell_m)
          .normalized();
  touch(0, normal, (at_m.z() - floor_m) * normal.z(),
        (ground_->loose_m(cell) > radius_m / 2 ? on_loose_ : on_bank_)[grains.tags[grain].soil]);
}

}  // namespace berm
