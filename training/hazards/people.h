#pragma once

#include "scenarios/spec/scenario.h"
#include "training/hazards/distances.h"
#include "training/hazards/visitor.h"

namespace berm {

/// Those who stand about the site, one who may be sent walking into the swing area, and those in
/// other cabs.
class People {
 public:
  /// One at a time: while someone is on their way, nobody else comes.
  void send_worker(const Fleet& fleet, const World& world);
  void follow(const Fleet& fleet, World& world);

  [[nodiscard]] bool has_visitor() const { return visitor_.has_value(); }
  [[nodiscard]] bool anyone_in_reach() const { return in_reach_; }

  void add_channels(Channels& channels) const;

  template <class Archive>
  void serialize(Archive& archive) {
    archive(visitor_);
  }

 private:
  std::optional<Visitor> visitor_;
  bool in_reach_ = false;
  double worker_clearance_m_ = all_clear_m;
  double cab_clearance_m_ = all_clear_m;
};

}  // namespace berm
