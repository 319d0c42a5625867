#pragma once

#include <span>

#include "scenarios/spec/commands.h"
#include "scenarios/spec/operator.h"
#include "scenarios/spec/scenario.h"

namespace berm {

/// Plays a script. It only looks at the world; all that it does is in its commands.
/// It logs "camera" and "caption" events, and "gave-up" for a step that could not be finished.
class ScriptRunner {
 public:
  /// Plays the script of one of the crew, or with none that of the seat. The first three must
  /// outlive it. Refuses a step that names an unknown channel.
  ScriptRunner(const Scenario& scenario, const Fleet& fleet, const World& world,
               const std::vector<std::string>& channel_names, const CrewScript* crew = nullptr);

  /// For the coming step, given the channels as last sampled and the switches as they stand. Once
  /// done, it holds the levers at neutral. A step that cannot be done from where the machine stands
  /// is an InputError.
  Commands next(std::span<const double> channels, const Controls& held);

  [[nodiscard]] bool done() const { return index_ >= script_->size(); }

  template <class Archive>
  void serialize(Archive& archive) {
    archive(index_, elapsed_, hands_, waiting_with_);
    if (operator_) operator_->transfer(archive);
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
  void give_way(Levers& levers);

  std::string machine_;
  const Script* script_;
  const Fleet* fleet_;
  const World* world_;
  std::vector<std::size_t> awaited_;  ///< For each step, the channel that it waits on.
  std::span<const double> channels_;  ///< During next().

  std::size_t index_ = 0;
  Step elapsed_ = 0;                    ///< In the present step of the script.
  std::unique_ptr<Operator> operator_;  ///< Where the machine's kind has one.
  UnsteadyHands hands_;
  std::optional<Levers> waiting_with_;  ///< What the operator would do, were the way clear.
};

}  // namespace berm
