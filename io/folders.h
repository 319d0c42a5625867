#pragma once

#include <filesystem>
#include <optional>
#include <vector>

namespace berm {

/// The built-in machines, soils, worlds, scenarios and shaders.
std::filesystem::path data_folder();

/// A seat's settings and its own machines, soils and so on: BERM_HOME, or the platform's usual
/// folder. It need not exist.
std::filesystem::path home_folder();

/// BERM_RECORDS, if it is set.
std::optional<std::filesystem::path> shared_records_folder();

/// In order of name; none if the folder cannot be read.
std::vector<std::filesystem::path> entries_of(const std::filesystem::path& folder);

}  // namespace berm
