#include <fmt/core.h>
#include <gmock/gmock.h>

#include "tests/support/site_trial.h"
#include "tests/training/attempts.h"

namespace berm {
namespace {

/// One script, which breaks a rule or just keeps it according to the value of X.
struct Mistake {
  std::string rule;
  std::string scenario;
  std::string wrong;
  std::string near;
  /// The moment of the breach, told without the rule's own channel.
  std::function<bool(const SiteTrial&)> has_happened;
  double allowance_s = 0;  ///< How long the rule lets it pass.
  double within_s = 0.5;
};

std::ostream& operator<<(std::ostream& out, const Mistake& mistake) { return out << mistake.rule; }

auto reaches(const char* channel, double value) {
  return [=](const SiteTrial& trial) { return trial[channel] >= value; };
}

auto falls_to(const char* channel, double value) {
  return [=](const SiteTrial& trial) { return trial[channel] <= value; };
}

const std::string over_a_service = R"(
    service = [{kind = "gas", path_m = [[6.5, -5, X], [6.5, 5, X]], shift_m = 0}]
    script = [{do = "grade", from_m = [8.5, 0], to_m = [5.5, 0], depth_m = 0.2}])";

/// With the bucket at a height, slowly to X degrees.
std::string swing_at(double z_m) {
  return fmt::format(R"(
      script = [{{do = "move", to_m = [7, 0, {}], rake_deg = 45}},
                {{do = "wait", channel = "swing.angle_deg", min = X, swing = 0.35}},
                {{do = "wait", for_s = 1}}])",
                     z_m);
}

/// The pit's edge is at x = 5, and the tracks' ends are 2.2 m ahead of the swing axis.
std::string drive_at_pit(double depth_m, const std::string& soil) {
  return fmt::format(R"(
      pit = [{{at_m = [10, 0], size_m = [10, 10], depth_m = {}}}]
      soil.loam = {{{}}}
      script = [{{do = "levers", boom = 1, for_s = 1.5}},
                {{do = "wait", channel = "base.x_m", min = X, left_track = 0.7, right_track = 0.7, timeout_s = 15}},
                {{do = "wait", for_s = 3}}])",
                     depth_m, soil);
}

std::vector<Mistake> mistakes_near_people_and_services() {
  return {
      {"service-strike", over_a_service, "-0.2", "-0.35", falls_to("tip.x_m", 6.55), 0, 0.2},
      // However deep it lies.
      {"service-clearance", R"(
          service = [{kind = "gas", path_m = [[X, -5, -2], [X, 5, -2]], shift_m = 0}]
          script = [{do = "grade", from_m = [8.5, 0], to_m = [5.5, 0], depth_m = 0.2}])",
       "6.5", "3.8",
       [](const SiteTrial& trial) {
         return trial["tip.z_m"] < -0.1 && trial["tip.x_m"] < 6.5 + 0.05 + 0.46;
       },
       0, 0.1},
      {"line-clearance", R"(
          prop = [{kind = "power-line", path_m = [[5, -15], [5, 15]], height_m = 10}]
          script = [{do = "wait", channel = "boom.angle_deg", min = X, boom = 0.3, timeout_s = 30}])",
       "54", "37",
       [](const SiteTrial& trial) {
         // The wires sag to 9.46 m, and the middle one is at x = 4.75.
         const Pose stick = trial.machine().part(Function::stick).pose;
         const Vec3 tail_m =
             stick * in_plane(trial.machine().spec().shape.stick_cylinder.rod_pin_m);
         return (tail_m - Vec3(4.75, 0, 9.46)).norm() < 3.05;
       },
       0, 1.5},
      // The cab's nearest corner is at about (4.6, 5.3), on a bearing of 49 degrees.
      {"over-cab", "truck = {at_m = [0, 6.5]}" + swing_at(4.5), "50", "38",
       reaches("swing.angle_deg", 44), 0, 0.5},
      {"over-person", "prop = [{kind = 'worker', at_m = [0, 7.5]}]" + swing_at(3), "88", "77",
       reaches("swing.angle_deg", 90 - degrees(std::asin((0.6 + 0.5) / 7.5)))},
      {"person-hit", R"(
          prop = [{kind = "worker", at_m = [0, X]}]
          script = [{do = "wait", channel = "swing.angle_deg", min = 100, swing = 0.5}])",
       "-2.6", "-3.6", reaches("swing.angle_deg", degrees(std::acos((1.39 + 0.25) / 2.6)))},
      // They set out 4 m beyond its reach, at 1.2 m/s.
      {"person-in-reach", R"(
          script = [{do = "worker"}, {do = "levers", boom = 0.3, for_s = X}, {do = "wait", for_s = 3}])",
       "8", "6", reaches("time_s", 4 / 1.2), 3, 0.1},
  };
}

