#pragma once

#include <map>
#include <span>
#include <utility>
#include <vector>

#include "sim/frame/crack.h"
#include "sim/ground/slip.h"

namespace berm {

/// Whether a load, spoil or a cut has come near a slip.
bool is_disturbed(const Ground& ground, const Slip& slip, std::span<const Surcharge> loads);

/// The faces that stood when they were last tested: the weakest toe in each block of cells, for
/// each way that a face can look.
class StandingFaces {
 public:
  /// A greater factor of safety is given as this.
  static constexpr double safest = 5;

  /// Takes the result of a test, in the place of any earlier one of the same toe.
  void keep(const Ground& ground, Cell toe, const Slip& slip, std::span<const Surcharge> loads);
  void forget(const Grid& grid, Cell toe);
  /// The few toes whose turn it is to be tested again. Those near a load come round most often, and
  /// those that are as they were surveyed not at all.
  std::vector<Cell> due(const Ground& ground, std::span<const Surcharge> loads);

  [[nodiscard]] double least_safety_factor(const Vec2& point_m, double reach_m) const;
  /// A face that is still as it was surveyed has none.
  [[nodiscard]] std::vector<Crack> cracks(const Grid& grid) const;

  template <class Archive>
  void serialize(Archive& archive) {
    archive(faces_, last_loaded_, last_disturbed_);
  }

 private:
  using Key = std::pair<Cell, int>;  ///< A block, and a quarter of the compass.

  struct Face {
    Cell toe;
    Slip slip;
    bool loaded = false;
    bool disturbed = false;

    template <class Archive>
    void serialize(Archive& archive) {
      archive(toe, slip, loaded, disturbed);
    }
  };

  std::map<Key, Face> faces_;
  // Where each of the two rounds has got to.
  Key last_loaded_{};
  Key last_disturbed_{};
};

}  // namespace berm
