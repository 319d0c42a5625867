#pragma once

#include "vehicles/fleet/fleet.h"

namespace berm {

/// How soil is put down: from what height, and how much of it goes into a bed. With none,
/// those channels read 0. Both must outlive it.
class Loading {
 public:
  Loading(const Fleet& fleet, const Ground& ground) : fleet_(&fleet), ground_(&ground) {}

  void follow();
  void add_channels(Channels& channels) const;

  template <class Archive>
  void serialize(Archive& archive) {
    archive(fill_, pouring_per_s_, in_place_, sent_);
  }

 private:
  /// How far what is leaving the bucket falls before it is level with a bed's sides or its load,
  /// or with the ground.
  struct Drop {
    double bed_m = 0;
    double ground_m = 0;
  };

  /// The fullest of the machines with a bed that heed the seat's horn, or null.
  [[nodiscard]] const Machine* carrier() const;
  [[nodiscard]] Drop drop() const;
  [[nodiscard]] double share_loaded() const;

  const Fleet* fleet_;
  const Ground* ground_;

  double fill_ = 0;
  double pouring_per_s_ = 0;  ///< Of a bucketful, smoothed.
  bool in_place_ = false;
  double sent_ = 0;  ///< The payload with which a carrier last left.
};

}  // namespace berm
