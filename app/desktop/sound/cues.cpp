#include "app/desktop/sound/cues.h"

#include <algorithm>
#include "sim/frame/posed.h"

#include "sim/frame/breaches.h"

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

/// A machine that has no such source makes that sound at its base.
Vec3 source_m(const PosedMachine& machine, std::string_view name) {
  const auto source = std::ranges::find(machine.shape.sounds, name, &SoundSource::name);
  return machine.pose.locate(source == machine.shape.sounds.end() ? PartPoint() : source->place);
}

Vec3 nearest_bed_m(const Scene& scene, const Frame& frame, const Vec3& tool_m) {
  const std::vector<PosedBed> beds = beds_of(scene, frame);
  const auto nearest = std::ranges::min_element(
      beds, {}, [&](const PosedBed& bed) { return (bed.pose.translation() - tool_m).norm(); });
  return nearest == beds.end() ? tool_m : Vec3(nearest->pose.translation());
}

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
  cues.travel_alarm = std::max(std::abs(levers[Function::left_track]),
                               std::abs(levers[Function::right_track])) > travel_lever;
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

void hear_breaches(const Frame& frame, Cues& cues) {
  for (const Event& event : *frame.events) {
    if (!is_breach(event)) continue;
    if (is_leak(event)) {
      cues.leak = std::max(cues.leak, event.detail == "sewer" ? 0.3 : 1);
    } else if (is_arcing(seconds(frame.step - event.step))) {
      cues.arcing = true;
    } else {
      continue;
    }
    cues.breach_m = event.at_m;
  }
}

}  // namespace

Cues cues_between(const Scene& scene, const Frame& before, const Frame& now) {
  Cues cues;
  const std::optional<PosedMachine> machine = seat_machine(scene, now);
  if (!machine) return cues;
  const Readings readings(scene, now);
  hear_machine(readings, cues);
  hear_soil_type(scene, now, cues);
  hear_breaches(now, cues);

  cues.engine_m = source_m(*machine, "engine");
  cues.pumps_m = source_m(*machine, "pumps");
  cues.tracks_m = source_m(*machine, "running-gear");
  cues.bucket_m = readings.vector("tip.", "_m");
  cues.bed_m = nearest_bed_m(scene, now, cues.bucket_m);

  const double elapsed_s = seconds(now.step - before.step);
  if (elapsed_s <= 0 || elapsed_s > longest_gap_s) return cues;
  hear_work(Readings(scene, before), readings, elapsed_s, cues);
  for (std::size_t event = before.events->size(); event < now.events->size(); ++event) {
    if ((*now.events)[event].kind == "collision") cues.blow = 1;
  }
  return cues;
}

}  // namespace berm
