#pragma once

#include <cstddef>
#include <nlohmann/json_fwd.hpp>

// Format 1 had a field for one excavator and one for one truck, where format 2 has a list of
// machines. Nothing outside this folder knows those fields.

namespace berm {

namespace format_1 {

/// The ground track has the site's and the truck's, even where there is no truck.
inline constexpr std::size_t surfaces = 2;

/// Each rewrites what format 1 stored as format 2 stores it, or throws the exception of JSON that
/// is not as expected.
void upgrade_scene(nlohmann::json& scene);
void upgrade_frame(nlohmann::json& frame);

}  // namespace format_1

}  // namespace berm
