#include <gmock/gmock.h>

#include <set>

#include "sim/core/random.h"
#include "tests/training/attempts.h"
#include "training/runs/open.h"
#include "vehicles/kinds/excavator/linkage/functions.h"

namespace berm {
namespace {

TEST_P(EveryExercise, IsPassedByItsExpertWith85) {
  for (int number = 0; number < (is_soak() ? 3 : 1); ++number) {
    Simulation simulation(load_exercise(GetParam(), seed(number)));
    while (const std::optional<Commands> commands = simulation.scripted()) {
      ASSERT_THAT(commands->faults, testing::IsEmpty());
      simulation.step(*commands);
    }
    const Assessment result = *simulation.assessment();
    EXPECT_TRUE(result.met_standard() && result.score >= 85) << result.to_json();
    EXPECT_TRUE(simulation.attempt_over());
    EXPECT_EQ(std::ranges::count(result.deductions, Skill::safety, &Deduction::skill), 0);
    EXPECT_EQ(std::ranges::count(simulation.events(), "gave-up", &Event::kind), 0);
    EXPECT_EQ(simulation.channel("soil.lost_kg"), 0);
  }
}

TEST_P(EveryExercise, HasABriefingCoachingAdviceAndAParOfItsVersion) {
  const Exercise exercise = *load_scenario(GetParam()).exercise;
  EXPECT_NE(exercise.briefing, "");
  EXPECT_NE(exercise.goal_text, "");
  EXPECT_EQ(exercise.steps.empty(), !exercise.aids);
  const std::vector<std::string> course = list_names(Kind::exercise);
  for (const Rule& rule : exercise.rules) {
    EXPECT_NE(rule.advice, "") << rule.title;
    if (rule.practise.empty()) continue;
    EXPECT_THAT(course, testing::Contains(rule.practise));
  }
  ASSERT_TRUE(exercise.par) << "run: berm check data/exercises --update";
  EXPECT_GE(exercise.par->score, 85);
}

TEST_P(EveryExercise, IsFailedByDoingNothingUntilTheTimeIsUp) {
  const Assessment result =
      play_script(load_exercise(GetParam(), seed(), {"script=[]", "duration_s=86400"}));
  EXPECT_EQ(result.deductions.back().rule, "Out of time");
  EXPECT_LT(result.score, 10) << result.to_json();
}

TEST_P(EveryExercise, IsFailedByFlailingForAsLongAsTheExpertWorks) {
  Scenario scenario = load_exercise(GetParam(), seed(), {"site.grain_m=0.2"});
  // A critical fault would end it within seconds, and leave the goal untried.
  for (Rule& rule : scenario.exercise->rules) rule.fails = false;
  const Step length = is_soak() ? scenario.exercise->time_limit
                                : steps(load_scenario(GetParam()).exercise->par.value().time_s);
  Simulation simulation(std::move(scenario));
  Controls controls;
  while (simulation.now() < length && !simulation.attempt_over()) {
    const Step grab = simulation.now() / steps(1.5);
    for (const Function function : functions) {
      controls.levers[function] = random_signed(seed() + index_of(function), grab);
    }
    simulation.step({controls});
  }
  const Assessment result = *simulation.assessment();
  EXPECT_GE(result.time_s, seconds(length));
  EXPECT_LT(result.score, result.pass_score - 20) << result.to_json();
  // Moving every lever is all that one exercise asks.
  EXPECT_TRUE(!result.goal_reached || GetParam() == "controls") << result.to_json();
}

TEST_P(EveryExercise, IsFailedByDiggingInTheWrongPlace) {
  const std::string script = R"(script=[
      {do = "set", belt = true, key = true}, {do = "wait", for_s = 3}, {do = "set", unlocked = true},
      {do = "dig", from_m = [-7, -1.5], to_m = [-4.4, -0.95], depth_m = 0.4},
      {do = "dump", at_m = [-5, -5]}, {do = "park", at_m = [-3, -4]}])";
  Simulation simulation(load_exercise(GetParam(), seed(),
                                      {script, "site.grain_m=0.15", "machine.at_m=[0, 0]",
                                       "machine.swing_deg=-170", "service=[]"}));
  while (const std::optional<Commands> commands = simulation.scripted()) simulation.step(*commands);
  ASSERT_GT(simulation.channel("soil.cut_kg"), 500);
  const Assessment result = *simulation.assessment();
  EXPECT_FALSE(result.met_standard());
  EXPECT_LT(result.score, result.pass_score - 20) << result.to_json();
}

