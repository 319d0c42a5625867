#include "render/terrain/skyline.h"

#include <algorithm>
#include <cmath>

#include "sim/core/units.h"

namespace berm {
namespace {

constexpr int sectors = 720;
/// Each ring is wider than the last, and the first has all the land that is too near to hide any.
constexpr int rings = 40;
constexpr float rings_per_doubling = 6;
constexpr float nearest_hiding_m = 100;

// How far the eye may move, and what that can bring into view beside or over a hill.
constexpr float stray_m = 5;
constexpr float rise_m = 1.5F;
constexpr int spare_sectors = 6;
constexpr float spare_slope = 0.001F;

int wrapped_sector(int sector) { return (sector + 2 * sectors) % sectors; }

/// The same bearing as `sector`, within half a turn of another.
float beside(float sector, float other) {
  constexpr float turn = sectors;
  return sector - other > turn / 2   ? sector - turn
         : other - sector > turn / 2 ? sector + turn
                                     : sector;
}

}  // namespace

Skyline::Skyline(const Vec3& eye_m, const std::vector<const Mesh<BareVertex>*>& land)
    : eye_m_(eye_m.cast<float>() + rise_m * Vec3f::UnitZ()),
      slopes_(Eigen::ArrayXXf::Constant(sectors, rings + 1, std::numeric_limits<float>::lowest())) {
  for (const Mesh<BareVertex>* mesh : land) {
    const std::vector<Sighting> seen = sight(*mesh);
    for (std::size_t corner = 0; corner < mesh->corners.size(); ++corner) {
      const std::size_t next = corner % 3 == 2 ? corner - 2 : corner + 1;
      raise(seen[mesh->corners[corner]], seen[mesh->corners[next]]);
    }
  }
  for (int ring = 1; ring <= rings; ++ring) {
    slopes_.col(ring) = slopes_.col(ring).max(slopes_.col(ring - 1));
  }
}

bool Skyline::holds_for(const Vec3& eye_m) const {
  const Vec3f moved_m = eye_m.cast<float>() - eye_m_;
  // A lower eye sees no more, but may as well draw less.
  return moved_m.head<2>().norm() < stray_m && moved_m.z() < 0 && moved_m.z() > -4 * rise_m;
}

std::vector<std::uint32_t> Skyline::unhidden(const Mesh<BareVertex>& mesh) const {
  const std::vector<Sighting> seen = sight(mesh);
  std::vector<std::uint32_t> kept;
  for (auto corner = mesh.corners.begin(); corner != mesh.corners.end(); corner += 3) {
    const Sighting& a = seen[corner[0]];
    const Sighting& b = seen[corner[1]];
    const Sighting& c = seen[corner[2]];
    const auto [left, right] =
        std::minmax({a.sector, beside(b.sector, a.sector), beside(c.sector, a.sector)});
    const float slope =
        std::max({a.slope + a.doubt, b.slope + b.doubt, c.slope + c.doubt}) + spare_slope;
    const int ring = std::min({a.ring, b.ring, c.ring});
    int sector = static_cast<int>(std::floor(left)) - spare_sectors;
    const int last = static_cast<int>(std::ceil(right)) + spare_sectors;
    while (sector <= last && slopes_(wrapped_sector(sector), ring) > slope) ++sector;
    if (sector <= last) kept.insert(kept.end(), corner, corner + 3);
  }
  return kept;
}

std::vector<Skyline::Sighting> Skyline::sight(const Mesh<BareVertex>& mesh) const {
  std::vector<Sighting> seen;
  seen.reserve(mesh.vertices.size());
  for (const BareVertex& vertex : mesh.vertices) {
    const Vec3f to_m = vertex.at_m - eye_m_;
    const float distance_m = std::max(to_m.head<2>().norm(), 1.0F);
    const float ring = std::ceil(rings_per_doubling * std::log2(distance_m / nearest_hiding_m));
    seen.push_back({std::atan2(to_m.y(), to_m.x()) * static_cast<float>(sectors / (2 * pi)),
                    to_m.z() / distance_m, stray_m * std::abs(to_m.z()) / square(distance_m),
                    std::clamp(static_cast<int>(ring), 0, rings - 1)});
  }
  return seen;
}

// Two triangles share each edge, so it is enough to take those that run anticlockwise.
void Skyline::raise(const Sighting& from, const Sighting& to) {
  if (std::min(from.ring, to.ring) == 0) return;
  const auto last = static_cast<int>(std::floor(beside(to.sector, from.sector)));
  for (auto sector = static_cast<int>(std::ceil(from.sector)); sector <= last; ++sector) {
    float& slope = slopes_(wrapped_sector(sector), std::max(from.ring, to.ring) + 1);
    slope = std::max(slope, std::min(from.slope - from.doubt, to.slope - to.doubt));
  }
}

}  // namespace berm
