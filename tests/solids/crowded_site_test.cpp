#include <fmt/core.h>
#include <gtest/gtest.h>

#include <cstdlib>
#include <numeric>

#include "sim/core/random.h"
#include "tests/solids/site_hulls.h"
#include "tests/support/site_trial.h"

namespace berm {
namespace {

/// Two excavators and a truck, with something in reach whichever way they swing or drive.
std::string crowded_site(bool small_one_seated) {
  return fmt::format(R"(
      truck = {{at_m = [-1, 7], heading_deg = 170}}
      crew = [{{name = "second", model = "excavator-{}", at_m = [8.5, -5], heading_deg = 150}}]
      boulder = [{{at_m = [5, 1.5, 0.5], diameter_m = 0.9}}, {{at_m = [-4, -1.2, 0.3], diameter_m = 0.5}},
                 {{at_m = [4, -1.6, -0.1], diameter_m = 0.8}}, {{at_m = [-1, 7, 2], diameter_m = 0.7}}]
      pipe = [{{from_m = [-1, -3.6, 0.25], to_m = [2, -3.2, 0.25], diameter_m = 0.4, mass_kg = 300}},
              {{from_m = [8.5, 1.5, 0.15], to_m = [9, 4, 0.15], diameter_m = 0.2, mass_kg = 40}}]
      prop = [{{kind = "cone", path_m = [[3, 1.2], [-3, 1], [0, 3.2], [6, 3], [-5.5, 3], [7, -1.5], [12, -3]]}},
              {{kind = "stake", path_m = [[3.5, 3], [-3.5, -3], [9, -0.9]]}},
              {{kind = "worker", path_m = [[-4.5, 0.8], [11, -8.5]]}},
              {{kind = "barrier", path_m = [[-6.5, -4], [-6.5, 4]]}},
              {{kind = "barrier", path_m = [[11.5, -1], [10.5, 4]]}},
              {{kind = "pipes", path_m = [[3.5, -9.5], [8, -10]]}},
              {{kind = "cabin", at_m = [-2.5, -7], heading_deg = 10}},
              {{kind = "power-line", path_m = [[2.8, -6.5], [6.5, 5.5], [15, 12]], height_m = 7}}])",
                     small_one_seated ? "22t" : "5t");
}

/// The most of something, and where that was.
struct Worst {
  double value = 0;
  std::string where = "nowhere";

  void note(double found, const std::string& what, std::uint64_t seed, Step now) {
    if (found > value)
      *this = {found, fmt::format("{} at {} s of seed {}", what, seconds(now), seed)};
  }
};

struct Findings {
  Worst overlap_m;
  /// Gained by things that no machine was near, as the height that it would lift them.
  Worst loose_rise_m;
  /// Gained by everything beyond the work of the pumps, as the same for the machines.
  Worst site_rise_m;
  std::map<std::string, int> events;
};

class RandomLevers {
 public:
  RandomLevers(std::uint64_t seed, Findings& findings)
      : seed_(seed),
        findings_(&findings),
        scenario_(SiteTrial::load(
            crowded_site(seed % 3 == 2),
            {"site.grain_m=0.2", fmt::format("seed={}", seed),
             seed % 3 == 2 ? "machine.model=excavator-5t" : "machine.model=excavator-22t"})),
        world_(scenario_.world),
        fleet_(scenario_.fleet, world_),
        controls_(fleet_.machines().size()) {
    world_.props().set_out(scenario_.props);
    parts_ = parts_on_site(fleet_, world_, scenario_.props);
    placed_.resize(parts_.size());
  }

  void run(double time_s) {
    measure_energy();
    while (world_.now() < steps(time_s)) {
      move_levers();
      fleet_.drive(controls_);
      world_.step();
      fleet_.follow();
      measure_overlaps();
      measure_energy();
    }
    EXPECT_EQ(world_.lost(), 0);
    for (const Event& event : world_.events()) ++findings_->events[event.kind];
  }

 private:
  /// A part as it is now.
  struct Placed {
    Pose pose = Pose(Eigen::Translation3d(0, 0, -1e6));
    std::vector<Hull> hulls;
    std::vector<Eigen::AlignedBox3d> boxes_m;
    Eigen::AlignedBox3d box_m;
    bool moved = false;
    std::size_t cluster = 0;  ///< The first of the parts that are near enough to pass energy.
    double energy_j = 0;
    double rise_m = 0;
  };

  /// For the last 4 s in each 20, every lever is let go. Negative before that.
  [[nodiscard]] double rested_s() const { return std::fmod(seconds(world_.now()), 20) - 16; }

  /// Each lever is moved about once in two seconds, and half of the time to an end.
  void move_levers() {
    const std::uint64_t key = random_bits(seed_, world_.now());
    std::uint64_t draw = 0;
    for (Controls& controls : controls_) {
      for (double& lever : controls.levers) {
        const bool moves = world_.now() % steps(20) == 0 || random_unit(key, draw) < step_s / 2;
        if (moves) lever = std::clamp(2 * random_signed(key, draw + 1), -1.0, 1.0);
        if (rested_s() >= 0) lever = 0;
        draw += 2;
      }
    }
  }

  void place_parts() {
    for (std::size_t i = 0; i < parts_.size(); ++i) {
      Placed& part = placed_[i];
      const Pose& pose = world_.bodies().motion(parts_[i].link).pose;
      part.cluster = i;
      part.moved = pose.matrix() != part.pose.matrix();
      if (!part.moved) continue;
      part.pose = pose;
      part.hulls.clear();
      part.boxes_m.clear();
      part.box_m.setEmpty();
      for (const Hull& hull : parts_[i].hulls) {
        part.box_m.extend(
            part.boxes_m.emplace_back(part.hulls.emplace_back(hull.placed(pose)).bounds_m()));
      }
    }
  }

