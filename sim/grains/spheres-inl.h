// Reads a batch of spheres a vector at a time. Highway includes this once for each target.
#if defined(BERM_GRAINS_SPHERES_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef BERM_GRAINS_SPHERES_INL
#undef BERM_GRAINS_SPHERES_INL
#else
#define BERM_GRAINS_SPHERES_INL
#endif

#include "sim/grains/records-inl.h"
#include "sim/grains/spheres.h"

HWY_BEFORE_NAMESPACE();
namespace berm::HWY_NAMESPACE {

HWY_INLINE Triples splat(const Vec3f& value) {
  return {splat(value.x()), splat(value.y()), splat(value.z())};
}

HWY_INLINE Floats clamp(Floats value, float low, float high) {
  return hn::Min(hn::Max(value, splat(low)), splat(high));
}

/// Centres and reaches.
HWY_INLINE Records load_spheres(const Spheres& spheres, std::uint32_t first) {
  return {{hn::Load(floats, &spheres.x_m[first]), hn::Load(floats, &spheres.y_m[first]),
           hn::Load(floats, &spheres.z_m[first])},
          hn::Load(floats, &spheres.reach_m[first])};
}

/// A bit for each lane of a mask that is true and is not filling.
HWY_INLINE std::uint32_t real_bits(const Spheres& spheres, std::uint32_t first, Mask mask) {
  const auto real = std::min<std::uint32_t>(spheres.count - first, lane_count);
  return bits_of(floats, mask) & ((1U << real) - 1);
}

}  // namespace berm::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
