#pragma once

#include <string>
#include <string_view>

#include "sim/frame/scene.h"

// What a recording keeps once: the scene to draw, and the inputs to simulate again.

namespace berm {

struct ScenarioInputs;

std::string pack_scene(const Scene& scene);
Scene unpack_scene(std::string_view bytes, int format);

std::string pack_inputs(const ScenarioInputs& inputs);
ScenarioInputs unpack_inputs(std::string_view bytes);

}  // namespace berm
