#pragma once

#include <string>

#include "scenarios/charts/chart.h"
#include "scenarios/charts/drawing.h"

namespace berm {

/// An SVG file of one chart, under a title and a key.
class PlotSheet {
 public:
  /// The chart shows at least the values in `range`. Its grid is drawn.
  PlotSheet(const std::string& title, const Eigen::AlignedBox2d& range, const std::string& x_label);

  [[nodiscard]] const Chart& chart() const { return chart_; }
  /// A line under the title.
  void remark(const std::string& words);
  /// Names a style, in its own colour, to the right of the last one named.
  void add_to_key(const std::string& words, Style style);

  [[nodiscard]] std::string svg() const { return drawing_.svg(); }

 private:
  Drawing drawing_;
  Chart chart_;
  double key_px_;
};

}  // namespace berm
