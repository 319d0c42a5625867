#include "scenarios/survey/voids.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace berm {
namespace {

/// Half as many nodes each way, each the mean of those of its four that are known. Its coordinates
/// are the finer relief's columns and rows.
Relief coarsened(const Relief& fine) {
  Relief coarse{Vec2(0.5, 0.5), Vec2(2, 2), (fine.columns + 1) / 2, (fine.rows + 1) / 2, {}};
  for (int y = 0; y < fine.rows; y += 2) {
    for (int x = 0; x < fine.columns; x += 2) {
      float sum_m = 0;
      float known = 0;
      for (int i = 0; i < 4; ++i) {
        const float z_m = fine.z_m[std::min(y + i / 2, fine.rows - 1) * fine.columns +
                                   std::min(x + i % 2, fine.columns - 1)];
        if (std::isnan(z_m)) continue;
        sum_m += z_m;
        ++known;
      }
      coarse.z_m.push_back(known > 0 ? sum_m / known : std::numeric_limits<float>::quiet_NaN());
    }
  }
  return coarse;
}

}  // namespace

// Laplace's equation, solved from coarse to fine.
void fill_voids(Relief& relief) {
  std::vector<float>& z_m = relief.z_m;
  const int columns = relief.columns;
  std::vector<int> voids;
  for (int node = 0; node < std::ssize(z_m); ++node) {
    if (std::isnan(z_m[node])) voids.push_back(node);
  }
  if (voids.empty() || voids.size() == z_m.size()) return;

  Relief coarse = coarsened(relief);
  fill_voids(coarse);
  for (const int node : voids) {
    const int row = node / columns;
    z_m[node] = static_cast<float>(coarse.height_at(Vec2(node % columns, row)));
  }
  constexpr int sweeps = 12;
  for (int sweep = 0; sweep < sweeps; ++sweep) {
    for (const int node : voids) {
      const int x = node % columns;
      const float west = z_m[x > 0 ? node - 1 : node];
      const float east = z_m[x + 1 < columns ? node + 1 : node];
      const float south = z_m[node >= columns ? node - columns : node];
      const float north = z_m[node + columns < std::ssize(z_m) ? node + columns : node];
      z_m[node] = (west + east + south + north) / 4;
    }
  }
}

}  // namespace berm
