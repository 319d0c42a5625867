#pragma once

#include <filesystem>
#include <functional>

#include "scenarios/survey/georeference.h"
#include "sim/frame/grid.h"

namespace berm {

/// A tiled Float32 GeoTIFF of a length in metres, with a pixel for each cell. NaN is no data.
void write_geotiff(const std::filesystem::path& path, const Grid& grid, const Georeference& place,
                   const std::function<double(Cell)>& metres_at);

}  // namespace berm
