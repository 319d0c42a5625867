#include "app/desktop/cab/nearest_bed.h"

namespace berm {

std::optional<std::size_t> nearest_bed(const Scene& scene, const Frame& frame,
                                       std::size_t machine) {
  const auto distance_m = [&](std::size_t other) {
    return (frame.machines.at(other).locate({}) - frame.machines.at(machine).locate({})).norm();
  };
  std::optional<std::size_t> nearest;
  for (std::size_t other = 0; other < scene.machines.size(); ++other) {
    if (scene.machines[other].beds.empty()) continue;
    if (!nearest || distance_m(other) < distance_m(*nearest)) nearest = other;
  }
  return nearest;
}

}  // namespace berm
