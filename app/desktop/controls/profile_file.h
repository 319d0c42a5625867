#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "app/desktop/controls/profile.h"

// Profiles are TOML files in BERM_HOME/controls.

namespace berm {

std::filesystem::path profile_path(const std::string& name);
std::vector<std::string> profile_names();

/// The defaults if there is no such file. Throws InputError if it is damaged.
Profile load_profile(const std::string& name);
void save_profile(const std::string& name, const Profile& profile);

}  // namespace berm
