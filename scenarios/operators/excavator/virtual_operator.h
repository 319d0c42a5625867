#pragma once

#include "scenarios/spec/operator.h"

namespace berm {

std::unique_ptr<Operator> make_excavator_operator(const Machine& machine, const Fleet& fleet,
                                                  const World& world, const Scenario& scenario);

}  // namespace berm
