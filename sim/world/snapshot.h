#pragma once

#include <cereal/archives/binary.hpp>
#include <cereal/types/array.hpp>
#include <cereal/types/deque.hpp>
#include <cereal/types/map.hpp>
#include <cereal/types/set.hpp>
#include <cereal/types/string.hpp>
#include <cereal/types/utility.hpp>
#include <cereal/types/variant.hpp>
#include <cereal/types/vector.hpp>
#include <optional>

#include "sim/world/checked_archive.h"

// All that it takes to save and load state.

namespace cereal {

template <class Archive, class Scalar, int rows, int columns>
  requires(rows > 0 && columns > 0)
void serialize(Archive& archive, Eigen::Matrix<Scalar, rows, columns>& matrix) {
  archive(binary_data(matrix.data(), sizeof(Scalar) * rows * columns));
}

template <class Archive>
void serialize(Archive& archive, berm::Pose& pose) {
  archive(pose.matrix());
}

// Not cereal's own, whose emplace() clang refuses for a nested type with default member values.
template <class Archive, class Value>
void serialize(Archive& archive, std::optional<Value>& optional) {
  bool present = optional.has_value();
  archive(present);
  if constexpr (Archive::is_loading::value) {
    optional = present ? std::optional<Value>(Value{}) : std::nullopt;
  }
  if (present) archive(*optional);
}

}  // namespace cereal
