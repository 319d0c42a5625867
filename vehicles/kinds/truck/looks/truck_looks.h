#pragma once

#include <memory>

#include "sim/frame/looks/machine_looks.h"

namespace berm {

std::unique_ptr<MachineLooks> make_truck_looks(const Dimensions& dimensions, Quality quality);

}  // namespace berm
