#pragma once

#include <filesystem>

namespace berm {

/// The built-in machines, soils, worlds, scenarios and shaders.
std::filesystem::path data_folder();

/// A seat's settings and its own machines, soils and so on: BERM_HOME, or the platform's usual
/// folder. It need not exist.
std::filesystem::path home_folder();

}  // namespace berm
