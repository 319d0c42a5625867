#pragma once

#include "sim/core/geometry.h"

namespace berm {

inline Vec3f linear_colour(const Vec3f& srgb) {
  return srgb.unaryExpr([](float share) { return static_cast<float>(portable::pow(share, 2.2)); });
}

/// The finish of a made thing.
struct Paint {
  Vec3f colour{0.5F, 0.5F, 0.5F};  ///< sRGB.
  float gloss = 0.5F;
  float metal = 0;
  float dirt = 0.2F;  ///< From 0 to 1: how dusty a prop is, or how worn a machine is and how well
                      ///< soil clings.
  float glow = 0;     ///< Light of its own, as a multiple of its colour.

  [[nodiscard]] Paint with_dirt(float amount) const { return {colour, gloss, metal, amount, glow}; }
};

inline Paint enamel(const Vec3f& colour) { return {colour, 0.72F, 0, 0.22F}; }

namespace paints {

inline const Paint black{{0.11F, 0.11F, 0.115F}, 0.62F, 0, 0.16F};
inline const Paint charcoal{{0.2F, 0.205F, 0.21F}, 0.55F, 0, 0.3F};
inline const Paint gap{{0.04F, 0.04F, 0.04F}, 0, 0, 0};
inline const Paint rubber{{0.12F, 0.12F, 0.12F}, 0.35F, 0, 0.1F};
inline const Paint trim{{0.26F, 0.27F, 0.28F}, 0.25F, 0, 0};
inline const Paint lining{{0.56F, 0.56F, 0.55F}, 0.3F, 0, 0.04F};
inline const Paint cloth{{0.27F, 0.3F, 0.36F}, 0, 0, 0};
inline const Paint steel{{0.45F, 0.44F, 0.43F}, 0.5F, 0.6F, 0.25F};
inline const Paint worn_steel{{0.3F, 0.28F, 0.27F}, 0.45F, 0.35F, 0.5F};
inline const Paint scoured_steel{{0.66F, 0.65F, 0.64F}, 0.62F, 0.8F, 0.3F};
inline const Paint chrome{{0.95F, 0.95F, 0.97F}, 0.86F, 1, 0};
inline const Paint glass{{0.1F, 0.17F, 0.18F}, 0.92F};
inline const Paint white{{0.88F, 0.88F, 0.85F}, 0.5F, 0, 0.1F};
inline const Paint orange{{0.98F, 0.36F, 0.06F}, 0.45F, 0, 0.15F};
inline const Paint red_lens{{0.75F, 0.06F, 0.04F}, 0.8F, 0, 0.05F, 0.15F};
inline const Paint amber_lens{{1, 0.55F, 0.05F}, 0.8F, 0, 0, 0.5F};
inline const Paint lamp{{1, 0.97F, 0.88F}, 0.8F, 0.5F, 0, 0.7F};
inline const Paint timber{{0.42F, 0.33F, 0.24F}, 0.1F, 0, 0.3F};
inline const Paint concrete{{0.64F, 0.63F, 0.6F}, 0.1F, 0, 0.35F};

}  // namespace paints
}  // namespace berm
