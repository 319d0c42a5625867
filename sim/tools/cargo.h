#pragma once

#include <optional>
#include <vector>

#include "sim/tools/tool.h"

namespace berm {

/// Lets a load that lies still in a raised bucket sleep, fixed in the bucket's frame, while there
/// are no other grains. It wakes as soon as the gravity that it feels turns or changes.
class Cargo {
 public:
  [[nodiscard]] bool asleep() const { return !places_m_.empty(); }

  /// In place of the grains' step. Returns false, and moves nothing, if the load is awake.
  bool carry(GrainSet& grains, const Tool& tool);
  /// After the grains' step.
  void watch(const GrainSet& grains, const Tool& tool);
  void wake() { *this = {}; }

  template <class Archive>
  void serialize(Archive& archive) {
    archive(quiet_steps_, gravity_m_s2_, places_m_);
  }

 private:
  [[nodiscard]] bool is_undisturbed(const Tool& tool) const;

  int quiet_steps_ = 0;
  Vec3 gravity_m_s2_ = Vec3::Zero();  ///< As felt when it fell quiet, in the bucket's frame.
  std::vector<Vec3f> places_m_;
};

}  // namespace berm
