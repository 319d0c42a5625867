#pragma once

#include "vehicles/fleet/fleet.h"

namespace berm {

/// What damages a machine or its load: blows, and stopping the engine hot. Both must outlive it.
class Wear {
 public:
  Wear(const Fleet& fleet, const World& world);

  void follow();
  void add_channels(Channels& channels) const;

  template <class Archive>
  void serialize(Archive& archive) {
    archive(bucket_, load_, idled_s_);
  }

 private:
  /// The speed that something loses in the moment after it meets the ground. An edge that slices in
  /// loses little, and what stops of itself has met nothing.
  struct Shock {
    Vec3 arrival_m_s = Vec3::Zero();
    double touching_s = 0;
    bool struck = false;
    double lost_m_s = 0;

    void follow(double height_m, const Vec3& velocity_m_s, bool borne);

    template <class Archive>
    void serialize(Archive& archive) {
      archive(arrival_m_s, touching_s, struck, lost_m_s);
    }
  };

  const Fleet* fleet_;
  const World* world_;

  Shock bucket_;
  Shock load_;  ///< On the sling.
  double load_height_m_ = 0;
  double load_speed_m_s_ = 0;  ///< Over the ground.
  double idled_s_;
};

}  // namespace berm
