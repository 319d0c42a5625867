#pragma once

#include "scenarios/operators/excavator/jobs.h"
#include "scenarios/operators/excavator/motions.h"
#include "scenarios/operators/excavator/task.h"

namespace berm {

/// Tracks straight to a place, forward or backward as needs less turning, with the bucket clear of
/// the ground; then turns on the spot to a heading. If that turn slides it off the place, it goes
/// round once more and allows for the slide.
class Drive {
 public:
  Drive() = default;
  Drive(const DriveJob& job, const Outlook& outlook);

  /// Whether it may take the machine toward the back of its cab.
  [[nodiscard]] bool reverses(const Outlook& outlook) const;
  Act act(const Outlook& outlook);

  template <class Archive>
  void serialize(Archive& archive) {
    archive(job_.to_m, job_.heading_rad, backward_, stage_, least_left_m_, second_try_);
  }

 private:
  enum class Name : std::uint8_t { travel, face };

  DriveJob job_;
  bool backward_ = false;
  TaskStage<Name> stage_;  ///< Its time runs from when ground was last gained.
  double least_left_m_ = 0;
  bool second_try_ = false;
};

}  // namespace berm
