#pragma once

#include <optional>
#include <string>
#include <vector>

#include "scenarios/spec/assessment.h"
#include "sim/core/geometry.h"
#include "sim/core/units.h"

namespace berm {

/// Bounds on a channel, both ends included.
struct Condition {
  std::string channel;
  std::optional<double> min;
  std::optional<double> max;
  std::string where;  ///< File and line.

  [[nodiscard]] bool holds(double value) const {
    return value >= min.value_or(value) && value <= max.value_or(value);
  }
  /// The bound that a value has passed, or else the nearer one.
  [[nodiscard]] double bound_near(double value) const {
    if (min && max) return value < (*min + *max) / 2 ? *min : *max;
    return min ? *min : *max;
  }
  /// How far a value lies outside that bound; negative within.
  [[nodiscard]] double beyond(double value) const {
    const double off = std::abs(value - bound_near(value));
    return holds(value) ? -off : off;
  }
};

/// Holds when every one of them does, and so always when it is empty.
using Conditions = std::vector<Condition>;

/// One of the things that an exercise asks for.
struct GoalPart {
  Condition condition;
  bool keep = false;   ///< It must still hold at the end. Otherwise only overshooting undoes it.
  std::string advice;  ///< For an attempt that ends without it.
};

/// Broken by each event of a kind, or else by a channel that leaves its bounds.
struct Rule {
  std::string name;  ///< By which an exercise amends its rulebook; may be empty.
  std::string title;
  Skill skill = Skill::safety;
  std::string event;
  std::string except;  ///< An event whose detail ends in this is let pass.
  std::optional<Condition> limit;
  Conditions when;  ///< Unless these hold, the rule does not apply.
  bool at_end = false;
  Step lasting = 0;           ///< A shorter breach is let pass.
  std::optional<Step> again;  ///< A breach that goes on is charged afresh after this long.
  double points = 0;
  std::optional<double> worst;  ///< With it, the points grow from none at the bound to all here.
  std::optional<double> most;   ///< That all of its breaches together can cost.
  bool fails = false;
  std::string unit;  ///< In which the channel is reported; "%" is of a share.
  std::string advice;
  std::string practise;
};

/// A place that coaching points to.
struct Target {
  Vec3 at_m = Vec3::Zero();
  bool in_plan = false;  ///< Its height is that of the ground, and is not judged.
  double within_m = 0;
  std::string part;  ///< Such as "tip", whose channels must come there; may be empty.
};

/// One instruction, which stands until it has been carried out.
struct CoachingStep {
  std::string text;
  std::vector<std::string> controls;  ///< Shown with the key or button that works each.
  std::optional<Target> target;
  Conditions until;
  Step lasting = 0;
  std::string where;
};

/// Takes the place of the step in hand for as long as following that would break a rule.
struct Reminder {
  std::string before;  ///< One of the step's controls. If it is empty, any step will do.
  Conditions when;
  CoachingStep shown;  ///< Its text and controls.
};

/// How an attempt is marked.
struct Rulebook {
  std::vector<Rule> rules;
  std::vector<Reminder> reminders;  ///< The first that applies is shown.
  /// The most points that safety faults may cost in an attempt that passes.
  std::optional<double> safety_allowance;
};

struct Exercise : Rulebook {
  std::string name;
  std::string version;  ///< Changes with anything that bears on the task or its marking.
  std::string machine;
  int order = 0;  ///< In the course.
  std::string briefing;
  std::string goal_text;
  std::vector<GoalPart> goal;
  double pass_score = 70;
  Step time_limit = 0;
  bool aids = true;  ///< False: no coaching, guidance, outside camera or live score.
  std::vector<CoachingStep> steps;
  std::optional<Assessment> par;  ///< The expert's, on this version.
};

}  // namespace berm
