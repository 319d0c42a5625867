#pragma once

#include "scenarios/recording/playback.h"
#include "sim/core/channels.h"

namespace berm {

/// One frame of a playback, with its channels by name.
struct Shown {
  Shown(Playback& playback, Step step) : scene(playback.scene()), frame(playback.frame_at(step)) {}

  double operator[](const std::string& channel) const {
    return frame.channels.at(find_channel(scene.channel_names, channel).value());
  }

  [[nodiscard]] Vec3 place_m(const std::string& part) const {
    return {(*this)[part + ".x_m"], (*this)[part + ".y_m"], (*this)[part + ".z_m"]};
  }

  /// Poses, shapes and channels are stored apart, so they agree only if all three are read right.
  [[nodiscard]] double tip_error_m() const {
    return (frame.machines.at(0).locate(scene.machines.at(0).tools.at(0).tip()) - place_m("tip"))
        .norm();
  }

  const Scene& scene;
  Frame frame;
};

}  // namespace berm
