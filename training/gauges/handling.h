#pragma once

#include "vehicles/model/machine.h"

namespace berm {

/// How the operator works the controls. Logs an "end-stop" for each slam.
class Handling {
 public:
  /// While it is `stood_down` for someone on foot, only slams are counted.
  void follow(const Machine& machine, Step now, bool stood_down, EventLog& events);
  void add_channels(Channels& channels) const;

  template <class Archive>
  void serialize(Archive& archive) {
    archive(movements_, cushioned_, moving_, operating_, working_, digging_, combined_, relieving_,
            reversals_, slams_);
  }

 private:
  /// A lever's travel in one direction.
  struct Movement {
    double farthest = 0;
    int way = 0;

    /// Whether the lever has just been turned back.
    bool reverses(double lever);

    template <class Archive>
    void serialize(Archive& archive) {
      archive(farthest, way);
    }
  };

  void notice_slams(const Machine& machine, Step now, EventLog& events);

  std::array<Movement, max_levers> movements_{};
  std::array<bool, max_levers> cushioned_{};
  bool moving_ = false;
  bool operating_ = false;
  // Steps with any valve open, with one that is not for travel, with two of those, and on relief.
  Step working_ = 0;
  Step digging_ = 0;
  Step combined_ = 0;
  Step relieving_ = 0;
  int reversals_ = 0;
  int slams_ = 0;
};

}  // namespace berm
