#include "app/desktop/sound/cues.h"

#include <algorithm>

#include "app/desktop/cab/nearest_bed.h"
#include "sim/frame/breaches.h"
#include "sim/frame/posed.h"

namespace berm {
namespace {

// What counts as full.
constexpr double full_pressure_mpa = 35;
constexpr double full_slew_rpm = 11.5;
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

/// Two frames, as one machine's sounds read them. A sound that has no channel is silent.
struct Interval {
  const Frame& before;
  const Frame& now;

  [[nodiscard]] double elapsed_s() const { return seconds(now.step - before.step); }
  [[nodiscard]] bool is_jump() const { return elapsed_s() <= 0 || elapsed_s() > longest_gap_s; }
  double operator[](const ChannelRef& channel) const { return channel.in(now).value_or(0); }
  [[nodiscard]] double rate(const ChannelRef& channel) const {
    return is_jump() ? 0 : ((*this)[channel] - channel.in(before).value_or(0)) / elapsed_s();
  }
  [[nodiscard]] Vec3 rate(const VectorRef& vector) const {
    return {rate(vector.axes[0]), rate(vector.axes[1]), rate(vector.axes[2])};
  }
  [[nodiscard]] double largest(const std::vector<ChannelRef>& channels) const {
    double most = 0;
    for (const ChannelRef& channel : channels) most = std::max(most, std::abs((*this)[channel]));
    return most;
  }
};

void hear_drives(const Cab::Sound& sound, const Interval& read, Cues& cues) {
  cues.engine_rpm = read[sound.engine_rpm];
  cues.engine_load = read[sound.engine_load];
  cues.pump_flow = read[sound.pump_flow];
  cues.pump_pressure = std::min(1.0, read[sound.pump_mpa] / full_pressure_mpa);
  cues.relief = level(read[sound.relief_flow], 0.5);
  cues.slew = std::min(1.0, std::abs(read[sound.slew_rpm]) / full_slew_rpm);
  cues.shoes_per_s = read.largest(sound.tracks_m_s) / shoe_pitch_m;
  cues.travel_alarm = read.largest(sound.travel_alarm) > travel_lever;
  cues.horn = read[sound.horn] > 0;

  // The slew motor's own relief opens at every start and stop. That is routine, and must not
  // sound like a stall.
  constexpr double speeding_up_rpm_s = 1;
  constexpr double slew_relief_level = 0.1;
  if (std::abs(read.rate(sound.slew_rpm)) > speeding_up_rpm_s) cues.relief *= slew_relief_level;
}

void hear_soil_type(const Scene& scene, const Frame& frame, Cues& cues) {
  const Site& site = scene.site;
  if (site.strata.empty()) return;
  const Soil& soil = site.soils.at(
      frame.grains.empty() ? site.strata.front().soil : frame.grains[frame.grains.size() / 2].soil);
  cues.stoniness = level(soil.look.stones, full_stones);
  cues.stickiness = level(soil.cohesion_kpa, full_cohesion_kpa);
}

void hear_work(const Cab::Tool& tool, const Interval& read, Cues& cues) {
  const Vec3 tip_m_s = read.rate(tool.edge_m);
  const Vec3 force_n = tool.force_n.in(read.now).value_or(Vec3::Zero());
  cues.scraping = level(-force_n.dot(tip_m_s), full_scraping_w);
  cues.pouring = level(-read.rate(tool.load_kg), full_pouring_kg_s);

  // A knock is a resistance that comes at once to an edge that is moving into it.
  constexpr double sudden_n = 30e3;
  const Vec3 rise_n = read.rate(tool.force_n) * read.elapsed_s();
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

Cues hear_machine(const Scene& scene, const Cabs& cabs, std::size_t index, const Interval& read) {
  const PosedMachine machine{scene.machines.at(index), read.now.machines.at(index)};
  const Cab& cab = cabs.machines.at(index);
  Cues cues;
  hear_drives(cab.sound, read, cues);
  hear_soil_type(scene, read.now, cues);
  hear_work(cab.tool, read, cues);
  cues.engine_m = source_m(machine, "engine");
  cues.pumps_m = source_m(machine, "pumps");
  cues.tracks_m = source_m(machine, "running-gear");
  cues.bucket_m = cab.tool.edge_m.in(read.now).value_or(cues.tracks_m);
  cues.bed_m = cues.bucket_m;
  if (const std::optional<std::size_t> carrier = nearest_bed(scene, read.now, index)) {
    const ChannelRef& load_kg = cabs.machines.at(*carrier).bed_load_kg;
    cues.landing_in_bed = level(read.rate(load_kg), full_pouring_kg_s);
    cues.bed_bare = 1 - level(read[load_kg], bed_covered_kg);
    cues.bed_m = read.now.machines[*carrier].locate({scene.machines[*carrier].beds.front().part});
  }
  return cues;
}

/// In the scene's order, so that a machine keeps its voices while they pass each other.
std::vector<std::size_t> neighbours_of(const Cabs& cabs, const Frame& frame, std::size_t seat) {
  std::vector<std::size_t> others;
  for (std::size_t index = 0; index < cabs.machines.size(); ++index) {
    if (index != seat && cabs.machines[index].sound.engine_rpm.index) others.push_back(index);
  }
  std::ranges::sort(others, {}, [&](std::size_t index) {
    return (frame.machines.at(index).locate({}) - frame.machines.at(seat).locate({})).norm();
  });
  others.resize(std::min(others.size(), most_neighbours_heard));
  std::ranges::sort(others);
  return others;
}

}  // namespace

Cues cues_between(const Scene& scene, const Cabs& cabs, const Frame& before, const Frame& now) {
  if (!now.seat) return {};
  const Interval read{before, now};
  Cues cues = hear_machine(scene, cabs, *now.seat, read);
  hear_breaches(now, cues);
  for (const std::size_t index : neighbours_of(cabs, now, *now.seat)) {
    Cues other = hear_machine(scene, cabs, index, read);
    other.blow = 0;
    // A bed that two machines share is heard once.
    if (other.bed_m == cues.bed_m ||
        std::ranges::count(cues.neighbours, other.bed_m, &Cues::bed_m) > 0)
      other.landing_in_bed = 0;
    cues.neighbours.push_back(std::move(other));
  }

  if (read.is_jump()) return cues;
  const std::string& seat = scene.machines[*now.seat].name;
  for (std::size_t index = before.events->size(); index < now.events->size(); ++index) {
    const Event& event = (*now.events)[index];
    if (event.kind == "collision" && event.machine.value_or(seat) == seat) cues.blow = 1;
  }
  return cues;
}

}  // namespace berm
