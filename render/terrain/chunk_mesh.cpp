#include "render/terrain/chunk_mesh.h"

#include <array>
#include <cmath>
#include <optional>

#include "render/terrain/chunk_vertices.h"

namespace berm {
namespace {

/// The steps along its sides, anticlockwise from its first corner.
constexpr std::array<Cell, 4> round_block{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};

/// A square of the grid.
struct Block {
  Cell first;
  int size = 0;

  /// Anticlockwise.
  [[nodiscard]] std::array<Cell, 4> corners() const {
    return {first, first + Cell{size, 0}, first + Cell{size, size}, first + Cell{0, size}};
  }
};

class Mesher {
 public:
  Mesher(std::span<const GroundVertex> grid, float tolerance_m)
      : grid_(grid), tolerance_m_(tolerance_m), numbers_(grid.size(), unused) {}

  GroundMesh mesh(float skirt_m) && {
    const Block whole{{0, 0}, tile_side};
    for (const Block& block : divide(whole)) fill(block);
    if (skirt_m > 0) hang_skirt(whole, skirt_m);
    return std::move(mesh_);
  }

 private:
  using Index = GroundMesh::Index;
  static constexpr Index unused = ~Index{0};

  static int place(Cell cell) { return cell.y * chunk_vertices_a_side + cell.x; }
  [[nodiscard]] const GroundVertex& at(Cell cell) const { return grid_[place(cell)]; }

  Index use(Cell cell) {
    Index& number = numbers_[place(cell)];
    if (number == unused) number = mesh_.add(at(cell));
    return number;
  }

  static Eigen::Array3f blended_values(const GroundVertex& vertex) {
    return {vertex.at_m.z(), vertex.openness, vertex.wildness};
  }

  [[nodiscard]] bool is_plain(const Block& block) const {
    // Scenery can be rougher than the site, where the ground beside a wall keeps every vertex.
    const bool scenery = at(block.first).wildness == 1;
    const float steepest = scenery ? 1e3F : 1.5F;
    const Eigen::Array3f tolerance =
        Eigen::Array3f(tolerance_m_, 0.04F, 0.2F) *
        (scenery ? Eigen::Array3f(1.6F, 6, 1) : Eigen::Array3f(1, 1, 1));
    const auto [a, b, c, d] = block.corners();
    const Eigen::Array3f origin = blended_values(at(a));
    const Eigen::Array3f east = (blended_values(at(b)) - origin) / block.size;
    const Eigen::Array3f north = (blended_values(at(d)) - origin) / block.size;
    for (int y = 0; y <= block.size; ++y) {
      for (int x = 0; x <= block.size; ++x) {
        const GroundVertex& vertex = at(block.first + Cell{x, y});
        if (vertex.is_worked() || vertex.gradient.norm() > steepest) return false;
        const Eigen::Array3f error = blended_values(vertex) - (origin + x * east + y * north);
        if ((error.abs() > tolerance).any()) return false;
      }
    }
    return true;
  }

  /// The largest plain blocks, with their corners put to use.
  std::vector<Block> divide(const Block& whole) {
    std::vector<Block> blocks;
    for (std::vector pending{whole}; !pending.empty();) {
      const Block block = pending.back();
      pending.pop_back();
      if (block.size == 1 || is_plain(block)) {
        blocks.push_back(block);
        for (const Cell corner : block.corners()) use(corner);
        continue;
      }
      const int half = block.size / 2;
      for (const Cell first : Block{block.first, half}.corners()) pending.push_back({first, half});
    }
    return blocks;
  }

  /// Every vertex in use round a block, anticlockwise.
  [[nodiscard]] std::vector<Index> outline(const Block& block) const {
    std::vector<Index> ring;
    Cell cell = block.first;
    for (const Cell step : round_block) {
      for (int i = 0; i < block.size; ++i, cell = cell + step) {
        if (numbers_[place(cell)] != unused) ring.push_back(numbers_[place(cell)]);
      }
    }
    return ring;
  }

  void fill(const Block& block) {
    if (block.size > 1) {
      // A fan takes in the corners of smaller neighbours, so no crack opens beside them.
      const std::vector<Index> ring = outline(block);
      if (ring.size() > 4) {
        const Index centre = use(block.first + Cell{block.size / 2, block.size / 2});
        for (std::size_t i = 0; i < ring.size(); ++i) {
          mesh_.triangle(centre, ring[i], ring[(i + 1) % ring.size()]);
        }
        return;
      }
    }
    // The more level diagonal follows a rim or a toe instead of notching it.
    const auto [a, b, c, d] = block.corners();
    if (std::abs(at(a).at_m.z() - at(c).at_m.z()) <= std::abs(at(b).at_m.z() - at(d).at_m.z())) {
      mesh_.quad(use(a), use(b), use(c), use(d));
    } else {
      mesh_.quad(use(b), use(c), use(d), use(a));
    }
  }

  /// A gap to a neighbour is no higher than the rise and fall of the edge that they share. A skirt
  /// that hung further would be hidden, and still have to be rasterised.
  [[nodiscard]] float skirt_along(Cell from, Cell step, float longest_m) const {
    constexpr float least_share = 0.04F;
    Eigen::AlignedBox<float, 1> heights_m;
    for (int i = 0; i <= tile_side; ++i, from = from + step) {
      if (at(from).is_worked()) return longest_m;
      heights_m.extend(at(from).at_m.tail<1>());
    }
    return std::min(longest_m, least_share * longest_m + heights_m.sizes().x());
  }

  void hang_skirt(const Block& whole, float longest_m) {
    Cell cell = whole.first;
    for (const Cell step : round_block) {
      const float skirt_m = skirt_along(cell, step, longest_m);
      std::optional<std::array<Index, 2>> last;
      for (int i = 0; i <= whole.size; ++i) {
        if (i > 0) cell = cell + step;
        const Index top = numbers_[place(cell)];
        if (top == unused) continue;
        GroundVertex hem = at(cell);
        hem.at_m.z() -= skirt_m;
        hem.original_z_m -= skirt_m;
        const Index bottom = mesh_.add(hem);
        if (last) mesh_.quad(last->front(), last->back(), bottom, top);
        last = {top, bottom};
      }
    }
  }

  std::span<const GroundVertex> grid_;
  float tolerance_m_;
  std::vector<Index> numbers_;
  GroundMesh mesh_;
};

}  // namespace

GroundMesh chunk_mesh(std::span<const GroundVertex> vertices, float tolerance_m, float skirt_m) {
  return Mesher(vertices, tolerance_m).mesh(skirt_m);
}

}  // namespace berm
