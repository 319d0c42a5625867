#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include <cstddef>
#include "sim/core/events.h"
#include "sim/core/soil.h"
#include "sim/frame/crack.h"
#include "sim/frame/machines.h"
#include "sim/frame/props.h"
#include "sim/frame/surface.h"

namespace berm {

/// A parcel of loose soil. Grains do not rotate.
struct Grain {
  std::uint32_t id = 0;  ///< Never reused within a run.
  Vec3f at_m = Vec3f::Zero();
  Vec3f velocity_m_s = Vec3f::Zero();
  float radius_m = 0;
  std::int32_t mass_g = 0;  ///< 0 once it has settled, and is only sinking out of sight.
  SoilId soil = 0;
  /// Rises from 0 to 1 as the grain is cut, and falls again after it has settled.
  float presence = 1;
};

/// Each has its origin on the sole, under the ankle, and points along x.
struct Feet {
  Pose left = Pose::Identity();
  Pose right = Pose::Identity();
};

/// The whole visible state at one step. It is a value: consumers may keep, skip or reorder frames.
struct Frame {
  Step step = 0;
  Surface ground;
  std::vector<Grain> grains;          ///< In no particular order.
  std::vector<MachinePose> machines;  ///< As Scene::machines.
  /// The machine that the operator is in, which has a seat. It may change during a run.
  std::optional<std::size_t> seat;
  std::vector<Pose> blades;      ///< As Scene::blades.
  std::vector<Pose> objects;     ///< As Scene::objects.
  std::vector<Pose> workers;     ///< Those on foot: origin between the feet, facing x.
  std::vector<Feet> feet;        ///< As `workers`, for as many as are on their feet.
  std::vector<PropPose> props;   ///< Only the pieces that have been disturbed, in order.
  std::vector<Crack> cracks;     ///< Of the faces that are nearest to failing.
  std::vector<double> channels;  ///< As Scene::channel_names.
  std::shared_ptr<const EventLog> events = std::make_shared<EventLog>();  ///< Up to this step.
};

}  // namespace berm
