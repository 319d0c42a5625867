#pragma once

#include <string>

#include "scenarios/spec/run_options.h"
#include "scenarios/spec/scenario.h"

namespace berm {

/// By a built-in name or a path.
Scenario load_scenario(const std::string& name, const RunOptions& options, MonitorFactory monitor);

/// From what an earlier reading kept.
Scenario reload_scenario(ScenarioInputs inputs, int threads, MonitorFactory monitor);

}  // namespace berm
