#pragma once

#include <map>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "io/input_files.h"
#include "scenarios/spec/clumsiness.h"
#include "scenarios/spec/exercise.h"
#include "scenarios/spec/expectation.h"
#include "scenarios/spec/script.h"
#include "scenarios/survey/design.h"
#include "sim/ground/world_spec.h"
#include "vehicles/fleet/fleet_spec.h"

namespace berm {

class Channels;
class Fleet;
class Monitor;
class World;
struct Scenario;

/// Makes a Monitor, and adds its channels. The fleet has a seat, and the first three outlive it.
using MonitorFactory = std::unique_ptr<Monitor> (*)(const Scenario& scenario, const Fleet& fleet,
                                                    World& world, Channels& channels);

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
  std::shared_ptr<const Orthophoto> picture{};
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

}  // namespace berm
