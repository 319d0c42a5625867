#include "scenarios/survey/crs.h"

#include <ogr_spatialref.h>

#include <array>
#include <memory>

#include "scenarios/survey/gdal.h"
#include "sim/core/portable_math.h"
#include "sim/core/units.h"

namespace berm {
namespace {

constexpr int wgs84_epsg = 4326;

/// A projection made for surveying keeps distances to well within this, and its grid distances are
/// what the drawings use. Web Mercator does not.
constexpr double max_grid_distortion = 0.01;

OGRSpatialReference system_of(const std::string& crs) {
  OGRSpatialReference system(crs.c_str());
  system.SetAxisMappingStrategy(OAMS_TRADITIONAL_GIS_ORDER);
  return system;
}

/// Empty if the format cannot express the system.
std::string wkt_of(const OGRSpatialReference& system, const char* format) {
  const std::array<const char*, 2> options{format, nullptr};
  char* text = nullptr;
  system.exportToWkt(&text, options.data());
  std::string wkt = text != nullptr ? text : "";
  CPLFree(text);
  return wkt;
}

/// IsSame() tells a system that puts north first from its twin in a .prj file, though a survey's
/// coordinates are east first in both. ESRI's WKT gives the axes no order.
bool is_same_grid(const OGRSpatialReference& a, const OGRSpatialReference& b) {
  if (a.IsSame(&b) != 0) return true;
  const OGRSpatialReference esri_a = system_of(wkt_of(a, "FORMAT=WKT1_ESRI"));
  const OGRSpatialReference esri_b = system_of(wkt_of(b, "FORMAT=WKT1_ESRI"));
  return !esri_a.IsEmpty() && esri_a.IsSame(&esri_b) != 0;
}

/// From the ellipsoid's two radii of curvature.
Vec2 ground_per_angle_m(const OGRSpatialReference& system, double latitude) {
  const double unit_rad = system.GetAngularUnits();
  const double eccentricity2 = system.GetSquaredEccentricity();
  const double flattened = 1 - eccentricity2 * square(portable::sin(latitude * unit_rad));
  const double normal_m = system.GetSemiMajor() / std::sqrt(flattened);
  return Vec2(portable::cos(latitude * unit_rad), (1 - eccentricity2) / flattened) * normal_m *
         unit_rad;
}

std::optional<Vec2> ground_per_projected_unit_m(const OGRSpatialReference& system, const Vec2& at) {
  OGRSpatialReference globe;
  globe.CopyGeogCSFrom(&system);
  globe.SetAxisMappingStrategy(OAMS_TRADITIONAL_GIS_ORDER);
  const std::unique_ptr<OGRCoordinateTransformation> unproject(
      OGRCreateCoordinateTransformation(&system, &globe));
  // PROJ's last bits vary with the processor. A long base and rounding keep them out of the scale.
  constexpr double half_base = 500;
  constexpr double resolution_m = 0x1p-22;
  std::array x{at.x() - half_base, at.x() + half_base, at.x(), at.x()};
  std::array y{at.y(), at.y(), at.y() - half_base, at.y() + half_base};
  if (!unproject || unproject->Transform(4, x.data(), y.data()) == 0) return std::nullopt;
  const auto per_unit_m = [&](int from, int to) {
    const Vec2 apart(x[to] - x[from], y[to] - y[from]);
    const double apart_m = apart.cwiseProduct(ground_per_angle_m(globe, y[0])).norm();
    return std::round(apart_m / (2 * half_base) / resolution_m) * resolution_m;
  };
  return Vec2(per_unit_m(0, 1), per_unit_m(2, 3));
}

}  // namespace

std::string horizontal_wkt(OGRSpatialReference system) {
  if (system.IsEmpty()) return "";
  if (system.IsCompound() != 0) system.StripVertical();
  if (system.GetAxesCount() == 3) system.DemoteTo2D(nullptr);
  return wkt_of(system, "FORMAT=WKT2");
}

std::string crs_of_epsg(int code) {
  const GdalScope gdal;
  OGRSpatialReference system;
  return system.importFromEPSG(code) == OGRERR_NONE ? horizontal_wkt(system) : "";
}

std::string crs_with_unit(const std::string& stated, const SurveyRequest& request) {
  const std::optional<double> unit_m = length_unit_m(stated);
  if (request.in_degrees) return unit_m ? crs_of_epsg(wgs84_epsg) : stated;
  if (!request.unit_m || is_same_unit(unit_m, request.unit_m)) return stated;
  OGRSpatialReference local;
  local.SetLocalCS("Survey grid");
  local.SetLinearUnits("survey unit", *request.unit_m);
  return horizontal_wkt(local);
}

std::optional<double> length_unit_m(const std::string& crs) {
  if (crs.empty()) return 1;
  const GdalScope gdal;
  const OGRSpatialReference system = system_of(crs);
  if (system.IsGeographic() != 0) return std::nullopt;
  return system.GetLinearUnits();
}

bool is_same_unit(std::optional<double> a_m, std::optional<double> b_m) {
  return a_m && b_m ? std::abs(*a_m / *b_m - 1) < 1e-5 : a_m == b_m;
}

Vec2 ground_per_unit_m(const std::string& crs, const Vec2& at) {
  const GdalScope gdal;
  const OGRSpatialReference system = system_of(crs);
  const std::optional<double> unit_m = length_unit_m(crs);
  if (!unit_m) return ground_per_angle_m(system, at.y());
  if (system.IsProjected() != 0) {
    const std::optional<Vec2> ground_m = ground_per_projected_unit_m(system, at);
    if (ground_m && std::abs(ground_m->x() / *unit_m - 1) > max_grid_distortion) return *ground_m;
  }
  return Vec2::Constant(*unit_m);
}

std::optional<double> units_per_unit(const std::string& from, const std::string& to) {
  const GdalScope gdal;
  const OGRSpatialReference source = system_of(from);
  const OGRSpatialReference target = system_of(to);
  const auto on_globe = [](const auto& system) { return !system.IsEmpty() && !system.IsLocal(); };
  if (on_globe(source) && on_globe(target)) {
    return is_same_grid(source, target) ? std::optional(1.0) : std::nullopt;
  }
  const std::optional<double> from_m = length_unit_m(from);
  const std::optional<double> to_m = length_unit_m(to);
  return from_m && to_m ? std::optional(*from_m / *to_m) : std::nullopt;
}

}  // namespace berm
