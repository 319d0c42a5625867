#include "vehicles/kinds/excavator/trials/proving_ground.h"

namespace berm {

WorldSpec level_site(const Soil& soil) {
  WorldSpec spec;
  spec.site.grid = Grid::covering({120, 120}, spec.site.grid.cell_m);
  spec.site.soils = {soil};
  spec.site.strata = {Stratum{}};
  return spec;
}

WorldSpec plinth_site(const ExcavatorShape& shape) {
  Soil concrete;
  concrete.cohesion_kpa = 1e4;
  concrete.surface = {.sinkage_exponent = 1, .kphi = 1e7, .friction_deg = 45};
  WorldSpec spec = level_site(concrete);

  constexpr double drop_m = 100;
  const double spacing_m = spec.site.grid.cell_m;
  const UndercarriageShape& tracks = shape.undercarriage;
  const auto nodes = [&](double length_m) {
    return static_cast<int>(std::ceil(length_m / spacing_m)) + 5;
  };
  Relief relief{.spacing_m = Vec2::Constant(spacing_m),
                .columns = nodes(tracks.length_m),
                .rows = nodes(tracks.gauge_m + tracks.shoe_m),
                .z_m = {}};
  relief.first_node_m = -Vec2(relief.columns - 1, relief.rows - 1) * spacing_m / 2;
  for (int row = 0; row < relief.rows; ++row) {
    for (int column = 0; column < relief.columns; ++column) {
      const bool rim = row % (relief.rows - 1) == 0 || column % (relief.columns - 1) == 0;
      relief.z_m.push_back(rim ? -drop_m : 0);
    }
  }
  spec.site.relief = std::make_shared<Relief>(std::move(relief));
  return spec;
}

ProvingGround::ProvingGround(const ExcavatorSpec& spec, const WorldSpec& site,
                             const ExcavatorStart& start)
    : world_(site), fleet_({{excavator_setup(spec, start)}}, world_) {}

void ProvingGround::step(const Controls& controls) {
  fleet_.drive({&controls, 1});
  world_.step();
  fleet_.follow();
}

void ProvingGround::run(const Controls& controls, double time_s) {
  for (Step count = steps(time_s); count > 0; --count) step(controls);
}

void ProvingGround::anchor() {
  const Pose base = machine().base().pose;
  for (const Vec3& bolt_m : {Vec3(1, 0, 0), Vec3(-1, 1, 0), Vec3(-1, -1, 0)}) {
    for (int axis = 0; axis < 3; ++axis) {
      world_.bodies().constrain({.link = machine().links().undercarriage,
                                 .point_m = base * bolt_m,
                                 .direction = Vec3::Unit(axis),
                                 .min_n = -std::numeric_limits<double>::infinity()});
    }
  }
}

ConstraintId ProvingGround::block(Function function) {
  return world_.bodies().constrain_hinge({.link = machine().links().moved_by[function],
                                          .min_n = -std::numeric_limits<double>::infinity()});
}

ConstraintId ProvingGround::tether(Link link, const Vec3& point_m, const Vec3& direction,
                                   double speed_m_s) {
  return world_.bodies().constrain(
      {.link = link, .point_m = point_m, .direction = direction, .speed_m_s = speed_m_s});
}

double ProvingGround::stall(const Controls& controls, const std::function<ConstraintId()>& rig) {
  constexpr double settling_s = 2;
  ConstraintId cell = 0;
  for (Step count = steps(settling_s); count > 0; --count) {
    cell = rig();
    step(controls);
  }
  return std::abs(reading(cell));
}

}  // namespace berm
