#include "render/soil/crowding.h"

#include <algorithm>

namespace berm {
namespace {

constexpr std::uint32_t node_count = 1U << 20U;
constexpr float fully_packed = 4096;

}  // namespace

Crowding::Crowding(double grain_m)
    : cell_m_(static_cast<float>(1.5 * grain_m)), filled_(node_count) {}

template <class Visit>
void Crowding::for_nodes_round(const Vec3f& point_m, Visit visit) const {
  // Strides with no common factor keep nearby nodes from sharing a place.
  constexpr std::uint32_t row = 263;
  constexpr std::uint32_t layer = 40'009;
  const Eigen::Array3f cells = point_m.array() / cell_m_;
  const Eigen::Array3f first = cells.floor();
  const Eigen::Array3f high = cells - first;
  const Eigen::Array3f low = 1 - high;
  const auto corner = first.cast<int>().cast<std::uint32_t>().eval();
  const std::uint32_t base = corner.x() + corner.y() * row + corner.z() * layer;
  for (const bool z : {false, true}) {
    for (const bool y : {false, true}) {
      const std::uint32_t node = base + (y ? row : 0) + (z ? layer : 0);
      const float weight = (y ? high : low).y() * (z ? high : low).z();
      visit(node % node_count, weight * low.x());
      visit((node + 1) % node_count, weight * high.x());
    }
  }
}

void Crowding::gather(std::span<const Grain> grains) {
  for (const std::uint32_t node : touched_) filled_[node] = 0;
  touched_.clear();
  constexpr float packing = 0.6F;
  constexpr auto unit_ball = static_cast<float>(4 * pi / 3);
  for (const Grain& grain : grains) {
    const float size = grain.presence * grain.radius_m / cell_m_;
    // A coarsened grain is larger than a cell, and must not pass for a crowd.
    const float share = std::min(unit_ball * size * size * size / packing, 0.6F);
    for_nodes_round(grain.at_m, [&](std::uint32_t node, float weight) {
      if (filled_[node] == 0) touched_.push_back(node);
      filled_[node] += static_cast<std::uint16_t>(weight * share * fully_packed);
    });
  }
}

float Crowding::at(const Vec3f& point_m) const {
  float sum = 0;
  for_nodes_round(point_m, [&](std::uint32_t node, float weight) {
    sum += weight * static_cast<float>(filled_[node]);
  });
  return sum / fully_packed;
}

bool Crowding::hides(const Grain& grain, const Vec3f& direction) const {
  constexpr float packed = 0.72F;
  return at(grain.at_m + (grain.radius_m + 0.6F * cell_m_) * direction) > packed;
}

}  // namespace berm
