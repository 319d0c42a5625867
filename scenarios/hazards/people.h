#pragma once

#include "scenarios/files/scenario.h"
#include "scenarios/hazards/distances.h"
#include "scenarios/hazards/visitor.h"

namespace berm {

/// Those who stand about the site, one who may be sent walking into the swing area, and the truck's
/// driver. Logs a "worker-hit" when the machine touches someone on foot.
class People {
 public:
  explicit People(const Scenario& scenario);

  /// One at a time: while someone is on their way, nobody else comes.
  void send_worker(const Fleet& fleet, const World& world);
  void follow(const Fleet& fleet, World& world);

  [[nodiscard]] bool has_visitor() const { return visitor_.has_value(); }
  [[nodiscard]] bool anyone_in_reach() const { return in_reach_; }

  void add_channels(Channels& channels) const;
  void describe(const World& world, Frame& frame) const;

  template <class Archive>
  void serialize(Archive& archive) {
    archive(visitor_, touching_);
  }

 private:
  std::vector<Vec2> standing_m_;
  std::optional<Visitor> visitor_;
  bool touching_ = false;
  bool in_reach_ = false;
  double worker_clearance_m_ = all_clear_m;
  double cab_clearance_m_ = all_clear_m;
};

}  // namespace berm
