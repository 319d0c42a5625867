#pragma once

#include <set>

#include "scenarios/files/scenario.h"
#include "scenarios/hazards/distances.h"

namespace berm {

/// Buried services and overhead lines, and how near the machine comes to them. Logs a
/// "service-strike" when the bucket first touches each service. The scenario must outlive it.
class Utilities {
 public:
  explicit Utilities(const Scenario& scenario);

  void follow(const Excavator& machine, World& world);
  void add_channels(Channels& channels) const;

  template <class Archive>
  void serialize(Archive& archive) {
    archive(struck_);
  }

 private:
  void watch_services(const Excavator& machine, World& world);
  void watch_wires(const Excavator& machine, const Bodies& bodies);

  const std::vector<Service>* services_;
  std::vector<Segment> wires_;
  std::set<std::size_t> struck_;
  double service_clearance_m_ = all_clear_m;
  double line_clearance_m_ = all_clear_m;
};

}  // namespace berm
