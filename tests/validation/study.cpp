#include "tests/validation/study.h"

#include <array>
#include <iostream>

#include "scenarios/checks/svg.h"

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
  return fmt::format("| {} | {} | {:.3g} to {:.3g} | {:g} to {:g} | {} |", y_label_, points_.size(),
                     least.y, most.y, band_.min, band_.max, passed() ? "yes" : "**no**");
}

std::string Study::svg() const {
  constexpr std::array inks{"#1f5fa8", "#d1492e", "#2e8b57", "#8a4fb0",
                            "#c98a00", "#008b9a", "#555"};
  const auto [leftmost, rightmost] = std::ranges::minmax(points_, {}, &Point::x);
  const auto [lowest, highest] = std::ranges::minmax(points_, {}, &Point::y);
  const double spare_x = (rightmost.x - leftmost.x) / 50;
  const double spare_y = (band_.max - band_.min) / 10;
  const Axis x(leftmost.x - spare_x, rightmost.x + spare_x, Svg::left, Svg::right);
  const Axis y(std::min(lowest.y, band_.min) - spare_y, std::max(highest.y, band_.max) + spare_y,
               Svg::bottom, Svg::top);

  Svg svg;
  svg.path(fmt::format("M{},{:.1f} H{} V{:.1f} H{} Z", Svg::left, y.px(band_.min), Svg::right,
                       y.px(band_.max), Svg::left),
           "fill:#e6f2e4");
  svg.grid(x, y, x_label_);
  svg.text(Svg::left, 24, y_label_ + "; the bounds are shaded", "start");
  std::vector<std::string> legend;
  double legend_px = Svg::left;
  for (const Point& point : points_) {
    const auto series =
        static_cast<std::size_t>(std::ranges::find(legend, point.series) - legend.begin());
    const char* ink = inks.at(series);
    if (series == legend.size()) {
      legend.push_back(point.series);
      svg.text(legend_px, 46, point.series, "start", ink);
      legend_px += 8.0 * static_cast<double>(point.series.size()) + 16;
    }
    svg.path(fmt::format("M{:.1f},{:.1f} h0.1", x.px(point.x), y.px(point.y)),
             fmt::format("stroke:{};stroke-width:9;stroke-linecap:round;opacity:0.8", ink));
  }
  return svg.str();
}

}  // namespace berm
