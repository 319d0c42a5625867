#pragma once

#include <vector>

#include "sim/tools/deep_load.h"
#include "sim/tools/tool.h"

namespace berm {

/// Lets the load of one bucket ride asleep: all of it while it lies still in the air, and otherwise
/// its bottom. It wakes as soon as the gravity that it feels changes, or another grain comes near.
class Cargo {
 public:
  /// `number` marks its sleeping grains. The tool must outlive it.
  Cargo(Tool& tool, std::uint8_t number, double grain_m)
      : tool_(&tool), number_(number), deep_(number, grain_m) {}

  [[nodiscard]] const Tool& tool() const { return *tool_; }
  /// Its grains, if they all sleep.
  [[nodiscard]] std::size_t riders() const { return riders_; }
  [[nodiscard]] std::size_t sleepers() const { return riders_ > 0 ? riders_ : deep_.sleepers(); }

  /// First in the grains' step: wakes what has been disturbed.
  void check(GrainSet& grains, bool may_sleep);
  /// In place of the solver's step, while every grain on the site rides in some bucket.
  void ride(GrainSet& grains);
  /// Or else before the solver's step, which then moves the sleepers with the bucket.
  void carry(GrainSet& grains);
  /// After it. `holders` has the owner whose load each grain is.
  void watch(GrainSet& grains, std::span<const std::uint16_t> holders);

  template <class Archive>
  void serialize(Archive& archive) {
    archive(deep_, quiet_steps_, gravity_m_s2_, riders_, hidden_, places_m_);
  }

 private:
  [[nodiscard]] bool is_undisturbed() const;
  [[nodiscard]] bool is_left_alone(const GrainSet& grains) const;
  [[nodiscard]] bool lies_still(const GrainSet& grains) const;
  void wake(GrainSet& grains);

  Tool* tool_;
  std::uint8_t number_;
  DeepLoad deep_;
  int quiet_steps_ = 0;
  Vec3 gravity_m_s2_ = Vec3::Zero();  ///< As felt when it fell quiet, in the bucket's frame.
  std::size_t riders_ = 0;
  bool hidden_ = false;  ///< From the solver, which has had other grains to step.
  /// Of every grain in the bucket's frame, for as long as the solver leaves their order alone.
  std::vector<Vec3f> places_m_;

  // Within one step.
  bool carrying_ = false;
};

}  // namespace berm
