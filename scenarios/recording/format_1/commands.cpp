#include "scenarios/recording/format_1/commands.h"

#include <nlohmann/json.hpp>

#include "vehicles/kinds/excavator/linkage/functions.h"

namespace berm::format_1 {

void convert_commands(nlohmann::json& steps) {
  for (nlohmann::json& step : steps) {
    nlohmann::json& named = step.at("controls").at("levers");
    Levers levers{};
    for (const Function function : functions) named.at(name_of(function)).get_to(levers[function]);
    named = levers;
    for (nlohmann::json& fault : step.at("faults")) fault["lever"] = fault.at("function");
  }
}

}  // namespace berm::format_1
