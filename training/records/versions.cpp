#include "training/records/versions.h"

#include <algorithm>

#include "io/names.h"
#include "scenarios/spec/scenario.h"
#include "sim/core/input_error.h"
#include "training/runs/open.h"

namespace berm {
namespace {

/// Empty if there is none.
std::string installed_version(const std::string& exercise) {
  // The name is from someone else's file, so it must not be taken for a path.
  if (std::ranges::count(list_names(Kind::exercise), exercise, lower_case) == 0) return "";
  try {
    const Scenario scenario = load_scenario(exercise);
    return scenario.exercise ? scenario.exercise->version : "";
  } catch (const InputError&) {
    return "";
  }
}

}  // namespace

bool InstalledVersions::is_earlier(const AttemptRecord& attempt) {
  if (!attempt.counts()) return false;
  const Assessment& result = *attempt.assessment;
  const auto [installed, is_new] = by_name_.try_emplace(result.exercise);
  if (is_new) installed->second = installed_version(result.exercise);
  return !installed->second.empty() && installed->second != result.version;
}

}  // namespace berm
