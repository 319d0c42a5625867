// Brings the bucket's edge to a height and a bearing, by feedback on two levers.
#include <berm/berm.h>

#include <algorithm>
#include <cmath>
#include <iostream>

int main() {
  berm::Simulation simulation(berm::load_scenario("sandbox"));
  const double wanted_z_m = 2.5;
  const double wanted_swing_deg = -30;
  // A spool opens slowly at first, so a small error gets more than its share of lever.
  const auto lever = [](double error, double gain) {
    return std::copysign(std::min(std::sqrt(gain * std::abs(error)), 0.7), error);
  };

  double z_m = 0;
  double swing_deg = 0;
  const berm::LeverIndex boom = simulation.lever_index("boom");
  const berm::LeverIndex swing = simulation.lever_index("swing");
  while (simulation.now() < berm::steps(20)) {
    z_m = simulation.channel("tip.z_m");
    swing_deg = simulation.channel("swing.angle_deg");
    berm::Commands commands;
    commands.controls.levers[boom] = lever(wanted_z_m - z_m, 2);
    commands.controls.levers[swing] = lever(wanted_swing_deg - swing_deg, 0.02);
    simulation.step(commands);
  }

  std::cout << "The edge is at " << z_m << " m, swung " << swing_deg << " degrees\n";
  return std::abs(wanted_z_m - z_m) < 0.1 && std::abs(wanted_swing_deg - swing_deg) < 2 ? 0 : 1;
}
