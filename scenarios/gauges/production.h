#pragma once

#include <cstdint>
#include <vector>

#include "scenarios/scoring/assessment.h"
#include "vehicles/excavator/excavator.h"

namespace berm {

/// A time-and-motion study: tells the phases of each cycle from what the bucket does.
class Production {
 public:
  void follow(const Excavator& machine, Step now);
  void add_channels(Channels& channels) const;

  /// Those that have been dumped. The latest has no return yet.
  [[nodiscard]] const std::vector<Cycle>& cycles() const { return cycles_; }

  template <class Archive>
  void serialize(Archive& archive) {
    archive(phase_, cycle_, cycles_, cut_at_m_, level_at_s_, level_load_kg_, loose_m3_kg_,
            first_fuel_l_, used_fuel_l_, moved_m3_);
  }

 private:
  enum class Phase : std::uint8_t { returning, digging, carrying };

  void deliver(const Excavator& machine, double now_s);
  [[nodiscard]] double sum(double Cycle::*figure) const;
  [[nodiscard]] double mean_cycle_s() const;
  [[nodiscard]] double working_s() const;

  Phase phase_ = Phase::returning;
  Cycle cycle_;
  std::vector<Cycle> cycles_;
  Vec2 cut_at_m_ = Vec2::Zero();  ///< Where the bucket was when it last cut.
  double level_at_s_ = 0;         ///< When it was last not being tipped,
  double level_load_kg_ = 0;      ///< and what it held then.
  double loose_m3_kg_ = 0;
  double first_fuel_l_ = 0;
  double used_fuel_l_ = 0;  ///< From the first cut to the latest dump.
  double moved_m3_ = 0;
};

}  // namespace berm
