#include "vehicles/kinds/excavator/looks/cab_glazing.h"

#include "vehicles/looks/fittings.h"

namespace berm {
namespace {

constexpr double glass_inset_m = 0.02;
/// The windscreen's two panes meet at this share of the cab's height.
constexpr double screen_joint = 0.3;

/// A band along a line, dusty there and clean at an offset from it.
void add_dusty_edge(SolidMesh& mesh, const std::vector<Vec3>& edge_m, const Vec3& inward_m,
                    const Vec3& facing) {
  const Vec3f dust(0.42F, 0.43F, 0.42F);
  for (std::size_t i = 0; i < edge_m.size(); ++i) {
    SolidVertex vertex{
        .at_m = edge_m[i].cast<float>(), .dirt = 1, .normal = facing.cast<float>(), .colour = dust};
    const SolidMesh::Index outer = mesh.add(vertex);
    vertex.at_m += inward_m.cast<float>();
    vertex.dirt = 0;
    mesh.add(vertex);
    if (i == 0) continue;
    mesh.quad(outer - 2, outer - 1, outer + 1, outer);
    mesh.quad(outer, outer + 1, outer - 1, outer - 2);
  }
}

/// A point of the windscreen's side view, at a share of the cab's height.
Vec2 on_windscreen(const Box& cab, double up) {
  const Outline line = shifted(cab_front_line(cab, 4), glass_inset_m);
  const double z_m = on_side(cab, 0, up).y();
  std::size_t next = 1;
  while (next + 1 < line.size() && line[next].y() < z_m) ++next;
  const Vec2 run_m = line[next] - line[next - 1];
  return line[next - 1] + run_m * (z_m - line[next - 1].y()) / run_m.y();
}

/// It is parked upright beside the right pillar, out of the way of the work.
void add_wiper(Model& model, const Box& cab) {
  const auto at = [&](double up, double from_side_m, double proud_m) {
    return across(on_windscreen(cab, up) + Vec2(proud_m, 0), cab.min().y() + from_side_m);
  };
  model.in(paints::rubber)
      .tube({at(0.52, 0.066, 0.008), at(0.68, 0.066, 0.008), at(0.84, 0.066, 0.008)}, 0.004);
  model.in(paints::black)
      .tube({at(0.4, 0.03, 0.02), at(0.45, 0.052, 0.03), at(0.68, 0.064, 0.02)}, 0.004, 0.02);
  model.rod(at(0.4, 0.03, 0), at(0.4, 0.03, 0.035), 0.014);
}

}  // namespace

Outline cab_front_line(const Box& cab, int steps) {
  return rounded({{on_side(cab, 0.97, 0)},
                  {on_side(cab, 1.01, 0.36), 0.3},
                  {on_side(cab, 0.9, 0.985), 0.24},
                  {on_side(cab, 0.02, 0.985)}},
                 steps);
}

Outline cab_sill_line(const Box& cab) {
  return {on_side(cab, 0, 0.5), on_side(cab, 0.36, 0.43), on_side(cab, 0.62, 0.2),
          on_side(cab, 0.97, 0.13)};
}

void add_cab_glass(Model& model, const HouseShape& house) {
  const Box& cab = house.cab_m;
  Outline side = shifted(cab_front_line(cab, model.corner_steps()), glass_inset_m);
  side.push_back(on_side(cab, 0.012, 0.02));
  model.in(paints::glass).prism(side, cab.min().y() + 0.016, cab.max().y() - 0.016);
}

SolidMesh cab_glass_film(const HouseShape& house) {
  constexpr double band_m = 0.11;
  const Box& cab = house.cab_m;
  const auto at_y = [](const Outline& line, double y_m) {
    std::vector<Vec3> points_m;
    for (const Vec2& at_m : line) points_m.push_back(across(at_m, y_m));
    return points_m;
  };
  const Outline front = shifted(cab_front_line(cab, 4), glass_inset_m);
  SolidMesh mesh;
  for (const auto& [y_m, inward] : {std::pair{cab.min().y(), 1.0}, {cab.max().y(), -1.0}}) {
    add_dusty_edge(mesh, at_y(front, y_m + inward * 0.04), {0, inward * band_m, 0}, Vec3::UnitX());
    const double pane_m = y_m + inward * glass_inset_m;
    add_dusty_edge(mesh, at_y(front, pane_m), {-1.5 * band_m, 0, -0.05}, Vec3::UnitY());
    add_dusty_edge(mesh, at_y(cab_sill_line(cab), pane_m), {0, 0, 2 * band_m}, Vec3::UnitY());
  }
  for (const double up : {0.05, screen_joint}) {
    const Vec2 low_m = on_windscreen(cab, up);
    add_dusty_edge(mesh, {across(low_m, cab.min().y()), across(low_m, cab.max().y())},
                   {0, 0, 1.5 * band_m}, Vec3::UnitX());
  }
  return mesh;
}

void add_glazing_fittings(Model& model, const HouseShape& house) {
  const Box& cab = house.cab_m;
  const double right_m = cab.min().y() + glass_inset_m;
  const double left_m = cab.max().y() - glass_inset_m;
  model.in(paints::rubber).pin(on_windscreen(cab, screen_joint), right_m, left_m, 0.007);
  if (!model.detailed()) return;
  add_wiper(model, cab);

  // The upper pane slides up under the roof, by a handle on each side.
  for (const auto& [y_m, inward] : {std::pair{right_m, 1.0}, {left_m, -1.0}}) {
    const auto at = [&, side_m = y_m + inward * 0.03](double up, double proud_m) {
      return across(on_windscreen(cab, up) - Vec2(0.03 + proud_m, 0), side_m);
    };
    model.in(paints::black.with_dirt(0))
        .tube({at(0.83, 0), at(0.83, 0.04), at(0.9, 0.04), at(0.9, 0)}, 0.007, 0.02);
  }
  model.in(paints::black)
      .prism(ribbon({on_side(cab, 0.37, 0.47), on_side(cab, 0.97, 0.47)}, -0.007, 0.007),
             left_m - 0.01, left_m + 0.006, 0.002);
  model.prism(ribbon({on_side(cab, 0.6, 0.47), on_side(cab, 0.6, 0.97)}, -0.006, 0.006),
              left_m - 0.008, left_m + 0.004, 0.002);
  model.box(across(on_side(cab, 0.605, 0.62), left_m - 0.022),
            across(on_side(cab, 0.617, 0.66), left_m), 0.003);

  // The bars run fore and aft, and so hide the least of a wire that crosses overhead.
  for (const double share : {0.25, 0.5, 0.75}) {
    const double y_m = std::lerp(right_m, left_m, share);
    model.rod(across(on_side(cab, 0.39, 1), y_m), across(on_side(cab, 0.8, 0.99), y_m), 0.004);
  }
}

}  // namespace berm
