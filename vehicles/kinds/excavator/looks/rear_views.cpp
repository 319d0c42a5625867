#include "vehicles/kinds/excavator/looks/rear_views.h"

#include <algorithm>

#include "sim/core/units.h"

namespace berm {
namespace {

constexpr double monitor_height_m = 0.088;
constexpr double monitor_gap_m = 0.004;

Vec3 mirror_m(RearView mirror, const HouseShape& house) {
  const Box& cab = house.cab_m;
  if (mirror == RearView::right_mirror)
    return {cab.max().x() + 0.24, -house.width_m / 2 - 0.22, house.eye_m.z() - 0.1};
  // It shows through the door's window, just clear of the front pillar.
  constexpr double away_m = 1.3;
  constexpr double clear_deg = 4.5;
  const Vec3 eye_m = working_eye_m(house);
  const Vec2 post_m(cab.max().x() - 0.13, cab.max().y());
  const Vec2 way = heading_vector(bearing_rad(post_m - eye_m.head<2>()) + radians(clear_deg));
  return eye_m + at_height(away_m * way, -0.33);
}

Pane facing_operator(const Vec3& centre_m, const Vec2& size_m, const HouseShape& house) {
  const Vec3 sight_m = centre_m - working_eye_m(house);
  return {
      Eigen::Translation3d(centre_m) * rotation_3d(bearing_rad(sight_m.head<2>()), Vec3::UnitZ()),
      size_m};
}

}  // namespace

Vec3 working_eye_m(const HouseShape& house) {
  // An operator who is digging leans forward, and a little away from the boom to see past it.
  return house.eye_m + Vec3(0.24, 0.05, 0);
}

double aspect_of(RearView view) { return view == RearView::rear_camera ? 4.0 / 3 : 2.0 / 3; }

RearLens lens_of(RearView view, const HouseShape& house) {
  if (view == RearView::rear_camera) {
    const Vec3 eye_m(-house.tail_radius_m + 0.1, 0, house.hood_z_m + 0.45);
    return {looking_at(eye_m, eye_m + Vec3(-1, 0, -0.72)), 96, aspect_of(view)};
  }
  // Aimed as a mirror should be: the machine's side at the inner edge, and mostly ground.
  const double outward = view == RearView::left_mirror ? 1 : -1;
  const Vec3 eye_m = mirror_m(view, house) - 0.1 * Vec3::UnitX();
  return {looking_at(eye_m, eye_m + Vec3(-1, 0.2 * outward, -0.3)), 62, aspect_of(view)};
}

Pane mirror_pane(RearView mirror, const HouseShape& house) {
  const double height_m = mirror == RearView::left_mirror ? 0.27 : 0.42;
  return facing_operator(mirror_m(mirror, house), height_m * Vec2(aspect_of(mirror), 1), house);
}

Pane monitor_pane(const HouseShape& house) {
  const double aspect = aspect_of(RearView::rear_camera) + aspect_of(RearView::right_mirror);
  // On the same line of sight in any cab, so that all of it is in view while working: before the
  // right pillar and the boom, where it hides least, and above the window's instruments.
  const Vec3 eye_m = working_eye_m(house);
  const double ahead_m = std::clamp(house.cab_m.max().x() - 0.17 - eye_m.x(), 0.3, 0.53);
  const Vec3 centre_m = eye_m + ahead_m * Vec3(1, -0.8, -0.14);
  // Its bracket tilts it back, and turns it part of the way to the operator.
  return {looking_at(centre_m, centre_m + Vec3(1, -0.15, -0.5)),
          {monitor_height_m * aspect + monitor_gap_m, monitor_height_m}};
}

std::array<Display, 4> displays_of(const HouseShape& house) {
  const Pane monitor = monitor_pane(house);
  const auto on_monitor = [&](RearView view, double side) {
    const Vec2 size_m = monitor_height_m * Vec2(aspect_of(view), 1);
    const Eigen::Translation3d aside(0, side * (monitor.size_m.x() - size_m.x()) / 2, 0);
    return Display{{monitor.pose * aside, size_m}, view};
  };
  using enum RearView;
  return {Display{mirror_pane(left_mirror, house), left_mirror},
          Display{mirror_pane(right_mirror, house), right_mirror}, on_monitor(rear_camera, 1),
          on_monitor(right_mirror, -1)};
}

SeatShape seat_in(const HouseShape& house) {
  SeatShape seat{.part = excavator_part::house,
                 .eye_m = working_eye_m(house),
                 .cab_m = house.cab_m,
                 .rear_camera = static_cast<std::size_t>(RearView::rear_camera)};
  for (const RearView view : rear_views) seat.lenses.push_back(lens_of(view, house));
  for (const Display& display : displays_of(house)) {
    seat.lenses[static_cast<std::size_t>(display.view)].panes.push_back(display.pane);
  }
  return seat;
}

}  // namespace berm
