#pragma once

#include <optional>
#include <vector>

#include "sim/frame/frame.h"
#include "sim/frame/scene.h"

// A scene's shapes together with a frame's poses. These refer to both, which must outlive them.

namespace berm {

struct PosedMachine {
  const MachineShape& shape;
  const MachinePose& pose;

  [[nodiscard]] const Pose& base() const { return pose.parts.front(); }
  /// Of the part that faces the work.
  [[nodiscard]] const Pose& facing() const { return pose.parts[shape.overview.centre.part]; }
  /// Of the part that carries the seat, which it must have.
  [[nodiscard]] const Pose& cab() const { return pose.parts[shape.seat->part]; }
};

struct PosedTool {
  const ToolShape& shape;
  const Pose& pose;
};

struct PosedBed {
  const MountedBed& shape;
  const Pose& pose;
  const Surface& load;
};

std::vector<PosedMachine> machines_of(const Scene& scene, const Frame& frame);
/// The one that the operator is in.
std::optional<PosedMachine> seat_machine(const Scene& scene, const Frame& frame);

/// Of every machine, in order.
std::vector<PosedTool> tools_of(const Scene& scene, const Frame& frame);
std::vector<PosedBed> beds_of(const Scene& scene, const Frame& frame);

/// The site's, and then every bed's.
std::vector<Grid> surface_grids(const Scene& scene);
std::vector<Surface> surfaces_of(const Frame& frame);

}  // namespace berm
