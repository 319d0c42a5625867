#pragma once

#include "render/places/scenery_model.h"

// What stands round a site. `clear_m` is how far beyond its edge a machine on it can reach, and
// nothing built stands nearer.

namespace berm {

/// A base among boulders.
void add_base(SceneryModel& model, double clear_m);
/// The base, with tall rocks and plants.
void add_outpost(SceneryModel& model, double clear_m);
/// Hedges and trees round the fields, and farms.
void add_countryside(SceneryModel& model, double clear_m);
/// Houses and their gardens, with the countryside behind them.
void add_suburb(SceneryModel& model, double clear_m);

}  // namespace berm
