#pragma once

#include <algorithm>

#include "vehicles/model/machine.h"

namespace berm {

/// Whether the operator looks round and gives warning, and how far the machine goes without.
class Lookout {
 public:
  void follow(const Machine& machine);
  void add_channels(Channels& channels) const;

  template <class Archive>
  void serialize(Archive& archive) {
    archive(left_, right_, horn_, sounding_, horns_, gaze_range_deg_, standing_s_, unlooked_m_,
            blind_m_, unwarned_m_);
  }

 private:
  static constexpr double long_ago_s = 600;

  /// A look or a blast holds for a while, and then for as long as the move that follows it.
  struct Precaution {
    double ahead_age_s = long_ago_s;
    double astern_age_s = long_ago_s;  ///< Going ahead does not keep this one fresh.

    void follow(bool taken);
    /// Whether it covers a step of travel, which then keeps it fresh.
    bool covers(bool reversing);

    template <class Archive>
    void serialize(Archive& archive) {
      archive(ahead_age_s, astern_age_s);
    }
  };

  void follow_travel(const Machine& machine);

  Precaution left_;
  Precaution right_;
  Precaution horn_;
  bool sounding_ = false;
  int horns_ = 0;
  Vec2 gaze_range_deg_ = Vec2::Zero();
  double standing_s_ = 0;
  // In the present move: forward or turning with no look, backward with none, and with no horn.
  double unlooked_m_ = 0;
  double blind_m_ = 0;
  double unwarned_m_ = 0;
};

}  // namespace berm
