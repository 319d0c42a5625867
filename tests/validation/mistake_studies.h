#pragma once

#include "tests/validation/study.h"

namespace berm {

std::vector<Study> study_faces();
std::vector<Study> study_piles();
std::vector<Study> study_carry_back();
std::vector<Study> study_beginner();

}  // namespace berm
