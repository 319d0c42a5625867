#include "vehicles/kinds/excavator/looks/house.h"

#include "sim/core/units.h"
#include "vehicles/looks/fittings.h"

namespace berm {
namespace {

/// Where the house's parts meet.
struct Layout {
  explicit Layout(const ExcavatorShape& shape)
      : paint(enamel(shape.paint)),
        half_m(shape.house.width_m / 2),
        tail_m(shape.house.tail_radius_m),
        deck_z_m(shape.house.cab_m.min().z()),
        top_z_m(0.9 * shape.house.hood_z_m),
        front_x_m(shape.house.cab_m.max().x() - 0.04 * half_m),
        engine_front_x_m(shape.house.cab_m.min().x() - 0.03),
        corner_x_m(-std::sqrt(std::max(square(tail_m) - square(half_m), square(0.55 * tail_m)))),
        engine_rear_x_m(std::lerp(corner_x_m, engine_front_x_m, 0.2)),
        well_m(shape.boom_cylinder.spacing_m / 2 + shape.boom_cylinder.bore_m + 0.03),
        unit_m(half_m / 1.39),
        stack_m(std::lerp(engine_rear_x_m, engine_front_x_m, 0.3), -0.42 * half_m,
                shape.house.hood_z_m),
        outlet_m(stack_m + Vec3(-0.2, 0, 0.52) * unit_m) {}

