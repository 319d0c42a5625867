#pragma once

#include <set>

#include "scenarios/spec/scenario.h"
#include "training/hazards/distances.h"
#include "vehicles/fleet/fleet.h"

namespace berm {

/// Buried services and overhead lines, and how near the machine comes to them. Logs a
/// "service-strike" when the bucket first touches each service. The scenario must outlive it.
class Utilities {
 public:
  explicit Utilities(const Scenario& scenario);

  void follow(const Fleet& fleet, World& world);
  void add_channels(Channels& channels) const;

  template <class Archive>
  void serialize(Archive& archive) {
    archive(struck_);
  }

 private:
  /// Returns the clearance of its tool.
  double watch_services(const Machine& machine, World& world);
  void watch_wires(const Machine& machine, const World& world);

  const std::vector<Service>* services_;
  bool has_wires_;
  std::set<std::size_t> struck_;
  double service_clearance_m_ = all_clear_m;
  double line_clearance_m_ = all_clear_m;
};

}  // namespace berm
