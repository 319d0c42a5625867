#include "scenarios/hazards/obstacles.h"

namespace berm {
namespace {

constexpr double cone_radius_m = 0.18;
constexpr double barrier_radius_m = 0.3;
constexpr double pole_radius_m = 0.2;
constexpr double cabin_radius_m = 1.2;
constexpr double cabin_half_length_m = 3;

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
    ++number;
  };
  for (const Prop& prop : scenario.props) {
    for (std::size_t i = 0; i < prop.path_m.size(); ++i) {
      const Vec3 at_m = at_height(prop.path_m[i], 0);
      if (prop.kind == PropKind::cone) {
        add_row("cone", at_m, at_m + Vec3(0, 0, 2 * cone_radius_m), cone_radius_m);
      } else if (prop.kind == PropKind::barrier && i > 0) {
        add_row("barrier", at_height(prop.path_m[i - 1], 0), at_m, barrier_radius_m);
      } else if (prop.kind == PropKind::power_line) {
        add_row("pole", at_m, at_m + Vec3(0, 0, prop.height_m), pole_radius_m);
      } else if (prop.kind == PropKind::cabin) {
        const Vec3 half_m = (cabin_half_length_m - cabin_radius_m) *
                            at_height(heading_vector(radians(prop.heading_deg)), 0);
        add_row("cabin", at_m - half_m, at_m + half_m, cabin_radius_m);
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
    if (gap_m == 0 && hit_.insert(ball.prop).second) {
      world.events().push_back(
          {world.now(), "prop-hit", nearest.solid->name + " against " + ball.kind, ball.centre_m});
    }
  }
}

void Obstacles::add_channels(Channels& channels) const {
  channels.add("clearance.prop_m", [this] { return clearance_m_; });
}

}  // namespace berm
