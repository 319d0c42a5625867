#pragma once

#include <nlohmann/json_fwd.hpp>

namespace berm::format_1 {

/// Format 1 kept the excavator's levers by their names.
void convert_commands(nlohmann::json& steps);

/// In SQL, for an event's machine, which format 1 did not keep.
inline constexpr const char* event_machine =
    "CASE WHEN kind LIKE 'truck-%' THEN 'truck' WHEN kind IN ('collision', 'end-stop', 'fault', "
    "'gave-up', 'prop-hit', 'service-strike', 'tip-over', 'worker-hit') THEN '' END";

}  // namespace berm::format_1
