#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "io/input_files.h"
#include "scenarios/spec/clumsiness.h"
#include "scenarios/spec/exercise.h"
#include "scenarios/spec/expectation.h"
#include "scenarios/spec/monitor.h"
#include "scenarios/spec/run_options.h"
#include "scenarios/spec/script.h"
#include "scenarios/survey/design.h"
#include "sim/ground/world_spec.h"
#include "vehicles/fleet/fleet_spec.h"

namespace berm {

inline constexpr int max_grains = 2'000'000;

/// All that it takes to read a scenario again, with no file on disk.
struct ScenarioInputs {
  std::string name;
  std::vector<std::string> overrides;
  InputFiles::Kept files;
  std::map<std::string, std::shared_ptr<const Survey>> surveys;  ///< By the key that names each.
  std::optional<int> seed{};                                     ///< In place of the file's.
  std::string par{};      ///< The expert's assessment, as JSON; may be empty.
  std::string version{};  ///< Of the exercise, once paths that count toward it have been changed.
};

/// What one of the crew does.
struct CrewScript {
  std::string machine;
  Script script;
  Clumsiness clumsiness;
};

/// A scenario file, with everything that it names.
struct Scenario {
  std::string title;
  std::optional<Step> duration;  ///< Without one, a run ends with its script.
  WorldSpec world;
  FleetSpec fleet;
  Script script;  ///< For the seat.
  Clumsiness clumsiness;
  std::vector<CrewScript> crew;  ///< Those who have a script.
  Georeference georeference;
  Sky sky;
  std::optional<Design> design;
  std::optional<Design> borrow;  ///< Where soil may be taken from, to no set depth.
  std::vector<Expectation> expectations;
  std::vector<FixedCamera> cameras;
  std::vector<Prop> props;
  std::vector<Service> services;
  std::optional<Exercise> exercise;
  ScenarioInputs inputs;
  std::set<FileReference> references;  ///< Each file that it asked for, its own included.
  MonitorFactory monitor = nullptr;

  [[nodiscard]] bool has_script() const { return !script.empty() || !crew.empty(); }
};

/// By a built-in name or a path.
Scenario load_scenario(const std::string& name, const RunOptions& options = {});

/// From what an earlier reading kept.
Scenario reload_scenario(ScenarioInputs inputs, int threads);

}  // namespace berm