  Paint paint;
  double half_m;
  double tail_m;
  double deck_z_m;
  double top_z_m;
  double front_x_m;
  double engine_front_x_m;
  double corner_x_m;  ///< Where the sides meet the tail's arc.
  double engine_rear_x_m;
  double well_m;  ///< Half the width of the space that the boom's foot stands in.
  double unit_m;  ///< Fittings are in metres on a 22-tonne machine, and in proportion on others.
  Vec3 stack_m;   ///< The foot of the exhaust.
  Vec3 outlet_m;
};

void add_counterweight(Model& model, const Layout& house) {
  const double half_m = house.half_m;
  const int steps = (model.detailed() ? 3 : 2) * model.corner_steps();
  Outline plan{{house.engine_rear_x_m - 0.012, half_m}};
  // A superellipse: nearly the tail's arc in the middle, turning tightly into the sides.
  const double depth_m = house.tail_m + house.engine_rear_x_m - 0.1 * house.unit_m;
  for (int step = -steps; step <= steps; ++step) {
    const Vec2 round = heading_vector(-pi / 2 * step / steps);
    const Vec2 at(house.engine_rear_x_m - 0.1 * house.unit_m -
                      depth_m * portable::pow(std::abs(round.x()), 0.6),
                  std::copysign(half_m * portable::pow(std::abs(round.y()), 0.6), round.y()));
    plan.emplace_back(at * std::min(1.0, house.tail_m / at.norm()));
  }
  plan.emplace_back(house.engine_rear_x_m - 0.012, -half_m);

  const auto ring = [&](double drawn_in, double z_m) {
    Ring points;
    for (const Vec2& at_m : plan) {
      points.emplace_back(std::lerp(at_m.x(), plan[0].x(), 2.2 * drawn_in),
                          at_m.y() * (1 - drawn_in), z_m);
    }
    return points;
  };
  const double waist_z_m = 0.32 * house.top_z_m;
  model.in(paints::charcoal)
      .loft({ring(0.07, 0.03), ring(0.01, 0.6 * waist_z_m), ring(0, waist_z_m)});
  model.in(house.paint)
      .loft({ring(0, waist_z_m), ring(0, 0.8 * house.top_z_m), ring(0.012, 0.92 * house.top_z_m),
             ring(0.04, 0.98 * house.top_z_m), ring(0.09, house.top_z_m)});

  const double unit_m = house.unit_m;
  // A flat boss carries the name.
  model.box({-house.tail_m, -0.46 * unit_m, 0.6 * house.top_z_m - 0.14 * unit_m},
            {0.2 * unit_m - house.tail_m, 0.46 * unit_m, 0.6 * house.top_z_m + 0.14 * unit_m},
            0.015);
  const Vec2& lamp_m = plan[steps / 2 + 1];
  model.mirrored([&] {
    model.in(paints::red_lens)
        .ball(at_height(lamp_m, 0.7 * house.top_z_m), Vec3(0.07, 0.11, 0.045) * unit_m);
  });
}

/// Doors along the left side, between two places.
void add_doors(Model& model, const Layout& house, double rear_x_m, double front_x_m, int count) {
  const double unit_m = house.unit_m;
  const double width_m = (front_x_m - rear_x_m) / count;
  const double shoulder_m = 0.09 * unit_m;
  for (int door = 0; door < count; ++door) {
    const double x_m = rear_x_m + door * width_m;
    const auto section = [&](double at_m) {
      return Ring{{at_m, 0.68 * house.half_m, house.deck_z_m},
                  {at_m, house.half_m, house.deck_z_m},
                  {at_m, house.half_m, house.top_z_m - shoulder_m},
                  {at_m, house.half_m - 0.3 * shoulder_m, house.top_z_m - 0.3 * shoulder_m},
                  {at_m, house.half_m - shoulder_m, house.top_z_m},
                  {at_m, 0.68 * house.half_m, house.top_z_m}};
    };
    model.in(house.paint).loft({section(x_m + 0.007), section(x_m + width_m - 0.007)});
    const double height_m = house.top_z_m - house.deck_z_m;
    if (door == 0) {
      add_louvres(model, {x_m + 0.14 * width_m, house.deck_z_m + 0.45 * height_m},
                  {x_m + 0.86 * width_m, house.deck_z_m + 0.82 * height_m}, house.half_m,
                  paints::charcoal);
    }
    const Vec3 latch_m(x_m + 0.85 * width_m, house.half_m, house.deck_z_m + 0.3 * height_m);
    const Vec3 half_latch_m = Vec3(0.055, 0.008, 0.035) * unit_m;
    if (!model.detailed()) continue;
    model.in(paints::black).box(latch_m - half_latch_m, latch_m + half_latch_m, 0.004);
    for (const double up : {0.18, 0.72}) {
      const Vec3 hinge_m(x_m + 0.012, house.half_m, house.deck_z_m + up * height_m);
      model.in(house.paint).rod(hinge_m, hinge_m + Vec3(0, 0, 0.1 * unit_m), 0.013 * unit_m);
    }
  }
}

void add_engine_covers(Model& model, const Layout& house, double hood_z_m) {
  const double rear_m = house.engine_rear_x_m;
  const double front_m = house.engine_front_x_m;
  const double unit_m = house.unit_m;
  model.in(paints::black)
      .box({rear_m - 0.02, 0.03 - house.half_m, house.deck_z_m},
           {front_m - 0.01, house.half_m - 0.03, house.top_z_m - 0.04});
  model.mirrored([&] { add_doors(model, house, rear_m, front_m, 2); });

  const double hood_front_m = std::lerp(rear_m, front_m, 0.66);
  const double rise_m = hood_z_m - house.top_z_m;
  model.in(paints::charcoal)
      .prism({{rear_m, house.top_z_m - 0.05},
              {rear_m + 1.5 * rise_m, hood_z_m},
              {hood_front_m - rise_m, hood_z_m},
              {hood_front_m, house.top_z_m - 0.05}},
             -0.66 * house.half_m, 0.66 * house.half_m, 0.035 * unit_m);

  const Vec3& stack_m = house.stack_m;
  model.in(paints::black).rod(stack_m, stack_m + Vec3(0, 0, 0.1) * unit_m, 0.1 * unit_m);
  const Vec3 bend_m = stack_m + Vec3(0, 0, 0.38) * unit_m;
  model.smoothly([&] {
    model.in(paints::steel).tube({stack_m, bend_m, house.outlet_m}, 0.06 * unit_m, 0.12 * unit_m);
    model.in(paints::gap)
        .rod(house.outlet_m, house.outlet_m + 0.01 * (house.outlet_m - bend_m), 0.053 * unit_m);
  });
  if (!model.detailed()) return;
  const Vec3 intake_m(std::lerp(hood_front_m, front_m, 0.5), 0.45 * house.half_m,
                      house.top_z_m - 0.04);
  model.placed(moved(intake_m, unit_m), [&] {
    model.in(paints::black)
        .lathe(Vec3::Zero(), Vec3::UnitZ(),
               {{0, 0.05}, {0.2, 0.05}, {0.2, 0.12}, {0.31, 0.12}, {0.35, 0.07}});
  });
  for (int slot = 0; slot < 7; ++slot) {
    const double y_m = (0.07 * slot - 0.02) * house.half_m;
    model.in(paints::gap)
        .box({rear_m + 2.2 * rise_m, y_m, hood_z_m - 0.01},
             {hood_front_m - 1.7 * rise_m, y_m + 0.04 * house.half_m, hood_z_m + 0.002});
  }
}

/// To the right of the boom: the tanks, then a locker that is also the way up.
void add_tanks(Model& model, const Layout& house) {
  const double rear_m = house.engine_front_x_m;
  const double step_m = std::lerp(rear_m, house.front_x_m, 0.52);
  const double unit_m = house.unit_m;
  const double outer_m = -house.half_m;
  const double inner_m = -house.well_m;
  const double tread_z_m = std::lerp(house.deck_z_m, house.top_z_m, 0.5);
  model.in(house.paint)
      .box({rear_m + 0.007, outer_m, house.deck_z_m}, {step_m, inner_m, house.top_z_m},
           0.05 * unit_m);
  model.prism(
      rounded({{{step_m + 0.012, house.deck_z_m}},
               {{house.front_x_m, house.deck_z_m}},
               {{house.front_x_m - 0.06 * unit_m, tread_z_m - 0.08 * unit_m}, 0.14 * unit_m},
               {{step_m + 0.012, tread_z_m}}},
              model.corner_steps()),
      outer_m, inner_m, 0.03 * unit_m);
  model.in(paints::charcoal)
      .box({rear_m + 0.1 * unit_m, outer_m + 0.14 * unit_m, house.top_z_m - 0.01},
           {step_m - 0.1 * unit_m, inner_m - 0.1 * unit_m, house.top_z_m + 0.012});

  const double rail_y_m = outer_m + 0.07 * unit_m;
  const double rail_z_m = house.top_z_m + 0.42 * unit_m;
  model.in(paints::black)
      .tube({{house.front_x_m - 0.14 * unit_m, rail_y_m, tread_z_m - 0.15 * unit_m},
             {house.front_x_m - 0.2 * unit_m, rail_y_m, tread_z_m + 0.45 * unit_m},
             {step_m - 0.05, rail_y_m, rail_z_m},
             {rear_m - 0.3 * unit_m, rail_y_m, rail_z_m},
             {rear_m - 0.3 * unit_m, rail_y_m, house.top_z_m - 0.05}},
            0.018, 0.14 * unit_m);
  if (!model.detailed()) return;
  const double post_m = std::lerp(rear_m, step_m, 0.7);
  model.rod({post_m, rail_y_m, house.top_z_m - 0.05}, {post_m, rail_y_m, rail_z_m}, 0.016);
  const Vec3 filler_m(std::lerp(rear_m, step_m, 0.5), (outer_m + inner_m) / 2, house.top_z_m);
  model.in(paints::steel).rod(filler_m, filler_m + Vec3(0, 0, 0.08) * unit_m, 0.06 * unit_m);
}

void add_boom_mounting(Model& model, const Layout& house, const ExcavatorShape& shape) {
  const Vec2& foot_m = shape.house.boom_pin_m;
  const Vec2& lift_m = shape.boom_cylinder.base_pin_m;
  const double boom_m = 0.56 * shape.boom.width_m;
  const double unit_m = house.unit_m;
  const Outline tower = belt({{foot_m, 0.17 * unit_m},
                              {lift_m, 0.13 * unit_m},
                              {{house.engine_front_x_m - 0.3 * unit_m, 0.1}, 0.05}},
                             model.sides(0.15));
  model.in(house.paint.with_dirt(0.4F)).mirrored([&] {
    model.prism(tower, boom_m - 0.03 * unit_m, boom_m + 0.02 * unit_m, 0.006);
  });
  add_joint_pin(model, foot_m, boom_m + 0.05 * unit_m, 0.05 * unit_m);
  add_joint_pin(model.in(paints::charcoal), lift_m,
                shape.boom_cylinder.spacing_m / 2 + 0.7 * shape.boom_cylinder.bore_m,
                0.035 * unit_m);
  model.in(paints::charcoal)
      .box({house.engine_front_x_m - 0.1, -house.well_m, 0.02},
           {lift_m.x() - 0.12 * unit_m, house.well_m, 0.8 * house.deck_z_m});
}

}  // namespace

Vec3 exhaust_outlet_m(const ExcavatorShape& shape) { return Layout(shape).outlet_m; }

std::vector<Sticker> house_stickers(const ExcavatorShape& shape) {
  const Layout house(shape);
  const double unit_m = house.unit_m;
  const auto on_doors = [&](double forward, double up) {
    return Vec2(std::lerp(house.engine_rear_x_m, house.engine_front_x_m, forward),
                std::lerp(house.deck_z_m, house.top_z_m, up));
  };
  std::vector<Sticker> stickers{
      {add_name, on_end({-house.tail_m, 0, 0.6 * house.top_z_m}, -1), 0.19 * unit_m}};
  const double door_m = (house.engine_front_x_m - house.engine_rear_x_m) / 2;
  for (const double side : {-1.0, 1.0}) {
    const double y_m = side * house.half_m;
    stickers.push_back({add_name, on_flank(on_doors(0.75, 0.66), y_m, side), 0.18 * door_m});
    stickers.push_back({add_warning_label, on_flank(on_doors(0.3, 0.24), y_m, side), 0.2 * unit_m});
    stickers.push_back({add_hazard_bars, on_flank(on_doors(0.13, 0.12), y_m, side), 0.11 * door_m});
  }
  return stickers;
}

void add_house(Model& model, const ExcavatorShape& shape) {
  const Layout house(shape);
  model.in(paints::charcoal)
      .box({house.engine_rear_x_m, -house.half_m, 0.03},
           {house.engine_front_x_m, house.half_m, house.deck_z_m}, 0.02);
  model.box({house.engine_front_x_m, -house.half_m, 0.03},
            {house.front_x_m, -house.well_m, house.deck_z_m}, 0.02);
  model.box({house.engine_front_x_m, shape.house.cab_m.min().y(), 0.03},
            {house.front_x_m, house.half_m, house.deck_z_m}, 0.02);
  add_counterweight(model, house);
  add_engine_covers(model, house, shape.house.hood_z_m);
  add_tanks(model, house);
  add_boom_mounting(model, house, shape);
  model.splash(0.7 * house.top_z_m, 0, 0.16F);
}

}  // namespace berm
