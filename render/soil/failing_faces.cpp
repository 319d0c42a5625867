#include "render/soil/failing_faces.h"

#include "render/core/ground_view.h"
#include "sim/core/smooth_step.h"

namespace berm {
namespace {

/// Going up from the toe, the first point that is nearly as high as the crack.
Vec3 crest_of(const GroundView& ground, const Vec3& toe_m, const Vec3& head_m) {
  const Vec2 run_m = (head_m - toe_m).head<2>();
  const int steps = 1 + static_cast<int>(2 * run_m.norm() / ground.site().grid.cell_m);
  for (int step = 0; step < steps; ++step) {
    const Vec2 at_m = toe_m.head<2>() + run_m * step / steps;
    const double z_m = ground.height_at(at_m);
    if (z_m > std::lerp(toe_m.z(), head_m.z(), 0.75)) return at_height(at_m, z_m);
  }
  return head_m;
}

void add_face_trickle(Mesh<Speck>& specks, const Scene& scene, const Frame& frame,
                      const Crack& crack, Quality quality) {
  constexpr double spurt_s = 2.6;
  const Site& site = scene.site;
  const Vec3 toe_m = crack.toe_m.cast<double>();
  const Vec3 crest_m = crest_of(GroundView(site, frame.ground), toe_m, crack.at_m.cast<double>());
  const Vec3 out = at_height((crack.toe_m - crack.at_m).head<2>().cast<double>().normalized(), 0);
  const Vec3 along(-out.y(), out.x(), 0);
  const Vec3 down_m = toe_m - crest_m;
  if (down_m.z() >= 0) return;
  const double fall_s = down_m.norm() * std::sqrt(-2 / (down_m.z() * site.gravity_m_s2));

  // The key goes by the place, since a face is not always measured at the same toe.
  const Eigen::Vector2i place =
      (toe_m.head<2>() / std::max<double>(crack.length_m, 0.1)).array().floor().cast<int>();
  const std::uint64_t face = random_bits(place.x(), place.y());
  const double cycle_s = spurt_s + fall_s;
  const double turns = seconds(frame.step) / cycle_s + random_unit(face, 0);
  const std::uint64_t spurt = random_bits(face, static_cast<std::uint64_t>(turns));
  if (random_unit(spurt, 0) > 0.3 + 0.6 * distress(crack)) return;

  const SoilId soil = site.strata.front().soil;
  const Vec3 source_m = crest_m + 0.9 * site.grid.cell_m * out +
                        0.5 * crack.length_m * random_signed(spurt, 1) * along;
  const double since_s = cycle_s * (turns - std::floor(turns));
  const auto crumbs =
      static_cast<std::uint64_t>(by_quality(quality, 70, 300, 450) * (0.3 + 0.7 * distress(crack)));
  for (std::uint64_t crumb = 0; crumb < crumbs; ++crumb) {
    const double age = (since_s - spurt_s * square(random_share(spurt, 2 * crumb))) / fall_s;
    if (age < 0 || age > 1) continue;
    const float lot = random_share(spurt, 2 * crumb + 1);
    const Vec3 at_m = source_m + square(age) * down_m + 0.16 * age * out;
    specks.sprite(
        {.at_m = at_m.cast<float>() +
                 static_cast<float>(0.03 + 0.08 * age) * random_offset(spurt, crumb + 1),
         .radius_m = by_quality(quality, 1.6F, 1.1F, 1.0F) * (0.005F + 0.013F * lot * lot * lot),
         .trail_m = (2 * age / fall_s * Speck::half_shutter_s * down_m).cast<float>(),
         .soil = static_cast<float>(soil),
         .lot = lot});
  }
  if (scene.sky.air_density_kg_m3 == 0) return;
  const double age = since_s / cycle_s;
  specks.sprite({.at_m = (source_m + (0.3 + 0.4 * age) * down_m + 0.25 * out).cast<float>(),
                 .radius_m = static_cast<float>(0.15 + 0.2 * age),
                 .trail_m = (0.2 * down_m).cast<float>(),
                 .opacity = 2 * dustiness(site.soils[soil].look) *
                            static_cast<float>(smooth_step(0, 0.2, age) * (1 - age)),
                 .soil = static_cast<float>(soil),
                 .kind = Speck::dust,
                 .lot = random_share(face, 0)});
}

}  // namespace

double distress(const Crack& crack) {
  constexpr double shows_below = 1.2;
  return std::clamp((shows_below - crack.safety_factor) / (shows_below - 1), 0.0, 1.0);
}

void add_face_trickles(Mesh<Speck>& specks, const Scene& scene, const Frame& frame,
                       Quality quality) {
  for (const Crack& crack : frame.cracks) {
    if (distress(crack) > 0) add_face_trickle(specks, scene, frame, crack, quality);
  }
}

}  // namespace berm
