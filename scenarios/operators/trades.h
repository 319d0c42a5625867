#pragma once

#include "scenarios/spec/operator.h"

namespace berm {

/// Null for a kind that has no virtual operator.
const Trade* trade_of(std::string_view kind);

/// The one whose steps a script with no machine is told that it cannot use.
const Trade& usual_trade();

}  // namespace berm
