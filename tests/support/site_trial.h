#pragma once

#include <algorithm>
#include <functional>
#include <string>
#include <vector>

#include "scenarios/simulation/simulation.h"
#include "tests/support/scratch_folder.h"
#include "training/runs/open.h"
#include "vehicles/fleet/fleet.h"
#include "vehicles/kinds/excavator/excavator.h"

namespace berm {

/// A scenario with a machine, given as text and driven by its script or by the test.
class SiteTrial {
 public:
  /// `overrides` are as for --set.
  explicit SiteTrial(const std::string& text = "", const std::vector<std::string>& overrides = {})
      : simulation_(load(text, overrides)) {}

  static Scenario load(const std::string& text, const std::vector<std::string>& overrides = {}) {
    RunOptions options;
    options.overrides = overrides;
    return load_scenario(ScratchFolder().write(
                             "trial.toml", "format = 1\n" + text + "\n[site]\nsize_m = [40, 40]\n" +
                                               "[[site.layer]]\nsoil = 'loam'\n[machine]\n"),
                         options);
  }

  [[nodiscard]] Simulation& simulation() { return simulation_; }
  [[nodiscard]] const Excavator& machine() const {
    return dynamic_cast<const Excavator&>(*simulation_.fleet().seat());
  }
  [[nodiscard]] const Ground& ground() const { return simulation_.world().ground(); }
  [[nodiscard]] double time_s() const { return seconds(simulation_.now()); }
  [[nodiscard]] double operator[](std::string_view channel) const {
    return simulation_.channel(channel);
  }
  [[nodiscard]] Vec2 base_m() const { return {(*this)["base.x_m"], (*this)["base.y_m"]}; }
  [[nodiscard]] std::ptrdiff_t events(const std::string& kind) const {
    return std::ranges::count(simulation_.events(), kind, &Event::kind);
  }

  /// `watch` is called after each step.
  void hold(const Controls& controls, double time_s, const std::function<void()>& watch = [] {}) {
    for (Step count = steps(time_s); count > 0; --count) {
      simulation_.step({controls});
      watch();
    }
  }
  void pull(
      const PerFunction<double>& levers, double time_s,
      const std::function<void()>& watch = [] {}) {
    hold({.levers = levers_at(levers)}, time_s, watch);
  }
  void rest(double time_s) { pull({}, time_s); }
  void inject(const Fault& fault, const PerFunction<double>& levers = {}) {
    simulation_.step({{.levers = levers_at(levers)}, {fault}});
  }
  void play(const std::function<void()>& watch = [] {}) {
    while (const std::optional<Commands> commands = simulation_.scripted()) {
      simulation_.step(*commands);
      watch();
    }
  }

  /// How much a channel changes while levers are held.
  double change(std::string_view channel, const PerFunction<double>& levers, double time_s) {
    const double before = (*this)[channel];
    pull(levers, time_s);
    return (*this)[channel] - before;
  }

 private:
  Simulation simulation_;
};

}  // namespace berm
