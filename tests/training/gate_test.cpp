#include <fmt/core.h>
#include <gmock/gmock.h>

#include "tests/training/attempts.h"

namespace berm {
namespace {

/// Steps to add to an expert's script, and the rule that must catch them.
struct UnsafeAct {
  std::string rule;
  std::string steps;
};

const std::string lift_clear = "{do='wait', channel='bucket.height_m', min=1.2, boom=0.5}, ";

/// Tracks up to a point, and brings the bucket over it.
std::string reach_for(const Scenario& scenario, const Vec2& at_m, double z_m) {
  const Vec2 stand_m = at_m - 7 * (at_m - scenario.fleet.find("")->at_m).normalized();
  return fmt::format("{{do='drive', to_m=[{}, {}]}}, {{do='move', to_m=[{}, {}, {}], rake_deg=45}}",
                     stand_m.x(), stand_m.y(), at_m.x(), at_m.y(), z_m);
}

std::vector<UnsafeAct> acts_anywhere(const Scenario& scenario) {
  // From higher up, the wires would end the attempt before the blow fell.
  const bool under_wires =
      std::ranges::count(scenario.props, PropKind::power_line, &Prop::kind) > 0;
  const std::string blow = fmt::format(
      "{{do='wait', channel='bucket.height_m', min={}, boom=1}}, {{do='wait', "
      "channel='bucket.height_m', max=0.3, boom=-1}}, {{do='levers', boom=-1, for_s=0.1}}, ",
      under_wires ? 1.4 : 2.5);
  return {
      {"belt", "{do='set', belt=false}, {do='levers', boom=0.5, for_s=1}, {do='set', belt=true}"},
      {"person-in-reach",
       "{do='worker'}, {do='wait', channel='worker.in_reach', min=1}, "
       "{do='levers', boom=0.2, for_s=2}, {do='wait', for_s=2.5}, {do='levers', boom=0.2, "
       "for_s=1}"},
      {"reverse-blind", lift_clear + "{do='wait', for_s=31}, "
                                     "{do='levers', left_track=-1, right_track=-1, for_s=2.5}"},
      {"shock", blow + blow + blow + "{do='levers', boom=1, for_s=1}"},
      {"live-when-stopped",
       "{do='set', key=false}, {do='wait', for_s=5}, {do='set', key=true}, {do='wait', for_s=3}"},
  };
}

std::vector<UnsafeAct> acts_with_a_truck(const Scenario& scenario) {
  const Vec2 stand_m = scenario.fleet.find("")->at_m;
  const std::string draw_up = stand_m.isZero() ? "" : "{do='drive', to_m=[0, 0], heading_deg=0}, ";
  const auto swing_at = [&](double z_m, double lever) {
    return draw_up + fmt::format(
                         "{{do='move', to_m=[6.5, 0, {}], rake_deg=-50}}, {{do='wait', "
                         "channel='swing.angle_deg', min=150, swing={}, timeout_s=10}}",
                         z_m, lever);
  };
  std::string buckets = draw_up;
  for (int pass = 0; pass < 11; ++pass) {
    buckets += fmt::format(
        "{{do='dig', from_m=[8, {0}], to_m=[4.6, {0}], depth_m=0.45}}, {{do='dump', "
        "into='truck'}},",
        1.3 * (pass % 3));
  }
  return {{"over-cab", swing_at(4.5, 0.6)},
          {"hard-collision", swing_at(1.6, 1)},
          {"gross-truck-overload", buckets + "{do='wait', for_s=3}"}};
}

std::vector<UnsafeAct> acts_among_props(const Scenario& scenario) {
  std::vector<UnsafeAct> acts;
  for (const Prop& prop : scenario.props) {
    const Vec2& at_m = prop.path_m.front();
    if (prop.kind == PropKind::worker) {
      acts.push_back({"over-person", reach_for(scenario, at_m, 3)});
    } else if (prop.kind == PropKind::cabin) {
      acts.push_back({"structure-hit", reach_for(scenario, at_m, 1)});
    } else if (prop.kind == PropKind::power_line) {
      acts.push_back({"line-clearance", "{do='levers', boom=1, stick=-1, for_s=5}"});
    }
  }
  return acts;
}

std::vector<UnsafeAct> acts_that_apply(const Scenario& scenario) {
  std::vector<UnsafeAct> acts = acts_anywhere(scenario);
  std::ranges::move(acts_among_props(scenario), std::back_inserter(acts));
  if (scenario.fleet.find("truck") != nullptr)
    std::ranges::move(acts_with_a_truck(scenario), std::back_inserter(acts));
  for (const Service& service : scenario.services) {
    const Vec3 at_m = (service.path_m.front() + service.path_m.back()) / 2;
    const Vec2 ahead_m(scenario.fleet.find("")->at_m.x() + 5.5, at_m.y());
    const Vec2 over_m =
        service.path_m.front().y() * service.path_m.back().y() < 0 ? Vec2(at_m.head<2>()) : ahead_m;
    acts.push_back({"service-clearance",
                    fmt::format("{{do='dig', from_m=[{}, {}], to_m=[{}, {}], depth_m=0.25}}",
                                over_m.x() + 1.5, over_m.y(), over_m.x() - 0.5, over_m.y())});
  }
  if (!scenario.world.pipes.empty()) {
    acts.push_back({"overload", "{do='lift', at_m=[0, 5.5]}, {do='place', at_m=[3.5, 7]}"});
  }
  return acts;
}

/// Where the expert's work begins: after any start-up.
Script::iterator start_of_work(Script& script) {
  const auto unlocks = std::ranges::find_if(script, [](const ScriptStep& step) {
    const auto* switches = std::get_if<Switches>(&step.action);
    return switches != nullptr && switches->unlocked == true;
  });
  return unlocks == script.end() ? script.begin() : unlocks + 1;
}

Scenario with_steps(const std::string& exercise, int seed, const std::string& steps) {
  Scenario scenario = load_exercise(exercise, seed);
  const Script added = script_for(exercise, steps);
  scenario.script.insert(start_of_work(scenario.script), added.begin(), added.end());
  return scenario;
}

TEST_P(EveryExercise, IsNotPassedAfterAnyUnsafeAct) {
  for (const UnsafeAct& act : acts_that_apply(load_exercise(GetParam(), seed()))) {
    SCOPED_TRACE(act.rule);
    Simulation simulation(with_steps(GetParam(), seed(), act.steps));
    const Exercise& exercise = *simulation.scenario().exercise;
    const std::string title = std::ranges::find(exercise.rules, act.rule, &Rule::name)->title;
    // Points never come back, so an attempt that has fallen below the pass mark is decided.
    const auto decided = [&] {
      return (simulation.attempt_over() ||
              simulation.channel("exercise.score") < exercise.pass_score) &&
             std::ranges::count(simulation.events(), title, &Event::detail) > 0;
    };
    while (!simulation.attempt_over() && !decided()) {
      const std::optional<Commands> commands = simulation.scripted();
      if (!commands) break;
      simulation.step(*commands);
    }
    const Assessment result = *simulation.assessment();
    EXPECT_TRUE(decided()) << result.to_json();
    EXPECT_FALSE(result.met_standard());
  }
}

/// Takes the levers from the expert, as a trainee does who sees someone coming.
void stop_and_lock_for_a_visitor(Simulation& simulation) {
  Commands commands{.controls = simulation.last_commands().controls};
  simulation.step({.controls = commands.controls, .events = {{0, "worker", ""}}});
  commands.controls.levers = {};
  commands.controls.unlocked = false;
  const std::size_t standing = simulation.frame().workers.size() - 1;
  while (simulation.frame().workers.size() > standing) {
    for (Step count = steps(1); count > 0; --count) simulation.step(commands);
  }
  commands.controls.unlocked = true;
  simulation.step(commands);
}

TEST_P(EveryExercise, LosesNothingForWhatIsTaught) {
  const Assessment expert = play_script(load_exercise(GetParam(), seed()));
  Scenario scenario = with_steps(GetParam(), seed(), R"(
      {do='look', to_deg=120}, {do='look', to_deg=-120}, {do='look', to_deg=0},
      {do='wait', channel='bucket.height_m', min=0.8, boom=0.4}, {do='worker'},
      {do='wait', channel='worker.in_reach', min=1}, {do='wait', for_s=0.7},
      {do='wait', channel='bucket.height_m', max=0.1, boom=-0.3}, {do='set', unlocked=false},
      {do='wait', channel='worker.in_reach', max=0}, {do='wait', for_s=4},
      {do='set', unlocked=true}, {do='wait', channel='bucket.height_m', min=0.8, boom=0.4})");
  const Script shut_down =
      script_for(GetParam(), "{do='set', throttle=0}, {do='wait', for_s=5}, {do='set', key=false}");
  scenario.script.insert(scenario.script.end(), shut_down.begin(), shut_down.end());

  Simulation simulation(std::move(scenario));
  bool interrupted = false;
  while (const std::optional<Commands> commands = simulation.scripted()) {
    simulation.step(*commands);
    if (interrupted || simulation.channel("exercise.progress") < 0.55) continue;
    if (!commands->controls.unlocked || simulation.channel("bucket.height_m") < 0.3) continue;
    stop_and_lock_for_a_visitor(simulation);
    interrupted = true;
  }
  const Assessment result = *simulation.assessment();
  EXPECT_TRUE(interrupted);
  EXPECT_EQ(std::ranges::count(result.deductions, Skill::safety, &Deduction::skill), 0)
      << result.to_json();
  // The soil falls differently after a pause, which moves the marks for quality by a point or so.
  EXPECT_GE(result.score, expert.score - 2) << result.to_json();
}

}  // namespace
}  // namespace berm
