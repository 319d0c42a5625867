#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "scenarios/spec/assessment.h"
#include "vehicles/model/machine.h"

namespace berm {

/// A time-and-motion study: tells the phases of each cycle from what the bucket does.
class Production {
 public:
  /// The ground must outlive it, and be as the attempt finds it.
  explicit Production(const Ground& ground) : ground_(&ground), set_out_(ground.surface()) {}

  /// `now` and `fuel_l` leave out any wait for someone on foot.
  void follow(const Machine& machine, Step now, double fuel_l);
  void add_channels(Channels& channels) const;

  /// Those that have been dumped. The latest has no return yet.
  [[nodiscard]] const std::vector<Cycle>& cycles() const { return cycles_; }

  template <class Archive>
  void serialize(Archive& archive) {
    archive(phase_, cycle_, cycles_, cut_from_m_, cut_at_m_, tipping_, loose_m3_kg_, first_fuel_l_,
            used_fuel_l_, moved_m3_);
  }

 private:
  enum class Phase : std::uint8_t { returning, digging, carrying };

  /// The bucket starting to open.
  struct Tipping {
    Vec2 at_m = Vec2::Zero();
    double time_s = 0;
    double load_kg = 0;
    bool in_its_hole = false;

    template <class Archive>
    void serialize(Archive& archive) {
      archive(at_m, time_s, load_kg, in_its_hole);
    }
  };

  [[nodiscard]] bool is_over_its_hole(const Machine& machine) const;
  void carry(const Machine& machine, double now_s, double fuel_l);
  void deliver(double now_s, double fuel_l);
  [[nodiscard]] double sum(double Cycle::* figure) const;
  [[nodiscard]] double mean_cycle_s() const;
  [[nodiscard]] double working_s() const;

  const Ground* ground_;
  Surface set_out_;

  Phase phase_ = Phase::returning;
  Cycle cycle_;
  std::vector<Cycle> cycles_;
  Vec2 cut_from_m_ = Vec2::Zero();  ///< Where the bucket was when this cycle's cut began,
  Vec2 cut_at_m_ = Vec2::Zero();    ///< and when it last cut.
  std::optional<Tipping> tipping_;
  double loose_m3_kg_ = 0;
  double first_fuel_l_ = 0;
  double used_fuel_l_ = 0;  ///< From the first cut to the latest dump.
  double moved_m3_ = 0;
};

}  // namespace berm
