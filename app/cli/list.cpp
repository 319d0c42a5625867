#include <fmt/core.h>

#include <CLI/CLI.hpp>
#include <nlohmann/json.hpp>

#include "app/cli/commands.h"
#include "io/input_files.h"

namespace berm {

Action declare_list(CLI::App& command) {
  const CLI::Option* as_json = command.add_flag("--json")->description("Print JSON");
  return [as_json] {
    nlohmann::ordered_json lists;
    std::string text;
    for (const Kind kind :
         {Kind::exercise, Kind::scenario, Kind::machine, Kind::soil, Kind::world}) {
      const std::vector<std::string> names = list_names(kind);
      lists[folder_of(kind)] = names;
      if (!names.empty()) text += folder_of(kind) + '\n';
      for (const std::string& name : names) text += "  " + name + '\n';
    }
    // A file's name need not be UTF-8.
    if (*as_json) text = lists.dump(2, ' ', false, nlohmann::json::error_handler_t::replace) + '\n';
    fmt::print("{}", text);
    return Exit::success;
  };
}

}  // namespace berm
