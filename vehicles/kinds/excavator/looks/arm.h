#pragma once

#include "sim/frame/looks/model.h"
#include "vehicles/kinds/excavator/dimensions/excavator_shape.h"
#include "vehicles/looks/stickers.h"

// The boom, the stick and what moves them, each in its own frame.

namespace berm {

void add_boom(Model& model, const ExcavatorShape& shape);
void add_stick(Model& model, const ExcavatorShape& shape);

void add_idler(Model& model, const ExcavatorShape& shape);
void add_bucket_link(Model& model, const ExcavatorShape& shape);

/// The hoses that cross from one part to the next, in the house's frame.
void add_hoses(Model& model, const ExcavatorShape& shape, const MachinePose& pose);

/// Welds, doubler plates and pipework, which only a detailed model has.
void add_boom_seams(Model& model, const ExcavatorShape& shape);
void add_stick_seams(Model& model, const ExcavatorShape& shape);

std::vector<Sticker> boom_stickers(const ExcavatorShape& shape);
std::vector<Sticker> stick_stickers(const ExcavatorShape& shape);

}  // namespace berm
