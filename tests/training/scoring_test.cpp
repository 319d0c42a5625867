#include <gmock/gmock.h>
#include <rapidcheck.h>

#include "tests/support/program.h"
#include "tests/support/site_trial.h"
#include "tests/training/attempts.h"
#include "training/runs/open.h"

namespace berm {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

const std::string raise_the_boom = R"(
script = [{do = "levers", boom = 0.6, for_s = 3}, {do = "set", unlocked = false}, {do = "wait", for_s = 2}]
[machine]
[exercise]
briefing = """Raise the boom.
Gently."""
goal = { channel = "tip.z_m", min = 2 }
)";

Assessment assess(const std::string& text, const std::vector<std::string>& overrides = {}) {
  return play_script(load_scenario(ScratchFolder().write("lesson.toml", text), {overrides}));
}

TEST(Scoring, IsInTheSummaryAndDecidesTheExitStatus) {
  Workplace place;
  place.write("lesson.toml",
              raise_the_boom + "[[rule]]\nchannel = 'tip.z_m'\nmax = 1.5\ndeduct = 25\n");
  const Outcome passed = place.berm({"run", "lesson.toml", "--out", "out", "--json"});
  EXPECT_EQ(passed.status, 0) << passed.err;
  EXPECT_EQ(passed.json()["score"], 75);
  EXPECT_EQ(passed.json()["assessment"]["passed"], true);
  EXPECT_EQ(place.berm({"run", "out/recording.berm", "--from", "1", "--json"}).json()["assessment"],
            passed.json()["assessment"]);

  const Outcome failed = place.berm({"run", "lesson.toml", "--set", "rule.0.deduct=31"});
  EXPECT_EQ(failed.status, 1);
  EXPECT_THAT(failed.out, HasSubstr("-31"));
  EXPECT_THAT(failed.out, HasSubstr("changed with --set rule.0.deduct=31"));
}

TEST(Scoring, KeepsTheExpertsParUntilTheExerciseChanges) {
  Workplace place;
  const std::string path = place.write("lesson.toml", raise_the_boom);
  EXPECT_FALSE(load_scenario(path).exercise->par);
  ASSERT_EQ(place.berm({"check", "lesson.toml", "--update"}).status, 0);
  EXPECT_EQ(load_scenario(path).exercise->par.value().score, 100);
  place.write("lesson.toml", raise_the_boom + "pass_score = 90\n");
  EXPECT_FALSE(load_scenario(path).exercise->par);
  EXPECT_EQ(place.berm({"check", "lesson.toml", "--set", "exercise.goal.min=9"}).status, 1);
}

TEST(Scoring, HasAVersionThatFollowsTheTaskAndNotHowTheFileWasSaved) {
  const auto version = [](const std::string& text, const std::vector<std::string>& overrides = {}) {
    return load_scenario(ScratchFolder().write("lesson.toml", text), {overrides}).exercise->version;
  };
  std::string windows = "\xEF\xBB\xBF# A comment\n" + raise_the_boom;
  for (std::size_t at = 0; (at = windows.find('\n', at)) != std::string::npos; at += 2)
    windows.insert(at, "\r");
  const std::string original = version(raise_the_boom);
  EXPECT_EQ(version(windows), original);
  EXPECT_EQ(version(raise_the_boom, {"seed=5", "script.0.boom=1", "exercise.briefing=Up"}),
            original);
  EXPECT_NE(version(raise_the_boom, {"exercise.goal.min=2.1"}), original);
  EXPECT_NE(version(raise_the_boom, {"site.soil=clay"}), original);
}

TEST(Scoring, NeverPassesAnAttemptThatWasRewoundTakenOverOrChanged) {
  EXPECT_TRUE(assess(raise_the_boom).passed());
  EXPECT_FALSE(assess(raise_the_boom, {"exercise.pass_score=10"}).passed());
  for (const char* kind : {"rewound", "taken-over"}) {
    Simulation simulation(load_scenario(ScratchFolder().write("lesson.toml", raise_the_boom),
                                        {.overrides = {}, .seed = 77}));
    simulation.step({.events = {{0, kind, ""}, {0, "note", "Eyes up"}}});
    while (const auto commands = simulation.scripted()) simulation.step(*commands);
    const Assessment result = Assessment::from_json(simulation.assessment()->to_json());
    EXPECT_TRUE(result.met_standard());
    EXPECT_FALSE(result.passed());
    EXPECT_EQ(result.caveats.size(), 1);
    EXPECT_EQ(result.seed, 77);
    EXPECT_EQ(result.notes.at(0).text, "Eyes up");
  }
}

