#include <functional>

#include "sim/core/random.h"
#include "sim/world/world.h"
#include "tests/experiments/audit.h"
#include "tests/experiments/bench.h"
#include "vehicles/fleet/fleet.h"
#include "vehicles/kinds/excavator/linkage/functions.h"
#include "vehicles/model/machine.h"

namespace berm {
namespace {

/// Pits, a trench, heaps and boulders within reach of the machine, on a slope, at headings by lot.
Scenario rough_site(const BeginnerCase& trial) {
  const bool small = trial.machine == "excavator-5t";
  const double size = small ? 0.6 : 1;
  std::uint64_t draw = 0;
  const auto luck = [&] { return random_unit(trial.seed, draw++); };
  Scenario scenario =
      laboratory("one-pass",
                 {"site.layer.0.soil=" + trial.soil, "machine.model=" + trial.machine,
                  "site.grain_m=0.12", "site.grain_budget=8000", fmt::format("seed={}", trial.seed),
                  fmt::format("site.slope_deg={:.1f}", 10 * luck()),
                  fmt::format("machine.heading_deg={:.0f}", 360 * luck())});
  WorldSpec& world = scenario.world;
  const double first_rad = 2 * pi * luck();
  const auto place_m = [&](int sixth) -> Vec2 {
    return size * (6 + luck()) * heading_vector(first_rad + sixth * pi / 3);
  };
  const auto add_pit = [&](int sixth, const Vec2& size_m, double depth_m) {
    Pit& pit = world.pits.emplace_back();
    pit.at_m = place_m(sixth);
    pit.size_m = size * size_m;
    pit.depth_m = size * depth_m;
    pit.heading_deg = 180 * luck();
  };
  add_pit(0, {3, 3}, 1.5);
  add_pit(3, {5, 0.8}, 1.2);
  for (const int sixth : {1, 4}) {
    world.heaps.push_back(
        {world.site.strata.front().soil, place_m(sixth), 8 * size * square(size)});
  }
  for (const auto& [sixth, diameter_m, depth_m] :
       {std::tuple(2, 0.9, -0.3), {5, 0.15, 0.3}, {5, 1.2, 0.7}}) {
    const Vec2 at_m = place_m(sixth) + heading_vector(2 * pi * luck()) * (diameter_m < 0.5 ? 2 : 0);
    world.boulders.push_back(
        {.at_m = at_height(at_m, world.site.relief->height_at(at_m) - size * depth_m),
         .diameter_m = size * diameter_m});
  }
  return scenario;
}

/// Someone on their first day: they know which lever does what, and nothing else.
class Beginner {
 public:
  Beginner(Simulation& run, std::uint64_t seed) : run_(&run), audit_(run), seed_(seed) {}

  void blunder() {
    const double way = luck() < 0.5 ? -1 : 1;
    const double zeal = luck();
    switch (static_cast<int>(9 * luck())) {
      case 0:  // Far too deep a bite.
        reach_down();
        hold({.boom = -1, .stick = 0.6}, 0.5 + 1.5 * luck());
        hold({.stick = zeal, .bucket = 1}, 2 + 3 * luck());
        break;
      case 1:  // Sweeps with the side of the bucket.
        reach_down();
        hold({.boom = -0.3 * zeal, .swing = way}, 2 + 3 * luck());
        break;
      case 2:  // Shoves with its back.
        reach_down();
        hold({.boom = -0.5 * zeal, .stick = -1}, 2 + 2 * luck());
        break;
      case 3:  // Empties it on its own tracks.
        reach_down();
        hold({.stick = 1, .bucket = 0.7}, 2.5);
        hold({.boom = 0.7, .stick = 1}, 1.5);
        hold({.bucket = -1, .swing = 0.4 * way}, 2.5);
        break;
      case 4:  // Drives without looking.
        hold({.left_track = way, .right_track = way * (0.5 + 0.5 * zeal)}, 3 + 5 * luck());
        break;
      case 5:  // Ploughs with the bucket down.
        reach_down();
        hold({.left_track = way, .right_track = way}, 2 + 3 * luck());
        break;
      case 6:  // Spins on the spot.
        hold({.left_track = way, .right_track = -way}, 2 + 4 * luck());
        break;
      case 7:  // Slams it down, and jacks the machine up.
        hold({.bucket = 1}, 2);
        hold({.boom = -1}, 2 + 2 * luck());
        hold({.swing = way}, 1);
        break;
      default:  // Swings flat out, and reverses.
        hold({.stick = -0.5, .swing = way}, 1 + 2 * luck());
        hold({.swing = -way}, 1 + luck());
    }
    hold({}, luck());
    get_clear();
  }

  [[nodiscard]] Findings findings() const {
    Findings found = audit_.findings();
    found.anchored = anchored_;
    found.highest_leap_m = highest_leap_m_;
    return found;
  }

  /// On its side, or down a hole.
  [[nodiscard]] bool is_out() const { return run_->channel("base.tilt_deg") > 40; }

 private:
  double luck() { return random_unit(seed_, draws_++); }

  [[nodiscard]] double teeth_height_m() const {
    return run_->channel("tip.z_m") -
           run_->world().ground().height_at({run_->channel("tip.x_m"), run_->channel("tip.y_m")});
  }

  void hold(
      const PerFunction<double>& levers, double time_s,
      const std::function<bool()>& until = [] { return false; }) {
    for (Step step = 0; step < steps(time_s) && !until(); ++step) {
      audit_.step(levers_at(levers));
      measure_leap();
    }
  }

  /// The height to which the undercarriage's upward speed would throw it.
  void measure_leap() {
    const Motion& base = run_->fleet().seat()->base();
    const double rising_m_s = std::max(0.0, base.velocity_m_s.z());
    highest_leap_m_ =
        std::max(highest_leap_m_, square(rising_m_s) / (2 * run_->scene().site.gravity_m_s2));
  }

  void reach_down() {
    hold({.stick = -1, .bucket = -0.7, .swing = 2 * luck() - 1}, 1.3);
    hold({.boom = -0.8}, 5, [this] { return teeth_height_m() < 0; });
  }

  /// As an instructor would say: open the bucket, ease the stick out and lift.
  void get_clear() {
    const auto is_clear = [this] { return teeth_height_m() > 0.5 || is_out(); };
    hold({.boom = 1}, 3, is_clear);
    for (const double way : {-1.0, 1.0, -1.0, 1.0}) {
      hold({.boom = 1, .stick = 0.5 * way, .bucket = way}, 3, is_clear);
    }
    if (!is_clear()) ++anchored_;
  }

  Simulation* run_;
  Audit audit_;
  std::uint64_t seed_;
  std::uint64_t draws_ = 100;
  int anchored_ = 0;
  double highest_leap_m_ = 0;
};

}  // namespace

Findings blunder(const BeginnerCase& trial) {
  Simulation run(rough_site(trial));
  Beginner beginner(run, trial.seed);
  while (run.now() < steps(trial.duration_s) && !beginner.is_out()) beginner.blunder();
  if (beginner.is_out()) beginner.blunder();  // They try the levers even so.
  Findings findings = beginner.findings();
  findings.lasted_s = seconds(run.now());
  return findings;
}

}  // namespace berm
