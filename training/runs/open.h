#pragma once

#include <memory>
#include <string>

#include "scenarios/recording/playback.h"
#include "scenarios/spec/run_options.h"
#include "scenarios/spec/scenario.h"

// Where every run begins. What these give is watched for hazards, and marked if it is an exercise.

namespace berm {

/// By a built-in name or a path.
Scenario load_scenario(const std::string& name, const RunOptions& options = {});

/// From what an earlier reading kept.
Scenario reload_scenario(ScenarioInputs inputs, int threads);

/// A scenario under its script, or a recording under its levers from a step on.
Run open_run(const std::string& name, const RunOptions& options, Step from = 0);

/// Takes a scenario's name or path, or a recording's path.
std::unique_ptr<Playback> open_playback(const std::string& name, const RunOptions& options);

}  // namespace berm
