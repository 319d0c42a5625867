#include "app/desktop/sound/cues.h"

#include <algorithm>

namespace berm {
namespace {

// What counts as full.
constexpr double full_pressure_mpa = 35;
constexpr double full_swing_rad_s = 1.2;
constexpr double full_scraping_w = 60e3;
constexpr double full_pouring_kg_s = 1800;
constexpr double bed_covered_kg = 2500;
constexpr double full_blow_m_s = 2;
constexpr double full_cohesion_kpa = 25;
constexpr double full_stones = 0.15;

constexpr double shoe_pitch_m = 0.19;
constexpr double travel_lever = 0.1;
constexpr double least_blow_m_s = 0.35;
constexpr double longest_gap_s = 0.5;

double level(double value, double full) { return std::sqrt(std::clamp(value / full, 0.0, 1.0)); }

void hear_machine(const Readings& now, Cues& cues) {
  cues.engine_rpm = now["engine.speed_rpm"];
  cues.engine_load = now["engine.load"];
  cues.pump_flow = now["pump.flow"];
  cues.pump_pressure = std::min(1.0, now["pump.pressure_mpa"] / full_pressure_mpa);
  cues.relief = level(now["relief.flow"], 0.5);
  cues.shoes_per_s =
      std::max(std::abs(now["left_track.speed_m_s"]), std::abs(now["right_track.speed_m_s"])) /
      shoe_pitch_m;
  const Levers levers = now.levers();
  cues.travel_alarm =
      std::max(std::abs(levers.left_track), std::abs(levers.right_track)) > travel_lever;
  cues.horn = now["horn"] > 0;
}

void hear_soil_type(const Scene& scene, const Frame& frame, Cues& cues) {
  const Site& site = scene.site;
  if (site.strata.empty()) return;
  const Soil& soil = site.soils.at(
      frame.grains.empty() ? site.strata.front().soil : frame.grains[frame.grains.size() / 2].soil);
  cues.stoniness = level(soil.look.stones, full_stones);
  cues.stickiness = level(soil.cohesion_kpa, full_cohesion_kpa);
}

void hear_work(const Readings& before, const Readings& now, double elapsed_s, Cues& cues) {
  const auto rate = [&](std::string_view channel) {
    return (now[channel] - before[channel]) / elapsed_s;
  };
  const Vec3 tip_m_s(rate("tip.x_m"), rate("tip.y_m"), rate("tip.z_m"));
  const Vec3 force_n = now.vector("bucket.force_", "_n");
  cues.scraping = level(-force_n.dot(tip_m_s), full_scraping_w);
  cues.pouring = level(-rate("bucket.load_kg"), full_pouring_kg_s);
  cues.landing_in_bed = level(rate("truck.load_kg"), full_pouring_kg_s);
  cues.bed_bare = 1 - level(now["truck.load_kg"], bed_covered_kg);
  cues.swing = std::min(1.0, std::abs(radians(rate("swing.angle_deg"))) / full_swing_rad_s);

  // The swing motor's own relief opens at every start and stop. That is routine, and must not
  // sound like a stall.
  constexpr double speeding_up_rpm_s = 1;
  constexpr double swing_relief_level = 0.1;
  if (std::abs(rate("swing.speed_rpm")) > speeding_up_rpm_s) cues.relief *= swing_relief_level;

  // A knock is a resistance that comes at once to an edge that is moving into it.
  constexpr double sudden_n = 30e3;
  const Vec3 rise_n = force_n - before.vector("bucket.force_", "_n");
  const double meeting_m_s = -tip_m_s.dot(rise_n.normalized());
  if (rise_n.norm() > sudden_n && meeting_m_s > least_blow_m_s) {
    cues.blow = 0.6 * level(meeting_m_s, full_blow_m_s);
  }
}

}  // namespace

Cues cues_between(const Scene& scene, const Frame& before, const Frame& now) {
  Cues cues;
  if (!now.excavator) return cues;
  const Readings readings(scene, now);
  hear_machine(readings, cues);
  hear_soil_type(scene, now, cues);

  const HouseShape& house = scene.excavator->house;
  cues.engine_m = now.excavator->house * Vec3(-0.6 * house.tail_radius_m, 0, house.hood_z_m);
  cues.pumps_m = now.excavator->house * Vec3(-0.3 * house.tail_radius_m, -0.3 * house.width_m, 0.5);
  cues.tracks_m = now.excavator->undercarriage.translation();
  cues.bucket_m = readings.vector("tip.", "_m");
  cues.bed_m = now.truck ? now.truck->body.translation() : cues.bucket_m;

  const double elapsed_s = seconds(now.step - before.step);
  if (elapsed_s <= 0 || elapsed_s > longest_gap_s) return cues;
  hear_work(Readings(scene, before), readings, elapsed_s, cues);
  for (std::size_t event = before.events->size(); event < now.events->size(); ++event) {
    if ((*now.events)[event].kind == "collision") cues.blow = 1;
  }
  return cues;
}

}  // namespace berm