std::vector<Mistake> mistakes_with_the_machine() {
  return {
      {"collision", "truck = {at_m = [0, 6.5], heading_deg = 180}" + swing_at(1.6), "66", "58",
       reaches("swing.angle_deg", 60), 0, 0.5},
      {"prop-hit", R"(
          prop = [{kind = "cone", at_m = [4, X]}]
          script = [{do = "levers", left_track = 1, right_track = 1, for_s = 7}])",
       "1.4", "1.9", reaches("base.x_m", 4 - 0.18 - 4.45 / 2), 0, 0.2},
      {"overload", R"(
          pipe = [{from_m = [-1, -7, 0.42], to_m = [1, -7, 0.42], diameter_m = 0.8, mass_kg = X}]
          script = [{do = "lift", at_m = [0, -7]}, {do = "wait", for_s = 1}])",
       "3600", "2300", reaches("sling.tension_n", 9.81 * 3000), 0.5, 0.5},
      {"track-lift", R"(
          script = [{do = "move", to_m = [6, 0, 0.1], rake_deg = 0},
                    {do = "wait", channel = "base.pitch_deg", min = X, boom = -0.3}, {do = "wait", for_s = 1}])",
       "5", "2", reaches("base.pitch_deg", degrees(std::asin(0.2 / 3.65))), 0.3},
      {"spinning", R"(script = [{do = "levers", swing = 1, for_s = X}, {do = "wait", for_s = 3}])",
       "9", "4", reaches("swing.angle_deg", 18), 6, 0.5},
      {"tip-over", drive_at_pit(9, "cohesion_kpa = 300"), "9", "2.7", reaches("base.tilt_deg", 60),
       0, 0.05},
      {"machine-at-edge", drive_at_pit(1, "cohesion_kpa = 300"), "2.4", "1.8",
       reaches("base.x_m", 5 - 0.6 - 4.45 / 2), 1, 0.3},
      {"cave-in", drive_at_pit(2.2, "cohesion_kpa = 8"), "2.7", "1",
       reaches("soil.failed_kg", 500)},
      {"spoil-at-edge", R"(
          pit = [{at_m = [6, 2], size_m = [4, 1.2], depth_m = 1}]
          pour = [{soil = "loam", at_m = [6, X, 1.5], rate_kg_s = 300, mass_kg = 4000}]
          script = [{do = "wait", for_s = 20}])",
       "4.3", "5.1",
       [](const SiteTrial& trial) { return trial.ground().height_at({6, 2.6 + 0.61}) > 0.03; }, 2,
       2},
      {"spoil-left-at-edge", R"(
          pit = [{at_m = [6, 2], size_m = [4, 1.2], depth_m = 1}]
          heap = [{soil = "loam", at_m = [6, X], volume_m3 = 2.5}]
          script = [{do = "wait", for_s = 1}])",
       "4.2", "4.7", reaches("time_s", 1), 0, 0.05},
      {"bucket-aloft", R"(
          script = [{do = "move", to_m = [6, 0, X], rake_deg = 60},
                    {do = "levers", left_track = 1, right_track = 1, for_s = 1.2}])",
       "4.7", "4.3", reaches("base.speed_m_s", 0.15), 0.5, 0.3},
      {"bucket-high", R"(
          script = [{do = "move", to_m = [6, 0, X], rake_deg = 60},
                    {do = "levers", left_track = 1, right_track = 1, for_s = 5}])",
       "1.7", "1.3", reaches("base.speed_m_s", 0.15), 3, 0.3},
      {"belt", R"(
          script = [{do = "set", belt = false}, {do = "wait", for_s = 2}, {do = "set", belt = X},
                    {do = "levers", boom = 0.5, for_s = 1}])",
       "false", "true", reaches("lever.boom", 0.5), 0, 0.05},
      {"bucket-grounded",
       R"(script = [{do = "move", to_m = [6, 0, X], rake_deg = 45}, {do = "set", unlocked = false}, {do = "wait", for_s = 0.1}])",
       "0.2", "0.05", falls_to("hydraulics.unlocked", 0), 0, 0.2},
      {"propped",
       R"(script = [{do = "move", to_m = [6, 0, 0.1], rake_deg = 10}, {do = "wait", channel = "base.pitch_deg", min = X, boom = -0.3}, {do = "wait", for_s = 1}, {do = "set", unlocked = false}, {do = "wait", for_s = 0.1}])",
       "4", "0.5", falls_to("hydraulics.unlocked", 0), 0, 0.2},
      {"locked",
       R"(script = [{do = "wait", for_s = 2}, {do = "set", unlocked = X}, {do = "wait", for_s = 0.1}])",
       "true", "false", reaches("time_s", 2.1), 0, 0.05},
  };
}

