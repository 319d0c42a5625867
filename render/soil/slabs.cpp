#include "render/soil/slabs.h"

#include "render/soil/speck.h"
#include "sim/core/smooth_step.h"

namespace berm {
namespace {

using Turn = Eigen::Quaternionf;

float whole_piece_m(std::uint64_t key) { return 0.13F + 0.11F * square(random_share(key, 11)); }
constexpr float broken_size = 0.72F;

/// By up to about 50 degrees from level, at any heading.
Turn tumbled(std::uint64_t key) {
  const Vec3f lot = random_offset(key, 12);
  return Turn(1, 0.35F * lot.x(), 0.35F * lot.y(), 0).normalized() *
         Eigen::AngleAxisf(static_cast<float>(pi) * lot.z(), Vec3f::UnitZ());
}

}  // namespace

float plasticity(const Soil& soil) {
  return static_cast<float>(smooth_step(3, 7, soil.adhesion_kpa) *
                            smooth_step(0, 0.2, soil.look.clods));
}

bool carries_slab(const Grain& grain, const Site& site) {
  constexpr double slabs_per_m3 = 85;
  const double stands_for_m3 = site.grain_m * site.grain_m * site.grain_m;
  const double most = slabs_per_m3 * stands_for_m3;
  const double lot = random_unit(grain.id, 10);
  return lot < most && lot < most * plasticity(site.soils[grain.soil]);
}

std::array<Rock, 3> slab_pieces(const Grain& grain, const Surroundings& surroundings) {
  const ToolNear tool = surroundings.nearest_tool(grain.at_m);
  const auto broken = static_cast<float>(smooth_step(0.35, 1.3, tool.distance_m));
  // Each shear plane leans from the tool's floor by an angle of its own, so they lie like shingles.
  const Vec3f lean = random_offset(grain.id, 13);
  const Turn on_tool =
      tool.floor * Turn(1, 0.1F * lean.x(), 0.4F * lean.y() - 0.15F, 0.12F * lean.z()).normalized();
  const float size_m = whole_piece_m(grain.id) * grain.presence;
  const Vec3f across_m = tool.floor * Vec3f(0.2F * lean.z(), 1, 0) * size_m;

  // No piece may lie beyond a plate.
  const Vec3f middle_m = surroundings.clear_of_steel(grain.at_m, 0.7F * size_m);
  const float room_m = 0.8F * surroundings.room_m(middle_m, slab_reach_m);

  std::array<Rock, 3> pieces;
  for (std::size_t i = 0; i < pieces.size(); ++i) {
    const std::uint64_t key = random_bits(grain.id, i + 1);
    const float place = static_cast<float>(i) - 1;
    const Vec3f apart_m = size_m * random_offset(key, 0).cwiseProduct(Vec3f(0.55F, 0.55F, 0.6F));
    Vec3f offset_m = (1 - broken) * 0.85F * place * across_m + broken * apart_m;
    if (offset_m.norm() > room_m) offset_m *= room_m / offset_m.norm();
    const float radius_m =
        size_m * (1 - 0.2F * std::abs(place)) * std::lerp(1.0F, broken_size, broken);
    const Vec3f at_m = surroundings.clear_of_steel(middle_m + offset_m, 0.75F * radius_m);
    pieces[i] = {.at_m = at_m,
                 .radius_m = surroundings.room_m(at_m, radius_m),
                 .seed = rock_seed(key),
                 .soil = static_cast<float>(grain.soil),
                 .kind = Rock::slab,
                 .attitude = on_tool.slerp(broken, tumbled(key)).coeffs()};
  }
  return pieces;
}

Rock fallen_slab(std::uint64_t key, const Vec3f& ground_normal) {
  const Turn to_slope =
      Turn(1 + ground_normal.z(), -ground_normal.y(), ground_normal.x(), 0).normalized();
  return {.radius_m = 0.87F * broken_size * whole_piece_m(key),
          .kind = Rock::slab,
          .attitude = (to_slope * tumbled(key)).coeffs()};
}

}  // namespace berm
