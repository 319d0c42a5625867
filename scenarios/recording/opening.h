#pragma once

#include <memory>
#include <string>

#include "scenarios/recording/playback.h"
#include "scenarios/spec/run_options.h"
#include "scenarios/spec/scenario.h"

// Each takes a scenario's name or path, or a recording's path.

namespace berm {

std::unique_ptr<Playback> open_playback(const std::string& name, const RunOptions& options,
                                        MonitorFactory monitor);

/// A scenario under its script, or a recording under its levers from a step on.
Run open_run(const std::string& name, const RunOptions& options, Step from, MonitorFactory monitor);

}  // namespace berm
