#include "vehicles/hydraulics/pumps.h"

#include <algorithm>
#include <cmath>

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
  void open(Function function, double flow_m3_s, double load_pa, double drop_pa) {
    if (flow_m3_s <= 0) return;
    taps_[count_++] = {function, flow_m3_s, load_pa, drop_pa};
    asked_m3_s_ += flow_m3_s;
    needed_pa_ = std::max(needed_pa_, load_pa + drop_pa);
  }

  [[nodiscard]] double wanted_power_w(double capacity_m3_s, double relief_pa) const {
    return std::min(asked_m3_s_, capacity_m3_s) * std::min(needed_pa_, relief_pa);
  }

  void deliver(int pump, double capacity_m3_s, double relief_pa, double power_w,
               Delivery& delivery) const {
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
      delivery.flow_m3_s[taps_[i].function] += ration * taps_[i].passed_m3_s(pressure_pa);
    }
    delivery.pressure_pa[pump] = power_w > 0 ? pressure_pa : 0;
    delivery.pumped_m3_s += supplied_m3_s;
    if (pressure_pa >= relief_pa) delivery.relieved_m3_s += supplied_m3_s - ration * taken_m3_s;
    delivery.power_w += supplied_m3_s * pressure_pa;
  }

 private:
  struct Tap {
    Function function;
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

  std::array<Tap, functions.size()> taps_{};
  int count_ = 0;
  double asked_m3_s_ = 0;
  double needed_pa_ = standby_pa;
};

std::array<Gallery, 2> route(const HydraulicsSpec& spec, const PerFunction<Demand>& demands,
                             double capacity_m3_s) {
  PerFunction<double> asked_m3_s;
  std::array<double, 2> booked_m3_s{};
  for (const Function function : functions) {
    asked_m3_s[function] = demands[function].flow_m3_s * (1 - demands[function].regenerated);
    booked_m3_s[spec.valves[function].pump] += asked_m3_s[function];
  }
  std::array<Gallery, 2> galleries;
  for (const Function function : functions) {
    const ValveSpec& valve = spec.valves[function];
    const int own = valve.pump;
    const int other = 1 - own;
    const double borrowed_m3_s =
        valve.both_pumps
            ? std::max(0.0, std::min({booked_m3_s[own] - capacity_m3_s,
                                      capacity_m3_s - booked_m3_s[other], asked_m3_s[function]}))
            : 0;
    const double load_pa = demands[function].load_pa;
    const double drop_pa = valve.drop_mpa * pascals_per_mpa;
    galleries[own].open(function, asked_m3_s[function] - borrowed_m3_s, load_pa, drop_pa);
    galleries[other].open(function, borrowed_m3_s, load_pa, drop_pa);
  }
  return galleries;
}

}  // namespace

Delivery share_oil(const HydraulicsSpec& spec, const PerFunction<Demand>& demands,
                   double engine_speed_share, double oil_power_w) {
  const double capacity_m3_s = spec.pump_l_min * m3_s_per_l_min * engine_speed_share;
  const double relief_pa = spec.relief_mpa * pascals_per_mpa;
  const std::array<Gallery, 2> galleries = route(spec, demands, capacity_m3_s);
  Delivery delivery;
  for (int pump = 0; pump < 2; ++pump) {
    // Each pump has half the power, and whatever the other leaves.
    const double other_w = galleries[1 - pump].wanted_power_w(capacity_m3_s, relief_pa);
    galleries[pump].deliver(pump, capacity_m3_s, relief_pa,
                            oil_power_w - std::min(other_w, oil_power_w / 2), delivery);
  }
  for (const Function function : functions) {
    delivery.flow_m3_s[function] /= 1 - demands[function].regenerated;
  }
  return delivery;
}

}  // namespace berm