INSTANTIATE_TEST_SUITE_P(Course, EveryExercise, testing::ValuesIn(list_names(Kind::exercise)),
                         [](const auto& each) { return test_name(each.param); });

TEST(Course, HasExpertsWhoLookAndSoundTheHornBeforeTheyReverse) {
  for (const char* name : {"trench", "services", "backfill"}) {
    Simulation simulation(load_exercise(name, 1, {"site.grain_m=0.15"}));
    std::array<Step, 3> last{};  // Of a look left, a look right and the horn.
    while (const std::optional<Commands> commands = simulation.scripted()) {
      const Controls& controls = commands->controls;
      if (controls.gaze_deg > 90) last[0] = simulation.now();
      if (controls.gaze_deg < -90) last[1] = simulation.now();
      if (controls.horn) last[2] = simulation.now();
      if (std::max(controls.levers[Function::left_track], controls.levers[Function::right_track]) <
          -0.3)
        break;
      simulation.step(*commands);
    }
    ASSERT_FALSE(simulation.attempt_over()) << name << " never reversed";
    EXPECT_LT(seconds(simulation.now() - std::ranges::min(last)), 15) << name;
  }
}

TEST(Course, HasFourteenExercisesInAnOrder) {
  std::set<int> places;
  for (const std::string& name : list_names(Kind::exercise)) {
    places.insert(load_scenario(name).exercise->order);
  }
  EXPECT_EQ(places.size(), 14);
}

TEST(Course, FailsAWholeTrenchThatIsDugBesideItsLine) {
  const std::string script = R"(script=[
      {do = "trench", from_m = [7.5, 1], to_m = [2.5, 1], depth_m = 1, spoil_m = -4},
      {do = "park", at_m = [0, -4]}])";
  const Assessment result =
      play_script(load_exercise("trench", 1, {script, "site.grain_m=0.15", "machine.at_m=[0, 1]"}));
  EXPECT_GT(result.figures.at("design.stray_m3"), 3);
  EXPECT_LT(result.score, 20) << result.to_json();
}

TEST(Course, ScoresLowerWithLeverNoiseAndDelay) {
  const auto score = [](std::vector<std::string> hands) {
    hands.emplace_back("exercise.time_limit_s=90");
    return play_script(load_exercise("level-pull", 1, hands)).score;
  };
  const double expert = score({});
  EXPECT_LT(score({"operator.noise=0.3"}), expert - 10);
  EXPECT_LT(score({"operator.delay_s=0.3"}), expert - 10);
}

TEST(Course, MovesServicesAndTheirMarksWithTheSeed) {
  std::set<double> places_m;
  for (int seed = 1; seed <= 20; ++seed) {
    const Scenario scenario = load_exercise("services", seed);
    const Vec3 gas_m = scenario.services.front().path_m.front();
    EXPECT_EQ(gas_m, load_exercise("services", seed).services.front().path_m.front());
    EXPECT_EQ(gas_m.head<2>(), scenario.props[scenario.props.size() - 2].path_m.front());
    places_m.insert(gas_m.x());
  }
  EXPECT_EQ(places_m.size(), 20);
  EXPECT_THAT(*places_m.rbegin() - *places_m.begin(),
              testing::AllOf(testing::Gt(0.8), testing::Le(1.2)));
}

}  // namespace
}  // namespace berm
