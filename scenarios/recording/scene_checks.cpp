#include "scenarios/recording/scene_checks.h"

#include <algorithm>

#include "scenarios/files/site_file.h"
#include "scenarios/recording/packing.h"

namespace berm {
namespace {

constexpr double finest_m = 1e-4;

void require_that(bool holds, const char* part) {
  if (!holds) damaged(std::string("its scene has an impossible ") + part);
}

bool is_intact(const Grid& grid) {
  return std::min(grid.columns, grid.rows) >= 2 &&
         std::max(grid.columns, grid.rows) <= max_site_cells && grid.cell_m >= finest_m &&
         grid.size_m().maxCoeff() <= 2 * max_site_m;
}

bool is_intact(const ShellShape& shell) { return shell.profile_m.size() >= 2; }

bool is_intact(const ToolShape& tool) {
  constexpr int most_teeth = 1000;
  return is_intact(tool.shell) && tool.teeth >= 0 && tool.teeth <= most_teeth;
}

bool is_intact(const Bitmap& bitmap) {
  return bitmap.width >= 0 && bitmap.height >= 0 && (bitmap.width == 0) == (bitmap.height == 0) &&
         std::ssize(bitmap.rgb) / 3 == std::int64_t{bitmap.width} * bitmap.height;
}

void require_intact(const Site& site) {
  require_that(site.relief && is_intact(site.grid) && site.grain_m >= finest_m, "site");
  berm::require_intact(*site.relief);
  require_that(std::ranges::all_of(site.relief->z_m, [](float z_m) { return std::isfinite(z_m); }),
               "height");
  require_that(!site.soils.empty() && std::ssize(site.soils) <= max_soils && !site.strata.empty(),
               "soil");
  for (const Stratum& stratum : site.strata)
    require_that(stratum.soil < site.soils.size(), "layer");
  require_that(site.scenery <= Scenery::street, "scenery");
  if (site.picture) berm::require_intact(*site.picture);
}

}  // namespace

void require_intact(const Relief& relief) {
  const auto nodes = std::int64_t{relief.columns} * relief.rows;
  if (relief.columns < 1 || relief.rows < 1 || nodes != std::ssize(relief.z_m) ||
      relief.spacing_m.cwiseAbs().minCoeff() < finest_m) {
    damaged("its terrain is incomplete");
  }
}

void require_intact(const Orthophoto& picture) {
  constexpr int longest_px = 8192;
  const double area_m2 =
      picture.across_m.x() * picture.down_m.y() - picture.across_m.y() * picture.down_m.x();
  require_that(std::min(picture.width, picture.height) > 0 &&
                   std::max(picture.width, picture.height) <= longest_px &&
                   std::ssize(picture.rgba) == 4 * picture.width * picture.height && area_m2 != 0,
               "orthophoto");
}

void require_intact(const Scene& scene) {
  require_intact(scene.site);
  for (const Planet& planet : scene.sky.planets) {
    require_that(!planet.palette.empty() && is_intact(planet.colour_map) &&
                     is_intact(planet.normal_map) && is_intact(planet.polar_map),
                 "planet");
  }
  for (const MachineShape& machine : scene.machines) {
    for (const MountedBed& bed : machine.beds) require_that(is_intact(bed.load_grid), "bed");
  }
  for (const ToolShape& blade : scene.blades) require_that(is_intact(blade), "blade");
  for (const ObjectShape& object : scene.objects) require_that(!object.lobes.empty(), "object");
  for (const Prop& prop : scene.props) require_that(!prop.path_m.empty(), "prop");
}

void require_fitting(const Frame& frame, const Scene& scene) {
  const auto fits = [](const MachinePose& pose, const MachineShape& shape) {
    return pose.parts.size() == shape.parts.size() && pose.track_run_m.size() == shape.tracks;
  };
  const bool has_seat =
      !frame.seat || (*frame.seat < scene.machines.size() && scene.machines[*frame.seat].seat);
  if (!has_seat || !std::ranges::equal(frame.machines, scene.machines, fits) ||
      frame.blades.size() != scene.blades.size() || frame.objects.size() != scene.objects.size()) {
    damaged("a frame does not fit its scene");
  }
}

}  // namespace berm
