#pragma once

#include <limits>
#include <utility>

#include "scenarios/operators/excavator/dig.h"
#include "scenarios/operators/excavator/drive.h"
#include "scenarios/operators/excavator/dump.h"
#include "scenarios/operators/excavator/jobs.h"
#include "scenarios/operators/excavator/move.h"
#include "scenarios/operators/excavator/rest.h"

// Each job is a series of tasks, chosen one at a time from how the site then looks.

namespace berm {

using Task = std::variant<Rest, Dig, Dump, Move, Drive>;

/// What the operator remembers of a job.
struct Tally {
  int tasks = 0;
  bool loaded = false;  ///< The last task was a pass, so the next is to dump.
  double done_m = 0;    ///< Along a trench.
  int fruitless = 0;    ///< Passes since the job last got on.
  double least_left_m3 = std::numeric_limits<double>::max();  ///< In the fullest lane of a design.
  bool closing = false;                                       ///< The last task has been set.

  template <class Archive>
  void serialize(Archive& archive) {
    archive(tasks, loaded, done_m, fruitless, least_left_m3, closing);
  }
};

/// The next task, or else how the job has ended.
using Plan = std::variant<Task, Progress>;

Plan plan(const RestJob& job, const Outlook& outlook, Tally& tally);
Plan plan(const Pass& pass, const Outlook& outlook, Tally& tally);
Plan plan(const DumpJob& job, const Outlook& outlook, Tally& tally);
Plan plan(const MoveJob& job, const Outlook& outlook, Tally& tally);
Plan plan(const DriveJob& job, const Outlook& outlook, Tally& tally);
Plan plan(const LoadJob& job, const Outlook& outlook, Tally& tally);
Plan plan(const LiftJob& job, const Outlook& outlook, Tally& tally);
Plan plan(const PlaceJob& job, const Outlook& outlook, Tally& tally);
Plan plan(const ParkJob& job, const Outlook& outlook, Tally& tally);
Plan plan(const ExcavateJob& job, const Outlook& outlook, Tally& tally);
Plan plan(const TrenchJob& job, const Outlook& outlook, Tally& tally);
Plan plan(const BackfillJob& job, const Outlook& outlook, Tally& tally);

}  // namespace berm