TEST(Scoring, EndsAtTheLockTheTimeLimitOrAnInstantFailure) {
  EXPECT_NEAR(assess(raise_the_boom).time_s, 3 + 1, 0.05);
  const Assessment late = assess(raise_the_boom, {"exercise.time_limit_s=1"});
  EXPECT_EQ(late.time_s, 1);
  EXPECT_EQ(late.deductions.at(0).rule, "Out of time");
  EXPECT_LT(late.score, late.pass_score);
  const Assessment failed = assess(
      raise_the_boom + "pass_score = 0\n[[rule]]\nchannel = 'time_s'\nmax = 2.5\nfail = true\n");
  EXPECT_NEAR(failed.time_s, 2.5, 0.02);
  EXPECT_EQ(failed.score, 0);
  EXPECT_FALSE(failed.met_standard());
}

TEST(Scoring, LetsAnExerciseAmendItsRulebook) {
  const std::string under_rules = raise_the_boom + "rulebook = 'site'\n";
  const Assessment usual = assess(under_rules);
  EXPECT_EQ(points_lost(usual, "Left the bucket in the air"), 15);
  EXPECT_EQ(usual.practise.at(0).exercise, "start-up");
  const std::string amend = under_rules + "[[rule]]\nname = 'Bucket-Grounded'\n";
  EXPECT_EQ(assess(amend + "deduct = 35\n").score, 65);
  EXPECT_EQ(assess(amend + "max = 9\n").score, 100);
  EXPECT_EQ(assess(amend + "off = true\n").score, 100);
  EXPECT_EQ(assess(amend + "fail = true\n").score, 0);
}

TEST(Scoring, DeductsInProportionUpToTheWorst) {
  EXPECT_TRUE(rc::check([] {
    const int bound_s = *rc::gen::inRange(0, 6);
    const int worst_s = bound_s + *rc::gen::inRange(1, 8);
    const int points = *rc::gen::inRange(1, 101);
    const Assessment result =
        assess(raise_the_boom +
               "[[rule]]\nchannel = 'time_s'\nof = 'final'\nmax = " + std::to_string(bound_s) +
               "\nworst = " + std::to_string(worst_s) + "\ndeduct = " + std::to_string(points));
    const double share = std::clamp((result.time_s - bound_s) / (worst_s - bound_s), 0.0, 1.0);
    RC_ASSERT(std::abs(result.score - (100 - points * share)) < 0.11);
  }));
}

TEST(Scoring, ChargesEachBreachOnceUpToItsMost) {
  SiteTrial trial(
      "rule = [{channel = 'horn', max = 0, deduct = 4, most = 10}]\n"
      "exercise = {goal = {channel = 'time_s', min = 100}}");
  std::vector<double> scores;
  for (const double pause_s : {1, 3, 3, 3, 3}) {
    trial.hold({.horn = true}, 0.5);
    trial.rest(pause_s);
    scores.push_back(trial["exercise.score"]);
  }
  EXPECT_THAT(scores, ElementsAre(96, 96, 92, 90, 90));
}

TEST(Scoring, CarriesOnFromASavedState) {
  const Scenario scenario =
      load_exercise("level-pull", 3, {"rule=[{channel='soil.cut_kg', max=9, deduct=5}]"});
  Simulation first(scenario);
  first.step({.events = {{0, "worker", ""}}});
  while (first.now() < steps(15)) first.step(*first.scripted());
  Simulation second(scenario);
  second.restore(first.save());
  for (Simulation* simulation : {&first, &second}) {
    while (const auto commands = simulation->scripted()) simulation->step(*commands);
  }
  EXPECT_EQ(second.state_hash(), first.state_hash());
  EXPECT_EQ(second.assessment()->to_json(), first.assessment()->to_json());
}

