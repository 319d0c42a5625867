#pragma once

#include <algorithm>
#include <memory>
#include <string>

#include "app/desktop/cab/cab.h"
#include "app/desktop/sound/cues.h"
#include "scenarios/spec/exercise.h"
#include "scenarios/spec/run_options.h"
#include "training/records/attempt_record.h"
#include "training/reports/as_dug.h"

namespace berm {

/// What to open.
struct Programme {
  enum class Opening : std::uint8_t {
    usual,    ///< A live exercise opens on its briefing, and anything else begins.
    at_once,  ///< With no briefing.
    menu,
    debrief,  ///< Of a recorded attempt.
  };

  std::string name;  ///< Of a scenario, or the path of a recording.
  RunOptions options{};
  bool live = true;
  Opening opening = Opening::usual;
  Step from = 0;  ///< Of a run that is watched.
  std::optional<std::string> camera{};
};

/// An attempt at an exercise that is over.
struct Result {
  AttemptRecord record;  ///< It has an assessment.
  std::optional<Assessment> par{};
  AsDug dug{};
  Programme again{};
};

/// The state of the run, for picture and sound.
struct Moment {
  int run = 0;  ///< Counts the runs opened.
  Programme programme{};
  bool from_recording = false;  ///< Even once it has been taken over.
  std::shared_ptr<const Scene> scene;
  std::shared_ptr<const Cabs> cabs;
  std::shared_ptr<const Design> design;      ///< May be absent.
  std::shared_ptr<const Exercise> exercise;  ///< May be absent.
  std::shared_ptr<const Frame> frame;
  std::shared_ptr<const Result> result;  ///< Of the attempt that has ended, or that is watched.
  bool moving = false;
  bool paused_by_instructor = false;
  Cues cues;  ///< Its blow is the latest that there has been.
  int blows = 0;

  // Only of a run that is watched.
  bool playing = true;
  double speed = 1;
  Step first = 0;
  Step furthest = 0;  ///< Its end, or as far as a script has yet been played.
  bool end_known = false;
  std::shared_ptr<const EventLog> events;  ///< Up to `furthest`.

  /// Of the machine that the seat is in; null if there is none.
  [[nodiscard]] const Cab* cab() const { return cabs->at_seat(*frame); }
  /// In a free dig, where another machine has levers.
  [[nodiscard]] bool can_change_seats() const {
    const auto has_levers = [](const MachineShape& machine) { return !machine.levers.empty(); };
    return in_hand() && !exercise && !paused_by_instructor &&
           std::ranges::count_if(scene->machines, has_levers) > (frame->seat ? 1 : 0);
  }
  /// Someone is in the seat, and the attempt is not over.
  [[nodiscard]] bool in_hand() const { return programme.live && !result; }
  /// A run that is watched has nothing more to show.
  [[nodiscard]] bool at_end() const {
    return !programme.live && end_known && frame->step >= furthest;
  }
  /// Coaching, guidance, the live score, the edge's position, the section, outside cameras and the
  /// warning of wires are allowed. A replay always has them.
  [[nodiscard]] bool aided() const { return !exercise || exercise->aids || !programme.live; }
  [[nodiscard]] bool guidance() const { return design && aided(); }
};

}  // namespace berm
