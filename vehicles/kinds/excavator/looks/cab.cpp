#include "vehicles/kinds/excavator/looks/cab.h"

#include "vehicles/kinds/excavator/looks/cab_glazing.h"
#include "vehicles/kinds/excavator/looks/rear_views.h"
#include "vehicles/kinds/excavator/looks/work_lamps.h"
#include "vehicles/looks/fittings.h"

namespace berm {
namespace {

constexpr double pillar_m = 0.04;

void add_cab_side(Model& model, const Box& cab, double outer_m, double inward, const Paint& paint) {
  const double inner_m = outer_m + inward * pillar_m;
  const double skin_m = outer_m + inward * 0.008;
  const Outline front = cab_front_line(cab, (model.detailed() ? 2 : 1) * model.corner_steps());
  Outline panel = cab_sill_line(cab);
  panel.insert(panel.end(), {on_side(cab, 0.96, 0), on_side(cab, 0, 0)});
  model.in(paint).prism(panel, skin_m, outer_m + inward * 0.03);
  model.in(paints::lining).prism(panel, outer_m + inward * 0.03, inner_m - inward * 0.005);

  model.in(paints::black);
  model.prism(ribbon(front, 0, pillar_m), outer_m, inner_m, 0.012);
  model.prism(ribbon(cab_sill_line(cab), -0.02, 0.02), outer_m, inner_m, 0.006);
  model.prism(ribbon({on_side(cab, 0, 0.48), on_side(cab, 0.02, 0.98)}, -2 * pillar_m, 0), outer_m,
              inner_m, 0.012);

  // A pale lining on what the operator sees of the pillars, with the seal left black round it.
  const double lined_m = outer_m + inward * 0.018;
  const double proud_m = inner_m + inward * 0.006;
  model.in(paints::lining).prism(ribbon(front, 0.016, pillar_m + 0.008), lined_m, proud_m, 0.007);
  model.prism(
      ribbon({on_side(cab, 0, 0.48), on_side(cab, 0.02, 0.97)}, -2 * pillar_m - 0.006, -0.02),
      lined_m, proud_m, 0.014);
}

void add_door(Model& model, const Box& cab) {
  const double y_m = cab.max().y();
  model.in(paints::black)
      .prism(ribbon({on_side(cab, 0.36, 0), on_side(cab, 0.36, 0.97)}, -0.04, 0.04), y_m - pillar_m,
             y_m + 0.003, 0.01);
  model.in(paints::lining)
      .prism(ribbon({on_side(cab, 0.36, 0.1), on_side(cab, 0.36, 0.96)}, -0.028, 0.028),
             y_m - pillar_m - 0.008, y_m - pillar_m + 0.01, 0.006);

  if (!model.detailed()) return;
  model.in(paints::black)
      .box(across(on_side(cab, 0.41, 0.22), y_m - 0.02),
           across(on_side(cab, 0.49, 0.26), y_m + 0.012), 0.005);
  const auto out = [&](double forward, double up, double proud_m) {
    return across(on_side(cab, forward, up), y_m + proud_m);
  };
  model.tube(
      {out(0.965, 0.1, -0.02), out(0.965, 0.1, 0.06), out(0.95, 0.6, 0.06), out(0.95, 0.6, -0.02)},
      0.013, 0.04);
  model.tube({out(0.31, 0.12, -0.02), out(0.31, 0.12, 0.05), out(0.31, 0.42, 0.05),
              out(0.31, 0.42, -0.02)},
             0.013, 0.04);
}

/// Solid over the operator's back, and a window from there to the top of the windscreen.
void add_roof(Model& model, const Box& cab) {
  constexpr double window_from = 0.4;
  const double right_m = cab.min().y();
  const double left_m = cab.max().y();
  model.in(paints::lining)
      .box(across(on_side(cab, 0.03, 0.945), right_m + 0.02),
           across(on_side(cab, window_from - 0.01, 0.97), left_m - 0.02), 0.012);
  model.in(paints::black)
      .prism({on_side(cab, 0.01, 0.96), on_side(cab, 0.05, 1), on_side(cab, window_from, 1),
              on_side(cab, window_from, 0.96)},
             right_m + 0.015, left_m - 0.015, 0.008);
}

/// The glass is on the pane, and its housing behind that.
void add_mirror(Model& model, const Pane& pane, const std::vector<Vec3>& arm_m) {
  const Vec2 half_m = pane.size_m / 2;
  model.placed(pane.pose, [&] {
    constexpr double rim_m = 0.012;
    const double bulge_m = model.detailed() ? 0.022 : 0.002;
    model.in(paints::black)
        .box({bulge_m + 0.004, -half_m.x() - rim_m, -half_m.y() - rim_m},
             {0.055, half_m.x() + rim_m, half_m.y() + rim_m}, 0.01);
    if (model.detailed()) {
      const Vec2 out_m = half_m.array() + rim_m;
      for (const double side : {-1.0, 1.0}) {
        model.box({0.002, side * half_m.x(), -out_m.y()}, {0.04, side * out_m.x(), out_m.y()},
                  0.004);
        model.box({0.002, -out_m.x(), side * half_m.y()}, {0.04, out_m.x(), side * out_m.y()},
                  0.004);
      }
    }
    const Vec2 glass_m = half_m.array() - 0.004;
    // It is convex, so from outside the cab it shows both sky and ground.
    Outline section{{0.03, glass_m.y()}, {0.03, -glass_m.y()}};
    const int steps = model.detailed() ? 6 : 1;
    for (int step = 0; step <= steps; ++step) {
      const double up = 2.0 * step / steps - 1;
      section.emplace_back(0.003 + bulge_m * up * up, up * glass_m.y());
    }
    model.in({{0.62F, 0.68F, 0.72F}, 0.95F, 1, 0}).prism(section, -glass_m.x(), glass_m.x());
  });
  model.in(paints::black).tube(arm_m, 0.009, 0.05);
}

void add_mirrors(Model& model, const HouseShape& house) {
  const Box& cab = house.cab_m;
  const Pane left = mirror_pane(RearView::left_mirror, house);
  const Vec3 left_foot_m = left.pose * Vec3(0.03, 0, -left.size_m.y() / 2 - 0.06);
  add_mirror(model, left,
             {across(on_side(cab, 0.99, 0.4), cab.max().y() - 0.02), left_foot_m,
              left.pose * Vec3(0.03, 0, 0)});
  const Pane right = mirror_pane(RearView::right_mirror, house);
  const Vec3 deck_m(cab.max().x() - 0.1, 0.04 - house.width_m / 2, cab.min().z());
  add_mirror(
      model, right,
      {deck_m, deck_m + Vec3(0, 0, 0.5), right.pose * Vec3(0.03, 0, -right.size_m.y() / 2 - 0.1),
       right.pose * Vec3(0.03, 0, 0)});
}

/// Two stand on the beam over the windscreen, and one on a post at the deck's corner.
void add_house_lamps(Model& model, const ExcavatorShape& shape) {
  const Box& cab = shape.house.cab_m;
  const WorkLamps lamps = work_lamps(shape);
  for (const double side : {-0.34, 0.34}) {
    const Pose lamp = Eigen::Translation3d(-0.12, side * cab.sizes().y(), -0.03) * lamps.on_roof;
    model.placed(lamp, [&] { add_lamp(model, 0.16); });
    const Vec3 foot_m = across(on_side(cab, 0.88, 0.962), lamp.translation().y());
    model.in(paints::black).box(foot_m - Vec3(0.02, 0.045, 0), lamp * Vec3(0, 0.045, 0));
  }
  if (!model.detailed()) return;
  model.placed(lamps.on_deck, [&] { add_lamp(model, 0.16); });
  const Vec3 head_m = lamps.on_deck.translation();
  const Vec3 foot_m(head_m.x() - 0.16, head_m.y(), cab.min().z());
  model.in(paints::black)
      .tube({foot_m, at_height(foot_m.head<2>(), head_m.z()), head_m}, 0.016, 0.06);
}

}  // namespace

void add_cab(Model& model, const ExcavatorShape& shape) {
  const Box& cab = shape.house.cab_m;
  const Paint paint = enamel(shape.paint).with_dirt(0.3F);
  const double right_m = cab.min().y();
  const double left_m = cab.max().y();
  add_cab_side(model, cab, left_m, -1, paint);
  add_cab_side(model, cab, right_m, 1, paint);
  add_door(model, cab);

  const auto beam = [&](double forward, double up, double half_m) {
    const Vec2 at_m = on_side(cab, forward, up);
    model.box(across(at_m.array() - half_m, right_m + 0.01),
              across(at_m.array() + half_m, left_m - 0.01), 0.2 * half_m);
  };
  model.in(paints::black);
  beam(0.955, 0.035, 0.045);
  beam(0.88, 0.962, 0.022);
  model.in(paints::rubber)
      .box(across(on_side(cab, 0.01, 0), right_m + 0.02),
           across(on_side(cab, 0.96, 0) + Vec2(0, cab_floor_m), left_m - 0.02));
  model.in(paint).box(across(on_side(cab, 0, 0), right_m + 0.012),
                      across(on_side(cab, 0.03, 0.55), left_m - 0.012));
  model.in(paints::lining)
      .box(across(on_side(cab, 0.03, 0), right_m + 0.03),
           across(on_side(cab, 0.16, 0.5), left_m - 0.03));
  add_roof(model, cab);
  add_mirrors(model, shape.house);

  add_house_lamps(model, shape);
  const Vec3 beacon_m = across(on_side(cab, 0.12, 1), left_m - 0.16);
  model.in(paints::amber_lens)
      .lathe(beacon_m, Vec3::UnitZ(), {{0, 0.06}, {0.11, 0.055}, {0.14, 0.03}});
}

}  // namespace berm
