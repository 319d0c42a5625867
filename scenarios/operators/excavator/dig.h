#pragma once

#include "scenarios/operators/excavator/cut_line.h"
#include "scenarios/operators/excavator/motions.h"
#include "scenarios/operators/excavator/task.h"

namespace berm {

/// Brings the teeth to the start of a pass, draws them along its floor, and curls out with the
/// load.
class Dig {
 public:
  Dig() = default;
  Dig(const Pass& pass, const Outlook& outlook);

  static bool can_reach(const CutLine& line, const Outlook& outlook);

  Act act(const Outlook& outlook);

  template <class Archive>
  void serialize(Archive& archive) {
    archive(line_, grading_, to_design_, stage_, farthest_m_, stalled_s_, eased_m_, trim_m_s_,
            won_m3_, resting_pitch_rad_);
  }

 private:
  enum class Name : std::uint8_t { approach, cut, curl };

  Act approach(const Outlook& outlook);
  Act cut(const Outlook& outlook);
  Act curl(const Outlook& outlook);
  void feel_the_ground(const Outlook& outlook, double along_m);
  [[nodiscard]] double clearing_rake_rad(const Outlook& outlook, const Vec3& tip_m) const;
  [[nodiscard]] bool is_overworked(const Outlook& outlook) const;
  [[nodiscard]] bool is_finished(const Outlook& outlook, double along_m) const;

  CutLine line_;
  bool grading_ = false;
  bool to_design_ = false;
  TaskStage<Name> stage_;
  double farthest_m_ = 0;
  double stalled_s_ = 0;
  double eased_m_ = 0;   ///< How far above the floor the operator has come, to keep moving.
  double trim_m_s_ = 0;  ///< Boom held against a steady error in depth.
  double won_m3_ = 0;    ///< Loose soil in the bucket and ahead of it, by eye.
  double resting_pitch_rad_ = 0;
};

}  // namespace berm
