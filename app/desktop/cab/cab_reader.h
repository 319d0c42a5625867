#pragma once

#include <cstdint>

#include "app/desktop/cab/cab.h"
#include "sim/frame/scene.h"

namespace berm {

enum class SceneSource : std::uint8_t { simulation, recording };

/// Throws InputError, with file and line, for a lever or a channel that a machine lacks. A
/// recording may be older than a channel, so there the channel is listed as unrecorded instead.
Cabs load_cabs(const Scene& scene, SceneSource source);

/// That of the default machine, for setting up sticks where there is no machine to sit in.
LeverLayout default_lever_layout();

}  // namespace berm
