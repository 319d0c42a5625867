#pragma once

#include "render/solids/model.h"
#include "sim/frame/machines.h"

namespace berm {

/// The deck, counterweight, engine covers, tanks and the boom's mounting. The cab is apart.
void add_house(Model& model, const ExcavatorShape& shape);

}  // namespace berm
