#include <fmt/core.h>

#include <CLI/CLI.hpp>
#include <memory>

#include "app/cli/commands.h"
#include "scenarios/files/soil_file.h"
#include "scenarios/spec/run_options.h"
#include "vehicles/kinds/kinds.h"

namespace berm {
namespace {

struct SpecArguments {
  std::string machine;
  std::string bucket;
  bool as_json = false;
  RunOptions options;
};

}  // namespace

Action declare_spec(CLI::App& command) {
  const auto arguments = std::make_shared<SpecArguments>();
  command.add_option("machine", arguments->machine, "A name or path")->required();
  command.add_option("--bucket", arguments->bucket, "One of the machine's buckets");
  command.add_flag("--json", arguments->as_json, "Print JSON");
  declare_run_options(command, arguments->options);
  command.get_option("--set")->description("Change a key of the machine's file");
  return [arguments] {
    const Table file = Table::load(Kind::machine, arguments->machine, arguments->options.overrides);
    const DataSheet sheet = kind_of(file).measure(file, arguments->bucket, load_soil("hard-clay"));
    fmt::print("{}", arguments->as_json ? sheet.json : sheet.text);
    return Exit::success;
  };
}

}  // namespace berm
