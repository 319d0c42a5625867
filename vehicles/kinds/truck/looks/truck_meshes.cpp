#include "vehicles/kinds/truck/looks/truck_meshes.h"

#include "sim/core/units.h"
#include "sim/frame/looks/person.h"
#include "vehicles/looks/fittings.h"

namespace berm {
namespace {

const Paint body_paint{{0.36F, 0.41F, 0.45F}, 0.5F, 0, 0.36F};

constexpr double waist = 0.52;
constexpr double brow = 0.88;

void add_tipper_body(Model& model, const TruckShape& shape) {
  const ShellShape& bed = shape.bed;
  const double half_m = bed.width_m / 2;
  const double plate_m = bed.plate_m / 2;
  const Vec2& tail_m = bed.profile_m.front();
  const Vec2& head_m = bed.profile_m.back();
  const double top_m = head_m.y();
  model.in(paints::worn_steel).prism(ribbon(bed.profile_m, 0, plate_m), -half_m, half_m);
  model.in(body_paint).prism(ribbon(bed.profile_m, -plate_m, 0), -half_m, half_m);

  const double rib_m = half_m + plate_m + 0.07;
  model.mirrored([&] {
    model.in(paints::worn_steel).prism(bed.profile_m, half_m - plate_m, half_m);
    model.in(body_paint).prism(bed.profile_m, half_m, half_m + plate_m);
    model.box({tail_m.x() - 0.1, half_m - 0.9 * plate_m, top_m - 0.12},
              {head_m.x() + 0.05, rib_m + 0.01, top_m + 0.005}, 0.015);
    model.box({tail_m.x() - 0.1, half_m - 0.1, -0.15}, {head_m.x() + 0.05, rib_m, -0.01}, 0.015);
    const int ribs = std::max(2, static_cast<int>((head_m.x() - tail_m.x()) / 0.8));
    for (int rib = 0; rib <= ribs; ++rib) {
      const double x_m =
          std::lerp(tail_m.x() - 0.02, head_m.x() - 0.03, static_cast<double>(rib) / ribs);
      model.box({x_m - 0.06, half_m, -0.05}, {x_m + 0.06, rib_m - 0.005, top_m - 0.1}, 0.012);
    }
    model.box({tail_m.x() - 0.09, 0.3 * half_m, -0.05},
              {tail_m.x(), 0.3 * half_m + 0.11, top_m - 0.1}, 0.012);
    model.in(paints::charcoal)
        .box({tail_m.x() - 0.04, 0.55 * half_m, -0.45}, {tail_m.x() + 0.06, half_m, -0.1});
    model.in(paints::red_lens)
        .box({tail_m.x() - 0.06, 0.62 * half_m, -0.42}, {tail_m.x() + 0.05, 0.95 * half_m, -0.29});
  });
  for (const double z_m : {-0.13, top_m - 0.12}) {
    model.in(body_paint)
        .box({tail_m.x() - 0.1, -half_m, z_m}, {tail_m.x(), half_m, z_m + 0.12}, 0.015);
  }
  const double ram_x_m = (head_m.x() + shape.cab_m.min().x()) / 2;
  model.in(paints::black).rod({ram_x_m, 0, -0.3}, {ram_x_m, 0, top_m}, 0.09);
}

void add_chassis(Model& model, const TruckShape& shape) {
  const Box& frame = shape.chassis_m;
  const double rail_m = 0.8 * frame.max().y();
  const double under_m = std::lerp(frame.min().z(), frame.max().z(), 0.3);
  const double side_m = shape.cab_m.max().y();
  const double tank_m = 0.55 * shape.wheel_radius_m;
  model.in(paints::charcoal.with_dirt(0.45F))
      .box({frame.min().x(), -rail_m, under_m}, {frame.max().x() - 0.2, rail_m, frame.max().z()});
  model.rod({frame.min().x() + 0.1, -0.95 * side_m, frame.min().z()},
            {frame.min().x() + 0.1, 0.95 * side_m, frame.min().z()}, 0.06);
  model.mirrored([&] {
    model.in(paints::charcoal)
        .box({frame.min().x() + 0.05, 0.8 * rail_m, frame.min().z()},
             {frame.min().x() + 0.15, 0.98 * rail_m, under_m});
    const double rear_m = 1.2 * shape.wheel_radius_m;
    const double front_m = shape.cab_m.min().x() - 1.2 * shape.wheel_radius_m;
    const Vec3 tank_at_m(0, side_m - tank_m - 0.05, under_m - 0.1);
    model.in(paints::scoured_steel)
        .lathe(tank_at_m, Vec3::UnitX(),
               {{rear_m, 0.8 * tank_m},
                {rear_m + 0.05, tank_m},
                {front_m - 0.05, tank_m},
                {front_m, 0.8 * tank_m}});
    for (const double share : {0.22, 0.78}) {
      const double x_m = std::lerp(rear_m, front_m, share);
      model.in(paints::black)
          .lathe(tank_at_m, Vec3::UnitX(),
                 {{x_m - 0.03, 1.03 * tank_m}, {x_m + 0.03, 1.03 * tank_m}});
      model.box({x_m - 0.03, rail_m, under_m}, {x_m + 0.03, tank_at_m.y(), under_m + 0.15});
    }
  });
}

void add_truck_front(Model& model, const Box& cab) {
  const double nose_m = cab.max().x();
  const double side_m = cab.max().y();
  const auto height = [&](double up) { return on_side(cab, 1, up).y(); };
  model.in(paints::charcoal.with_dirt(0.4F))
      .box({nose_m - 0.45, -side_m, height(-0.2)}, {nose_m + 0.08, side_m, height(0.05)}, 0.05);
  model.in(paints::gap)
      .box({nose_m - 0.1, -0.66 * side_m, height(0.08)},
           {nose_m + 0.005, 0.66 * side_m, height(0.38)});
  for (const double up : {0.12, 0.19, 0.26, 0.33}) {
    model.in(paints::steel)
        .box({nose_m, -0.63 * side_m, height(up)},
             {nose_m + 0.025, 0.63 * side_m, height(up + 0.022)});
  }
  model.mirrored([&] {
    model.in(paints::lamp)
        .box({nose_m, 0.58 * side_m, height(-0.08)},
             {nose_m + 0.085, 0.84 * side_m, height(-0.01)});
    model.in(paints::amber_lens)
        .box({nose_m - 0.1, 0.85 * side_m, height(-0.08)},
             {nose_m + 0.083, 0.92 * side_m, height(-0.01)});
  });
}

/// The rear window's seal and stone guard, pressed ribs, a hatch, the air intake and handles.
void add_cab_fittings(Model& model, const Box& cab, const Paint& paint) {
  const double side_m = cab.max().y();
  const auto at = [&](double forward, double up, double left) {
    return across(on_side(cab, forward, up), left * side_m);
  };
  model.in(paints::rubber).box(at(-0.002, 0.605, -0.575), at(0.02, 0.855, 0.575));
  model.in(paints::charcoal);
  for (const double up : {0.59, 0.87}) model.rod(at(-0.02, up, -0.62), at(-0.02, up, 0.62), 0.014);
  for (int bar = -4; bar <= 4; ++bar)
    model.rod(at(-0.02, 0.59, 0.15 * bar), at(-0.02, 0.87, 0.15 * bar), 0.008);
  model.box(at(0.14, 0.99, -0.28), at(0.38, 1.022, 0.28), 0.015);
  model.in(paints::black).rod(at(-0.04, 0.2, -0.8), at(-0.04, 0.9, -0.8), 0.065);
  model.box(at(-0.08, 0.86, -0.92), at(0.02, 1.01, -0.68), 0.03);
  model.mirrored([&] {
    for (const double left : {0.42, 0.6, 0.78})
      model.in(paint).box(at(0.08, 0.98, left - 0.03), at(0.72, 1.01, left + 0.03), 0.012);
    model.box(at(0.03, 0.45, 0.9), at(0.96, 0.485, 1.012), 0.012);
    model.in(paints::orange).box(at(0.03, 0.235, 0.9), at(0.28, 0.275, 1.002));
    model.in(paints::rubber).box(at(0.295, waist - 0.008, 0.9), at(0.96, waist + 0.012, 1.003));
    model.box(at(0.29, waist, 0.9), at(0.315, brow, 0.992));
    model.box(at(0.29, brow - 0.012, 0.9), at(0.9, brow + 0.008, 0.985));
    model.in(paints::steel)
        .tube(
            {at(0.25, 0.3, 0.98), at(0.25, 0.3, 1.04), at(0.25, 0.68, 1.04), at(0.25, 0.68, 0.96)},
            0.012, 0.03);
    for (const double up : {0.62, 0.67, 0.72, 0.77})
      model.in(paints::trim).box(at(0.06, up, 0.9), at(0.2, up + 0.02, 0.992));
  });
}

void add_truck_cab(Model& model, const TruckShape& shape) {
  const Box& cab = shape.cab_m;
  const Paint paint = enamel(shape.paint);
  const double side_m = cab.max().y();
  const auto at = [&](double forward, double up) { return on_side(cab, forward, up); };
  // The side is cut away over the front wheel.
  model.in(paint).prism({at(0, 0.16), at(0.62, 0.16), at(0.76, 0.03), at(1, 0.03), at(1, 0.42),
                         at(0.98, waist), at(0, waist)},
                        -side_m, side_m, 0.05);
  model.prism({at(0, brow), at(0.92, brow), at(0.89, 0.96), at(0.76, 1), at(0.03, 1), at(0, 0.97)},
              0.03 - side_m, side_m - 0.03, 0.05);
  model.prism(
      {at(0, waist - 0.04), at(0.3, waist - 0.04), at(0.3, brow + 0.04), at(0, brow + 0.04)},
      0.015 - side_m, side_m - 0.015, 0.04);
  model.in(paints::black)
      .prism({at(0.88, brow + 0.05), at(1.01, brow - 0.01), at(1.01, brow - 0.02), at(0.88, brow)},
             0.08 - side_m, side_m - 0.08);
  model.in(paints::trim)
      .box(across(at(0.3, waist - 0.02), 0.06 - side_m),
           across(at(0.95, waist + 0.005), side_m - 0.06));
  model.box(across(at(0.29, waist), 0.06 - side_m), across(at(0.31, brow), side_m - 0.06));
  model.in({{0.3F, 0.38F, 0.42F}, paints::glass.gloss, 0.7F, 0.1F})
      .box(across(at(-0.004, 0.62), -0.55 * side_m), across(at(0.02, 0.84), 0.55 * side_m));
  if (model.detailed()) add_cab_fittings(model, cab, paint);
  model.in(paints::amber_lens).box(across(at(0.45, 1), -0.45), across(at(0.55, 1.04), 0.45), 0.02);

  model.mirrored([&] {
    model.in(paint).prism(ribbon({at(0.97, waist - 0.03), at(0.91, brow + 0.02)}, 0, 0.09),
                          side_m - 0.11, side_m - 0.02, 0.015);
    model.in(paints::black)
        .tube({across(at(0.88, 0.5), side_m - 0.05), across(at(0.93, 0.54), side_m + 0.2),
               across(at(0.93, 0.84), side_m + 0.2), across(at(0.86, 0.9), side_m - 0.08)},
              0.013, 0.05);
    model.box(across(at(0.9, 0.6), side_m + 0.12), across(at(0.945, 0.8), side_m + 0.31), 0.02);
    model.box(across(at(0.36, 0.4), side_m - 0.02), across(at(0.45, 0.425), side_m + 0.012));
    if (!model.detailed()) return;
    const Outline seam{at(0.3, waist - 0.02), at(0.3, 0.21), at(0.65, 0.21),
                       at(0.77, 0.09),        at(0.9, 0.09), at(0.92, waist - 0.02)};
    model.in(enamel(0.6F * shape.paint))
        .prism(ribbon(seam, -0.008, 0.008), side_m - 0.02, side_m + 0.001);
  });
  add_truck_front(model, cab);
  if (model.detailed())
    model.placed(moved(across(at(0.56, 0.76), 0.5 * side_m)), [&] { add_seated_person(model); });
}

}  // namespace

void add_truck(Model& model, const TruckShape& shape) {
  add_tipper_body(model, shape);
  add_chassis(model, shape);
  add_truck_cab(model, shape);
  model.splash(0.6, shape.chassis_m.min().z(), 0.2F);
}

std::vector<Sticker> truck_stickers(const TruckShape& shape) {
  const Box& cab = shape.cab_m;
  std::vector<Sticker> stickers{
      {add_name, on_end({cab.max().x(), 0, on_side(cab, 1, 0.43).y()}, 1), 0.11}};
  const Vec2& tail_m = shape.bed.profile_m.front();
  for (const double side : {-1.0, 1.0}) {
    stickers.push_back(
        {add_name, on_flank(on_side(cab, 0.62, 0.32), side * cab.max().y(), side), 0.14});
    const Vec3 corner_m(tail_m.x() - 0.1, side * 0.38 * shape.bed.width_m, -0.07);
    stickers.push_back({add_hazard_bars, on_end(corner_m, -1), 0.09});
  }
  return stickers;
}

void add_truck_glass(Model& model, const TruckShape& shape) {
  const Box& cab = shape.cab_m;
  model.in(paints::glass)
      .prism({on_side(cab, 0.28, waist - 0.01), on_side(cab, 0.962, waist - 0.01),
              on_side(cab, 0.905, brow + 0.01), on_side(cab, 0.28, brow + 0.01)},
             0.045 - cab.max().y(), cab.max().y() - 0.045);
}

void add_wheel(Model& model, const TruckShape& shape) {
  const double radius_m = shape.wheel_radius_m;
  const double half_m = shape.wheel_width_m / 2;
  const auto turn = [&](const Paint& paint, Outline face) {
    for (Vec2& at : face) at = at.cwiseProduct(Vec2(half_m, radius_m));
    for (std::size_t i = face.size(); i-- > 0;) face.emplace_back(-face[i].x(), face[i].y());
    model.smoothly([&] { model.in(paint).lathe(Vec3::Zero(), Vec3::UnitY(), face); });
  };
  const Paint tyre = paints::rubber.with_dirt(0.45F);
  turn(tyre, {{0.5, 0.56}, {0.92, 0.56}, {1, 0.78}, {0.8, model.detailed() ? 0.965 : 1}});
  turn(Paint{{0.72F, 0.72F, 0.7F}, 0.38F, 0, 0.42F},
       {{0.9, 0.2}, {0.62, 0.25}, {0.55, 0.48}, {0.95, 0.54}, {0.95, 0.58}});
  if (!model.detailed()) return;
  constexpr int blocks = 24;
  for (int block = 0; block < 2 * blocks; ++block) {
    const double side = block % 2 == 0 ? 1 : -1;
    model.placed(Eigen::Affine3d(rotation_3d(pi * block / blocks, Vec3::UnitY())), [&] {
      model.in(tyre).box({-0.085 * radius_m, 0.05 * side * half_m, 0.86 * radius_m},
                         {0.085 * radius_m, 0.93 * side * half_m, radius_m});
      if (block % 6 == 0)
        model.in(paints::worn_steel)
            .pin({0, 0.33 * radius_m}, -0.74 * half_m, 0.74 * half_m, 0.035 * radius_m);
    });
  }
}

void add_wheel_mounting(Model& model, const TruckShape& shape) {
  const double radius_m = shape.wheel_radius_m;
  const double half_m = shape.wheel_width_m / 2;
  const Outline guard{{-1.15 * radius_m, -0.1 * radius_m},
                      {-1.12 * radius_m, 0.55 * radius_m},
                      {-0.6 * radius_m, 1.12 * radius_m},
                      {0.6 * radius_m, 1.12 * radius_m},
                      {1.08 * radius_m, 0.6 * radius_m}};
  model.in(paints::black.with_dirt(0.45F))
      .prism(ribbon(guard, 0, 0.03), -1.2 * half_m, 1.1 * half_m);
  model.in(paints::charcoal.with_dirt(0.5F))
      .pin(Vec2::Zero(), half_m - shape.cab_m.max().y(), 0, 0.22 * radius_m);
}

}  // namespace berm
