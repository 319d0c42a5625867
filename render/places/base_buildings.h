#pragma once

#include "render/places/scenery_model.h"

// The buildings of a base on another world, at the model's origin. Doors face +x.

namespace berm {

/// 22 m across.
void add_dome(SceneryModel& model);
/// Three cabins on legs, side by side along y, 30 m in all.
void add_habitat(SceneryModel& model);
void add_tank_farm(SceneryModel& model);
/// 60 m high.
void add_control_tower(SceneryModel& model);
void add_radio_mast(SceneryModel& model);
void add_dish(SceneryModel& model);
/// With a ship on it.
void add_landing_pad(SceneryModel& model);
void add_solar_array(SceneryModel& model);
/// A marker light on a post.
void add_beacon(SceneryModel& model);

}  // namespace berm