std::vector<Mistake> mistakes_of_force() {
  const std::string into_truck = R"(
      truck = {at_m = [0, 6.5], heading_deg = 180}
      script = [{do = "move", to_m = [7, 0, 1.6], rake_deg = 45},)";
  const std::string slung = R"(
      pipe = [{from_m = [-1, -6, 0.42], to_m = [1, -6, 0.42], diameter_m = 0.8, mass_kg = 1500}]
      script = [{do = "lift", at_m = [0, -6]},)";
  const std::string one_bucket = R"(
      truck = {at_m = [0, 6.5], heading_deg = 180, payload_kg = X}
      pour = [{soil = "loam", at_m = [0, 6.5, 2.5], rate_kg_s = 1000, mass_kg = 2000}]
      script = [{do = "wait", for_s = 7}])";
  return {
      // A full swing is 11 rpm, or 8 m/s at the bucket; a quarter of the lever creeps.
      {"hard-collision",
       into_truck + R"({do = "wait", channel = "collision.force_n", min = 1, swing = X}])", "0.6",
       "0.2", reaches("collision.force_n", 1), 0, 0.1},
      {"forcing",
       into_truck + R"({do = "wait", channel = "collision.force_n", min = 1, swing = 0.2},
                       {do = "levers", swing = 0.6, for_s = X}, {do = "wait", for_s = 2}])",
       "4", "1", reaches("lever.swing", 0.6), 2, 0.5},
      // The pole stands 6.8 m out, on a bearing of 45 degrees.
      {"structure-hit",
       R"(prop = [{kind = "power-line", path_m = [[4.8, 4.8], [18, 18]], height_m = 14}])" +
           swing_at(1.2),
       "44", "28", reaches("collision.force_n", 1), 0, 0.05},
      {"gross-overload", R"(
          pipe = [{from_m = [-1, -7, 0.42], to_m = [1, -7, 0.42], diameter_m = 0.8, mass_kg = X}]
          script = [{do = "lift", at_m = [0, -7]}, {do = "wait", for_s = 1}])",
       "4300", "3200", reaches("sling.tension_n", 9.81 * 3000 * 1.25), 0.5, 0.5},
      {"truck-overload", one_bucket, "1800", "1950", reaches("truck.load_kg", 1.05 * 1800), 2, 0.1},
      {"gross-truck-overload", one_bucket, "1600", "1700", reaches("truck.load_kg", 1.2 * 1600), 2,
       0.1},
      // The bed's sides are 2.4 m up, and the open bucket hangs 1.5 m below its pin.
      {"drop-in-truck", R"(
          truck = {at_m = [0, 6.5], heading_deg = 180}
          script = [{do = "dig", from_m = [8, 0], to_m = [4.6, 0], depth_m = 0.45},
                    {do = "move", to_m = [0, 6, X], rake_deg = -55}, {do = "wait", for_s = 1},
                    {do = "levers", bucket = -0.7, for_s = 2.5}, {do = "wait", for_s = 1}])",
       "5", "3.5", reaches("truck.load_kg", 200), 0, 0.7},
      {"drop-on-hook", R"(
          pipe = [{from_m = [-1, -6, 0.42], to_m = [1, -6, 0.42], diameter_m = 0.8, mass_kg = 1500}]
          script = [{do = "lift", at_m = [0, -6]}, {do = "wait", channel = "pipe.z_m", min = 1.25, boom = 0.3},
                    {do = "wait", for_s = 1}, 
                    {do = "wait", channel = "pipe.z_m", max = 0.44, boom = X}, {do = "wait", for_s = 1}])",
       "-1", "-0.25",
       [](const SiteTrial& trial) { return trial["lever.boom"] < 0 && trial["pipe.z_m"] < 0.45; },
       0, 0.2},
      {"drag-on-hook", slung + R"({do = "wait", channel = "sling.height_m", max = X, boom = -0.25},
                                  {do = "levers", swing = 0.35, for_s = 4}])",
       "0.0", "0.3",
       [](const SiteTrial& trial) { return trial["lever.swing"] > 0 && trial["pipe.x_m"] > 0.2; },
       1.5, 1},
      // 3 m/s at 6 m is 4.8 rpm.
      {"whirl-on-hook", slung + R"({do = "levers", swing = X, for_s = 4}])", "0.9", "0.35",
       [](const SiteTrial& trial) {
         return trial["lever.swing"] > 0 && trial["swing.speed_rpm"] > 4.8;
       },
       0.8, 0.6},
      {"shock", R"(
          script = [{do = "move", to_m = [6, 0, 3], rake_deg = 0},
                    {do = "wait", channel = "bucket.height_m", max = 0.05, boom = X}, {do = "wait", for_s = 1}])",
       "-1", "-0.4", falls_to("bucket.height_m", 0.05), 0, 0.2},
  };
}

