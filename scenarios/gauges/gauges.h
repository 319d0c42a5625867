#pragma once

#include "scenarios/files/scenario.h"
#include "scenarios/gauges/handling.h"
#include "scenarios/gauges/loading.h"
#include "scenarios/gauges/lookout.h"
#include "scenarios/gauges/production.h"
#include "scenarios/gauges/spoil.h"
#include "scenarios/gauges/wear.h"
#include "scenarios/hazards/people.h"

namespace berm {

/// What an assessor measures, as channels for an exercise's rules. The fleet must have an
/// excavator, and all three must outlive this.
class Gauges {
 public:
  Gauges(const Scenario& scenario, const Fleet& fleet, World& world);

  /// After the world's step.
  void follow(const People& people);
  void add_channels(Channels& channels) const;

  [[nodiscard]] const std::vector<Cycle>& cycles() const { return production_.cycles(); }
  /// The assessor's watch, which stops while the machine stands down for a visitor.
  [[nodiscard]] Step timed() const { return timed_; }

  template <class Archive>
  void serialize(Archive& archive) {
    archive(production_, handling_, spoil_, lookout_, loading_, wear_, timed_, fuel_l_,
            timed_fuel_l_);
  }

 private:
  const Fleet* fleet_;
  World* world_;
  Production production_;
  Handling handling_;
  Spoil spoil_;
  Lookout lookout_;
  Loading loading_;
  Wear wear_;

  Step timed_ = 0;
  double fuel_l_ = 0;
  double timed_fuel_l_ = 0;
};

}  // namespace berm
