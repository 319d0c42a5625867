#include "vehicles/kinds/excavator/looks/arm.h"

#include "vehicles/kinds/excavator/looks/work_lamps.h"
#include "vehicles/looks/fittings.h"

namespace berm {
namespace {

/// Pins, plates and hoses are in proportion to the stick's width.
double pin_radius_m(const ExcavatorShape& shape) { return 0.135 * shape.stick.width_m; }
double hose_radius_m(const ExcavatorShape& shape) { return 0.055 * shape.stick.width_m; }

/// Foot, knee and nose of the line that runs along a boom at a share of its depth: 1 on its back,
/// and -1 on its belly. The knee is the corner that the curve is drawn inside.
std::array<Vec2, 3> boom_line(const ArmShape& boom, double side) {
  const Vec2 tip_m(boom.length_m, 0);
  const Vec2 knee_m = boom.knee_m + Vec2(0, 0.17 * boom.knee_m.y() + side * 0.53 * boom.depth_m);
  const Vec2 to_tip = (tip_m - boom.knee_m).normalized();
  return {
      side * 0.22 * boom.depth_m * boom.knee_m.unitOrthogonal(), knee_m,
      tip_m - 0.72 * boom.depth_m * to_tip + side * 0.24 * boom.depth_m * to_tip.unitOrthogonal()};
}

Outline boom_curve(const ArmShape& boom, double side, int steps) {
  const auto [foot_m, knee_m, nose_m] = boom_line(boom, side);
  return rounded({{foot_m}, {knee_m, 0.17 * boom.length_m}, {nose_m}}, 2 * steps);
}

/// Two plates that hold a cylinder's eye, welded on between two points of an arm.
void add_lugs(Model& model, const CylinderShape& cylinder, const Vec2& pin_m, const Vec2& from_m,
              const Vec2& to_m) {
  const double bore_m = cylinder.bore_m;
  const Outline lug =
      belt({{pin_m, 0.75 * bore_m}, {from_m, 0.01}, {to_m, 0.01}}, model.sides(bore_m));
  model.mirrored([&] { model.prism(lug, 0.5 * bore_m, 0.78 * bore_m, 0.005); });
  add_joint_pin(model, pin_m, 0.9 * bore_m, 0.3 * bore_m);
}

/// Where a steel line on the boom's back ends, and a hose takes over.
Vec3 on_boom_back(const ExcavatorShape& shape, double share, double y_m) {
  const auto [foot_m, knee_m, nose_m] = boom_line(shape.boom, 1);
  const Vec2 at_m = knee_m + std::abs(share) * ((share < 0 ? foot_m : nose_m) - knee_m);
  return across(at_m + Vec2(0, 2.2 * hose_radius_m(shape)), y_m);
}

constexpr double lines_start = -0.72;
constexpr double lines_end = 0.8;

void add_steel_lines(Model& model, const ExcavatorShape& shape) {
  const ArmShape& boom = shape.boom;
  const double radius_m = hose_radius_m(shape);
  const double bend_m = 0.17 * boom.length_m;
  const auto line = [&](double y_m, double end) {
    model.tube({on_boom_back(shape, lines_start, y_m), on_boom_back(shape, 0, y_m),
                on_boom_back(shape, end, y_m)},
               radius_m, bend_m);
  };
  model.mirrored([&] {
    line(0.4 * boom.width_m, lines_end);
    if (model.detailed()) line(0.28 * boom.width_m, 0.3);
  });
  if (!model.detailed()) return;
  for (const double share : {lines_start, -0.42, 0.3, 0.55, lines_end}) {
    const Vec3 half_m(1.3 * radius_m, 0.11 * boom.width_m, 2.0 * radius_m);
    const Vec3 clamp_m = on_boom_back(shape, share, 0.35 * boom.width_m);
    model.mirrored([&] { model.in(paints::steel).box(clamp_m - half_m, clamp_m + half_m); });
  }
}

/// A point of a stick's side: a share of the way from its knee to its nose, and of the way from its
/// middle to its back (1) or its belly (-1).
Vec2 on_stick(const ArmShape& stick, double along, double up) {
  return stick.knee_m + along * (Vec2(stick.length_m, 0) - stick.knee_m) +
         Vec2(0, up * stick.depth_m * std::lerp(0.5, 0.19, along));
}

}  // namespace

void add_boom(Model& model, const ExcavatorShape& shape) {
  const ArmShape& boom = shape.boom;
  const Paint paint = enamel(shape.paint);
  const double half_m = boom.width_m / 2;
  const double plate_m = 0.03 * boom.depth_m;
  const Outline back = boom_curve(boom, 1, model.corner_steps());
  const Outline belly = boom_curve(boom, -1, model.corner_steps());
  Outline side = back;
  side.insert(side.end(), belly.rbegin(), belly.rend());
  model.in(paint).prism(side, -half_m, half_m);
  if (model.detailed()) {
    // The top and bottom plates overhang the webs.
    for (const Outline& flange : {back, belly}) {
      model.prism(ribbon(flange, -plate_m / 2, plate_m / 2), -half_m - 0.7 * plate_m,
                  half_m + 0.7 * plate_m, plate_m / 4);
    }
  }

  // The nose is a fork round the stick.
  const Vec2 tip_m(boom.length_m, 0);
  const Vec2 root_m = tip_m + 1.25 * boom.depth_m * (boom.knee_m - tip_m).normalized();
  const Outline cheek =
      belt({{tip_m, 0.22 * boom.depth_m}, {root_m + Vec2(0, 0.01), 0.29 * boom.depth_m}},
           model.sides(0.15));
  model.mirrored(
      [&] { model.prism(cheek, shape.stick.width_m / 2 + 0.005, half_m + plate_m, 0.008); });
  model.pin(Vec2::Zero(), -half_m - plate_m, half_m + plate_m, 0.24 * boom.depth_m);
  add_joint_pin(model, tip_m, half_m + 2.5 * plate_m, 1.1 * pin_radius_m(shape));

  const CylinderShape& lift = shape.boom_cylinder;
  model.smoothly([&] {
    model.in(paint).pin(lift.rod_pin_m, -half_m - 1.2 * plate_m, half_m + 1.2 * plate_m,
                        0.2 * boom.depth_m);
  });
  add_joint_pin(model.in(paint), lift.rod_pin_m, lift.spacing_m / 2 + 0.6 * lift.bore_m,
                0.8 * pin_radius_m(shape));

  const Vec2& base_m = shape.stick_cylinder.base_pin_m;
  add_lugs(model.in(paint), shape.stick_cylinder, base_m, base_m + boom.depth_m * Vec2(-0.9, -0.2),
           base_m + boom.depth_m * Vec2(0.5, -0.65));
  add_steel_lines(model.in(paint), shape);
  model.placed(work_lamps(shape).on_boom, [&] { add_lamp(model, 0.15); });
}

void add_boom_seams(Model& model, const ExcavatorShape& shape) {
  const ArmShape& boom = shape.boom;
  const double half_m = boom.width_m / 2;
  const double bead_m = 0.013 * boom.depth_m;
  const Outline back = boom_curve(boom, 1, model.corner_steps());
  const Outline belly = boom_curve(boom, -1, model.corner_steps());
  model.in(enamel(shape.paint).with_dirt(0.14F)).mirrored([&] {
    add_weld(model, shifted(back, -1.6 * bead_m), half_m, bead_m);
    add_weld(model, shifted(belly, 1.6 * bead_m), half_m, bead_m);
    // The webs are butted where the bend begins and ends, and doubled round the cylinders' pin.
    for (const std::size_t at : {std::size_t{1}, back.size() - 2})
      add_weld(model, Outline{back[at], belly[at]}, half_m, 0.8 * bead_m);
    const Vec2& pin_m = shape.boom_cylinder.rod_pin_m;
    const Vec2 reach_m(0.62 * boom.depth_m, -0.04 * boom.depth_m);
    add_doubler(model,
                belt({{pin_m, 0.3 * boom.depth_m},
                      {pin_m + reach_m, 0.08 * boom.depth_m},
                      {pin_m + Vec2(-reach_m.x(), 4 * reach_m.y()), 0.08 * boom.depth_m}},
                     12),
                half_m, bead_m);
  });
  for (const double share : {0.0, 0.45, 0.85}) {
    const Vec2 at_m = belly[belly.size() - 2] + share * (belly.back() - belly[belly.size() - 2]) -
                      Vec2(0, 1.1 * bead_m);
    add_weld(model, {across(at_m, -half_m), across(at_m, half_m)}, bead_m);
  }
}

std::vector<Sticker> boom_stickers(const ExcavatorShape& shape) {
  const ArmShape& boom = shape.boom;
  const auto [foot_m, knee_m, nose_m] = boom_line(boom, 0);
  const Vec2 run_m = nose_m - knee_m;
  std::vector<Sticker> stickers;
  for (const double side : {-1.0, 1.0}) {
    stickers.push_back({add_name,
                        on_flank(knee_m + 0.58 * run_m, side * boom.width_m / 2, side, run_m),
                        0.33 * boom.depth_m});
  }
  return stickers;
}

void add_stick_seams(Model& model, const ExcavatorShape& shape) {
  const ArmShape& stick = shape.stick;
  const double half_m = stick.width_m / 2;
  const double bead_m = 0.013 * stick.depth_m;
  const double pipe_m = 0.85 * hose_radius_m(shape);
  const Paint paint = enamel(shape.paint);
  const auto at = [&](double along, double up) { return on_stick(stick, along, up); };
  // The back and belly plates overhang the webs.
  for (const double up : {-1.0, 1.0}) {
    model.in(paint.with_dirt(0.34F))
        .prism(ribbon({at(0.04, up), at(0.93, up)}, -bead_m, bead_m), -half_m - 1.5 * bead_m,
               half_m + 1.5 * bead_m, 0.5 * bead_m);
  }
  model.in(paint.with_dirt(0.2F));
  for (const double along : {0.22, 0.46}) {
    const Vec2 at_m = at(along, -1) - Vec2(0, bead_m);
    add_weld(model, {across(at_m, -half_m), across(at_m, half_m)}, bead_m);
  }
  model.mirrored([&] {
    model.in(paint.with_dirt(0.2F));
    for (const double up : {-0.9, 0.9})
      add_weld(model, Outline{at(0.04, up), at(0.93, up)}, half_m, bead_m);
    add_doubler(model, {at(0.68, 0), at(0.76, -0.7), at(0.98, -0.7), at(0.98, 0.7), at(0.76, 0.7)},
                half_m, bead_m);
    // A line for a breaker or a grab, which ends in a stop valve.
    const double y_m = half_m + 1.8 * pipe_m;
    model.tube({across(at(0.06, 0.55), half_m - pipe_m), across(at(0.08, 0.5), y_m),
                across(at(0.6, 0.3), y_m)},
               pipe_m, 3 * pipe_m);
    for (const double share : {0.2, 0.6, 1.0}) {
      const Vec3 clamp_m = across(at(std::lerp(0.08, 0.6, share), std::lerp(0.5, 0.3, share)), y_m);
      const Vec3 size_m = pipe_m * Vec3(share < 1 ? 1 : 2.6, 1.6, 2.1);
      model.in(paints::steel).box(clamp_m - size_m, clamp_m + size_m, 0.2 * pipe_m);
      add_bolt(model, clamp_m + Vec3(0, size_m.y(), 0), Vec3::UnitY(), 0.7 * pipe_m);
    }
  });
}

std::vector<Sticker> stick_stickers(const ExcavatorShape& shape) {
  const ArmShape& stick = shape.stick;
  std::vector<Sticker> stickers;
  for (const double side : {-1.0, 1.0}) {
    stickers.push_back(
        {add_warning_label,
         on_flank(on_stick(stick, 0.36, -0.3), side * stick.width_m / 2, side, Vec2::UnitY()),
         0.36 * stick.depth_m});
  }
  return stickers;
}

void add_stick(Model& model, const ExcavatorShape& shape) {
  const ArmShape& stick = shape.stick;
  const Paint paint = enamel(shape.paint);
  const double half_m = stick.width_m / 2;
  const Vec2 tip_m(stick.length_m, 0);
  const Vec2& heel_m = shape.stick_cylinder.rod_pin_m;
  const Outline side = belt({{stick.knee_m, stick.depth_m / 2},
                             {stick.knee_m + 0.68 * (heel_m - stick.knee_m), 0.24 * stick.depth_m},
                             {tip_m, 0.19 * stick.depth_m}},
                            2 * model.sides(0.1));
  model.in(paint.with_dirt(0.3F)).prism(side, -half_m, half_m, 0.015);

  add_lugs(model.in(paint), shape.stick_cylinder, heel_m,
           stick.knee_m + Vec2(-0.3, 0.42) * stick.depth_m,
           stick.knee_m + Vec2(-0.6, -0.2) * stick.depth_m);
  const Vec2& base_m = shape.bucket_cylinder.base_pin_m;
  add_lugs(model.in(paint), shape.bucket_cylinder, base_m,
           stick.knee_m + Vec2(-0.3, 0.4) * stick.depth_m,
           Vec2(base_m.x() + 0.7 * stick.depth_m, stick.knee_m.y() + 0.25 * stick.depth_m));
  add_joint_pin(model.in(paint), shape.linkage.idler_pin_m, 1.4 * half_m,
                0.8 * pin_radius_m(shape));

  if (!model.detailed()) return;
  // Wear bars, where a full bucket's load rubs.
  const Vec2 under_knee_m = stick.knee_m - Vec2(0, stick.depth_m / 2);
  const Vec2 under_tip_m = tip_m - Vec2(0, 0.19 * stick.depth_m);
  const Outline bar = ribbon({under_knee_m + 0.5 * (under_tip_m - under_knee_m),
                              under_knee_m + 0.9 * (under_tip_m - under_knee_m)},
                             -0.028, 0.01);
  for (const double y_m : {-0.65 * half_m, 0.0, 0.65 * half_m}) {
    model.in(paint.with_dirt(0.55F)).prism(bar, y_m - 0.1 * half_m, y_m + 0.1 * half_m);
  }
}

void add_idler(Model& model, const ExcavatorShape& shape) {
  const double half_m = shape.stick.width_m / 2;
  const double pin_m = pin_radius_m(shape);
  const Vec2 end_m(shape.linkage.idler_m, 0);
  const Outline bar = belt({{Vec2::Zero(), 1.6 * pin_m}, {end_m, 1.6 * pin_m}}, model.sides(pin_m));
  model.in(enamel(shape.paint).with_dirt(0.45F));
  model.mirrored([&] { model.prism(bar, 1.08 * half_m, 1.3 * half_m, 0.006); });
  add_joint_pin(model, end_m, 1.4 * half_m, 0.8 * pin_m);
}

void add_bucket_link(Model& model, const ExcavatorShape& shape) {
  const double half_m = shape.stick.width_m / 2;
  const double pin_m = pin_radius_m(shape);
  const Vec2 end_m(shape.linkage.link_m, 0);
  const Outline bar = belt({{Vec2::Zero(), 1.8 * pin_m}, {end_m, 1.8 * pin_m}}, model.sides(pin_m));
  model.in(enamel(shape.paint).with_dirt(0.5F));
  model.mirrored([&] { model.prism(bar, 0.45 * half_m, 0.95 * half_m, 0.008); });
  model.box({0.15 * end_m.x(), -0.5 * half_m, -pin_m}, {0.7 * end_m.x(), 0.5 * half_m, pin_m});
}

void add_hoses(Model& model, const ExcavatorShape& shape, const MachinePose& pose) {
  namespace part = excavator_part;
  const Pose to_house = pose.parts[part::house].inverse();
  const Pose boom = to_house * pose.parts[part::boom];
  const double slack_m = 0.55 * shape.boom.depth_m;
  // A hose leaves each fitting straight, and bows between them.
  const auto hose = [&](const Vec3& from_m, const Vec3& leaving, const Vec3& to_m,
                        const Vec3& arriving) {
    model.tube({from_m, from_m + slack_m * leaving, to_m - slack_m * arriving, to_m},
               1.1 * hose_radius_m(shape), 2 * slack_m);
    if (!model.detailed()) return;
    // Each end is crimped in a steel ferrule.
    const double ferrule_m = 4.5 * hose_radius_m(shape);
    model.in(paints::steel);
    model.rod(from_m, from_m + ferrule_m * leaving.normalized(), 1.45 * hose_radius_m(shape));
    model.rod(to_m, to_m - ferrule_m * arriving.normalized(), 1.45 * hose_radius_m(shape));
    model.in(paints::rubber);
  };
  const auto port = [&](std::size_t barrel, const CylinderShape& cylinder) -> Vec3 {
    return to_house * pose.parts[barrel] *
           Vec3(2 * cylinder.bore_m, 0.25 * cylinder.bore_m, 0.8 * cylinder.bore_m);
  };
  const Vec3 along_stick = (to_house * pose.parts[part::bucket_barrel]).linear() * Vec3(1, 0, -0.7);
  const Vec3 along_lift = (to_house * pose.parts[part::boom_barrel]).linear().col(0);
  const double y_m = 0.4 * shape.boom.width_m;
  const Vec3 up_boom = boom.linear() * across(shape.boom.knee_m.normalized(), 0);
  const Vec3 valves_m = across(shape.house.boom_pin_m - Vec2(1.3, 0.7) * slack_m, y_m);

  model.in(paints::rubber).mirrored([&] {
    hose(valves_m, Vec3(-0.3, 0, 1.4), boom * on_boom_back(shape, lines_start, y_m), up_boom);
    hose(boom * on_boom_back(shape, lines_end, y_m), boom.linear() * Vec3(1.5, 0.1, 0.2),
         port(part::bucket_barrel, shape.bucket_cylinder), along_stick + Vec3(0, -0.4, 0));
    if (!model.detailed()) return;
    const Vec3 lift_port_m = port(part::boom_barrel, shape.boom_cylinder) +
                             Vec3(0, shape.boom_cylinder.spacing_m / 2, 0);
    hose(across(Vec2(shape.house.boom_pin_m.x(), 0.4 * slack_m), y_m), Vec3(0.3, 0, 0.5),
         lift_port_m, 0.4 * along_lift);
    hose(boom * on_boom_back(shape, 0.3, 0.7 * y_m), boom.linear() * Vec3(0.6, 0.1, 0.2),
         port(part::stick_barrel, shape.stick_cylinder), boom.linear() * Vec3(-0.6, -0.2, -0.1));
  });
}

}  // namespace berm
