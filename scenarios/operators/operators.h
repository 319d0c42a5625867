#pragma once

#include "scenarios/spec/operator.h"

namespace berm {

/// Null for a kind that has no virtual operator.
const OperatorKind* operator_for(std::string_view kind);

/// The one whose steps a script with no machine is told that it cannot use.
const OperatorKind& usual_operator();

}  // namespace berm
