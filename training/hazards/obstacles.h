#pragma once

#include <set>

#include "scenarios/spec/scenario.h"
#include "training/hazards/distances.h"

namespace berm {

/// How near the machine comes to the props that are within its reach.
class Obstacles {
 public:
  void follow(const Machine& machine, const World& world);
  void add_channels(Channels& channels) const;

 private:
  double clearance_m_ = all_clear_m;
};

}  // namespace berm
