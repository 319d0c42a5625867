#pragma once

#include <span>

#include "scenarios/files/scenario.h"
#include "scenarios/operator/virtual_operator.h"
#include "scenarios/simulation/commands.h"

namespace berm {

/// Plays a script. It only looks at the world; all that it does is in its commands.
/// It logs "camera" and "caption" events, and "gave-up" for a step that could not be finished.
class ScriptRunner {
 public:
  /// The first three must outlive it. Refuses a step that names an unknown channel.
  ScriptRunner(const Scenario& scenario, const Fleet& fleet, const World& world,
               const std::vector<std::string>& channel_names);

  /// For the coming step, given the channels as last sampled. Once done, it holds the levers at
  /// neutral. A step that cannot be done from where the machine stands is an InputError.
  Commands next(std::span<const double> channels);

  [[nodiscard]] bool done() const { return index_ >= script_->size(); }

  template <class Archive>
  void serialize(Archive& archive) {
    archive(index_, elapsed_, operator_, hands_);
  }

 private:
  enum class Outcome : std::uint8_t {
    goes_on,
    ends_with_this_cue,
    ended,  ///< Without using the cue, which goes to the next step.
    gave_up
  };

  Outcome play(const LeverTrace& trace, Commands& cue) const;
  static Outcome play(const Switches& switches, Commands& cue);
  static Outcome play(const Look& look, Commands& cue);
  Outcome play(const Wait& wait, Commands& cue) const;
  Outcome play(const LogEntry& entry, Commands& cue) const;
  static Outcome play(const Fault& fault, Commands& cue);
  Outcome play(const Job& job, Commands& cue);

  const Scenario* scenario_;
  const Script* script_;
  const Fleet* fleet_;
  const World* world_;
  std::vector<std::size_t> awaited_;  ///< For each step, the channel that it waits on.
  std::span<const double> channels_;  ///< During next().

  std::size_t index_ = 0;
  Step elapsed_ = 0;  ///< In the present step of the script.
  VirtualOperator operator_;
  UnsteadyHands hands_;
};

}  // namespace berm
