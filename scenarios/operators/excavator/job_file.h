#pragma once

#include <span>

#include "scenarios/spec/operator.h"

namespace berm {

std::span<const JobReader> excavator_jobs();

}  // namespace berm
