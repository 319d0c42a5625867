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
      model.prism(ribbon(flange, -plate_m / 2, plate_m / 2), -half_m - plate_m, half_m + plate_m,
                  plate_m / 4);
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
  model.in(paint).pin(lift.rod_pin_m, -half_m - 2 * plate_m, half_m + 2 * plate_m,
                      0.2 * boom.depth_m);
  add_joint_pin(model.in(paint), lift.rod_pin_m, lift.spacing_m / 2 + 0.6 * lift.bore_m,
                0.8 * pin_radius_m(shape));

  const Vec2& base_m = shape.stick_cylinder.base_pin_m;
  add_lugs(model.in(paint), shape.stick_cylinder, base_m, base_m + boom.depth_m * Vec2(-0.9, -0.2),
           base_m + boom.depth_m * Vec2(0.5, -0.65));
  add_steel_lines(model.in(paint), shape);
  model.placed(work_lamps(shape, Pose::Identity(), Pose::Identity())[1],
               [&] { add_lamp(model, 0.15); });

  const auto [foot_m, knee_m, nose_m] = boom_line(boom, 0);
  const Vec2 run_m = nose_m - knee_m;
  for (const double side_y : {-1.0, 1.0}) {
    const Eigen::Affine3d on_web =
        Eigen::Translation3d(across(knee_m + 0.47 * run_m, side_y * half_m)) *
        rotation_3d(-bearing_rad(run_m), Vec3::UnitY()) *
        Eigen::Scaling(Vec3(-side_y, 1, 1) * 0.36 * boom.depth_m);
    model.placed(on_web, [&] { add_name(model.in(paints::black)); });
  }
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
                             -0.02, 0.01);
  for (const double y_m : {-0.65 * half_m, 0.0, 0.65 * half_m}) {
    model.in(paint.with_dirt(0.55F)).prism(bar, y_m - 0.1 * half_m, y_m + 0.1 * half_m);
  }
}

void add_barrel(Model& model, const CylinderShape& cylinder, const Paint& paint) {
  const double outer_m = 0.64 * cylinder.bore_m;
  const double gland_m = cylinder.closed_m - 1.5 * cylinder.bore_m;
  model.in(paint).pin(Vec2::Zero(), -0.7 * outer_m, 0.7 * outer_m, 1.05 * outer_m);
  model.lathe(Vec3::Zero(), Vec3::UnitX(),
              {{0.5 * outer_m, 0.6 * outer_m},
               {1.5 * outer_m, outer_m},
               {gland_m - 1.4 * outer_m, outer_m}});
  model.rod({gland_m - 1.4 * outer_m, 0, 0}, {gland_m, 0, 0}, 1.2 * outer_m);
  if (!model.detailed()) return;
  model.tube({{3 * outer_m, 0, 1.35 * outer_m},
              {gland_m - 2 * outer_m, 0, 1.35 * outer_m},
              {gland_m - 2 * outer_m, 0, 0}},
             0.2 * outer_m, 0.6 * outer_m);
  for (const double x_m : {3.4 * outer_m, 0.6 * gland_m}) {
    model.in(paints::steel).rod({x_m, 0, 0}, {x_m + 0.3 * outer_m, 0, 0}, 1.05 * outer_m);
    model.box({x_m, -0.35 * outer_m, 0}, {x_m + 0.3 * outer_m, 0.35 * outer_m, 1.65 * outer_m});
  }
}

void add_piston_rod(Model& model, const CylinderShape& cylinder, const Paint& paint) {
  const double eye_m = 0.66 * cylinder.bore_m;
  model.in(paint).pin(Vec2::Zero(), -0.68 * eye_m, 0.68 * eye_m, eye_m);
  model.rod(Vec3::Zero(), {-1.7 * eye_m, 0, 0}, 0.6 * cylinder.rod_m);
  model.in(paints::chrome)
      .rod({-eye_m, 0, 0}, {-cylinder.stroke_m - 2 * cylinder.bore_m, 0, 0}, cylinder.rod_m / 2);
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
