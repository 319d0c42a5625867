#pragma once

#include <deque>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>

#include "scenarios/recording/recorder.h"
#include "training/records/outbox.h"

namespace berm {

/// A simulation under live controls, with its recording. An exercise is recorded from its first
/// step, and anything else from the first move of a lever.
class Attempt {
 public:
  static constexpr Step most_rewound = 60 * steps_per_second;

  /// What became of it.
  struct Filed {
    std::optional<std::filesystem::path> recording;
    std::string report;  ///< For the user; empty if nothing was ever recorded.
    bool in_trouble = false;
  };

  explicit Attempt(std::unique_ptr<Simulation> simulation) : simulation_(std::move(simulation)) {}

  [[nodiscard]] const Simulation& simulation() const { return *simulation_; }

  /// An instructor's faults and events, for the next step.
  void instruct(const Commands& acts);

  /// The machine that the next step's controls are for.
  [[nodiscard]] const std::string& seat() const {
    return moved_to_ ? *moved_to_ : simulation_->last_commands().seat;
  }
  void move_to(std::string machine) { moved_to_ = std::move(machine); }

  /// It goes into the records of whoever starts it. A disk that cannot be written does not stop the
  /// machine; finish() tells of it.
  void step(const Controls& controls, const std::string& trainee);

  /// Another attempt that carries on from at least so long ago, or from as far back as is kept.
  /// Both are marked as rewound, and this one should then be finished.
  std::unique_ptr<Attempt> rewind(Step by);

  Filed finish();

 private:
  struct Kept {
    Step step = 0;
    std::string state;
  };

  void start_recording(const std::string& trainee);
  void keep_state();

  std::unique_ptr<Simulation> simulation_;
  Commands next_;
  std::optional<std::string> moved_to_;
  std::deque<Kept> kept_;

  std::optional<AttemptSlot> slot_;
  std::optional<Recorder> recorder_;
  std::optional<std::string> failure_;
};

}  // namespace berm
