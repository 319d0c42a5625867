#pragma once

#include <filesystem>

#include "tests/validation/study.h"

namespace berm {

std::vector<Study> study_slopes();
std::vector<Study> study_tracks();
/// `measured` is a folder of measurements. Without bendix1968_punch.csv in it there is no study.
std::vector<Study> study_plates(const std::filesystem::path& measured);

}  // namespace berm
