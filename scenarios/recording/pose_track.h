#pragma once

#include <cstddef>
#include <memory>
#include <string>
#include <string_view>

#include "sim/frame/frame.h"

namespace berm {

/// A run of frames, less what has a track of its own: ground, grains and events.
class PoseTrackWriter {
 public:
  void add(const Frame& frame);
  /// Hands over the samples so far.
  std::string take();

 private:
  std::string samples_;
};

class PoseTrack {
 public:
  PoseTrack() = default;
  PoseTrack(std::string_view bytes, int format);

  /// A share of the way from one sample to another.
  [[nodiscard]] Frame between(std::size_t before, std::size_t after, double share) const;

 private:
  struct Samples;
  std::shared_ptr<const Samples> samples_;
};

}  // namespace berm
