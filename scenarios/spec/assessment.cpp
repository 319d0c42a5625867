#include "scenarios/spec/assessment.h"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "sim/core/input_error.h"

// Records keep assessments by these names, so never rename one or change its meaning.

namespace berm {

NLOHMANN_JSON_SERIALIZE_ENUM(Skill, {{Skill::safety, "safety"},
                                     {Skill::quality, "quality"},
                                     {Skill::production, "production"},
                                     {Skill::handling, "handling"}})
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(Deduction, rule, skill, time_s, points, fails,
                                                detail, advice)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(Cycle, start_s, dig_s, carry_s, dump_s, return_s,
                                                fill, payload_kg, spill_kg)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(Note, time_s, text)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(Practice, topic, advice, exercise)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(Assessment, exercise, title, version, machine, seed,
                                                time_s, score, pass_score, goal_reached, caveats,
                                                deductions, cycles, figures, notes, practise)

namespace {

template <class Read>
auto read_assessment(std::string_view text, Read read) {
  try {
    return read(nlohmann::json::parse(text));
  } catch (const nlohmann::json::exception& error) {
    throw InputError(std::string("the assessment is damaged: ") + error.what());
  }
}

Assessment assessment_in(const nlohmann::json& json) {
  std::ignore = json.at("score");
  return json.get<Assessment>();
}

}  // namespace

bool Assessment::met_standard() const {
  return goal_reached && score >= pass_score && std::ranges::none_of(deductions, &Deduction::fails);
}

std::string Assessment::to_json() const {
  nlohmann::json json = *this;
  json["passed"] = passed();
  return json.dump(1, ' ', false, nlohmann::json::error_handler_t::replace) + '\n';
}

Assessment Assessment::from_json(std::string_view json) {
  return read_assessment(json, assessment_in);
}

std::optional<Assessment> Assessment::from_summary(std::string_view json) {
  if (json.empty()) return std::nullopt;
  return read_assessment(json, [](const nlohmann::json& summary) {
    return summary.contains("assessment") ? std::optional(assessment_in(summary["assessment"]))
                                          : std::nullopt;
  });
}

}  // namespace berm
