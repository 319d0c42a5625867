#pragma once

#include <string>

#include "sim/frame/frame.h"
#include "sim/frame/scene.h"

namespace berm {

/// Adds a copy of each machine of a scene, named "second" and "second-truck", moved in its frame.
inline void add_second_pair(Scene& scene, Frame& frame, const Vec3& by_m) {
  for (std::size_t i = 0, count = scene.machines.size(); i < count; ++i) {
    MachineShape shape = scene.machines[i];
    shape.name = shape.name.empty() ? "second" : "second-" + shape.name;
    for (const std::string& lever : shape.levers) {
      scene.channel_names.push_back(shape.channel("lever." + lever));
      frame.channels.push_back(0);
    }
    MachinePose pose = frame.machines[i];
    for (Pose& part : pose.parts) part.pretranslate(by_m);
    scene.machines.push_back(std::move(shape));
    frame.machines.push_back(std::move(pose));
  }
}

/// A level layer of the first soil over a whole bed.
inline Surface level_load(const Grid& grid, float depth_m) {
  const auto tile = std::make_shared<SurfaceTile>();
  tile->z_m.fill(depth_m);
  tile->loose_m.fill(depth_m);
  Surface load;
  for (int number = 0; number < grid.tile_columns() * grid.tile_rows(); ++number)
    load[number] = tile;
  return load;
}

}  // namespace berm
