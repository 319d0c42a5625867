#pragma once

#include <memory>
#include <span>

#include "vehicles/model/machine.h"

namespace berm {

/// Whether a machine that moved as its driver means it to would meet something before it could
/// stop. `machines` are all those on the site. A tool is not kept from boulders and pipes, nor from
/// a bed that stands to be loaded.
bool is_way_blocked(const Machine& machine, const Levers& levers,
                    std::span<const std::unique_ptr<Machine>> machines, const World& world);

}  // namespace berm
