#include "scenarios/files/cab_file.h"

#include <fmt/core.h>

#include <algorithm>

#include "io/folders.h"
#include "io/names.h"

namespace berm {

Table open_cab_file(const std::string& kind) {
  constexpr int cab_format = 1;
  const std::filesystem::path name = std::filesystem::path("cabs") / (kind + ".toml");
  std::error_code absent;
  const bool own = std::filesystem::exists(home_folder() / name, absent);
  const std::filesystem::path path = (own ? home_folder() : data_folder()) / name;
  Table cab = Table::parse({path.string(), read_text(path)});
  cab.require_format(cab_format);
  return cab;
}

std::vector<Table> lever_tables(const Table& cab, std::span<const std::string> levers) {
  const std::vector<Table> tables = cab.tables("lever");
  std::vector<std::string> named;
  for (const Table& table : tables) {
    const std::string name = table.text("name");
    if (std::ranges::count(levers, name) == 0) {
      table.fail("name", fmt::format("there is no lever '{}'{}", name, did_you_mean(name, levers)));
    }
    if (std::ranges::count(named, name) > 0)
      table.fail("name", fmt::format("the lever '{}' is given twice", name));
    named.push_back(name);
  }
  std::vector<Table> ordered;
  for (const std::string& lever : levers) {
    const auto found = std::ranges::find(named, lever);
    if (found == named.end()) cab.fail("lever", fmt::format("'{}' has no [[lever]]", lever));
    ordered.push_back(tables[found - named.begin()]);
  }
  return ordered;
}

std::string control_of(const Table& lever, Table::Key way) {
  return lower_case(lever.table(way).text("control"));
}

std::vector<std::string> control_names(const Table& cab, std::span<const std::string> levers) {
  std::vector<std::string> names{"belt",      "engine-key",  "lock",          "horn",
                                 "hook",      "look-left",   "look-right",    "look-up",
                                 "look-down", "throttle-up", "throttle-down", "travel-gear",
                                 "travel"};
  for (const Table& lever : lever_tables(cab, levers)) {
    for (const char* way : {"positive", "negative"}) {
      std::string name = control_of(lever, way);
      if (std::ranges::count(names, name) > 0)
        lever.fail(way, fmt::format("two controls are named '{}'", name));
      names.push_back(std::move(name));
    }
  }
  return names;
}

}  // namespace berm