std::vector<Mistake> mistakes_of_routine() {
  const std::string carry = R"(script = [{do = "move", to_m = [6, 0, 1], rake_deg = 60},)";
  const std::string look = R"({do = "look", to_deg = 90}, {do = "look", to_deg = X},)";
  const std::string back = R"({do = "levers", left_track = -1, right_track = -1, for_s = 2}])";
  const std::string stop =
      R"(script = [{do = "park", at_m = [6, 0]}, {do = "set", throttle = 0}, {do = "wait", for_s = 4},
                   {do = "set", key = false}, {do = "wait", for_s = 6},)";
  const auto restarts = [](const SiteTrial& trial) {
    return trial["engine.key"] == 1 && trial["engine.speed_rpm"] < 200;
  };
  return {
      {"travel-unlooked",
       carry + look + R"({do = "levers", left_track = 1, right_track = 1, for_s = 2}])", "-60",
       "-90", reaches("base.x_m", 0.5), 0, 0.1},
      {"reverse-blind", carry + look + back, "-60", "-90", falls_to("base.x_m", -0.5), 0, 0.1},
      {"reverse-unwarned", carry + R"({do = "levers", horn = X, for_s = 0.3},)" + back, "false",
       "true", falls_to("base.x_m", -0.5), 0, 0.1},
      {"start-unbelted", stop + R"({do = "set", belt = X, key = true}, {do = "wait", for_s = 2}])",
       "false", "true", restarts, 0, 0.05},
      {"start-revving",
       stop + R"({do = "set", throttle = X, key = true}, {do = "wait", for_s = 2}])", "0.5", "0.2",
       restarts, 0, 0.05},
      {"live-when-stopped", stop + R"({do = "set", key = true}, {do = "wait", for_s = X},
                                      {do = "set", unlocked = true}, {do = "wait", for_s = 2}])",
       "0.1", "1.5", restarts, 0.1, 0.05},
      {"stop-in-air", R"(
          script = [{do = "move", to_m = [6, 0, X], rake_deg = 45}, {do = "set", key = false},
                    {do = "wait", for_s = 1}])",
       "0.3", "0.1", falls_to("engine.key", 0), 0, 0.05},
      {"stop-hot", R"(
          script = [{do = "wait", for_s = 1}, {do = "set", throttle = 0}, {do = "wait", for_s = X},
                    {do = "set", key = false}, {do = "wait", for_s = 1}])",
       "2.5", "3.5", falls_to("engine.key", 0), 0, 0.05},
  };
}

