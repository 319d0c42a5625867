#include <map>
#include <numeric>

#include "sim/world/world.h"
#include "tests/experiments/bench.h"
#include "tests/experiments/hand_calculation.h"
#include "vehicles/kinds/excavator/linkage/functions.h"

namespace berm {
namespace {

constexpr double face_width_m = 5;

/// Level force on each metre of an upright wall. The coefficients are Caquot and Kerisel's for a
/// wall friction of half the soil's.
double passive_theory_n_m(const FaceCase& face, double weight_n_m3) {
  const double cohesion_pa = 1000 * face.cohesion_kpa;
  if (face.rib_m > 0) {
    return face.rib_m *
           (cohesion_pa + weight_n_m3 * face.depth_m * std::tan(radians(face.friction_deg)));
  }
  const std::map<double, double> coefficients{
      {0, 1}, {25, 3.48}, {30, 4.77}, {35, 6.85}, {40, 10.5}};
  const double level =
      coefficients.at(face.friction_deg) * std::cos(radians(face.friction_deg / 2));
  return weight_n_m3 * square(face.depth_m) / 2 * level +
         2 * cohesion_pa * face.depth_m * std::sqrt(level);
}

}  // namespace

double push_face(const FaceCase& face, const Settings& settings) {
  WorldSpec spec =
      laboratory("blade",
                 {fmt::format("soil.sample.cohesion_kpa={}", face.cohesion_kpa),
                  fmt::format("soil.sample.friction_deg={}", face.friction_deg),
                  fmt::format("soil.sample.repose_deg={}", std::max(face.friction_deg, 25.0)),
                  fmt::format("soil.sample.tool_friction_deg={}", face.friction_deg / 2),
                  "soil.sample.adhesion_kpa=0", "site.size_m=[30, 30]"},
                 settings)
          .world;
  spec.blades.clear();
  // The wall is at the origin. It is surveyed ground, so sand stands there until it is touched.
  const Vec2 ahead = heading_vector(radians(face.heading_deg));
  auto relief = std::make_shared<Relief>();
  const Grid& grid = spec.site.grid;
  *relief = {grid.centre_m({0, 0}), Vec2::Constant(grid.cell_m), grid.columns, grid.rows, {}};
  for_each_cell(grid, {-grid.size_m() / 2, grid.size_m() / 2}, [&](Cell, const Vec2& centre_m) {
    const double ahead_m = ahead.dot(centre_m);
    const bool in_rib =
        ahead_m < face.rib_m && std::abs(ahead.unitOrthogonal().dot(centre_m)) < face_width_m / 2;
    const bool stands = ahead_m > 0 && (face.rib_m == 0 || in_rib);
    relief->z_m.push_back(stands ? 0 : static_cast<float>(-face.depth_m - 0.03));
  });
  spec.site.relief = relief;
  World world(spec);

  // The face is on the side of the body that is toward its -y.
  const double height_m = face.depth_m + 0.5;
  constexpr double start_m = 0.12;
  const Link body =
      world.bodies().add({.mass_kg = 2000, .moments_kg_m2 = Vec3::Constant(1e12)},
                         Eigen::Translation3d(at_height(-(0.5 + start_m) * ahead, -face.depth_m)) *
                             rotation_3d(radians(face.heading_deg + 90), Vec3::UnitZ()));
  const double half_m = face_width_m / 2;
  if (face.is_bucket_side) {
    world.attach_tool(
        {.shell =
             {.profile_m = {{-half_m, height_m}, {-half_m, 0}, {half_m, 0}, {half_m, height_m}}}},
        body);
  } else {
    world.attach_solids(
        "", {{"block", body, convex_box({Vec3(-half_m, -0.5, 0), Vec3(half_m, 0.5, height_m)})}});
  }

  constexpr double speed_m_s = 0.3;
  constexpr double travel_m = 0.3;
  std::vector<double> forces_n;
  while (seconds(world.now()) < (start_m + travel_m) / speed_m_s) {
    const auto hold = [&](const Vec3& direction, double at_m_s) {
      return world.bodies().constrain({.link = body,
                                       .point_m = world.bodies().motion(body).pose.translation(),
                                       .direction = direction,
                                       .speed_m_s = at_m_s,
                                       .min_n = -1e8});
    };
    const ConstraintId drive = hold(at_height(ahead, 0), speed_m_s);
    hold(at_height(ahead.unitOrthogonal(), 0), 0);
    hold(Vec3::UnitZ(), 0);
    world.step();
    if (world.now() > 1) forces_n.push_back(world.bodies().force_n(drive));
  }
  // Over an eighth of its depth, before a heap has grown.
  const double theory_n =
      face_width_m *
      passive_theory_n_m(face, spec.site.soils[spec.site.strata.front().soil].density_kg_m3 *
                                   spec.site.gravity_m_s2);
  const auto first = std::ranges::find_if(
      forces_n,
      [most_n = std::ranges::max(forces_n)](double force_n) { return force_n > most_n / 3; });
  const auto count =
      std::min<std::ptrdiff_t>(steps(face.depth_m / 8 / speed_m_s), forces_n.end() - first);
  return std::accumulate(first, first + count, 0.0) / static_cast<double>(count) / theory_n;
}

PileResult doze_pile(const std::string& soil, const Settings& settings) {
  const BladeCase cut{.depth_m = 0.15, .rake_deg = 60, .width_m = 3.26, .speed_m_s = 0.9};
  Simulation run(laboratory("blade",
                            {"site.layer.0.soil=" + soil, "site.size_m=[30, 14]",
                             "blade.0.edge_m=[-12, 0, -0.15]", "blade.0.velocity_m_s=[0.9, 0, 0]",
                             "blade.0.rake_deg=60", "blade.0.width_m=3.26", "blade.0.length_m=1.6"},
                            settings));
  const Site& site = run.scene().site;
  run_for(run, 15);
  PileResult result;
  const Step count = steps(4);
  for (Step step = 0; step < count; ++step) {
    run.step({});
    result.force_n -= run.channel("blade.force_x_n") / static_cast<double>(count);
  }
  // The pile is what stands above the ground before the blade.
  double pile_kg = 0;
  const Frame frame = run.frame();
  const double top_x_m = frame.blades[0].translation().x() - 1.6 * std::cos(radians(cut.rake_deg));
  for (const Grain& grain : frame.grains) {
    if (grain.at_m.z() > 0 && grain.at_m.x() > top_x_m &&
        (std::abs(grain.at_m.y()) < cut.width_m / 2 ||
         grain.velocity_m_s.x() > cut.speed_m_s / 3)) {
      pile_kg += kilograms(grain.mass_g);
    }
  }
  const HandCalculation wedge =
      by_hand(cut, site.soils[site.strata.front().soil], 0, site.gravity_m_s2);
  result.drag = (result.force_n - wedge.horizontal_n) / (pile_kg * site.gravity_m_s2);
  return result;
}

CarryBackResult tip_sticky_load(const std::string& soil, double adhesion_kpa,
                                const Settings& settings) {
  Simulation run(
      laboratory("one-pass",
                 {"site.layer.0.soil=sample", "soil.sample.base=" + soil,
                  fmt::format("soil.sample.adhesion_kpa={}", adhesion_kpa), "script.0.depth_m=0.3"},
                 settings));
  const auto hold = [&](const PerFunction<double>& levers) {
    run.step({.controls = {.levers = levers_at(levers)}});
  };
  while (run.channel("swing.angle_deg") < 20) run.step(run.scripted().value());
  run_for(run, 2);
  // Gently, until the floor is well past upright.
  for (const Step end = run.now() + steps(20);
       run.now() < end && run.channel("bucket.angle_deg") > 10;) {
    hold({.bucket = -0.5});
  }
  run_for(run, 3);
  CarryBackResult result{run.channel("bucket.fill")};
  for (Step step = 0; step < steps(2); ++step) hold({.bucket = -1});
  run_for(run, 1);
  result.after_a_rap = run.channel("bucket.fill");
  return result;
}

}  // namespace berm
