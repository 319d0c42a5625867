#pragma once

#include <cstddef>
#include <vector>

#include "app/desktop/cab/cab.h"
#include "sim/frame/scene.h"

namespace berm {

/// How many other machines are heard at once.
inline constexpr std::size_t most_neighbours_heard = 2;

/// All that the sound of one moment depends on. Levels run from 0 to 1.
struct Cues {
  double engine_rpm = 0;
  double engine_load = 0;
  double pump_flow = 0;
  double pump_pressure = 0;
  double relief = 0;
  double slew = 0;
  double shoes_per_s = 0;  ///< Of the faster track.
  bool travel_alarm = false;
  bool horn = false;
  double scraping = 0;
  double pouring = 0;
  double landing_in_bed = 0;
  double bed_bare = 0;  ///< A bed rings until soil covers its floor.
  double stoniness = 0;
  double stickiness = 0;
  double blow = 0;  ///< A knock since the last moment.
  double leak = 0;  ///< From a pipe that has been struck.
  bool arcing = false;
  double buzzer = 0;  ///< The cab's warning beeps faster as this rises, and is steady at 1.

  Vec3 engine_m = Vec3::Zero();
  Vec3 pumps_m = Vec3::Zero();
  Vec3 tracks_m = Vec3::Zero();
  Vec3 bucket_m = Vec3::Zero();
  Vec3 bed_m = Vec3::Zero();
  Vec3 breach_m = Vec3::Zero();

  /// The nearest other machines that have an engine to hear, each with its work but no knocks.
  std::vector<Cues> neighbours{};

  [[nodiscard]] bool stalled() const { return relief > 0.2; }
};

/// What happened between two frames. A jump in time makes no knocks and moves no soil.
Cues cues_between(const Scene& scene, const Cabs& cabs, const Frame& before, const Frame& now);

}  // namespace berm
