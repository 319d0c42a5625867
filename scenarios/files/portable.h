#pragma once

#include <string>
#include <vector>

#include "scenarios/spec/scenario.h"

// What goes to other people must not tell them the names of its author's folders.

namespace berm {

/// The inputs with each folder named "folder-1" and so on, in the paths of the files and wherever
/// one names another. Comments go too. They read as the same scenario, line for line.
ScenarioInputs portable_inputs(const Scenario& scenario);

/// Its `--set` options alone.
std::vector<std::string> portable_overrides(const Scenario& scenario);

/// "dig.toml:12", of "/home/bo/dig.toml:12".
std::string portable_place(const std::string& where);

}  // namespace berm
