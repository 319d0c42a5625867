#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "sim/frame/frame.h"

namespace berm {

/// How much of the space round a point is filled with grains, as a smooth field.
class Crowding {
 public:
  explicit Crowding(double grain_m);

  void gather(std::span<const Grain> grains);

  /// 0 in the open, about a half on the face of a heap, and about 1 inside it.
  [[nodiscard]] float at(const Vec3f& point_m) const;

  /// Whether packed grains lie between this one and a distant eye or light.
  [[nodiscard]] bool hides(const Grain& grain, const Vec3f& direction) const;

 private:
  template <class Visit>
  void for_nodes_round(const Vec3f& point_m, Visit visit) const;

  float cell_m_;
  /// A grid that wraps round. They are whole numbers so that the order of the grains cannot matter.
  std::vector<std::uint16_t> filled_;
  std::vector<std::uint32_t> touched_;
};

}  // namespace berm
