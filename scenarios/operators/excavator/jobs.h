#pragma once

#include <optional>
#include <string>
#include <variant>

#include "scenarios/operators/excavator/cut_line.h"

// What the virtual operator can be asked to do.

namespace berm {

/// Let go of the levers, and wait for the machine to stop.
struct RestJob {};

struct DumpJob {
  std::optional<Vec2> at_m;  ///< Without one, into the carrier.
};

struct MoveJob {
  Vec3 tip_m = Vec3::Zero();
  std::optional<double> rake_rad;  ///< Without one, the bucket keeps its own.
};

struct DriveJob {
  Vec2 to_m = Vec2::Zero();
  std::optional<double> heading_rad;
};

/// The middle line of a trench's floor, and of the spoil beside it.
struct TrenchLine {
  Vec2 from_m = Vec2::Zero();
  Vec2 to_m = Vec2::UnitX();
  /// To the left of the way from one to the other. Without it, the spoil goes into the carrier.
  std::optional<double> spoil_m;

  [[nodiscard]] double length_m() const { return (to_m - from_m).norm(); }
  [[nodiscard]] Vec2 direction() const { return (to_m - from_m).normalized(); }
  [[nodiscard]] Vec2 point_m(double along_m, double left_m = 0) const {
    return from_m + along_m * direction() + left_m * direction().unitOrthogonal();
  }
};

/// The machine straddles the line and backs along it.
struct TrenchJob {
  TrenchLine line;
  double depth_m = 0;  ///< Below the surveyed ground at each end; the floor is straight between.
};

struct BackfillJob {
  TrenchLine line;
};

/// Repeats a pass, and one to each side of it, until the carrier is loaded; then sends it off.
struct LoadJob {
  Pass pass;
  double payload = 1;  ///< Share of the carrier's rating.
};

/// Digs as much of the design as can be reached without tracking.
struct ExcavateJob {
  std::optional<Vec2> spoil_m;  ///< Without it, into the carrier.
  double clear_m = 1;           ///< Of the marks of any service.
};

/// Lays the bucket flat on the ground, and raises the lock lever.
struct ParkJob {
  Vec2 at_m = Vec2::Zero();
};

struct LiftJob {
  Vec2 at_m = Vec2::Zero();  ///< Near the load.
};

struct PlaceJob {
  Vec2 at_m = Vec2::Zero();
};

using Work = std::variant<RestJob, Pass, DumpJob, MoveJob, DriveJob, TrenchJob, BackfillJob,
                          LoadJob, ExcavateJob, ParkJob, LiftJob, PlaceJob>;

/// What a script's Job holds.
struct Order {
  Work work;
  std::optional<std::string> into{};  ///< The name of the machine whose bed takes the soil.
};

}  // namespace berm
