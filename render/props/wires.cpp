#include "render/props/wires.h"

#include <algorithm>
#include <optional>

namespace berm {
namespace {

constexpr float wire_m = 0.012F;
/// Thicker than life, or a wire on the ground would fade to the colour of the sky.
constexpr float fallen_m = 0.025F;

struct Tear {
  double share = 0;  ///< Of the way along.
  double age_s = 0;
};

double share_nearest(const Wire& wire, const Vec3& point_m) {
  const Vec2 run_m = (wire.to_m - wire.from_m).head<2>();
  return std::clamp(run_m.dot((point_m - wire.from_m).head<2>()) / run_m.squaredNorm(), 0.0, 1.0);
}

/// From one end to the tear. Each point falls freely toward where it will hang or lie.
std::vector<Vec3> loose_end_m(const Wire& wire, const Tear& tear, double gravity_m_s2,
                              const std::function<double(const Vec2&)>& ground_z_m) {
  constexpr int points = 24;
  const double length_m = tear.share * (wire.to_m - wire.from_m).norm();
  const Vec2 along = (wire.to_m - wire.from_m).head<2>().normalized();
  const double height_m = std::max(0.1, wire.from_m.z() - ground_z_m(wire.from_m.head<2>()));
  const double fallen = std::min(1.0, gravity_m_s2 * square(tear.age_s) / 2 / height_m);
  std::vector<Vec3> path_m;
  for (int point = 0; point <= points; ++point) {
    // It leaves the insulator steeply, and bends to lie along the ground.
    const double run_m = length_m * point / points;
    const double dropped = std::tanh(run_m / height_m);
    const Vec2 at_m = wire.from_m.head<2>() + along * (run_m - 0.6 * height_m * dropped);
    const double slack_m = height_m * square(1 - dropped);
    const Vec3 rest_m = at_height(at_m, ground_z_m(at_m) + slack_m + 2 * fallen_m * dropped);
    path_m.emplace_back((1 - fallen) * wire.point_m(tear.share * point / points) + fallen * rest_m);
  }
  return path_m;
}

}  // namespace

void add_wires(Model& model, std::span<const StrungWire> wires, const EventLog& events, Step now,
               double gravity_m_s2, const std::function<double(const Vec2&)>& ground_z_m) {
  if (wires.empty()) return;
  std::vector<std::optional<Tear>> tears(wires.size());
  for (const Event& event : events) {
    if (event.kind != "wire-down") continue;
    const auto torn = std::ranges::min_element(wires, {}, [&](const StrungWire& wire) {
      return (wire.first.point_m(share_nearest(wire.first, event.at_m)) - event.at_m).norm();
    });
    tears[torn - wires.begin()] = {std::clamp(share_nearest(torn->first, event.at_m), 0.02, 0.98),
                                   seconds(now - event.step)};
  }

  for (std::size_t i = 0; i < wires.size(); ++i) {
    const Wire& wire = wires[i].now;
    if (const std::optional<Tear>& tear = tears[i]) {
      model.in({paints::black.colour, -fallen_m});
      model.tube(loose_end_m(wire, *tear, gravity_m_s2, ground_z_m), fallen_m);
      model.tube(loose_end_m({wire.to_m, wire.from_m}, {1 - tear->share, tear->age_s}, gravity_m_s2,
                             ground_z_m),
                 fallen_m);
    } else {
      // The control point of a parabola lies twice as low as its middle.
      const Vec3 slack_m = 2 * wire.point_m(0.5) - (wire.from_m + wire.to_m) / 2;
      model.in({paints::charcoal.colour, -wire_m});
      model.tube({wire.from_m, slack_m, wire.to_m}, wire_m, (wire.to_m - wire.from_m).norm());
    }
  }
}

}  // namespace berm
