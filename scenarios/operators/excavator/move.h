#pragma once

#include "scenarios/operators/excavator/motions.h"
#include "scenarios/operators/excavator/task.h"

namespace berm {

/// Brings a point of the bucket to rest at a place, and steadies any load that hangs from it.
class Move {
 public:
  Move() = default;
  /// With `until_slack`, it ends as soon as the sling's load is down.
  explicit Move(const Goal& goal, bool until_slack = false)
      : goal_(goal), until_slack_(until_slack) {}

  Act act(const Outlook& outlook);

  template <class Archive>
  void serialize(Archive& archive) {
    archive(goal_.on_bucket_m, goal_.at_m, goal_.rake_rad, until_slack_, time_s_, stopped_s_);
  }

 private:
  Goal goal_;
  bool until_slack_ = false;
  double time_s_ = 0;
  double stopped_s_ = 0;
};

/// How far the load on the sling reaches below the hook, once it hangs.
double slung_depth_m(const Outlook& outlook, const Object& load);

}  // namespace berm
