#pragma once

#include <vector>

#include "render/core/quality.h"

namespace berm {

/// Holds the time that a picture takes within a budget: by the number of pixels that the scene is
/// drawn at, and only at the end of their range by its quality.
class Governor {
 public:
  Governor(Quality first, double budget_s);

  [[nodiscard]] Quality quality() const { return quality_; }
  /// For a screen of so many.
  [[nodiscard]] double pixels(double screen_pixels) const;

  /// After each picture that was drawn as quality() and pixels() said.
  void observe(double drawing_s, double screen_pixels);

  /// A change of quality takes a second or so. A better one that has been earned therefore waits
  /// for this, which says that nobody is at work.
  void rest();

 private:
  void judge(double usual_s, double screen_pixels);
  void change_to(Quality quality);

  Quality quality_;
  Quality best_ = Quality::high;  ///< Any better has proved too slow.
  double budget_s_;
  double share_ = 1;  ///< Of the quality's usual pixels.
  std::vector<double> times_s_;
  int slow_verdicts_ = 0;  ///< In a row, with the fewest pixels.
  bool earned_ = false;
};

/// Starts with what suits a device (see gl_device), and aims for 30 pictures a second in software
/// and 60 on a graphics card.
Governor governor_for_device(std::string_view device);

}  // namespace berm
