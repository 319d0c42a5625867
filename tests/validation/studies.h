#pragma once

#include "tests/validation/study.h"

namespace berm {

std::vector<Study> study_heaps();
std::vector<Study> study_columns();
std::vector<Study> study_blades();
std::vector<Study> study_walls();
std::vector<Study> study_passes();
std::vector<Study> study_peer();
std::vector<Study> study_random_levers();

}  // namespace berm
