#include "sim/tools/bed.h"

#include <utility>

#include "sim/core/random.h"
#include "sim/exchange/deposit.h"
#include "sim/exchange/grain_mill.h"
#include "sim/grains/ground_walls.h"
#include "sim/ground/cells.h"
#include "sim/tools/plating.h"

namespace berm {
namespace {

/// A jolt shorter than this does not move a load.
constexpr double jolt_s = 0.15;
/// The load is tried again when its tilt, as rise over run, has changed by this much.
constexpr double tilt_step = 0.01;
constexpr double steepest_tilt = 5;

Site bare_floor(const Site& site, const Grid& load_grid) {
  return {.grid = load_grid,
          .soils = site.soils,
          .strata = {},
          .gravity_m_s2 = site.gravity_m_s2,
          .grain_m = site.grain_m};
}

template <class Visit>
void for_whole_floor(const Grid& grid, Visit visit) {
  for_each_cell(grid, {-grid.size_m() / 2, grid.size_m() / 2}, visit);
}

}  // namespace

Bed::Bed(const ShellShape& shape, const Grid& load_grid, Link link, std::uint16_t owner,
         const Site& site, const Bodies& bodies)
    : shape_(shape),
      plating_(std::make_unique<Plating>(shape, link, owner, site, bodies)),
      over_m_(plating_->shell().bounds()),
      ground_(bare_floor(site, load_grid)),
      walls_(std::make_unique<GroundWalls>(ground_, owner)),
      slump_(ground_.site()),
      felt_gravity_m_s2_(0, 0, -site.gravity_m_s2) {
  over_m_.max().z() = std::numeric_limits<float>::max();
}

Bed::~Bed() = default;

Grams Bed::load_g() const {
  return settled_.mass + plating_->reaction().load().mass + objects_.mass;
}

double Bed::top_at_m(const Vec2& local_m) const {
  return std::max<double>(plating_->shell().bounds().max().z(), ground_.height_at(local_m));
}

Vec3 Bed::load_centre_m() const {
  Load whole = settled_;
  whole.add(plating_->reaction().load().mass, plating_->reaction().load().centre_m());
  whole.add(objects_.mass, objects_.centre_m());
  return whole.centre_m();
}

void Bed::before_bodies(Bodies& bodies, GrainSet& grains,
                        const std::function<bool(const Vec3&)>& held) {
  if (std::exchange(hauling_, false)) {
    for_whole_floor(ground_.grid(), [this](Cell cell, const Vec2&) {
      hauled_ += ground_.take_loose(cell, ground_.loose_m(cell)).total();
    });
    const GrainFrame frame(plating_->sweep(), grains);
    for (std::size_t grain = 0; grain < grains.size(); ++grain) {
      if (!is_over(frame.local_at_end(grains.places[grain].xyz()))) continue;
      if (held(grains.at_m(grain))) continue;
      hauled_ += std::exchange(grains.tags[grain].mass_g, 0);
    }
    grains.drop_emptied();
    hauled_objects_ += std::exchange(objects_, {}).mass;
    weigh();
  }
  plating_->before_bodies(bodies);
  if (settled_.mass == 0) return;
  bodies.carry(plating_->link(), kilograms(settled_.mass),
               plating_->sweep().from * settled_.centre_m());
}

void Bed::find_walls(const GrainSet& grains, GrainRange range,
                     std::vector<WallContact>& walls) const {
  const GrainFrame frame(plating_->sweep(), grains);
  for_each_batch(range, [&](GrainRange batch) {
    const Spheres spheres = frame.reaching(grains, batch);
    walls_->find(grains, spheres, frame, walls, &over_m_);
    plating_->find_walls(grains, spheres, frame, walls);
  });
}

void Bed::slide(GrainMill& mill, Ground& site_ground, const Ceilings& ceilings) {
  felt_gravity_m_s2_ +=
      (plating_->reaction().felt_gravity_m_s2() - felt_gravity_m_s2_) * step_s / jolt_s;
  const Vec2 tilt = -felt_gravity_m_s2_.head<2>() /
                    std::max(-felt_gravity_m_s2_.z(), felt_gravity_m_s2_.norm() / steepest_tilt);
  const bool tilted = (tilt - tilt_).norm() > tilt_step;
  if (tilted) {
    tilt_ = tilt;
    ground_.unsettle_all();
  }
  slump_.step(ground_, {}, tilt_);
  if (!tilted && ground_.revision() == weighed_revision_) return;
  weigh();
  spill(mill, site_ground, ceilings);
}

void Bed::spill(GrainMill& mill, Ground& site_ground, const Ceilings& ceilings) {
  const Grid& grid = ground_.grid();
  const Vec2 rear_m = shape_.profile_m.front();
  const Vec2 front_m = shape_.profile_m.back();
  const Pose& pose = plating_->sweep().to;
  for_whole_floor(grid, [&](Cell cell, const Vec2& centre_m) {
    for (const Cell side : sides) {
      if (grid.contains(cell + side) || ground_.loose_m(cell) <= 0) continue;
      const Vec2 outward(side.x, side.y);
      const double rim_m = std::lerp(rear_m.y(), front_m.y(),
                                     (centre_m.x() - rear_m.x()) / (front_m.x() - rear_m.x()));
      const double lies_at = slump_.repose_slope(ground_.loose_g(cell)) + tilt_.dot(outward);
      const double excess_m = ground_.height(cell) - rim_m - lies_at * grid.cell_m / 2;
      if (excess_m <= 0) continue;
      const auto over_the_rim = [&](double radius_m, std::uint64_t luck) {
        const Vec2 along = Vec2(-outward.y(), outward.x()) * random_signed(luck, 0) / 2;
        Vec3 at_m = at_height(centre_m + (outward + along) * grid.cell_m,
                              rim_m + radius_m + excess_m * random_unit(luck, 1));
        const Eigen::AlignedBox3d bounds_m = plating_->shell().bounds().cast<double>();
        at_m.head<2>() =
            at_m.head<2>().cwiseMax(bounds_m.min().head<2>()).cwiseMin(bounds_m.max().head<2>()) +
            outward * (radius_m + shape_.plate_m);
        return Birth{pose * at_m,
                     ((pose * at_m - plating_->sweep().from * at_m) / step_s).cast<float>()};
      };
      const Mix refused = mill.grind(ground_.take_loose(cell, excess_m), false, over_the_rim);
      if (refused.total() == 0) continue;
      const Vec2 under_m = (pose * at_height(centre_m, 0)).head<2>();
      site_ground.add_loose(open_cell_near(site_ground, ceilings, under_m, refused.total()),
                            refused);
    }
  });
}

void Bed::weigh() {
  weighed_revision_ = ground_.revision();
  settled_ = {};
  for_whole_floor(ground_.grid(), [this](Cell cell, const Vec2& centre_m) {
    settled_.add(ground_.loose(cell).total(), at_height(centre_m, ground_.loose_m(cell) / 2));
  });
}

}  // namespace berm