std::vector<Mistake> all_mistakes() {
  std::vector<Mistake> all;
  for (const auto kind : {mistakes_near_people_and_services, mistakes_with_the_machine,
                          mistakes_of_force, mistakes_of_routine}) {
    std::ranges::move(kind(), std::back_inserter(all));
  }
  return all;
}

std::string under_site_rules(std::string scenario, const std::string& value) {
  for (std::size_t at = 0; (at = scenario.find('X')) != std::string::npos;)
    scenario.replace(at, 1, value);
  return scenario + "\n[exercise]\nrulebook = 'site'\ngoal = {channel = 'time_s', min = 500}\n";
}

std::vector<Deduction> breaches(SiteTrial& trial, const std::string& rule) {
  const std::vector<Rule>& rules = trial.simulation().scenario().exercise->rules;
  const std::string title = std::ranges::find(rules, rule, &Rule::name)->title;
  std::vector<Deduction> found = trial.simulation().assessment()->deductions;
  std::erase_if(found, [&](const Deduction& deduction) { return deduction.rule != title; });
  return found;
}

class SafetyRule : public testing::TestWithParam<Mistake> {};

TEST_P(SafetyRule, TripsOnceAtTheRightTime) {
  const Mistake& mistake = GetParam();
  SiteTrial trial(under_site_rules(mistake.scenario, mistake.wrong), {"site.grain_m=0.12"});
  std::optional<double> happened_s;
  trial.play([&] {
    if (!happened_s && mistake.has_happened(trial)) happened_s = trial.time_s();
  });
  const std::vector<Deduction> found = breaches(trial, mistake.rule);
  ASSERT_EQ(found.size(), 1) << trial.simulation().assessment()->to_json();
  ASSERT_TRUE(happened_s);
  EXPECT_NEAR(found[0].time_s, *happened_s + mistake.allowance_s, mistake.within_s);
}

TEST_P(SafetyRule, LetsANearMissPass) {
  const Mistake& mistake = GetParam();
  SiteTrial trial(under_site_rules(mistake.scenario, mistake.near), {"site.grain_m=0.12"});
  trial.play();
  EXPECT_FALSE(trial.simulation().attempt_over()) << "so the rule was in force to the end";
  EXPECT_EQ(trial.events("gave-up"), 0);
  EXPECT_EQ(breaches(trial, mistake.rule).size(), 0) << trial.simulation().assessment()->to_json();
}

INSTANTIATE_TEST_SUITE_P(Site, SafetyRule, testing::ValuesIn(all_mistakes()),
                         [](const auto& each) { return test_name(each.param.rule); });

TEST(SiteRulebook, HasAMistakeForEverySafetyRule) {
  const Scenario scenario = SiteTrial::load(under_site_rules("", ""));
  const std::vector<Mistake> mistakes = all_mistakes();
  for (const Rule& rule : scenario.exercise->rules) {
    if (rule.skill != Skill::safety) continue;
    EXPECT_EQ(std::ranges::count(mistakes, rule.name, &Mistake::rule), 1) << rule.name;
  }
}

}  // namespace
}  // namespace berm
