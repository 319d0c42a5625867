#pragma once

#include "sim/frame/looks/model.h"
#include "vehicles/kinds/excavator/dimensions/excavator_shape.h"
#include "vehicles/looks/stickers.h"

namespace berm {

/// The deck, counterweight, engine covers, tanks and the boom's mounting. The cab is apart.
void add_house(Model& model, const ExcavatorShape& shape);
std::vector<Sticker> house_stickers(const ExcavatorShape& shape);

/// The mouth of the exhaust stack.
Vec3 exhaust_outlet_m(const ExcavatorShape& shape);

}  // namespace berm
