#pragma once

#include "scenarios/files/scenario.h"
#include "scenarios/hazards/distances.h"
#include "vehicles/fleet.h"

namespace berm {

/// Those who stand about the site, one who may be sent walking into the swing area, and the truck's
/// driver. Logs a "worker-hit" when the machine touches someone on foot.
class People {
 public:
  explicit People(const Scenario& scenario);

  /// One at a time: while someone is on their way, nobody else comes.
  void send_worker(const Fleet& fleet, const World& world);
  void follow(const Fleet& fleet, World& world);

  void add_channels(Channels& channels) const;
  void describe(const World& world, Frame& frame) const;

  template <class Archive>
  void serialize(Archive& archive) {
    archive(walk_, touching_);
  }

 private:
  /// Straight in, a pause, and straight out again.
  struct Walk {
    Step began = 0;
    Vec2 from_m = Vec2::Zero();
    Vec2 to_m = Vec2::Zero();

    /// None once it is over.
    [[nodiscard]] std::optional<Pose> pose(const World& world) const;

    template <class Archive>
    void serialize(Archive& archive) {
      archive(began, from_m, to_m);
    }
  };

  std::vector<Vec2> standing_m_;
  std::optional<Walk> walk_;
  bool touching_ = false;
  bool in_reach_ = false;
  double worker_clearance_m_ = all_clear_m;
  double cab_clearance_m_ = all_clear_m;
};

}  // namespace berm