TEST(Gauges, AgreeWithWhatTheTruckReceives) {
  SiteTrial trial(R"(
      truck = {at_m = [0, 6.5], heading_deg = 180}
      exercise = {goal = {channel = "time_s", min = 500}}
      script = [{do = "load", from_m = [8, 0], to_m = [4.6, 0], depth_m = 0.45, payload = 0.4}])",
                  {"site.grain_m=0.11"});
  std::vector<double> landings_s;
  double load_kg = 0;
  trial.play([&] {
    const bool landing = trial["truck.load_kg"] > load_kg + 1000;
    if (landing) landings_s.push_back(trial.time_s());
    if (landing || (!landings_s.empty() && trial.time_s() < landings_s.back() + 5))
      load_kg = trial["truck.load_kg"];
  });
  ASSERT_EQ(trial["production.cycles"], 3);
  ASSERT_EQ(landings_s.size(), 3);
  EXPECT_NEAR(trial["production.cycle_s"], (landings_s[2] - landings_s[0]) / 2, 1.5);
  const double loose_m3 = trial["truck.load_kg"] / (2020 / 1.26);
  EXPECT_NEAR(trial["production.moved_m3"], loose_m3, 0.04 * loose_m3);
  for (const Cycle& cycle : std::vector(trial.simulation().assessment()->cycles)) {
    EXPECT_GT(std::min({cycle.dig_s, cycle.carry_s, cycle.dump_s}), 1);
  }
}

TEST(Gauges, TellASlamFromAnEasedStopAndReliefFromWork) {
  const std::string exercise = "exercise = {goal = {channel = 'time_s', min = 500}}";
  SiteTrial rough(exercise);
  SiteTrial gentle(exercise);
  rough.pull({.bucket = -1}, 6);
  gentle.pull({.bucket = -0.4}, 6);
  gentle.pull({.boom = 0.5, .bucket = -0.4}, 2);
  EXPECT_EQ(rough["handling.slams"], 1);
  EXPECT_GT(rough["handling.relief"], 0.6);
  EXPECT_EQ(rough["handling.combined"], 0);
  EXPECT_EQ(gentle["handling.slams"], 0);
  EXPECT_NEAR(gentle["handling.combined"], 0.25, 0.01);
}

TEST(ExerciseFile, IsRefusedWithTheCause) {
  using Case = std::pair<std::string, std::string>;
  for (const auto& [more, cause] :
       {Case{"[[rule]]\nevent = 'service-strikes'\ndeduct = 5", "service-strike"},
        Case{"[[rule]]\nchannel = 'tip.z'\nmax = 1\ndeduct = 5",
             "lesson.toml:9: there is no channel 'tip.z'; did you mean 'tip.z_m'"},
        Case{"[[rule]]\nchannel = 'tip.z_m'\ndeduct = 5", "needs min or max"},
        Case{"[[rule]]\nchannel = 'tip.z_m'\nmax = 1", "'deduct' is missing"},
        Case{"[[rule]]\nchannel = 'tip.z_m'\nmax = 1\ndeduct = -5", "from 0 to 100"},
        Case{"[[rule]]\nchannel = 'tip.z_m'\nmax = 1\nworst = 0\nof = 'final'\ndeduct = 5",
             "beyond min or max"},
        Case{"rulebook = 'site'\n[[rule]]\nname = 'overlaod'\ndeduct = 5",
             "did you mean 'overload'"},
        Case{"rulebook = 'loop.toml'", "in a loop"},
        Case{"[[exercise.step]]\ntext = 'Go'", "something to end it"},
        Case{"[[exercise.step]]\ntext = 'Go'\nfor_s = 1\ncontrols = ['boom-upp']", "boom-up"},
        Case{"[[service]]\nkind = 'gas'\npath_m = [[0, 0, -1]]", "two or more points"}}) {
    Workplace place;
    place.write("loop.toml", "base = 'loop.toml'");
    place.write("lesson.toml", raise_the_boom + more);
    const Outcome outcome = place.berm({"run", "lesson.toml"});
    EXPECT_EQ(outcome.status, 2) << more;
    EXPECT_THAT(outcome.err, HasSubstr(cause));
  }
}

}  // namespace
}  // namespace berm
