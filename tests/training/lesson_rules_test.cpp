#include <fmt/core.h>
#include <gmock/gmock.h>

#include "tests/training/attempts.h"
#include "training/runs/open.h"

namespace berm {
namespace {

/// A safety rule that an exercise adds to its rulebook, and a script for it with one blank.
struct Slip {
  std::string exercise;
  std::string rule;
  std::string script;
  std::string wrong;
  std::string near;
  std::string sign;  ///< The channel that tells the moment of the breach, by rising to `level`.
  double level = 0;
  double allowance_s = 0;
  std::vector<std::string> overrides{};
};

std::vector<Slip> all_slips() {
  const std::string start = "{{do='set', belt=true, key=true}}, {{do='wait', for_s=3}}, ";
  const std::string move = "{{do='set', unlocked=true}}, {{do='levers', boom=0.5, for_s=1}}";
  std::vector<Slip> slips{// The bank's flank is 11.3 degrees.
                          {"tracking",
                           "Crossed the slope at an angle",
                           "{{do='wait', channel='base.heading_deg', min={}, left_track=-0.7, "
                           "right_track=0.7}}, {{do='wait', for_s=2}}",
                           "150",
                           "120",
                           "base.heading_deg",
                           90 + degrees(std::asin(7 / 11.3)),
                           1,
                           {"machine.at_m=[10, 4]", "machine.heading_deg=90"}},
                          {"lifting", "Carried the load high",
                           "{{do='lift', at_m=[0, 5.5]}}, {{do='wait', channel='pipe.z_m', "
                           "min={}, boom=0.3, stick=-0.25}}, {{do='wait', for_s=1}}",
                           "2.4", "1.9", "pipe.z_m", 2.2}};
  const std::string looks = start + "{{do='look', to_deg=90}}, {{do='look', to_deg={}}}, " + move;
  const std::string hoots = start + "{{do='levers', horn={}, for_s=0.1}}, " + move;
  for (const char* exercise : {"start-up", "assessment"}) {
    slips.push_back(
        {exercise, "Moved without looking round", looks, "-80", "-90", "lever.boom", 0.5});
    slips.push_back(
        {exercise, "Moved without sounding the horn", hoots, "false", "true", "lever.boom", 0.5});
  }
  return slips;
}

/// When the rule was broken, each time less the moment of the sign.
std::vector<double> breaches_after_sign_s(const Slip& slip, const std::string& value) {
  std::vector<std::string> overrides = slip.overrides;
  overrides.push_back("script=[" + fmt::format(fmt::runtime(slip.script), value) + "]");
  Simulation simulation(load_exercise(slip.exercise, 1, overrides));
  double sign_s = std::numeric_limits<double>::infinity();
  while (const std::optional<Commands> commands = simulation.scripted()) {
    simulation.step(*commands);
    if (simulation.channel(slip.sign) >= slip.level)
      sign_s = std::min(sign_s, seconds(simulation.now()));
  }
  EXPECT_FALSE(simulation.attempt_over());
  const Assessment result = *simulation.assessment();
  std::vector<double> times_s;
  for (const Deduction& deduction : result.deductions) {
    if (deduction.rule == slip.rule) times_s.push_back(deduction.time_s - sign_s);
  }
  return times_s;
}

TEST(ExercisesOwnSafetyRules, TripOnceAtTheRightTimeAndLetANearMissPass) {
  for (const Slip& slip : all_slips()) {
    SCOPED_TRACE(slip.exercise + ": " + slip.rule);
    EXPECT_THAT(breaches_after_sign_s(slip, slip.wrong),
                testing::ElementsAre(testing::DoubleNear(slip.allowance_s, 0.5)));
    EXPECT_THAT(breaches_after_sign_s(slip, slip.near), testing::IsEmpty());
  }
}

TEST(ExercisesOwnSafetyRules, EachHaveASlip) {
  for (const std::string& name : list_names(Kind::exercise)) {
    const Scenario scenario = load_scenario(name);
    for (const Rule& rule : scenario.exercise->rules) {
      if (rule.skill != Skill::safety || !rule.name.empty()) continue;
      EXPECT_TRUE(std::ranges::any_of(
          all_slips(),
          [&](const Slip& slip) { return slip.exercise == name && slip.rule == rule.title; }))
          << name << ": " << rule.title;
    }
  }
}

}  // namespace
}  // namespace berm
