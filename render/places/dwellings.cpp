#include "render/places/dwellings.h"

#include "sim/core/units.h"

namespace berm {
namespace {

const Cladding white_trim{Skin::stucco, {0.95F, 0.95F, 0.93F}, 3, 0.2F};
const Cladding black_trim{Skin::stucco, {0.17F, 0.17F, 0.18F}, 3, 0.2F};
constexpr double footing_m = -1.5;
/// Enough that a window never fights its wall for a pixel.
constexpr double proud_m = 0.05;

struct Shell {
  double half_m = dwellings_width_m / 2;
  double depth_m = 8;
  double eaves_m = 5.3;
  double ridge_m = 8;
  double hip_m = 0;  ///< How far the ridge stops short of each end; 0 for gables.
  Cladding lower;
  Cladding upper;
  Cladding roof;
};

void add_wall(SceneryModel& model, const Vec2& from_m, const Vec2& to_m, double low_m,
              double high_m) {
  model.face({at_height(from_m, low_m), at_height(to_m, low_m), at_height(to_m, high_m),
              at_height(from_m, high_m)});
}

void add_shell(SceneryModel& model, const Shell& shell, bool is_near) {
  constexpr double overhang_m = 0.4;
  constexpr double storey_m = 2.7;
  const Vec2 centre_m(0, shell.depth_m / 2);
  // The back is the front, turned half round.
  for (const double way : {1, -1}) {
    const auto plan = [&](double x_m, double y_m) -> Vec2 {
      return centre_m + way * Vec2(x_m, y_m);
    };
    const double x_m = shell.half_m;
    const double y_m = shell.depth_m / 2;
    for (const auto& [from_m, to_m] : {std::pair{plan(-x_m, -y_m), plan(x_m, -y_m)},
                                       std::pair{plan(x_m, -y_m), plan(x_m, y_m)}}) {
      add_wall(model.in(shell.lower), from_m, to_m, footing_m, storey_m);
      add_wall(model.in(shell.upper), from_m, to_m, storey_m, shell.eaves_m);
    }
    const auto eave = [&](double along, double over) {
      return at_height(plan(along * (x_m + overhang_m), over * (y_m + overhang_m)), shell.eaves_m);
    };
    const auto ridge = [&](double along) {
      return at_height(plan(along * (x_m + overhang_m - shell.hip_m), 0), shell.ridge_m);
    };
    if (shell.hip_m == 0) {
      model.face({at_height(plan(x_m, -y_m - overhang_m), shell.eaves_m),
                  at_height(plan(x_m, y_m + overhang_m), shell.eaves_m),
                  at_height(plan(x_m, 0), shell.ridge_m)});
    } else {
      model.in(shell.roof).face({eave(1, -1), eave(1, 1), ridge(1)});
    }
    model.in(shell.roof).face({eave(-1, -1), eave(1, -1), ridge(1), ridge(-1)});
    if (!is_near) continue;
    const Vec3 fascia_m(0, 0, 0.2);
    model.in(white_trim)
        .face({eave(-1, -1) - fascia_m, eave(1, -1) - fascia_m, eave(1, -1), eave(-1, -1)});
    if (shell.hip_m > 0) {
      model.face({eave(1, -1) - fascia_m, eave(1, 1) - fascia_m, eave(1, 1), eave(1, -1)});
    } else {
      model.face({eave(1, -1) - fascia_m, ridge(1) - fascia_m, ridge(1), eave(1, -1)});
      model.face({ridge(1) - fascia_m, eave(1, 1) - fascia_m, eave(1, 1), ridge(1)});
    }
    model.in(black_trim).face({ridge(-1), ridge(1), eave(1, -1), eave(-1, -1)});
  }
}

/// On a wall that runs from left to right as it is seen.
void add_window(SceneryModel& model, Draws& draws, const Vec2& from_m, const Vec2& to_m,
                double sill_m, double height_m = 1.45) {
  const Vec2 out_m = -proud_m * (to_m - from_m).unitOrthogonal();
  const auto glow = static_cast<float>(draws.chance(0.55) ? draws.between(0.4, 1) : 0);
  model.in({Skin::window, Vec3f::Ones(), 1, 0.1F, glow})
      .panel(at_height(from_m + out_m, sill_m), at_height(to_m - from_m, 0), {0, 0, height_m});
}

/// Three sides under a roof of their own.
void add_bay(SceneryModel& model, Draws& draws, const Shell& shell, double x_m, int storeys) {
  const Outline plan{{x_m - 1.7, 0}, {x_m - 1.05, -0.8}, {x_m + 1.05, -0.8}, {x_m + 1.7, 0}};
  const double top_m = storeys == 1 ? 2.55 : shell.eaves_m - 0.2;
  for (std::size_t side = 0; side + 1 < plan.size(); ++side) {
    const Vec2& from_m = plan[side];
    const Vec2& to_m = plan[side + 1];
    add_wall(model.in(shell.lower), from_m, to_m, footing_m, top_m);
    for (int storey = 0; storey < storeys; ++storey) {
      Draws room = draws;
      add_window(model, room, from_m, to_m, 0.85 + 2.6 * storey, 1.55);
    }
    const auto eave = [&](const Vec2& at_m) {
      return at_height(at_m + 0.14 * (at_m - Vec2(x_m, 0.6)), top_m);
    };
    model.in(shell.roof)
        .face({eave(from_m), eave(to_m), {x_m, 0.5 * (storeys - 1), top_m + 0.7 * storeys}});
  }
}

void add_entrance(SceneryModel& model, Draws& draws, const Shell& shell, double x_m, bool is_near) {
  const auto colour = draws.one_of<Vec3f>({{0.7F, 0.12F, 0.1F},
                                           {0.15F, 0.28F, 0.55F},
                                           {0.15F, 0.4F, 0.25F},
                                           {1, 1, 1},
                                           {0.2F, 0.2F, 0.22F}});
  model.in({Skin::door, colour, 1, 0.4F, 0.6F})
      .panel({x_m - 0.52, -2 * proud_m, 0.1}, {1.04, 0, 0}, {0, 0, 2.1});
  if (!is_near) return;
  model.in(white_trim).panel({x_m - 0.64, -proud_m, 0}, {1.28, 0, 0}, {0, 0, 2.35});
  const Vec3 left_m(x_m - 0.95, -0.8, 2.3);
  const Vec3 right_m(x_m + 0.95, -0.8, 2.3);
  const Vec3 peak_m(x_m, -0.8, 3);
  const Vec3 back_m(0, 0.8, 0);
  model.face({left_m, right_m, peak_m});
  model.in(shell.roof).face({left_m + back_m, left_m, peak_m, peak_m + back_m});
  model.face({right_m, right_m + back_m, peak_m + back_m, peak_m});
}

void add_chimney(SceneryModel& model, const Shell& shell, double x_m, bool is_near) {
  const Vec3 top_m(x_m, shell.depth_m / 2, shell.ridge_m + 0.9);
  model.in(shell.lower).block(top_m - Vec3(0.35, 0.7, 2), top_m + Vec3(0.35, 0.7, 0));
  if (!is_near || model.quality() == Quality::low) return;
  model.in({Skin::stucco, {0.72F, 0.42F, 0.28F}});
  for (const double y_m : {-0.35, 0.35}) {
    model.strut(top_m + Vec3(0, y_m, 0), top_m + Vec3(0, y_m, 0.5), 0.13);
  }
}

}  // namespace

void add_dwellings(SceneryModel& model, Draws draws, bool is_near) {
  Shell shell;
  shell.ridge_m = draws.between(7.7, 8.6);
  shell.hip_m = draws.chance(0.5) ? 4 : 0;
  shell.lower = {
      Skin::brick,
      draws.one_of<Vec3f>(
          {{0.66F, 0.44F, 0.36F}, {0.58F, 0.4F, 0.35F}, {0.8F, 0.66F, 0.48F}, {0.7F, 0.51F, 0.4F}}),
      2.7};
  shell.upper = shell.lower;
  if (draws.chance(0.5)) {
    shell.upper = {
        Skin::stucco,
        draws.one_of<Vec3f>({{0.95F, 0.93F, 0.87F}, {0.9F, 0.84F, 0.68F}, {0.76F, 0.74F, 0.68F}})};
  }
  shell.roof = {
      Skin::roof_tiles,
      draws.one_of<Vec3f>({{0.4F, 0.42F, 0.46F}, {0.56F, 0.39F, 0.32F}, {0.46F, 0.37F, 0.33F}}),
      3.4, 0.15F};
  const int bay_storeys = draws.one_of({0, 1, 1, 2});
  add_shell(model, shell, is_near);
  add_chimney(model, shell, 0, is_near);

  for (const double side : {-1, 1}) {
    const double room_m = side * 2.3;
    const double door_m = side * front_door_m;
    const int bays = is_near ? bay_storeys : 0;
    if (bays > 0) add_bay(model, draws, shell, room_m, bays);
    for (int storey = bays; storey < 2; ++storey) {
      add_window(model, draws, {room_m - 1.1, 0}, {room_m + 1.1, 0}, 0.9 + 2.6 * storey);
    }
    add_window(model, draws, {door_m - 0.6, 0}, {door_m + 0.6, 0}, 3.7, 1.25);
    add_entrance(model, draws, shell, door_m, is_near);
    const double end_m = side * shell.half_m;
    add_window(model, draws, {end_m, 4 - 0.6 * side}, {end_m, 4 + 0.6 * side}, 3.2, 1.25);
    for (const double sill_m : {1.0, 3.5}) {
      add_window(model, draws, {side * 3.2 + 1, shell.depth_m}, {side * 3.2 - 1, shell.depth_m},
                 sill_m);
    }
  }
  if (is_near) model.in(black_trim).panel({-0.05, -0.08, 0}, {0.1, 0, 0}, {0, 0, shell.eaves_m});
}

void add_barn(SceneryModel& model) {
  const Shell shell{.half_m = 11,
                    .depth_m = 12,
                    .eaves_m = 5,
                    .ridge_m = 7.6,
                    .lower = {Skin::brick, {0.66F, 0.64F, 0.6F}, 6},
                    .upper = {Skin::boards, {0.42F, 0.34F, 0.26F}, 4},
                    .roof = {Skin::boards, {0.55F, 0.58F, 0.58F}, 8, 0.2F}};
  add_shell(model, shell, false);
  model.in(black_trim).panel({-6, -0.2, 0}, {4.5, 0, 0}, {0, 0, 4.2});
  model.in({Skin::boards, {0.25F, 0.4F, 0.32F}}).panel({-1.5, -0.2, 0}, {4.5, 0, 0}, {0, 0, 4.2});
  model.in({Skin::hull, {0.75F, 0.77F, 0.78F}, 4, 0.5F})
      .turned({15, 4, 0}, Vec3::UnitZ(), {{footing_m, 2.4}, {10.5, 2.4}, {11, 2.3}, {12.4, 0}});
}

}  // namespace berm
