#include "render/soil/fines.h"

#include "render/soil/exhaust.h"
#include "render/soil/failing_faces.h"
#include "render/soil/rocks.h"
#include "sim/core/smooth_step.h"

namespace berm {
namespace {

constexpr double reference_grain_m = 0.07;
/// Less cannot be seen, and costs as much to draw.
constexpr double faintest_dust = 0.03;

/// How much dust hangs over ground that has just been given a mark, against fallen soil.
double stirring(Mark mark, Quality quality) {
  if (mark == Mark::spoil || mark == Mark::slip) return 1;
  return mark == Mark::track && quality != Quality::low ? 0.4 : 0;
}

}  // namespace

Fines::Fines(const Scene& scene, Quality quality) : scene_(scene), quality_(quality) {}

void Fines::begin(const Frame& frame) {
  specks_.clear();
  add_face_trickles(specks_, scene_, frame, quality_);
  // With no air to hold it up, dust falls with the soil.
  if (scene_.sky.air_density_kg_m3 == 0) return;
  add_exhaust(specks_, scene_, frame, quality_);
  hang_dust(frame.ground, scene_.site.grid, Pose::Identity(), seconds(frame.step));
  for (const PosedBed& bed : beds_of(scene_, frame)) {
    hang_dust(bed.load, bed.shape.load_grid, bed.pose, seconds(frame.step));
  }
}

void Fines::hang_dust(const Surface& surface, const Grid& grid, const Pose& pose, double time_s) {
  constexpr double life_s = 4.5;
  const double spacing_m = by_quality(quality_, 0.9, 0.5, 0.4);
  const int stride = std::max(1, static_cast<int>(spacing_m / grid.cell_m));
  for (const auto& [index, tile] : surface) {
    for (int y = 0; y < tile_side; y += stride) {
      for (int x = 0; x < tile_side; x += stride) {
        const Cell cell = grid.first_cell(index) + Cell{x, y};
        const Finish& finish = tile->finish[Grid::index_in_tile(cell)];
        const std::uint64_t key = random_bits(cell.x, cell.y);
        // A mark's time is in whole seconds, so the dust rises once that second is over.
        const double age_s = time_s - finish.marked_s - 1;
        if (finish.marked_s == 0 || age_s <= 0 || age_s >= life_s) continue;
        const double dust =
            stirring(finish.mark, quality_) * dustiness(scene_.site.soils[finish.soil].look);
        if (dust < faintest_dust) continue;

        const double thinning = smooth_step(0, 0.7, age_s) * square(1 - age_s / life_s);
        const double radius_m = 0.45 + 0.22 * age_s;
        const Vec3 from_m = pose * at_height(grid.centre_m(cell),
                                             tile->z_m[Grid::index_in_tile(cell)] + 0.7 * radius_m);
        specks_.sprite(
            {.at_m = (from_m + age_s * breeze_m_s).cast<float>() + 0.2F * random_offset(key, 0),
             .radius_m = static_cast<float>(radius_m),
             .opacity = static_cast<float>(0.9 * dust * thinning * square(spacing_m)),
             .soil = static_cast<float>(finish.soil),
             .kind = Speck::dust,
             .lot = random_share(key, 0)});
      }
    }
  }
}

void Fines::shed(const Grain& grain, float flying, const Footing& footing,
                 const Surroundings& surroundings) {
  raise_dust(grain, flying, footing);
  if (flying <= 0) return;
  const SoilLook& look = scene_.site.soils[grain.soil].look;
  const float cloddy = 0.5F * lumpiness(look);
  const auto crumbs =
      static_cast<std::uint64_t>(by_quality(quality_, 1.8F, 6.0F, 14.0F) * (0.3F + 0.9F * cloddy));
  const float reach_m = surroundings.room_m(grain.at_m, 3.2F * grain.radius_m * flying);
  for (std::uint64_t crumb = 0; crumb < crumbs; ++crumb) {
    const float lot = random_share(grain.id, crumb);
    const float size = by_quality(quality_, 1.7F, 1.25F, 1.0F) *
                       (0.07F + (0.1F + 0.4F * cloddy) * lot * lot * lot);
    specks_.sprite(
        {.at_m = grain.at_m +
                 reach_m * random_offset(grain.id, crumb).cwiseProduct(Vec3f(0.6F, 0.6F, 1)),
         .radius_m = grain.radius_m * size,
         .trail_m = Speck::half_shutter_s * grain.velocity_m_s,
         .opacity = std::min(2 * flying, 1.0F),
         .soil = static_cast<float>(grain.soil),
         .lot = random_share(grain.id, crumb + crumbs)});
  }
}

void Fines::raise_dust(const Grain& grain, float flying, const Footing& footing) {
  // One puff stands for the dust of many grains, and the same mass of soil gives the same dust.
  const double per_puff = by_quality(quality_, 60, 16, 8);
  const double size = reference_grain_m / (2 * grain.radius_m);
  const float dust = dustiness(scene_.site.soils[grain.soil].look);
  if (dust < faintest_dust || random_unit(grain.id, 999) * per_puff * size * size * size > 1)
    return;
  const bool air = scene_.sky.air_density_kg_m3 > 0;
  const float speed_m_s = std::min(grain.velocity_m_s.norm(), 6.0F);
  // Most of it is thrown up on landing, as the energy of the fall.
  const auto impact = static_cast<float>(
      air ? smooth_step(1, 0.25, footing.clearance_m) * smooth_step(1.5, 6, speed_m_s) : 0);
  if (flying + impact <= 0) return;
  const Vec3f spread = random_offset(grain.id, 99);
  const Vec3f lag_m =
      air ? Vec3f(0.03F * (speed_m_s * spread - grain.velocity_m_s)) : Vec3f::Zero();
  specks_.sprite(
      {.at_m = grain.at_m + lag_m + impact * Vec3f(0.5F * spread.x(), 0.5F * spread.y(), 0.15F),
       .radius_m = 0.16F + (air ? 0.055F : 0.01F) * speed_m_s + 0.15F * impact,
       .trail_m = 0.03F * (1 - impact) * grain.velocity_m_s,
       .opacity =
           static_cast<float>(0.026 * std::pow(per_puff, 0.8)) * dust * (flying + 1.1F * impact),
       .soil = static_cast<float>(grain.soil),
       .kind = Speck::dust,
       .lot = random_share(grain.id, 99)});
}

void Fines::pour(const Grain& grain, float share) {
  const float drawn = by_quality(quality_, 0.3F, 0.6F, 1.0F);
  if (share <= 0 || random_share(grain.id, 98) > drawn) return;
  specks_.sprite({.at_m = grain.at_m,
                  .radius_m = 2 * grain.radius_m,
                  .trail_m = 0.055F * grain.velocity_m_s,
                  .opacity = share * std::min(0.4F / drawn, 0.95F),
                  .soil = static_cast<float>(grain.soil),
                  .kind = Speck::sheet,
                  .lot = random_share(grain.id, 97)});
}

void Fines::trickle(const Frame& frame, const Surroundings& surroundings) {
  for (const PosedTool& tool : tools_of(scene_, frame)) {
    trickle_from(tool.shape, tool.pose, frame, surroundings);
  }
}

void Fines::trickle_from(const ToolShape& tool, const Pose& pose, const Frame& frame,
                         const Surroundings& surroundings) {
  constexpr double fall_s = 0.75;
  constexpr double lip_m = 0.22;
  const std::vector<Vec2>& profile = tool.shell.profile_m;
  const Vec2 edge_m =
      profile[0] + (profile[1] - profile[0]).normalized() * 0.8 * tool.tooth_length_m;
  const Pose from_world = pose.inverse();
  const Vec3 gravity_m_s2(0, 0, -scene_.site.gravity_m_s2);
  const auto crumbs = by_quality<std::uint64_t>(quality_, 2, 6, 12);

  for (const Grain& grain : frame.grains) {
    const Vec3 local_m = from_world * grain.at_m.cast<double>();
    const double from_edge_m = (Vec2(local_m.x(), local_m.z()) - edge_m).norm();
    if (from_edge_m > lip_m || std::abs(local_m.y()) > tool.shell.width_m / 2) continue;
    // Dry soil runs in a few threads, and wet soil hardly at all.
    const SoilLook& look = scene_.site.soils[grain.soil].look;
    if (random_share(grain.id, 0) > 0.45 * square(1 - look.wetness)) continue;

    const Vec3 source_m = pose * Vec3(edge_m.x(), local_m.y(), edge_m.y());
    for (std::uint64_t crumb = 0; crumb < crumbs; ++crumb) {
      const double turns = seconds(frame.step) / fall_s + random_share(grain.id, crumb + 1);
      const double age_s = fall_s * (turns - std::floor(turns));
      const Vec3f at_m = (source_m + gravity_m_s2 * square(age_s) / 2).cast<float>() +
                         static_cast<float>(0.08 * age_s) * random_offset(grain.id, crumb);
      if (surroundings.footing(at_m).clearance_m < 0) continue;
      const float lot = random_share(grain.id, crumb + crumbs + 1);
      specks_.sprite(
          {.at_m = at_m,
           .radius_m = by_quality(quality_, 1.5F, 1.2F, 1.0F) * (0.0025F + 0.005F * lot * lot),
           .trail_m = (gravity_m_s2 * age_s * Speck::half_shutter_s).cast<float>(),
           .opacity = static_cast<float>(smooth_step(lip_m, 0.7 * lip_m, from_edge_m) *
                                         smooth_step(fall_s, 0.7 * fall_s, age_s)),
           .soil = static_cast<float>(grain.soil),
           .lot = lot});
    }
  }
}

}  // namespace berm
