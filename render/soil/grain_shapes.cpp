#include "render/soil/grain_shapes.h"

#include "render/soil/slabs.h"
#include "sim/core/random.h"
#include "sim/core/smooth_step.h"

namespace berm {
namespace {

/// In a crowd, grains are drawn this much larger than they are, to close the gaps between them.
constexpr float fused = 1.7F;
/// Nothing that stands for a grain reaches farther from it, in its radii.
constexpr float largest_shape = 4.5F;

float ramp(double from, double to, double value) {
  return static_cast<float>(smooth_step(from, to, value));
}

/// 1 for a grain that falls or is thrown, and 0 for one that is carried or lies still.
float falling(const Grain& grain) { return ramp(0.7, 2.0, std::abs(grain.velocity_m_s.z())); }

/// 1 for a soil that pours like dry sand, and 0 for one that holds together or is stony.
float running(const SoilLook& look) { return ramp(0.35, 0.12, lumpiness(look)); }

/// A grain on its own is a crumb of any size; the rest of it is shed as fines.
float drawn_radius_m(const Grain& grain, const SoilLook& look, float alone) {
  const auto lot = static_cast<float>(random_unit(grain.id, 1));
  const float crumb =
      0.22F * (1 - running(look)) + lumpiness(look) * (0.45F + 0.8F * lot * lot * lot);
  return grain.radius_m * std::lerp(fused, crumb, alone) * std::sqrt(grain.presence);
}

/// The part of the picture that a ball may cover, as GrainShapes::extent gives it.
Eigen::AlignedBox3f seen_extent(const Vec3f& view_m, float radius_m, const Eigen::Array2f& focal) {
  const float near_m = std::max(-view_m.z() - radius_m, static_cast<float>(Camera::near_m));
  const float far_m = -view_m.z() + radius_m;
  const Eigen::Array2f low = (view_m.head<2>().array() - radius_m) * focal;
  const Eigen::Array2f high = (view_m.head<2>().array() + radius_m) * focal;
  if (far_m < near_m) return {};
  Eigen::AlignedBox3f extent;
  extent.min() << (low / near_m).min(low / far_m).max(-1), near_m;
  extent.max() << (high / near_m).max(high / far_m).min(1), far_m;
  return extent;
}

}  // namespace

GrainShapes::GrainShapes(const Scene& scene, Quality quality)
    : scene_(scene), quality_(quality), crowding_(scene.site.grain_m), fines_(scene, quality) {}

void GrainShapes::update(const Frame& frame, const Camera& camera, Size size,
                         const Vec3& to_light) {
  splats_.clear();
  rocks_.clear();
  casters_.clear();
  extent_.setEmpty();
  crowding_.gather(frame.grains);
  const Surroundings surroundings(scene_, frame);
  fines_.begin(frame);
  fines_.trickle(frame, surroundings);

  const Eigen::Isometry3f to_view = camera.view_from_world().cast<float>();
  const Vec3f eye_m = camera.pose.translation().cast<float>();
  const Eigen::Array2f focal =
      camera.clip_from_view(size.aspect()).diagonal().head<2>().cast<float>();
  for (Grain grain : frame.grains) {
    const Vec3f to_eye = (eye_m - grain.at_m).normalized();
    if (carries_slab(grain, scene_.site)) {
      Grain slab = grain;
      slab.radius_m = slab_reach_m / 4;
      const Eigen::AlignedBox3f extent = seen_extent(to_view * grain.at_m, slab_reach_m, focal);
      if (!extent.isEmpty() && !crowding_.hides(slab, to_eye)) {
        extent_.extend(extent);
        add_slab(grain, surroundings);
      }
    }
    const SoilLook& look = scene_.site.soils[grain.soil].look;
    // What rides in a tool is not falling, however fast that moves.
    float free = falling(grain);
    if (free > 0) free *= ramp(0, 0.4, surroundings.nearest_tool(grain.at_m).distance_m);
    const float pouring = free * running(look);
    const Eigen::AlignedBox3f extent =
        seen_extent(to_view * grain.at_m, largest_shape * grain.radius_m, focal);
    const bool seen = !extent.isEmpty() && (pouring > 0 || !crowding_.hides(grain, to_eye));
    const bool lit = !crowding_.hides(grain, to_light.cast<float>());
    if (!seen && !lit) continue;

    const float crowd = crowding_.at(grain.at_m);
    const float flying = std::max(free * ramp(0.85, 0.3, crowd), pouring * ramp(1.2, 0.7, crowd));
    const float alone =
        std::max(flying, std::lerp(0.7F, 0.9F, running(look)) * ramp(0.36, 0.14, crowd));
    grain.at_m = surroundings.clear_of_steel(grain.at_m, 1.25F * grain.radius_m);
    const float radius_m = surroundings.room_m(grain.at_m, drawn_radius_m(grain, look, alone));
    if (lit) casters_.sprite({grain.at_m, std::max(radius_m, 0.8F * pouring * grain.radius_m)});
    if (!seen || radius_m <= 0) continue;
    extent_.extend(extent);
    const Footing footing = surroundings.footing(grain.at_m);
    add(grain, radius_m, alone, footing, surroundings);
    fines_.shed(grain, flying, footing, surroundings);
    fines_.pour(grain, pouring);
  }
}

void GrainShapes::add_slab(const Grain& grain, const Surroundings& surroundings) {
  const float openness = surroundings.footing(grain.at_m).openness;
  for (Rock piece : slab_pieces(grain, surroundings)) {
    piece.openness = openness;
    rocks_.push_back(piece);
    casters_.sprite({piece.at_m, 0.6F * piece.radius_m});
  }
}

void GrainShapes::add(const Grain& grain, float radius_m, float alone, const Footing& footing,
                      const Surroundings& surroundings) {
  const Soil& soil = scene_.site.soils[grain.soil];
  const SoilLook& look = soil.look;
  const float seed = rock_seed(random_bits(grain.id, 0));

  const double lot = random_unit(grain.id, 2);
  const bool stone = lot < look.stones;
  // Slabs stand for most of the clods of a clay.
  const double clods =
      look.clods * by_quality(quality_, 0.4, 1.0, 1.0) * (1 - 0.6 * plasticity(soil));
  const bool rock = lot < look.stones + clods;
  if (rock) {
    const float wanted_m =
        (stone ? stone_radius_m : rock_radius_m)(grain.id, grain.radius_m) * grain.presence;
    rocks_.push_back({.at_m = grain.at_m,
                      .radius_m = surroundings.room_m(grain.at_m, wanted_m),
                      .seed = seed,
                      .soil = static_cast<float>(grain.soil),
                      .kind = stone ? Rock::stone : Rock::clod,
                      .openness = footing.openness});
  }
  // A rock keeps a smaller splat, which beds it among its neighbours.
  if (rock) radius_m *= 0.7F * (1 - alone);
  if (radius_m < 0.1F * grain.radius_m) return;
  splats_.sprite({.at_m = grain.at_m,
                  .radius_m = radius_m,
                  .seed = seed,
                  .soil = static_cast<float>(grain.soil),
                  .raggedness = std::lerp(0.45F, 0.6F, alone) * (1 - 0.7F * plasticity(soil)),
                  .openness = footing.openness,
                  .ground_normal = footing.normal,
                  .clearance_m = std::max(footing.clearance_m, 0.0F)});
}

}  // namespace berm
