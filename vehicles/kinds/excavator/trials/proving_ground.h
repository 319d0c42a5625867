#pragma once

#include <functional>

#include "vehicles/fleet/fleet.h"
#include "vehicles/kinds/excavator/excavator.h"

namespace berm {

/// A level site of one soil, with no end to its depth.
WorldSpec level_site(const Soil& soil);

/// A concrete plinth just larger than a machine's tracks, from which it can reach below them.
WorldSpec plinth_site(const ExcavatorShape& shape);

/// A machine on a test site, with the rigging of a test house.
class ProvingGround {
 public:
  ProvingGround(const ExcavatorSpec& spec, const WorldSpec& site, const ExcavatorStart& start = {});

  [[nodiscard]] const Excavator& machine() const {
    return static_cast<const Excavator&>(*fleet_.seat());
  }
  [[nodiscard]] World& world() { return world_; }

  void step(const Controls& controls);
  void run(const Controls& controls, double time_s);

  // Rigging lasts for the coming step.
  /// Bolts the undercarriage down.
  void anchor();
  /// Stops a joint, and returns the load cell that reads its torque.
  ConstraintId block(Function function);
  /// A load cell that pulls on a point of a link with whatever keeps it to a speed.
  ConstraintId tether(Link link, const Vec3& point_m, const Vec3& direction, double speed_m_s = 0);
  [[nodiscard]] double reading(ConstraintId cell) const { return world_.bodies().force_n(cell); }

  /// What a load cell settles to, with the rigging set up afresh at each step.
  double stall(const Controls& controls, const std::function<ConstraintId()>& rig);

 private:
  World world_;
  Fleet fleet_;
};

/// One lever moved, on a machine that is ready to work.
inline Controls pulling(Function function, double lever) {
  Controls controls;
  controls.levers[function] = lever;
  return controls;
}

}  // namespace berm
