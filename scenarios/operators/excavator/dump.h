#pragma once

#include <span>

#include "scenarios/operators/excavator/motions.h"
#include "scenarios/operators/excavator/task.h"

namespace berm {

/// Carries the load level to a spot, or to the emptiest part of the carrier's bed, and pours it.
class Dump {
 public:
  Dump() = default;
  /// Without a spot, into the carrier.
  Dump(const std::optional<Vec2>& spot_m, const Outlook& outlook);

  static bool can_reach(const Vec2& spot_m, const Outlook& outlook);
  /// Each of `others_m` in turn displaces the best so far, if it is within reach and clearly lower.
  static Vec2 lowest_spot_m(Vec2 best_m, double best_z_m, std::span<const Vec2> others_m,
                            const Outlook& outlook);

  Act act(const Outlook& outlook);

  template <class Archive>
  void serialize(Archive& archive) {
    archive(stage_, into_bed_, emptied_s_, tip_m_);
  }

 private:
  enum class Name : std::uint8_t { wait, carry, pour, rap };

  void aim(const Vec2& spot_m, const Outlook& outlook);

  TaskStage<Name> stage_;
  bool into_bed_ = false;
  double emptied_s_ = 0;
  Vec3 tip_m_ = Vec3::Zero();  ///< Above the spot, as low as the teeth may come.
};

}  // namespace berm
