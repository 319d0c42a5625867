#pragma once

#include <set>

#include "scenarios/files/scenario.h"
#include "scenarios/hazards/distances.h"

namespace berm {

/// Cones, barriers, cabins and poles. Logs a "prop-hit" when the machine first touches each,
/// and for a cabin or a pole a "structure-hit" too.
class Obstacles {
 public:
  explicit Obstacles(const Scenario& scenario);

  void follow(const Excavator& machine, World& world);
  void add_channels(Channels& channels) const;

  template <class Archive>
  void serialize(Archive& archive) {
    archive(hit_);
  }

 private:
  /// Part of a prop, as a ball.
  struct Ball {
    Vec3 centre_m;
    double radius_m;
    const char* kind;
    int prop;
  };

  std::vector<Ball> balls_;
  std::set<int> structures_;
  std::set<int> hit_;
  double clearance_m_ = all_clear_m;
};

}  // namespace berm
