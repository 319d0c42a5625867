#pragma once

#include <map>
#include <string>

#include "scenarios/recording/replay.h"
#include "training/reports/as_dug.h"
#include "training/reports/debrief.h"

namespace berm {

/// Shows moments of a recording, each as an HTML element. So that a debrief of any length is quick
/// and small, pictures give way to plans after a number of moments, and plans to nothing.
class Illustrator {
 public:
  static constexpr std::size_t most_pictures = 12;
  static constexpr std::size_t most_plans = 16;

  Illustrator(const std::filesystem::path& recording, std::optional<Design> design,
              PictureSource source);

  [[nodiscard]] const Scene& scene() const { return replay_.scene(); }
  Frame last_frame() { return replay_.frame_at(*replay_.last_step()); }
  [[nodiscard]] AsDug as_dug(const Frame& frame) const;

  std::string picture(Step step);
  std::string plan(Step step);

 private:
  Replay replay_;
  std::optional<Design> design_;
  Surface start_;
  PictureSource source_;
  std::map<Step, std::string> pictures_;
  std::map<Step, std::string> plans_;
};

}  // namespace berm
