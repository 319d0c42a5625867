#include "training/runs/open.h"

#include <utility>

#include "scenarios/files/scenario_file.h"
#include "scenarios/recording/opening.h"
#include "scenarios/simulation/simulation.h"
#include "training/assessor/assessor.h"

namespace berm {

Scenario load_scenario(const std::string& name, const RunOptions& options) {
  return load_scenario(name, options, make_assessor);
}

Scenario reload_scenario(ScenarioInputs inputs, int threads) {
  return reload_scenario(std::move(inputs), threads, make_assessor);
}

Run open_run(const std::string& name, const RunOptions& options, Step from) {
  return open_run(name, options, from, make_assessor);
}

std::unique_ptr<Playback> open_playback(const std::string& name, const RunOptions& options) {
  return open_playback(name, options, make_assessor);
}

}  // namespace berm
