#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "app/desktop/cab/cab_reader.h"
#include "render/cameras/surround.h"
#include "render/renderer.h"
#include "scenarios/recording/playback.h"

namespace berm {

struct VideoSpec {
  Size size;
  Quality quality = Quality::high;
  View view = View::final;
  std::optional<std::string> camera{};  ///< Without one, it follows the script's cuts.
  Step from = 0;
  std::optional<Step> length{};  ///< Without one, to the end of the run.
  SceneSource source = SceneSource::simulation;
  Surround surround{};
};

/// Writes an MP4 with sound and captions, with a progress bar on stderr. The file appears only once
/// it is whole. Returns its length in seconds.
double write_video(Playback& playback, const VideoSpec& spec, const std::filesystem::path& file);

}  // namespace berm
