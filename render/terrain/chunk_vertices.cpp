#include "render/terrain/chunk_vertices.h"

#include <algorithm>
#include <array>
#include <optional>

#include "render/soil/rocks.h"
#include "sim/core/random.h"
#include "sim/core/smooth_step.h"

namespace berm {
namespace {

using Vec2f = Eigen::Vector2f;

constexpr std::array<Cell, 8> compass{
    {{1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}, {0, -1}, {1, -1}}};

/// The ground at a chunk's vertices and over its apron.
class Samples {
 public:
  Samples(const Chunk& chunk, const GroundView& ground, const Landscape* landscape)
      : spacing_m_(static_cast<float>(ground.site().grid.cell_m) *
                   static_cast<float>(chunk.stride())) {
    const Grid& grid = ground.site().grid;
    samples_.reserve(square(span));
    heights_m_.reserve(square(span));
    for (int row = -Chunk::apron; row < span - Chunk::apron; ++row) {
      for (int column = -Chunk::apron; column < span - Chunk::apron; ++column) {
        const Cell cell = chunk.cell(column, row);
        GroundSample sample = ground.sample(landscape != nullptr ? cell : grid.clamped(cell));
        if (landscape != nullptr && !grid.contains(cell)) {
          const Vec2 point_m = grid.centre_m(cell);
          sample.z_m = static_cast<float>(landscape->height_at(point_m, sample.z_m));
          sample.original_z_m = sample.z_m;
        }
        samples_.push_back(sample);
        heights_m_.push_back(sample.z_m);
      }
    }
  }

  [[nodiscard]] const GroundSample& at(Cell vertex) const { return samples_[index(vertex)]; }

  /// Sobel's, which is nearly the same at every heading.
  [[nodiscard]] Vec2f gradient(Cell vertex) const {
    Vec2f sum = Vec2f::Zero();
    for (const Cell step : compass) {
      const float weight = step.x == 0 || step.y == 0 ? 2 : 1;
      sum += weight * z_m(vertex + step) * Vec2f(step.x, step.y);
    }
    return sum / (8 * spacing_m_);
  }

  /// From the highest horizon in each of eight directions.
  [[nodiscard]] float openness(Cell vertex) const {
    float open = 0;
    for (const Cell step : compass) {
      const float step_m = spacing_m_ * (step.x == 0 || step.y == 0 ? 1 : std::sqrt(2.0F));
      float horizon = 0;
      for (const int steps : {2, 5, Chunk::apron}) {
        const float rise_m = z_m(vertex + Cell{step.x * steps, step.y * steps}) - z_m(vertex);
        horizon = std::max(horizon, rise_m / (step_m * static_cast<float>(steps)));
      }
      open += 1 / (1 + square(horizon));
    }
    return open / compass.size();
  }

  /// A wall that runs across the grid is a staircase of cells. Its outline in the blurred ground
  /// is straight, so a vertex on its rim or toe slides sideways on to that, and the wall is
  /// shaded by the blurred ground's slope.
  void straighten_wall(Cell vertex, GroundVertex& made) const {
    float low_m = z_m(vertex);
    float high_m = low_m;
    for (const Cell step : compass) {
      low_m = std::min(low_m, z_m(vertex + step));
      high_m = std::max(high_m, z_m(vertex + step));
    }
    const float drop_m = high_m - low_m;
    const auto wall = static_cast<float>(smooth_step(1.2, 2.6, drop_m / spacing_m_));
    if (wall == 0) return;

    constexpr int reach = 4;
    constexpr float spread = 1.6F;
    static const auto bell = [] {
      std::array<float, reach + 1> weights{};
      for (int i = 0; i <= reach; ++i) {
        weights[i] = std::exp(-square(static_cast<float>(i) / spread) / 2);
      }
      return weights;
    }();
    float total = 0;
    float blurred_m = 0;
    Vec2f rise_m = Vec2f::Zero();  // Over one cell.
    for (int y = -reach; y <= reach; ++y) {
      for (int x = -reach; x <= reach; ++x) {
        const float weight = bell[std::abs(x)] * bell[std::abs(y)];
        const float height_m = std::clamp(z_m(vertex + Cell{x, y}), low_m, high_m);
        total += weight;
        blurred_m += weight * height_m;
        rise_m += weight * (height_m - z_m(vertex)) * Vec2f(x, y) / square(spread);
      }
    }
    blurred_m /= total;
    rise_m /= total;
    // A ridge or a slot one cell wide has no outline to slide to.
    const auto sure = static_cast<float>(smooth_step(0.04, 0.12, rise_m.norm() / drop_m));
    if (sure == 0) return;

    constexpr float lean = 0.22F;
    constexpr float farthest_cells = 0.8F;
    const float outline_m = std::lerp((low_m + high_m) / 2, z_m(vertex), lean);
    const float slide =
        std::clamp((outline_m - blurred_m) / rise_m.norm(), -farthest_cells, farthest_cells);
    const Vec2f uphill = rise_m.normalized();
    made.at_m.head<2>() += wall * sure * slide * spacing_m_ * uphill;
    made.gradient += wall * sure * (uphill * drop_m / (2 * spacing_m_) - made.gradient);
  }

