#include "scenarios/operators/excavator/move.h"

namespace berm {
namespace {

constexpr double arrived_within_m = 0.02;
constexpr double blocked_within = 0.15;  ///< Of the bucket's size: near enough, if it cannot go on.
constexpr double blocked_s = 1.5;
constexpr double slung_haste = 0.25;
constexpr double creeping_haste = 0.04;
constexpr double steadying = 0.6;  ///< Share of a load's swing by which the hook follows it.
constexpr double steady_m_s = 0.06;
constexpr double slack_m = 0.05;
constexpr double creeping_from_m = 0.4;  ///< Of slack: the boom needs room to slow down.

}  // namespace

double slung_depth_m(const Outlook& outlook, const Object& load) {
  double bottom_m = std::numeric_limits<double>::infinity();
  for (const Lobe& lobe : load.shape().lobes) {
    for (const Vec3& end_m : {lobe.from_m, lobe.to_m}) {
      bottom_m = std::min(bottom_m, (load.pose() * end_m).z() - lobe.radius_m);
    }
  }
  return outlook.machine().spec().sling_m + lifting_eye_m(load).z() - bottom_m;
}

Act Move::act(const Outlook& outlook) {
  time_s_ += step_s;
  const Excavator& machine = outlook.machine();
  Goal goal = goal_;
  bool steady = true;
  if (const std::optional<SlingPose> sling = machine.sling().pose(outlook.world())) {
    const Object& load = outlook.world().objects()[*machine.sling().load()];
    const Vec3 rope_m = sling->eye_m - sling->hook_m;
    if (until_slack_ && rope_m.norm() < sling->length_m - slack_m) return {{}, Progress::done};
    const bool taking_the_weight = !until_slack_ && machine.sling().tension_n() <= 0 &&
                                   rope_m.norm() > sling->length_m - creeping_from_m;
    goal.haste = taking_the_weight ? creeping_haste : slung_haste;
    goal.hanging_m = machine.on_tool(Vec2::Zero()).z() - sling->hook_m.z() +
                     slung_depth_m(outlook, load) - outlook.underside_m(outlook.rake_rad());
    goal.at_m.head<2>() += steadying * rope_m.head<2>();
    steady = outlook.world().bodies().motion(load.link()).velocity_m_s.norm() < steady_m_s &&
             rope_m.head<2>().norm() < 2 * arrived_within_m;
  }
  const Transit transit = transit_to(outlook, goal);
  const double off_m = (machine.on_tool(goal.on_bucket_m) - goal_.at_m).norm();
  stopped_s_ = outlook.is_still() ? stopped_s_ + step_s : 0;
  if (off_m < arrived_within_m && stopped_s_ > 0 && steady) return {{}, Progress::done};
  if (stopped_s_ < blocked_s && time_s_ < patience_s) return {transit.wish};
  return {{}, off_m < blocked_within * outlook.size_m() ? Progress::done : Progress::given_up};
}

}  // namespace berm
