#pragma once

#include <optional>
#include <vector>

#include "sim/contact/solid.h"
#include "sim/frame/shapes.h"
#include "vehicles/controls/controls.h"

namespace berm {

class Bed;
class Engine;
class Hydraulics;
class Sling;
class Tool;

/// What a machine is made of, by role. A kind fills it in once, and it never changes. What a
/// machine lacks is empty or null.
struct MachineModel {
  struct Cab {
    Link link;
    Eigen::AlignedBox3d box_m;
  };
  /// A bucket or a blade.
  struct ToolMount {
    Link link;
    ToolShape shape;
    const Tool* tool = nullptr;

    /// From its pivot to its edge. Distances are judged against it, to suit any machine.
    [[nodiscard]] double size_m() const { return shape.shell.profile_m.front().norm(); }
  };
  /// The link's origin is at the middle of the floor.
  struct BedMount {
    Link link;
    Vec3 size_m = Vec3::Zero();
    double payload_kg = 0;
    const Bed* bed = nullptr;
  };

  std::vector<LeverSpec> levers;
  double mass_kg = 0;
  double reach_m = 0;       ///< The farthest that any part can get from the base's origin.
  ColliderId collider = 0;  ///< Its solids.
  Link base;
  Eigen::AlignedBox2d outline_m;  ///< Of the running gear and what is fixed to it, from above.
  std::vector<Vec3> feet_m;       ///< Where its corner wheels or rollers meet level ground.
  Cab cab;
  std::optional<ToolMount> tool;
  std::optional<BedMount> bed;
  const Engine* engine = nullptr;
  const Hydraulics* hydraulics = nullptr;  ///< With a circuit for each lever.
  const Sling* sling = nullptr;
};

}  // namespace berm