  /// An unmarked vertex takes its details from a marked neighbour, so that they do not change as
  /// the mark fades out between the two.
  [[nodiscard]] Finish finish(Cell vertex) const {
    Finish own = at(vertex).finish;
    float thickest_m = at(vertex).loose_m;
    const bool bare = thickest_m == 0;
    for (const Cell step : compass) {
      const GroundSample& next = at(vertex + step);
      if (own.mark == Mark::none && next.finish.mark != Mark::none) {
        own.heading = next.finish.heading;
        own.across = next.finish.across;
        own.marked_s = next.finish.marked_s;
      }
      if (bare && next.loose_m > thickest_m) {
        thickest_m = next.loose_m;
        own.soil = next.finish.soil;
        own.second_soil = next.finish.second_soil;
        own.second_share = next.finish.second_share;
      }
    }
    return own;
  }

  /// Whether it stands over ground that has been dug away.
  [[nodiscard]] bool is_rim(Cell vertex) const {
    return std::ranges::any_of(compass, [&](Cell step) {
      return at(vertex + step).original_z_m - z_m(vertex + step) > spacing_m_ / 2;
    });
  }

  /// Beside a track's print, the place across the shoe runs on past 0 or 1. The shader can then end
  /// the print where the shoe did, between two vertices.
  [[nodiscard]] std::optional<float> across_beside_print(Cell vertex) const {
    const Mark own = at(vertex).finish.mark;
    if (own == Mark::track || own == Mark::cut) return {};
    float sum = 0;
    float count = 0;
    for (const Cell step : compass) {
      const Finish& near = at(vertex + step).finish;
      const Finish& far = at(vertex + step + step).finish;
      if (near.mark != Mark::track || far.mark != Mark::track) continue;
      sum += static_cast<float>(2 * near.across - far.across) / 255;
      ++count;
    }
    return count > 0 ? std::optional(sum / count) : std::nullopt;
  }

 private:
  static constexpr int span = chunk_vertices_a_side + 2 * Chunk::apron;

  static int index(Cell vertex) {
    return (vertex.y + Chunk::apron) * span + vertex.x + Chunk::apron;
  }
  [[nodiscard]] float z_m(Cell vertex) const { return heights_m_[index(vertex)]; }

  float spacing_m_;
  std::vector<GroundSample> samples_;
  std::vector<float> heights_m_;
};

void set_finish(GroundVertex& vertex, const Finish& finish) {
  constexpr float full = 255;
  vertex.soil = finish.soil;
  vertex.second_soil = finish.second_soil;
  vertex.second_share = static_cast<float>(finish.second_share) / full;
  vertex.marked_s = finish.marked_s;
  vertex.mark = static_cast<float>(finish.mark);
  vertex.across = static_cast<float>(finish.across) / full;
  vertex.heading_rad = static_cast<float>(finish.heading * 2 * pi / (full + 1));
}

/// Spoil lies as unevenly as the grains that it was made of, unless something has pressed it.
float lumpiness_m(const Site& site, const GroundSample& sample, Cell cell) {
  if (sample.finish.mark == Mark::track || sample.finish.mark == Mark::tamped) return 0;
  const double cloddy = 0.5 * lumpiness(site.soils[sample.finish.soil].look);
  const double most_m = std::min<double>(sample.loose_m / 2, site.grain_m * (0.05 + 0.6 * cloddy));
  return static_cast<float>(most_m * random_signed(cell.x, cell.y));
}

/// Takes a load's outermost vertices out to the walls, and its bare ones under the floor.
void fit_to_bed(GroundVertex& vertex, const Grid& grid) {
  constexpr float under_floor_m = -0.015F;
  const Vec2f half_m = (grid.size_m() / 2).cast<float>();
  vertex.at_m.head<2>() = vertex.at_m.head<2>().cwiseMax(-half_m).cwiseMin(half_m);
  if (vertex.loose_m == 0) vertex.at_m.z() = under_floor_m;
  vertex.loose_m += static_cast<float>(grid.cell_m);
}

}  // namespace

std::vector<GroundVertex> chunk_vertices(const Chunk& chunk, const GroundView& ground,
                                         const Landscape* landscape) {
  const Site& site = ground.site();
  const Samples samples(chunk, ground, landscape);
  std::vector<GroundVertex> vertices;
  vertices.reserve(square(chunk_vertices_a_side));
  for (int row = 0; row < chunk_vertices_a_side; ++row) {
    for (int column = 0; column < chunk_vertices_a_side; ++column) {
      const Cell index{column, row};
      const Cell cell = chunk.cell(column, row);
      const Vec2 point_m = site.grid.centre_m(cell);
      const GroundSample& sample = samples.at(index);
      GroundVertex vertex{.at_m = at_height(point_m, sample.z_m).cast<float>(),
                          .openness = samples.openness(index),
                          .gradient = samples.gradient(index),
                          .original_z_m = sample.original_z_m,
                          .loose_m = sample.loose_m};
      set_finish(vertex, samples.finish(index));
      vertex.across = samples.across_beside_print(index).value_or(vertex.across);
      if (!vertex.is_worked() && samples.is_rim(index)) vertex.mark = GroundVertex::rim;
      if (site.grid.contains(cell)) samples.straighten_wall(index, vertex);
      if (sample.loose_m > 0) vertex.at_m.z() += lumpiness_m(site, sample, cell);
      if (landscape == nullptr) {
        fit_to_bed(vertex, site.grid);
      } else {
        vertex.wildness = static_cast<float>(smooth_step(0, 5, landscape->outside_m(point_m)));
      }
      vertices.push_back(vertex);
    }
  }
  return vertices;
}

}  // namespace berm
