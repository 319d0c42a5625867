#include "vehicles/hydraulics/pumps.h"

#include <algorithm>
#include <cmath>
#include <vector>

namespace berm {
namespace {

constexpr double standby_pa = 1e6;
constexpr int pressure_halvings = 18;

/// The share of its flow that a valve passes at a share of its rated drop: the square root of an
/// orifice, and linear where the flow is laminar.
double orifice_flow(double drop_share) {
  constexpr double laminar_below = 0.25;
  if (drop_share < laminar_below) return std::max(0.0, drop_share) / std::sqrt(laminar_below);
  return drop_share < 1 ? std::sqrt(drop_share) : 1;
}

/// One pump and the valves that draw on it.
class Gallery {
 public:
  void open(LeverIndex lever, double flow_m3_s, double load_pa, double drop_pa) {
    if (flow_m3_s <= 0) return;
    taps_[count_++] = {lever, flow_m3_s, load_pa, drop_pa};
    asked_m3_s_ += flow_m3_s;
    needed_pa_ = std::max(needed_pa_, load_pa + drop_pa);
  }

  [[nodiscard]] double wanted_power_w(double capacity_m3_s, double relief_pa) const {
    return std::min(asked_m3_s_, capacity_m3_s) * std::min(needed_pa_, relief_pa);
  }

  void deliver(double capacity_m3_s, double relief_pa, double power_w, Delivery& delivery) const {
    const auto supply_m3_s = [&](double pressure_pa) {
      return std::min({asked_m3_s_, capacity_m3_s, power_w / pressure_pa});
    };
    double pressure_pa = std::min(needed_pa_, relief_pa);
    if (drawn_m3_s(pressure_pa) > supply_m3_s(pressure_pa)) {
      double low_pa = standby_pa;
      for (int halving = 0; halving < pressure_halvings; ++halving) {
        const double trial_pa = (low_pa + pressure_pa) / 2;
        (drawn_m3_s(trial_pa) > supply_m3_s(trial_pa) ? pressure_pa : low_pa) = trial_pa;
      }
    }
    const double supplied_m3_s = supply_m3_s(pressure_pa);
    const double taken_m3_s = drawn_m3_s(pressure_pa);
    const double ration = taken_m3_s > supplied_m3_s ? supplied_m3_s / taken_m3_s : 1;
    for (int i = 0; i < count_; ++i) {
      delivery.flow_m3_s[taps_[i].lever] += ration * taps_[i].passed_m3_s(pressure_pa);
    }
    if (power_w > 0) delivery.pressure_pa = std::max(delivery.pressure_pa, pressure_pa);
    delivery.pumped_m3_s += supplied_m3_s;
    if (pressure_pa >= relief_pa) delivery.relieved_m3_s += supplied_m3_s - ration * taken_m3_s;
    delivery.power_w += supplied_m3_s * pressure_pa;
  }

 private:
  struct Tap {
    LeverIndex lever;
    double flow_m3_s;
    double load_pa;
    double drop_pa;

    [[nodiscard]] double passed_m3_s(double pressure_pa) const {
      return flow_m3_s * orifice_flow((pressure_pa - load_pa) / drop_pa);
    }
  };

  [[nodiscard]] double drawn_m3_s(double pressure_pa) const {
    double total_m3_s = 0;
    for (int i = 0; i < count_; ++i) total_m3_s += taps_[i].passed_m3_s(pressure_pa);
    return total_m3_s;
  }

  std::array<Tap, max_levers> taps_{};
  int count_ = 0;
  double asked_m3_s_ = 0;
  double needed_pa_ = standby_pa;
};

std::vector<Gallery> route(int pumps, std::span<const Circuit> circuits, const Demands& demands,
                           double capacity_m3_s) {
  const auto asked_m3_s = [&](LeverIndex lever) {
    return demands[lever].flow_m3_s * (1 - demands[lever].regenerated);
  };
  std::vector<double> booked_m3_s(pumps);
  for (LeverIndex lever = 0; lever < circuits.size(); ++lever) {
    booked_m3_s[circuits[lever].valve.pump] += asked_m3_s(lever);
  }
  std::vector<Gallery> galleries(pumps);
  for (LeverIndex lever = 0; lever < circuits.size(); ++lever) {
    const ValveSpec& valve = circuits[lever].valve;
    const double load_pa = demands[lever].load_pa;
    const double drop_pa = valve.drop_mpa * pascals_per_mpa;
    const double short_m3_s = std::min(booked_m3_s[valve.pump] - capacity_m3_s, asked_m3_s(lever));
    double borrowed_m3_s = 0;
    for (int other = 0; valve.both_pumps && other < pumps; ++other) {
      const double lent_m3_s =
          std::max(0.0, std::min(short_m3_s - borrowed_m3_s, capacity_m3_s - booked_m3_s[other]));
      galleries[other].open(lever, lent_m3_s, load_pa, drop_pa);
      borrowed_m3_s += lent_m3_s;
    }
    galleries[valve.pump].open(lever, asked_m3_s(lever) - borrowed_m3_s, load_pa, drop_pa);
  }
  return galleries;
}

}  // namespace

Delivery share_oil(const HydraulicsSpec& spec, std::span<const Circuit> circuits,
                   const Demands& demands, double engine_speed_share, double oil_power_w) {
  const double capacity_m3_s = spec.pump_l_min * m3_s_per_l_min * engine_speed_share;
  const double relief_pa = spec.relief_mpa * pascals_per_mpa;
  const std::vector<Gallery> galleries = route(spec.pumps, circuits, demands, capacity_m3_s);
  Delivery delivery;
  for (const Gallery& gallery : galleries) {
    // Each pump has an equal share of the power, and whatever the others leave.
    double power_w = oil_power_w;
    for (const Gallery& other : galleries) {
      if (&other == &gallery) continue;
      power_w -= std::min(other.wanted_power_w(capacity_m3_s, relief_pa), oil_power_w / spec.pumps);
    }
    gallery.deliver(capacity_m3_s, relief_pa, power_w, delivery);
  }
  for (LeverIndex lever = 0; lever < circuits.size(); ++lever) {
    delivery.flow_m3_s[lever] /= 1 - demands[lever].regenerated;
  }
  return delivery;
}

}  // namespace berm
