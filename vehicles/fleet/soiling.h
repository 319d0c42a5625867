#pragma once

#include <vector>

#include "vehicles/fleet/fleet.h"

namespace berm {

/// Keeps the coats of soil on a fleet's machines. It acts on nothing, so it is no part of the
/// state's hash. The fleet and the world must outlive it.
class Soiling {
 public:
  Soiling(const Fleet& fleet, const World& world);

  /// After each step.
  void follow();
  /// After the fleet has described itself.
  void describe(Frame& frame) const;

  template <class Archive>
  void serialize(Archive& archive) {
    for (std::vector<Side>& machine : sides_) {
      for (Side& side : machine) archive(side.coat, side.was_m.x(), side.was_m.y(), side.was_m.z());
    }
  }

 private:
  struct Side {
    Exposure exposure;
    const Ground* load = nullptr;  ///< Of the bed that it lines.
    Coat coat{};
    Vec3 was_m = Vec3::Zero();  ///< Its middle on the site, when it was last looked at.
  };

  void look_at(Side& side, const Pose& pose) const;

  const Fleet* fleet_;
  const World* world_;
  std::vector<std::vector<Side>> sides_;  ///< By machine.
};

}  // namespace berm
