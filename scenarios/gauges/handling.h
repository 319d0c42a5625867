#pragma once

#include "vehicles/excavator/excavator.h"

namespace berm {

/// Whether a function's valve is open, with oil to pass through it.
bool is_worked(const Excavator& machine, Function function);

/// Whether the machine swings, travels, lifts, reaches or digs: any work but that of bringing its
/// bucket down and laying it flat.
bool is_operating(const Excavator& machine);

/// How the operator works the controls. Logs an "end-stop" for each slam.
class Handling {
 public:
  /// While it is `stood_down` for someone on foot, only slams are counted.
  void follow(const Excavator& machine, Step now, bool stood_down, EventLog& events);
  void add_channels(Channels& channels) const;

  template <class Archive>
  void serialize(Archive& archive) {
    archive(strokes_, cushioned_, moving_, operating_, working_, digging_, combined_, relieving_,
            reversals_, slams_);
  }

 private:
  /// A lever's travel in one direction.
  struct Stroke {
    double farthest = 0;
    int way = 0;

    /// Whether the lever has just been turned back.
    bool reverses(double lever);

    template <class Archive>
    void serialize(Archive& archive) {
      archive(farthest, way);
    }
  };

  void notice_slams(const Excavator& machine, Step now, EventLog& events);

  PerFunction<Stroke> strokes_;
  PerFunction<bool> cushioned_;
  bool moving_ = false;
  bool operating_ = false;
  // Steps with any valve open, with one for the arm or the swing, with two of those, and on relief.
  Step working_ = 0;
  Step digging_ = 0;
  Step combined_ = 0;
  Step relieving_ = 0;
  int reversals_ = 0;
  int slams_ = 0;
};

}  // namespace berm