  void measure_overlaps() {
    constexpr double near_m = 0.3;
    place_parts();
    Worst& worst = findings_->overlap_m;
    for (std::size_t i = 0; i < parts_.size(); ++i) {
      for (std::size_t j = 0; j < i; ++j) {
        const Placed& a = placed_[i];
        const Placed& b = placed_[j];
        if (!(a.moved || b.moved) || a.box_m.exteriorDistance(b.box_m) > near_m) continue;
        const auto [kept, merged] = std::minmax({a.cluster, b.cluster});
        for (Placed& part : placed_) part.cluster = part.cluster == merged ? kept : part.cluster;
        if (parts_[i].pinned_to == parts_[j].link) continue;
        for (std::size_t m = 0; m < a.hulls.size(); ++m) {
          for (std::size_t n = 0; n < b.hulls.size(); ++n) {
            if (!a.boxes_m[m].intersects(b.boxes_m[n])) continue;
            worst.note(overlap_m(a.hulls[m], b.hulls[n], worst.value),
                       parts_[i].name + " in " + parts_[j].name, seed_, world_.now());
          }
        }
      }
    }
  }

  void measure_energy() {
    const Bodies& bodies = world_.bodies();
    std::vector<double> gained_j(parts_.size());
    std::vector<double> weight_n(parts_.size());
    for (std::size_t i = 0; i < parts_.size(); ++i) {
      const int body = parts_[i].link.body;
      const double energy_j = bodies.energy_j(body);
      gained_j[placed_[i].cluster] += energy_j - std::exchange(placed_[i].energy_j, energy_j);
      weight_n[placed_[i].cluster] += bodies.mass_kg(body) * earth_gravity_m_s2;
    }
    const double gain_j = bodies.energy_j() - std::exchange(site_j_, bodies.energy_j());
    if (world_.now() == 0) return;

    // The machines' parts come first, so a cluster that has one is known by it.
    for (std::size_t i = 0; i < parts_.size(); ++i) {
      Placed& part = placed_[i];
      const double rise_m = part.rise_m + gained_j[part.cluster] / weight_n[part.cluster];
      part.rise_m = parts_[part.cluster].is_machine ? 0 : std::max(0.0, rise_m);
      findings_->loose_rise_m.note(part.rise_m, parts_[i].name, seed_, world_.now());
    }
    double work_j = 0;
    double machines_n = 0;
    for (const std::unique_ptr<Machine>& machine : fleet_.machines()) {
      const MachineModel& model = machine->model();
      // A second after the levers are let go, the valves have shut.
      if (model.hydraulics != nullptr && rested_s() < 1)
        work_j += model.hydraulics->shaft_power_w() * step_s;
      machines_n += model.mass_kg * earth_gravity_m_s2;
    }
    site_rise_m_ = std::max(0.0, site_rise_m_ + (gain_j - work_j) / machines_n);
    findings_->site_rise_m.note(site_rise_m_, "the site", seed_, world_.now());
  }

  std::uint64_t seed_;
  Findings* findings_;
  Scenario scenario_;
  World world_;
  Fleet fleet_;
  std::vector<Controls> controls_;
  std::vector<RigidPart> parts_;
  std::vector<Placed> placed_;
  double site_j_ = 0;
  double site_rise_m_ = 0;
};

TEST(Hulls, OverlapAsTheirDimensionsSay) {
  const Hull cube = Hull::box({0, 0, 0}, {1, 1, 1});
  EXPECT_NEAR(overlap_m(cube, Hull::box({0.9, 0.5, 0.5}, {2, 2, 2}), 0), 0.1, 1e-9);
  EXPECT_NEAR(overlap_m(cube, Hull::rod({1.3, 1.4, -5}, {1.3, 1.4, 5}, 0.6), 0), 0.1, 1e-9);
  EXPECT_NEAR(overlap_m(cube, Hull::box({0.4, -1, -1}, {0.42, 2, 2}), 0), 0.42, 1e-9);
  EXPECT_EQ(overlap_m(cube, Hull::rod({1.3, 1.3, 1.3}, {1.3, 1.3, 1.3}, 0.5), 0), 0);
}

// scripts/soak runs it for an hour, on a site that is set out afresh every two minutes.
TEST(CrowdedSite, UnderRandomLeversNothingOverlapsAndNoEnergyAppears) {
  const bool in_full = std::getenv("BERM_SOAK") != nullptr;
  Findings findings;
  for (std::uint64_t seed = 1; seed <= (in_full ? 30 : 3); ++seed) {
    RandomLevers(seed, findings).run(in_full ? 120 : 40);
  }
  const auto expect_below = [](const char* name, const Worst& worst, double most) {
    RecordProperty(name, fmt::format("{:.4f}: {}", worst.value, worst.where));
    EXPECT_LT(worst.value, most) << name << ": " << worst.where;
  };
  // To part two solids may lift one as far as they overlapped. Oil, tyres and soil are springs that
  // hold less than that.
  constexpr double most_m = 0.03;
  expect_below("overlap_m", findings.overlap_m, most_m);
  expect_below("loose_rise_m", findings.loose_rise_m, most_m);
  expect_below("site_rise_m", findings.site_rise_m, most_m);
  for (const auto& [kind, count] : findings.events) RecordProperty(kind, count);
  EXPECT_GE(findings.events["collision"], 10);
  EXPECT_GE(findings.events["prop-hit"], 5);
}

}  // namespace
}  // namespace berm
