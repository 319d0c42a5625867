#include "scenarios/files/rule_file.h"

#include <fmt/core.h>

#include <algorithm>

#include "io/names.h"
#include "scenarios/spec/expectation.h"

namespace berm {
namespace {

constexpr int rulebook_format = 1;
constexpr int deepest_rulebook = 8;
constexpr std::size_t max_rules = 1000;
constexpr std::size_t max_reminders = 100;  ///< In one file.
constexpr std::size_t max_conditions = 20;
constexpr Range points_range{0, 100};

std::string control_named(const Table& table, Table::Key key, const std::string& typed,
                          ControlNames known) {
  std::string name = lower_case(typed);
  if (std::ranges::count(known, name) == 0) {
    table.fail(key, fmt::format("there is no control '{}'{}", name, did_you_mean(name, known)));
  }
  return name;
}

void read_bounds(const Table& table, Condition& condition) {
  if (const auto min = table.optional_real("min", any_number)) condition.min = min;
  if (const auto max = table.optional_real("max", any_number)) condition.max = max;
  if (!condition.min && !condition.max) table.fail("channel", "a channel needs min or max");
  if (condition.min && condition.max && *condition.min > *condition.max) {
    table.fail("max", "max is less than min");
  }
}

std::string unit_of_channel(const std::string& channel) {
  using Unit = std::pair<const char*, const char*>;
  for (const auto& [ending, unit] :
       {Unit{"_m_s", "m/s"}, Unit{"_m3_h", "m³/h"}, Unit{"_l_m3", "L/m³"}, Unit{"_m3", "m³"},
        Unit{"_m", "m"}, Unit{"_s", "s"}, Unit{"_kg", "kg"}, Unit{"_deg", "degrees"},
        Unit{"_n", "N"}, Unit{"_mpa", "MPa"}, Unit{"_l", "L"}, Unit{"_rpm", "rpm"}}) {
    if (channel.ends_with(ending)) return unit;
  }
  return "";
}

void read_breach(const Table& table, Rule& rule) {
  if (table.has("event")) {
    if (table.has("channel")) table.fail("event", "a rule has a channel or an event, not both");
    rule.event = read_event_kind(table);
    rule.limit.reset();
  } else if (table.has("channel") || (rule.event.empty() && !rule.limit)) {
    rule.limit = read_condition(table);
    rule.unit = unit_of_channel(rule.limit->channel);
    rule.event.clear();
  } else if (rule.limit) {
    const Condition before = *rule.limit;
    read_bounds(table, *rule.limit);
    // A bound that is moved past the worst takes the worst along.
    if (rule.worst && rule.limit->holds(*rule.worst)) {
      const bool is_high = *rule.worst > before.bound_near(*rule.worst);
      *rule.worst +=
          (is_high ? *rule.limit->max : *rule.limit->min) - before.bound_near(*rule.worst);
    }
  }
  if (table.has("when")) rule.when = read_conditions(table, "when");
  if (!rule.limit) {
    rule.except = table.text("except", rule.except);
    return;
  }
  rule.at_end = table.choice("of", {"any", "final"}, rule.at_end ? 1 : 0) == 1;
  rule.lasting = steps(table.real("for_s", time_range_s, seconds(rule.lasting)));
  if (const auto again_s = table.optional_real("again_s", {step_s, time_range_s.max})) {
    rule.again = steps(*again_s);
  }
  rule.unit = table.text("unit", rule.unit);
  if (const auto worst = table.optional_real("worst", any_number)) rule.worst = worst;
  if (rule.worst && !rule.at_end) table.fail("worst", "worst goes with of = \"final\"");
  if (rule.worst && rule.limit->holds(*rule.worst)) {
    table.fail("worst",
               fmt::format("worst, which is {:g}, must lie beyond min or max", *rule.worst));
  }
}

/// Keys that the table leaves out keep the values of `rule`.
Rule read_rule(const Table& table, Rule rule) {
  read_breach(table, rule);
  if (rule.title.empty()) rule.title = rule.limit ? rule.limit->channel : rule.event;
  rule.title = table.text("title", rule.title);
  rule.skill = static_cast<Skill>(table.choice("skill", {skill_names.begin(), skill_names.end()},
                                               static_cast<std::size_t>(rule.skill)));
  // An amendment that names a deduction takes the place of a failure.
  rule.fails = table.flag("fail", rule.fails && !table.has("deduct"));
  const bool priced = rule.fails || rule.points > 0 || table.has("fail");
  rule.points =
      table.real("deduct", points_range, priced ? std::optional(rule.points) : std::nullopt);
  if (const auto most = table.optional_real("most", points_range)) rule.most = most;
  rule.advice = table.text("advice", rule.advice);
  rule.practise = table.text("practise", rule.practise);
  return rule;
}

void apply_rules(const std::vector<Table>& tables, std::vector<Rule>& rules) {
  for (const Table& table : tables) {
    const std::string name = lower_case(table.text("name", ""));
    const auto known = name.empty() ? rules.end() : std::ranges::find(rules, name, &Rule::name);
    const bool off = table.flag("off", false);
    if (known == rules.end() && !name.empty() && !table.has("event") && !table.has("channel")) {
      std::vector<std::string> names;
      std::ranges::transform(rules, std::back_inserter(names), &Rule::name);
      table.fail("name",
                 fmt::format("there is no rule '{}' to amend{}", name, did_you_mean(name, names)));
    }
    Rule rule = read_rule(table, known == rules.end() ? Rule{} : *known);
    rule.name = name;
    const auto place = known == rules.end() ? known : rules.erase(known);
    if (!off) rules.insert(place, std::move(rule));
    if (rules.size() > max_rules) {
      table.fail({}, fmt::format("an exercise has at most {} rules", max_rules));
    }
  }
}

Reminder read_reminder(const Table& table, ControlNames controls) {
  Reminder reminder{{}, read_conditions(table, "when"), read_instruction(table, controls)};
  if (table.has("before"))
    reminder.before = control_named(table, "before", table.text("before"), controls);
  if (reminder.when.empty()) {
    table.reject_own_unknown_keys();
    table.fail("text", "a reminder needs when, to say for how long it is shown");
  }
  return reminder;
}

/// `settings` is the table that may hold the safety allowance.
void amend(const Table& file, const Table& settings, ControlNames controls, Rulebook& rulebook) {
  apply_rules(file.tables("rule"), rulebook.rules);
  for (const Table& table : file.tables("reminder", max_reminders)) {
    rulebook.reminders.push_back(read_reminder(table, controls));
  }
  if (const auto points = settings.optional_real("safety_allowance", points_range)) {
    rulebook.safety_allowance = points;
  }
}

void apply_rulebook(const Table& book, int depth, ControlNames controls, Rulebook& rulebook) {
  book.require_format(rulebook_format);
  if (book.has("base")) {
    if (depth == deepest_rulebook) {
      book.fail("base",
                fmt::format("rulebooks build on each other in a loop, or over {} deep", depth));
    }
    apply_rulebook(book.open("base", Kind::rulebook), depth + 1, controls, rulebook);
  }
  amend(book, book, controls, rulebook);
}

}  // namespace

Condition read_condition(const Table& table) {
  Condition condition;
  condition.channel = table.text("channel");
  condition.where = table.where("channel");
  read_bounds(table, condition);
  return condition;
}

std::vector<Table> condition_tables(const Table& table, Table::Key key) {
  return table.table_or_tables(key, max_conditions);
}

Conditions read_conditions(const Table& table, Table::Key key) {
  Conditions conditions;
  std::ranges::transform(condition_tables(table, key), std::back_inserter(conditions),
                         read_condition);
  return conditions;
}

CoachingStep read_instruction(const Table& table, ControlNames controls) {
  CoachingStep step;
  step.text = table.text("text");
  if (table.has("controls")) step.controls = table.texts("controls");
  for (std::string& name : step.controls) name = control_named(table, "controls", name, controls);
  return step;
}

Rulebook read_rulebook(const Table& file, ControlNames controls) {
  Rulebook rulebook;
  const Table exercise = file.table("exercise");
  if (exercise.has("rulebook")) {
    apply_rulebook(exercise.open("rulebook", Kind::rulebook), 1, controls, rulebook);
  }
  amend(file, exercise, controls, rulebook);
  return rulebook;
}

}  // namespace berm
