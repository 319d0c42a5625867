#pragma once

#include <span>

#include "sim/grains/grain_set.h"
#include "sim/tools/plating.h"

namespace berm {

/// Lets the bottom of a carried load sleep while the heap on it stays awake.
///
/// Soil that lies still below the level that water would keep, and below the lowest point of the
/// load's own surface, has nowhere to go. Its top layer is pinned to the bucket, for the heap to
/// rest on, and the rest is hidden from the solver. The level follows the gravity that the load
/// feels, so tipping or jolting the bucket wakes it from the top down.
class DeepLoad {
 public:
  /// `number` marks its sleeping grains.
  DeepLoad(std::uint8_t number, double grain_m)
      : number_(number), column_m_(static_cast<float>(2 * grain_m)) {}

  [[nodiscard]] std::size_t sleepers() const { return sleepers_; }

  /// Before the grains' step: gives the sleepers the bucket's motion, unless that is a jolt.
  void carry(GrainSet& grains, const Plating& bucket);
  /// After it. `holders` has the owner whose load each grain is.
  void watch(GrainSet& grains, const Plating& bucket, std::span<const std::uint16_t> holders);
  void wake(GrainSet& grains);
  /// Leaves its sleepers for something else to wake.
  void forget() { sleepers_ = 0; }

  template <class Archive>
  void serialize(Archive& archive) {
    archive(sleepers_, steps_unwatched_, up_);
  }

 private:
  struct Member {
    std::uint32_t grain;
    Vec3f at_m;  ///< In the bucket's frame.
  };

  [[nodiscard]] float level_m(const Shell& shell) const;

  std::uint8_t number_;
  float column_m_;  ///< The load's surface is found in columns of this side.
  std::size_t sleepers_ = 0;
  int steps_unwatched_ = 0;
  Vec3f up_ = Vec3f::Zero();     ///< As last felt, in the bucket's frame.
  std::vector<Member> members_;  ///< Only for its storage.
};

}  // namespace berm
