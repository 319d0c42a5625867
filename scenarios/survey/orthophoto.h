#pragma once

#include <filesystem>

#include "scenarios/survey/survey.h"
#include "sim/frame/scenery.h"

namespace berm {

/// The part of a GeoTIFF, PNG or JPEG picture that lies on and near a site. One with no
/// georeferencing is stretched over the terrain's file, or over the site if `terrain` is null.
Orthophoto read_orthophoto(const std::filesystem::path& path, const Survey* terrain,
                           const Grid& grid);

}  // namespace berm
