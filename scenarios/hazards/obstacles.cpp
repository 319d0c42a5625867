#include "scenarios/hazards/obstacles.h"

namespace berm {
namespace {

constexpr double cone_radius_m = 0.18;
constexpr double barrier_radius_m = 0.3;
constexpr double pole_radius_m = 0.2;
constexpr double cabin_radius_m = 1.2;
constexpr double cabin_half_length_m = 3;
constexpr double cabin_height_m = 2.7;
constexpr double cabin_edge_radius_m = 0.2;

}  // namespace

Obstacles::Obstacles(const Scenario& scenario) {
  const Relief& relief = *scenario.world.site.relief;
  int number = 0;
  const auto add_row = [&](const char* kind, const Vec3& from_m, const Vec3& to_m,
                           double radius_m) {
    const int gaps = static_cast<int>(std::ceil((to_m - from_m).norm() / (2 * radius_m)));
    for (int i = 0; i <= gaps; ++i) {
      Vec3 centre_m = from_m + (to_m - from_m) * i / std::max(gaps, 1);
      centre_m.z() += relief.height_at(centre_m.head<2>()) + radius_m;
      balls_.push_back({centre_m, radius_m, kind, number});
    }
  };
  // Large balls fill it, and small ones square its corners and eaves.
  const auto add_cabin = [&](const Vec3& at_m, const Vec2& along) {
    const Vec3 half_m = at_height((cabin_half_length_m - cabin_radius_m) * along, 0);
    add_row("cabin", at_m - half_m, at_m + half_m, cabin_radius_m);
    const Vec2 length_m = (cabin_half_length_m - cabin_edge_radius_m) * along;
    const Vec2 width_m = (cabin_radius_m - cabin_edge_radius_m) * along.unitOrthogonal();
    const std::array<Vec2, 4> corners_m{length_m + width_m, width_m - length_m, -length_m - width_m,
                                        length_m - width_m};
    const double eaves_m = cabin_height_m - 2 * cabin_edge_radius_m;
    for (std::size_t i = 0; i < corners_m.size(); ++i) {
      const Vec3 top_m = at_m + at_height(corners_m[i], eaves_m);
      add_row("cabin", at_m + at_height(corners_m[i], 0), top_m, cabin_edge_radius_m);
      add_row("cabin", top_m, at_m + at_height(corners_m[(i + 1) % corners_m.size()], eaves_m),
              cabin_edge_radius_m);
    }
  };
  for (const Prop& prop : scenario.props) {
    for (std::size_t i = 0; i < prop.path_m.size(); ++i, ++number) {
      const Vec3 at_m = at_height(prop.path_m[i], 0);
      if (prop.kind == PropKind::cone) {
        add_row("cone", at_m, at_m + Vec3(0, 0, 2 * cone_radius_m), cone_radius_m);
      } else if (prop.kind == PropKind::barrier && i > 0) {
        add_row("barrier", at_height(prop.path_m[i - 1], 0), at_m, barrier_radius_m);
      } else if (prop.kind == PropKind::power_line) {
        structures_.insert(number);
        add_row("pole", at_m, at_m + Vec3(0, 0, prop.height_m), pole_radius_m);
      } else if (prop.kind == PropKind::cabin) {
        structures_.insert(number);
        add_cabin(at_m, heading_vector(radians(prop.heading_deg)));
      }
    }
  }
}

void Obstacles::follow(const Excavator& machine, World& world) {
  clearance_m_ = all_clear_m;
  if (balls_.empty()) return;
  const Vec3 axis_m = machine.undercarriage().pose.translation();
  const double reach_m = machine.spec().full_reach_m();
  for (const Ball& ball : balls_) {
    if ((ball.centre_m - axis_m).norm() > reach_m + 2 * ball.radius_m) continue;
    const NearestPart nearest = nearest_part(machine, world.bodies(), ball.centre_m);
    const double gap_m = std::max(0.0, nearest.gap_m - ball.radius_m);
    clearance_m_ = std::min(clearance_m_, gap_m);
    if (gap_m > 0 || !hit_.insert(ball.prop).second) continue;
    const std::string detail = nearest.solid->name + " against " + ball.kind;
    world.events().push_back({world.now(), "prop-hit", detail, ball.centre_m});
    if (structures_.contains(ball.prop)) {
      world.events().push_back({world.now(), "structure-hit", detail, ball.centre_m});
    }
  }
}

void Obstacles::add_channels(Channels& channels) const {
  channels.add("clearance.prop_m", [this] { return clearance_m_; });
}

}  // namespace berm
