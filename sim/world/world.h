#pragma once

#include <deque>
#include <memory>

#include "sim/bodies/bodies.h"
#include "sim/contact/collisions.h"
#include "sim/core/channels.h"
#include "sim/core/phase.h"
#include "sim/frame/frame.h"
#include "sim/ground/ground.h"
#include "sim/ground/world_spec.h"
#include "sim/objects/object.h"
#include "sim/props/props.h"
#include "sim/tools/bed.h"
#include "sim/tools/tool.h"

namespace berm {

/// The ground, the grains and the bodies, and the step that joins them.
class World {
 public:
  explicit World(const WorldSpec& spec);
  ~World();
  World(const World&) = delete;
  World& operator=(const World&) = delete;

  [[nodiscard]] const Site& site() const { return ground_.site(); }
  [[nodiscard]] Step now() const { return now_; }
  [[nodiscard]] Ground& ground() { return ground_; }
  [[nodiscard]] const Ground& ground() const { return ground_; }
  [[nodiscard]] Bodies& bodies() { return bodies_; }
  [[nodiscard]] const Bodies& bodies() const { return bodies_; }
  /// To read them, include sim/grains/grain_set.h.
  [[nodiscard]] const GrainSet& grains() const;
  [[nodiscard]] const std::deque<Object>& objects() const;
  /// Blades first, then what vehicles have attached.
  [[nodiscard]] const std::deque<Tool>& tools() const;
  /// Every solid on the site, and the distances between them.
  [[nodiscard]] const Colliders& colliders() const { return colliders_; }
  [[nodiscard]] Props& props() { return props_; }
  [[nodiscard]] const Props& props() const { return props_; }
  /// What a machine's collisions came to in the last step.
  [[nodiscard]] Blow blow(ColliderId machine) const;
  [[nodiscard]] EventLog& events() { return events_; }
  [[nodiscard]] const EventLog& events() const { return events_; }

  // Vehicles attach their parts once, when they are built. Shapes are in the link's own frame.
  /// From then on a machine's solids meet all others, and its collisions are logged.
  ColliderId attach_solids(std::string machine, std::vector<Solid> solids);
  Tool& attach_tool(const ToolShape& shape, Link link);
  Bed& attach_bed(const ShellShape& shape, const Grid& load_grid, Link link);

  /// A load that the banks must bear in the coming step.
  void weigh_on_bank(const Vec3& point_m, double force_n);
  /// The least factor of safety of the faces whose slips come within reach of a point.
  [[nodiscard]] double least_safety_factor(const Vec2& point_m, double reach_m) const;

  /// Vehicles add their constraints before it, and read the forces after it.
  void step();

  void listen_to_phases(PhaseListener listener);

  /// Soil that entered the world and is nowhere to be found in it.
  [[nodiscard]] Grams lost() const;

  void add_channels(Channels& channels);
  void describe(Scene& scene) const;
  void describe(Frame& frame) const;

  /// Defined in sim/world_parts.h.
  template <class Archive>
  void serialize(Archive& archive);

 private:
  void resist();
  void move_bodies();
  void cut();
  void settle();

  Step now_ = 0;
  Ground ground_;
  Bodies bodies_;
  Colliders colliders_;
  Props props_;
  EventLog events_;
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace berm
