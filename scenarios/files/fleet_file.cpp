#include "scenarios/files/fleet_file.h"

#include <fmt/core.h>

#include <regex>

#include "io/names.h"
#include "scenarios/script/script_file.h"
#include "vehicles/kinds/kinds.h"

namespace berm {
namespace {

constexpr std::size_t max_crew = 100;

std::string read_crew_name(const Table& entry, const FleetSpec& fleet) {
  static const std::regex plain("[a-z][a-z0-9_-]{0,39}");
  std::string name = lower_case(entry.text("name"));
  if (!std::regex_match(name, plain)) {
    entry.fail("name",
               "a name begins its machine's channels, so it is a letter and then up to 39 "
               "letters, digits, - or _");
  }
  if (fleet.find(name) != nullptr)
    entry.fail("name", fmt::format("two machines are named '{}'", name));
  return name;
}

void add_machine(const Table& entry, std::string name,
                 const std::optional<std::string>& usual_model, Scenario& scenario) {
  MachineSetup setup = read_machine_entry(entry, scenario.world.site.grid, usual_model);
  setup.name = std::move(name);
  if (setup.name.empty() && setup.levers.empty()) {
    entry.fail("model",
               fmt::format("a {} has its own driver, so it is not for the seat", setup.kind));
  }
  for (const MachineSetup& other : scenario.fleet.machines) {
    if (other.at_m == setup.at_m) entry.fail("at_m", "another machine stands there; give at_m");
  }
  scenario.fleet.machines.push_back(std::move(setup));
}

}  // namespace

void read_fleet(const Table& file, Scenario& scenario) {
  const FleetSpec& fleet = scenario.fleet;
  if (file.has("machine")) add_machine(file.table("machine"), "", default_machine, scenario);
  if (file.has(default_carrier)) {
    add_machine(file.table(default_carrier), default_carrier, default_carrier, scenario);
  }
  const std::vector<Table> crew = file.tables("crew", max_crew);
  for (const Table& entry : crew) {
    add_machine(entry, read_crew_name(entry, fleet), default_machine, scenario);
    scenario.fleet.machines.back().where = entry.where("at_m");
  }

  const auto script_of = [&](const Table& table, const MachineSetup* machine) {
    return read_script(table, {&fleet, machine, scenario.world.site.grid, scenario.cameras,
                               scenario.design.has_value()});
  };
  scenario.script = script_of(file, fleet.find(""));
  scenario.clumsiness = read_clumsiness(file.table("operator"));
  for (const Table& entry : crew) {
    const MachineSetup& machine = *fleet.find(lower_case(entry.text("name")));
    if (machine.levers.empty() && entry.has("script")) {
      entry.fail("script", fmt::format("a {}'s driver needs no script", machine.kind));
    }
    CrewScript part{machine.name, script_of(entry, &machine),
                    read_clumsiness(entry.table("operator"))};
    if (!part.script.empty()) scenario.crew.push_back(std::move(part));
  }
}

}  // namespace berm
