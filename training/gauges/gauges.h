#pragma once

#include "scenarios/spec/scenario.h"
#include "training/gauges/handling.h"
#include "training/gauges/loading.h"
#include "training/gauges/lookout.h"
#include "training/gauges/production.h"
#include "training/gauges/spoil.h"
#include "training/gauges/wear.h"
#include "training/hazards/people.h"

namespace berm {

/// What an assessor measures, as channels for an exercise's rules. The fleet must have a seat
/// whose machine has a tool, and all three must outlive this.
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
            timed_fuel_l_, in_reach_);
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
  Step in_reach_ = 0;  ///< For how long someone has been.
  double fuel_l_ = 0;
  double timed_fuel_l_ = 0;
};

}  // namespace berm
