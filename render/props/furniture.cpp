#include "render/props/furniture.h"

#include "sim/frame/props.h"

namespace berm {

void add_cone(Model& model, const Paint& paint) {
  model.in(paints::rubber.with_dirt(0.4F)).box({-0.2, -0.2, -0.02}, {0.2, 0.2, 0.04}, 0.012);
  model.in(paint).lathe(Vec3::Zero(), Vec3::UnitZ(), {{0.04, 0.145}, {0.75, 0.028}});
  model.in(paints::white).lathe(Vec3::Zero(), Vec3::UnitZ(), {{0.36, 0.096}, {0.57, 0.061}});
}

void add_stake(Model& model, const Paint& paint) {
  model.in({{0.76F, 0.65F, 0.47F}, 0.1F}).box({-0.022, -0.022, -0.3}, {0.022, 0.022, 0.72});
  model.in(paint).box({-0.023, -0.023, 0.72}, {0.023, 0.023, 0.9});
  model.prism({{0, 0.84}, {0.12, 0.78}, {0.22, 0.64}, {0.18, 0.62}, {0.1, 0.74}, {0, 0.8}}, -0.003,
              0.003);
}

void add_cabin(Model& model, const Paint& paint) {
  const Vec3 corner_m(3, 1.2, 2.7);
  constexpr double floor_m = 0.18;
  model.in(paint.with_dirt(0.3F)).box({-corner_m.x(), -corner_m.y(), floor_m}, corner_m);
  model.in(paints::white.with_dirt(0.35F)).box({-3.04, -1.24, 2.6}, {3.04, 1.24, 2.74}, 0.02);
  model.mirrored([&] {
    for (const double x_m : {-corner_m.x(), corner_m.x()}) {
      model.in(paints::white.with_dirt(0.35F))
          .box({x_m - 0.06, 1.12, -0.3}, {x_m + 0.06, 1.25, 2.6});
    }
    for (const double x_m : {-1.9, 0.0}) {
      model.in(paints::white).box({x_m - 0.6, 1.1, 1.25}, {x_m + 0.6, 1.25, 2.2});
      model.in({{0.05F, 0.08F, 0.1F}, 0.9F, 0.3F, 0.05F})
          .box({x_m - 0.54, 1.1, 1.31}, {x_m + 0.54, 1.255, 2.14});
    }
    model.in(paints::white.with_dirt(0.3F)).box({1.4, 1.1, 0.25}, {2.3, 1.25, 2.25});
    model.in(paints::concrete).box({1.3, 1.2, -0.2}, {2.4, 1.7, floor_m});
    for (int rib = -10; model.detailed() && rib <= 10; ++rib) {
      model.in(paint.with_dirt(0.3F))
          .box({0.27 * rib - 0.05, 1.1, floor_m}, {0.27 * rib + 0.05, 1.23, 2.6});
    }
  });
  model.splash(1, 0, 0.25F);
}

void add_barrier(Model& model, const Paint& paint, double length_m) {
  const auto section = [](double x_m) {
    return Ring{{x_m, -0.24, -0.1}, {x_m, 0.24, -0.1}, {x_m, 0.24, 0.14},  {x_m, 0.1, 0.34},
                {x_m, 0.07, 0.78},  {x_m, 0.04, 0.82}, {x_m, -0.04, 0.82}, {x_m, -0.07, 0.78},
                {x_m, -0.1, 0.34},  {x_m, -0.24, 0.14}};
  };
  const double end_m = length_m / 2 - 0.03;
  model.in(paint).loft({section(-end_m), section(end_m)});
  model.rod({end_m, 0, 0.2}, {end_m, 0, 0.7}, 0.06);
  for (const double x_m : {-0.5 * end_m, 0.5 * end_m}) {
    model.in(paints::gap).box({x_m - 0.12, -0.243, -0.05}, {x_m + 0.12, 0.243, 0.09});
    if (model.detailed())
      model.in(paints::white).box({x_m - 0.16, -0.086, 0.58}, {x_m + 0.16, 0.086, 0.68});
  }
  model.splash(0.5, 0, 0.3F);
}

void add_pipe(Model& model, const Paint& paint, const Vec3& from_m, const Vec3& to_m,
              double radius_m) {
  const double length_m = (to_m - from_m).norm();
  const double socket_m = length_m - std::min(0.7 * radius_m, length_m / 4);
  const double bore_m = 0.8 * radius_m;
  const double seen_m = std::min(1.5 * radius_m, length_m / 3);
  model.in(paint).lathe(from_m, to_m - from_m,
                        {{seen_m, bore_m},
                         {0, bore_m},
                         {0, radius_m},
                         {socket_m - 0.3 * radius_m, radius_m},
                         {socket_m, 1.12 * radius_m},
                         {length_m, 1.12 * radius_m},
                         {length_m, bore_m},
                         {length_m - seen_m, bore_m}});
  // Farther in than that, the bore is dark.
  model.in(paints::gap)
      .lathe(from_m, to_m - from_m,
             {{0.9 * seen_m, 1.05 * bore_m}, {length_m - 0.9 * seen_m, 1.05 * bore_m}});
}

void add_pipe_stack(Model& model, const Paint& paint, double length_m) {
  constexpr double radius_m = 0.25;
  constexpr double bearer_m = 0.1;
  const double end_m = length_m / 2 - 0.05;
  for (const double x_m : {-0.6 * end_m, 0.6 * end_m}) {
    model.in(paints::timber).box({x_m - 0.06, -0.7, -0.05}, {x_m + 0.06, 0.7, bearer_m});
  }
  for (const Vec2& at : {Vec2(-1.1, 1), Vec2(1.1, 1), Vec2(0, 2.68)}) {
    const Vec3 middle_m(0, at.x() * radius_m, bearer_m + at.y() * radius_m);
    const Vec3 half_m(at.x() == 0 ? -end_m : end_m, 0, 0);
    add_pipe(model, {paint.colour, 0.15F, 0, 0.3F}, middle_m - half_m, middle_m + half_m, radius_m);
  }
}

void add_street_lamp(Model& model, const Paint& paint) {
  const double bend_z_m = lantern_m.z() - 0.12;
  model.in(paint).lathe(Vec3::Zero(), Vec3::UnitZ(),
                        {{-0.15, 0.075}, {1.1, 0.075}, {1.3, 0.05}, {bend_z_m - 0.5, 0.036}});
  model.tube({{0, 0, bend_z_m - 0.55}, {0, 0, bend_z_m}, lantern_m}, 0.03, 0.45);
  model.ball(lantern_m, {0.38, 0.15, 0.075});
  model.in({{1, 0.9F, 0.7F}, 0.8F, 0, 0, 2.5F})
      .ball(lantern_m + Vec3(0.06, 0, -0.045), {0.27, 0.12, 0.075});
}

void add_pole(Model& model, double height_m) {
  const double arm_m = height_m - 0.22;
  model.in(paints::timber)
      .lathe(Vec3::Zero(), Vec3::UnitZ(), {{-0.15, 0.15}, {height_m + 0.15, 0.1}});
  model.box({0.08, -1.05, arm_m - 0.11}, {0.18, 1.05, arm_m});
  model.mirrored([&] {
    model.in(paints::steel).rod({0.11, 0, arm_m - 0.8}, {0.13, 0.65, arm_m - 0.08}, 0.016);
  });
  for (const double y_m : wire_offsets_m) {
    model.in(paints::white)
        .lathe({0.13, y_m, arm_m}, Vec3::UnitZ(),
               {{0, 0.015}, {0.08, 0.06}, {0.13, 0.03}, {0.16, 0.055}, {0.22, 0.02}});
  }
}

}  // namespace berm
