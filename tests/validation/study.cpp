#include "tests/validation/study.h"

#include <fmt/core.h>

#include <algorithm>
#include <iostream>

#include "scenarios/charts/plot_sheet.h"

namespace berm {

void Study::add(const std::string& series, double x, double y, const std::string& about) {
  points_.push_back({series, x, y});
  std::cout << fmt::format("{:5} {}: {} at {:g} is {:.4g} {}\n", holds(y) ? "ok" : "FAIL", name_,
                           series, x, y, about)
            << std::flush;
}

bool Study::passed() const {
  return std::ranges::all_of(points_, [this](const Point& point) { return holds(point.y); });
}

std::string Study::row() const {
  const auto [least, most] = std::ranges::minmax(points_, {}, &Point::y);
  if (band_.max == unbounded.max) {
    return fmt::format("| {} | {} | {:.3g} to {:.3g} | None | |", y_label_, points_.size(), least.y,
                       most.y);
  }
  return fmt::format("| {} | {} | {:.3g} to {:.3g} | {:g} to {:g} | {} |", y_label_, points_.size(),
                     least.y, most.y, band_.min, band_.max, passed() ? "yes" : "**no**");
}

std::string Study::svg() const {
  const auto [leftmost, rightmost] = std::ranges::minmax(points_, {}, &Point::x);
  const auto [lowest, highest] = std::ranges::minmax(points_, {}, &Point::y);
  const double spare_x = (rightmost.x - leftmost.x) / 50;
  const double spare_y = (band_.max - band_.min) / 10;
  const Eigen::AlignedBox2d range(
      Vec2(leftmost.x - spare_x, std::min(lowest.y, band_.min) - spare_y),
      Vec2(rightmost.x + spare_x, std::max(highest.y, band_.max) + spare_y));
  PlotSheet sheet(y_label_ + "; the bounds are shaded", range, x_label_);
  sheet.chart().shade(band_.min, band_.max, Style::on_grade);
  std::vector<std::string> legend;
  for (const Point& point : points_) {
    const auto series = std::ranges::find(legend, point.series) - legend.begin();
    const auto style = static_cast<Style>(static_cast<int>(Style::series_1) + series);
    if (series == std::ssize(legend)) sheet.add_to_key(legend.emplace_back(point.series), style);
    sheet.chart().dot({point.x, point.y}, 4.5, style);
  }
  return sheet.svg();
}

}  // namespace berm
