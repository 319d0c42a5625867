#include "scenarios/files/exercise_file.h"

#include <fmt/core.h>
#include <xxhash.h>

#include "io/names.h"
#include "scenarios/files/cab_file.h"
#include "scenarios/files/rule_file.h"
#include "scenarios/files/site_file.h"
#include "sim/core/input_error.h"
#include "vehicles/kinds/kinds.h"

namespace berm {
namespace {

constexpr double usual_time_limit_s = 900;
constexpr double usual_within_m = 0.3;
constexpr int last_in_course = 1000;

Target read_target(const Table& step, const Site& site) {
  Target target;
  target.in_plan = step.reals("at_m", coordinate_range_m).size() < 3;
  if (target.in_plan) {
    const Vec2 at_m = point_on_site(step, "at_m", site.grid);
    target.at_m = at_height(at_m, site.relief->height_at(at_m));
  } else {
    target.at_m = point_over_site(step, "at_m", site.grid);
  }
  target.within_m = step.real("within_m", {0.01, 100}, usual_within_m);
  target.part = step.text("bring", "");
  return target;
}

CoachingStep read_coaching_step(const Table& table, const Site& site, ControlNames controls) {
  CoachingStep step = read_instruction(table, controls);
  step.where = table.where("bring");
  step.lasting = steps(table.real("for_s", time_range_s, 0));
  if (table.has("at_m") || table.has("bring")) step.target = read_target(table, site);
  step.until = read_conditions(table, "until");
  if (step.until.empty() && !table.has("bring") && step.lasting == 0) {
    table.reject_own_unknown_keys();
    table.fail("text", "a step needs something to end it: until, bring or for_s");
  }
  return step;
}

GoalPart read_goal_part(const Table& table) {
  const Condition condition = read_condition(table);
  // Ground that was once on grade can be dug away again.
  return {condition, table.flag("keep", condition.channel.starts_with("design.")),
          table.text("advice", "")};
}

std::string version_of(const Table& file, const Scenario& scenario) {
  // The expert's method, the wording and the looks leave the task the same.
  std::string task =
      file.canonical({"format",  "seed",           "script",   "operator", "expect",
                      "camera",  "order",          "title",    "briefing", "goal_text",
                      "text",    "advice",         "practise", "controls", "unit",
                      "colour",  "paint",          "look",     "nebula",   "sun",
                      "day",     "dusk",           "night",    "planet",   "reminder",
                      "scenery", "terrain_picture"});
  // Of all scenery, only a street changes the ground.
  if (scenario.world.site.scenery == Scenery::street) task += "street";
  for (const auto& [key, survey] : scenario.inputs.surveys) {
    const std::vector<float>& z_m = survey->relief.z_m;
    task += std::to_string(XXH3_64bits(z_m.data(), z_m.size() * sizeof(float)));
  }
  return fmt::format("{:08x}", static_cast<std::uint32_t>(XXH3_64bits(task.data(), task.size())));
}

std::optional<Assessment> par_of(const Exercise& exercise, const ScenarioInputs& inputs) {
  if (inputs.par.empty()) return std::nullopt;
  try {
    Assessment par = Assessment::from_json(inputs.par);
    return par.version == exercise.version ? std::optional(std::move(par)) : std::nullopt;
  } catch (const InputError& error) {
    throw InputError(fmt::format("{}: {}", par_path(inputs.name).string(), error.what()));
  }
}

}  // namespace

std::filesystem::path par_path(std::filesystem::path exercise) {
  return exercise.replace_extension(".par.json");
}

Exercise read_exercise(const Table& file, const Scenario& scenario) {
  const Table table = file.table("exercise");
  const MachineSetup* machine = scenario.fleet.find("");
  if (machine == nullptr) table.fail({}, "an exercise needs a [machine]");
  const std::vector<std::string> controls =
      control_names(open_cab_file(machine->kind), machine->lever_names());
  const auto stem = [](const std::filesystem::path& name) {
    return lower_case(name.stem().string());
  };
  Exercise exercise;
  exercise.name = stem(scenario.inputs.name);
  exercise.machine = stem(file.table("machine").text("model", default_machine));
  exercise.order = table.whole("order", {0, last_in_course}, last_in_course);
  exercise.briefing = table.text("briefing", "");
  exercise.goal_text = table.text("goal_text", "");
  exercise.pass_score = table.real("pass_score", {0, 100}, exercise.pass_score);
  exercise.time_limit =
      steps(table.real("time_limit_s", {1, time_range_s.max}, usual_time_limit_s));
  exercise.aids = table.flag("aids", exercise.aids);
  for (const Table& step : table.tables("step")) {
    exercise.steps.push_back(read_coaching_step(step, scenario.world.site, controls));
  }
  static_cast<Rulebook&>(exercise) = read_rulebook(file, controls);
  std::ranges::transform(condition_tables(table, "goal"), std::back_inserter(exercise.goal),
                         read_goal_part);
  if (exercise.goal.empty()) {
    if (exercise.steps.empty()) {
      table.reject_own_unknown_keys();
      table.fail({}, "an exercise needs a goal, or [[exercise.step]] lines to be carried out");
    }
    exercise.goal.push_back({{"exercise.done", 1, std::nullopt, table.where()}, false, ""});
  }
  exercise.version = scenario.inputs.version;
  if (exercise.version.empty()) exercise.version = version_of(file, scenario);
  exercise.par = par_of(exercise, scenario.inputs);
  return exercise;
}

}  // namespace berm
