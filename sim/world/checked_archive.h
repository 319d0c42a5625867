#pragma once

#include <algorithm>
#include <cereal/archives/binary.hpp>
#include <cmath>
#include <cstring>
#include <limits>
#include <sstream>

#include "sim/frame/scene.h"
#include "sim/grains/slab.h"

// A checkpoint may come from anyone. cereal calls an epilogue() on each value that it has loaded,
// and these throw std::invalid_argument for one that no simulation could have saved.

namespace berm {

/// Every BinaryInputArchive in a file that includes this one must be one of these.
class CheckedArchive : public cereal::BinaryInputArchive {
 public:
  CheckedArchive(std::istringstream& bytes, const Site& of)
      : cereal::BinaryInputArchive(bytes), site(of), bytes_(bytes) {}

  static const CheckedArchive& of(const cereal::BinaryInputArchive& archive) {
    return static_cast<const CheckedArchive&>(archive);
  }
  [[nodiscard]] std::streamsize bytes_left() const { return bytes_.rdbuf()->in_avail(); }

  const Site& site;

 private:
  std::istringstream& bytes_;
};

inline void require_saved(bool holds, const char* what) {
  if (!holds) throw std::invalid_argument(std::string("it holds an impossible ") + what);
}

/// False of NaN too.
inline bool is_modest(double value, double greatest = 1e13) { return std::abs(value) <= greatest; }

}  // namespace berm

namespace cereal {

template <class Size>
void epilogue(BinaryInputArchive& archive, const SizeTag<Size>& tag) {
  const auto left = std::max<std::streamsize>(berm::CheckedArchive::of(archive).bytes_left(), 0);
  berm::require_saved(tag.size <= static_cast<size_type>(left), "length");
}

inline void epilogue(BinaryInputArchive& /*archive*/, const bool& flag) {
  unsigned char byte = 0;
  std::memcpy(&byte, &flag, 1);
  berm::require_saved(byte <= 1, "flag");
}

// The greatest number, like infinity, stands for "none".
inline void epilogue(BinaryInputArchive& /*archive*/, const double& value) {
  berm::require_saved(
      berm::is_modest(value) || std::abs(value) >= std::numeric_limits<double>::max(), "number");
}

inline void epilogue(BinaryInputArchive& /*archive*/, const float& value) {
  berm::require_saved(
      berm::is_modest(value) || std::abs(value) >= std::numeric_limits<float>::max(), "number");
}

template <class Scalar, int rows, int columns>
void epilogue(BinaryInputArchive& /*archive*/, const Eigen::Matrix<Scalar, rows, columns>& matrix) {
  for (const Scalar value : std::span(matrix.data(), rows * columns)) {
    berm::require_saved(berm::is_modest(value), "vector");
  }
}

inline void epilogue(BinaryInputArchive& /*archive*/, const berm::Pose& pose) {
  berm::require_saved(
      pose.linear().isUnitary(1e-3) && berm::is_modest(pose.translation().norm(), 1e7), "pose");
}

inline void epilogue(BinaryInputArchive& archive, const berm::SurfaceTile& tile) {
  const std::size_t soils = berm::CheckedArchive::of(archive).site.soils.size();
  for (int i = 0; i < berm::tile_cells; ++i) {
    berm::require_saved(berm::is_modest(tile.z_m[i], 1e5) &&
                            berm::is_modest(tile.loose_m[i], 1e5) &&
                            std::max(tile.finish[i].soil, tile.finish[i].second_soil) < soils,
                        "cell");
  }
}

inline constexpr double largest_grain_m = 10;

inline void epilogue(BinaryInputArchive& archive, const berm::GrainTag& tag) {
  berm::require_saved(tag.soil < berm::CheckedArchive::of(archive).site.soils.size() &&
                          tag.mass_g >= 0 && tag.full_radius_m < largest_grain_m,
                      "grain");
}

inline void epilogue(BinaryInputArchive& /*archive*/, const berm::GrainSet& grains) {
  const std::size_t count = grains.size();
  berm::require_saved(grains.places.size() == count && grains.speeds.size() == count &&
                          grains.grips.size() == count,
                      "count of grains");
  for (std::size_t i = 0; i < count; ++i) {
    berm::require_saved(berm::is_modest(grains.at_m(i).norm(), 1e7) &&
                            berm::is_modest(grains.speeds[i].xyz().norm(), 1e4) &&
                            grains.places[i].w > 0 && grains.places[i].w < largest_grain_m,
                        "grain");
  }
}

inline void epilogue(BinaryInputArchive& /*archive*/, const berm::PairMemory& memory) {
  berm::require_saved(
      memory.start.size() >= 2 && std::ranges::is_sorted(memory.start) &&
          memory.impulses.size() == memory.start.back() + std::size_t{1} &&
          memory.second.size() == memory.start.back() + std::size_t{berm::widest_vector},
      "pair of grains");
}

inline void epilogue(BinaryInputArchive& /*archive*/, const berm::WallMemory& memory) {
  const std::ptrdiff_t count = std::ssize(memory.entries);
  for (const std::int32_t first : memory.first) berm::require_saved(first < count, "contact");
  for (std::ptrdiff_t i = 0; i < count; ++i)
    berm::require_saved(memory.entries[i].next < i, "contact");
}

}  // namespace cereal
