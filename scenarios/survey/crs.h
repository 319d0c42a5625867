#pragma once

#include <optional>
#include <string>

#include "scenarios/survey/survey.h"

class OGRSpatialReference;

// Coordinate systems, each held as WKT. The empty one is plain metres.

namespace berm {

/// The horizontal part of a system.
std::string horizontal_wkt(OGRSpatialReference system);

/// Empty if the code is not known.
std::string crs_of_epsg(int code);

/// `stated`, unless the scenario gives another unit for the file's coordinates.
std::string crs_with_unit(const std::string& stated, const SurveyRequest& request);

/// Its unit of length, or none for degrees.
std::optional<double> length_unit_m(const std::string& crs);

/// Of two results of that. The two kinds of foot are often not told apart, so they count as one.
bool is_same_unit(std::optional<double> a_m, std::optional<double> b_m);

/// Ground covered by one unit east and one north, at a point.
Vec2 ground_per_unit_m(const std::string& crs, const Vec2& at);

/// What coordinates in one system are multiplied by to be in another, if it is as simple as that.
std::optional<double> units_per_unit(const std::string& from, const std::string& to);

}  // namespace berm
