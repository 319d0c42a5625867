#include "tests/solids/site_hulls.h"

#include "vehicles/kinds/excavator/excavator.h"
#include "vehicles/kinds/truck/truck.h"

namespace berm {
namespace {

Hull upright_box(double half_length_m, double half_width_m, double low_m, double high_m) {
  return Hull::box({-half_length_m, -half_width_m, low_m}, {half_length_m, half_width_m, high_m});
}

std::vector<Hull> shell_hulls(const ShellShape& shell) {
  const double side_m = shell.width_m / 2;
  const double half_m = shell.plate_m / 2;
  std::vector<Hull> hulls{Hull::prism(shell.profile_m, 1, side_m - half_m, side_m + half_m),
                          Hull::prism(shell.profile_m, 1, -side_m - half_m, -side_m + half_m)};
  for (std::size_t i = 1; i < shell.profile_m.size(); ++i) {
    const Vec2& a_m = shell.profile_m[i - 1];
    const Vec2& b_m = shell.profile_m[i];
    const Vec2 out_m = half_m * (b_m - a_m).unitOrthogonal();
    hulls.push_back(
        Hull::prism({a_m + out_m, a_m - out_m, b_m - out_m, b_m + out_m}, 1, -side_m, side_m));
  }
  return hulls;
}

std::vector<Hull> arm_hulls(const ArmShape& arm, const Vec2& tail_m) {
  std::vector<Hull> hulls;
  const Vec2 up_m(0, arm.depth_m / 4);
  for (const Vec2& end_m : {tail_m, Vec2(arm.length_m, 0)}) {
    hulls.push_back(
        Hull::prism({arm.knee_m + 2 * up_m, arm.knee_m - 2 * up_m, end_m - up_m, end_m + up_m}, 1,
                    -arm.width_m / 2, arm.width_m / 2));
  }
  return hulls;
}

void add_excavator(const Excavator& machine, std::vector<RigidPart>& parts) {
  const ExcavatorShape& shape = machine.spec().shape;
  const UndercarriageShape& tracks = shape.undercarriage;
  const double wheel_m = (tracks.length_m - tracks.roller_base_m) / 2;
  std::vector<Vec2> chain_m = arc_m({tracks.roller_base_m / 2, wheel_m}, wheel_m, -90, 90);
  std::ranges::copy(arc_m({-tracks.roller_base_m / 2, wheel_m}, wheel_m, 90, 270),
                    std::back_inserter(chain_m));
  const double inner_m = (tracks.gauge_m - tracks.shoe_m) / 2;
  const double outer_m = inner_m + tracks.shoe_m;

  const HouseShape& house = shape.house;
  const double tail_deg = degrees(std::asin(house.width_m / 2 / house.tail_radius_m));
  std::vector<Vec2> deck_m = arc_m({0, 0}, house.tail_radius_m, 180 - tail_deg, 180 + tail_deg);
  for (const double side : {-0.5, 0.5}) {
    deck_m.emplace_back(house.boom_pin_m.x(), side * house.width_m);
  }

  std::optional<Link> last;
  const auto add = [&](const char* name, Link link, std::vector<Hull> hulls) {
    parts.push_back({name, link, std::move(hulls), true, std::exchange(last, link)});
  };
  const ExcavatorLinks& links = machine.links();
  add("undercarriage", links.undercarriage,
      {Hull::prism(chain_m, 1, inner_m, outer_m), Hull::prism(chain_m, 1, -outer_m, -inner_m),
       upright_box(inner_m, inner_m, tracks.clearance_m, tracks.top_z_m)});
  add("house", links.moved_by.swing,
      {Hull::prism(deck_m, 2, 0, house.hood_z_m), Hull::box(house.cab_m.min(), house.cab_m.max())});
  add("boom", links.moved_by.boom, arm_hulls(shape.boom, Vec2::Zero()));
  add("stick", links.moved_by.stick, arm_hulls(shape.stick, shape.stick_cylinder.rod_pin_m));
  add("bucket", links.moved_by.bucket, shell_hulls(shape.bucket.shell));
}

RigidPart whole_truck(const Truck& truck, double cell_m) {
  const TruckSpec& spec = truck.spec();
  const TruckShape shape = spec.shape(cell_m);
  std::vector<Hull> hulls = shell_hulls(shape.bed);
  for (const auto& box_m : {shape.cab_m, shape.chassis_m}) {
    hulls.push_back(Hull::box(box_m.min(), box_m.max()));
  }
  for (const double x_m : spec.axles_x_m()) {
    const std::vector<Vec2> tyre_m =
        circle_m({x_m, shape.wheel_radius_m - spec.floor_z_m}, shape.wheel_radius_m);
    for (const double side : {-1.0, 1.0}) {
      const double outer_m = side * spec.bed_m.y() / 2;
      hulls.push_back(Hull::prism(tyre_m, 1, outer_m, outer_m - side * shape.wheel_width_m));
    }
  }
  return {"truck", truck.model().base, hulls, true};
}

/// As they are drawn.
std::vector<Hull> prop_hulls(const PropPiece& piece) {
  const auto ring_m = [](double radius_m, double z_m) {
    std::vector<Vec3> points_m;
    for (const Vec2& at_m : circle_m({0, 0}, radius_m)) points_m.push_back(at_height(at_m, z_m));
    return points_m;
  };
  const double length_m = piece.length_m;
  const auto along = [&](const std::vector<Vec2>& section_m, double short_by_m) {
    return Hull::prism(section_m, 0, short_by_m - length_m / 2, length_m / 2 - short_by_m);
  };
  switch (piece.kind) {
    case PropKind::cone:
      return {upright_box(0.2, 0.2, 0, 0.04), Hull::loft(ring_m(0.145, 0.04), ring_m(0.028, 0.75))};
    case PropKind::stake:
      return {upright_box(0.022, 0.022, 0, 0.9)};
    case PropKind::worker:
      return {Hull::rod({0, 0, 0.25}, {0, 0, 1.55}, 0.25)};
    case PropKind::cabin:
      return {upright_box(3, 1.2, 0.18, 2.74)};
    case PropKind::barrier:
      return {along({{-0.24, 0}, {0.24, 0}, {0.24, 0.14}, {0.1, 0.34}, {-0.1, 0.34}, {-0.24, 0.14}},
                    0.03),
              along({{-0.1, 0.34}, {0.1, 0.34}, {0.06, 0.8}, {-0.06, 0.8}}, 0.03)};
    case PropKind::pipes:
      return {along(circle_m({-0.275, 0.35}, 0.25), 0.05),
              along(circle_m({0.275, 0.35}, 0.25), 0.05), along(circle_m({0, 0.77}, 0.25), 0.05)};
    default:
      return {Hull::rod({0, 0, 0.15}, {0, 0, length_m}, 0.15),
              Hull::box({0.08, -1.05, length_m - 0.33}, {0.18, 1.05, length_m - 0.22})};
  }
}

}  // namespace

std::vector<RigidPart> parts_on_site(const Fleet& fleet, const World& world,
                                     std::span<const Prop> props) {
  std::vector<RigidPart> parts;
  for (const std::unique_ptr<Machine>& machine : fleet.machines()) {
    if (const auto* excavator = dynamic_cast<const Excavator*>(machine.get())) {
      add_excavator(*excavator, parts);
    } else {
      parts.push_back(whole_truck(dynamic_cast<const Truck&>(*machine), world.site().grid.cell_m));
    }
  }
  for (const Object& object : world.objects()) {
    RigidPart& part = parts.emplace_back(RigidPart{object.shape().kind, object.link(), {}});
    for (const Lobe& lobe : object.shape().lobes) {
      part.hulls.push_back(Hull::rod(lobe.from_m, lobe.to_m, lobe.radius_m));
    }
  }
  // The pieces of props are the first colliders after those of the machines.
  ColliderId collider = fleet.machines().back()->model().collider;
  for (const PropPiece& piece : pieces_of(props)) {
    const Solid& solid = world.colliders()[++collider].solids.front();
    parts.push_back({solid.name, solid.link, prop_hulls(piece)});
  }
  return parts;
}

}  // namespace berm
