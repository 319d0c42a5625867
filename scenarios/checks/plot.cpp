#include "scenarios/checks/plot.h"

#include <fmt/core.h>

#include <algorithm>
#include <pugixml.hpp>
#include <sstream>

#include "sim/core/channels.h"

namespace berm {
namespace {

constexpr int plot_width = 900;
constexpr int plot_height = 460;
constexpr const char* baseline_ink = "#3b6ea5";
constexpr const char* run_ink = "#d1492e";

/// Maps values to pixels, between round numbers.
class Axis {
 public:
  Axis(double min, double max, double from_px, double to_px) : from_px_(from_px), to_px_(to_px) {
    const double rough = std::max(max - min, 1e-9) / 8;
    const double decade = std::pow(10, std::floor(std::log10(rough)));
    tick_ = decade * (rough > 5 * decade ? 10 : rough > 2 * decade ? 5 : 2);
    first_ = std::floor(min / tick_);
    ticks_ = std::max(1, static_cast<int>(std::ceil(max / tick_) - first_));
  }

  [[nodiscard]] double px(double value) const {
    return std::lerp(from_px_, to_px_, (value / tick_ - first_) / ticks_);
  }
  [[nodiscard]] int ticks() const { return ticks_; }
  [[nodiscard]] double tick(int index) const { return (first_ + index) * tick_; }

 private:
  double from_px_;
  double to_px_;
  double tick_ = 1;
  double first_ = 0;
  int ticks_ = 1;
};

class Svg {
 public:
  Svg() : root_(document_.append_child("svg")) {
    root_.append_attribute("xmlns") = "http://www.w3.org/2000/svg";
    root_.append_attribute("width") = plot_width;
    root_.append_attribute("height") = plot_height;
    path(fmt::format("M0,0 H{} V{} H0 Z", plot_width, plot_height), "fill:white");
  }

  void path(const std::string& outline, const std::string& style) {
    pugi::xml_node node = root_.append_child("path");
    node.append_attribute("d") = outline.c_str();
    node.append_attribute("style") = style.c_str();
  }

  void text(double x, double y, const std::string& words, const char* anchor,
            const char* ink = "#333") {
    pugi::xml_node node = root_.append_child("text");
    node.append_attribute("x") = static_cast<int>(x);
    node.append_attribute("y") = static_cast<int>(y);
    node.append_attribute("style") =
        fmt::format("font-family:sans-serif;font-size:13px;text-anchor:{};fill:{}", anchor, ink)
            .c_str();
    node.text() = words.c_str();
  }

  [[nodiscard]] std::string str() const {
    std::ostringstream text;
    document_.save(text, "");
    return text.str();
  }

 private:
  pugi::xml_document document_;
  pugi::xml_node root_;
};

}  // namespace

std::string plot_difference(const std::string& title, const Baseline& baseline, const Trace& trace,
                            const Difference& difference) {
  const Baseline::Channel& was = baseline.channels[*difference.channel];
  std::vector<double> found = trace.means(*find_channel(trace.names(), was.name));
  found.erase(std::ranges::find_if(found, [](double v) { return !std::isfinite(v); }), found.end());
  auto [min, max] = std::ranges::minmax(was.means);
  min -= was.tolerance;
  max += was.tolerance;
  for (const double value : found) {
    min = std::min(min, value);
    max = std::max(max, value);
  }
  constexpr double left = 80;
  constexpr double right = plot_width - 24;
  constexpr double top = 64;
  constexpr double bottom = plot_height - 48;
  const Axis x(0, seconds(std::max(baseline.length, trace.length())), left, right);
  const Axis y(min, max, bottom, top);
  const auto x_of = [&](std::size_t i) {
    return x.px((static_cast<double>(i) + 0.5) * seconds(baseline.interval));
  };
  const auto points = [&](const std::vector<double>& means, double offset, bool backward = false) {
    std::string list;
    for (std::size_t n = 0; n < means.size(); ++n) {
      const std::size_t i = backward ? means.size() - 1 - n : n;
      list += fmt::format(" {:.1f},{:.1f}", x_of(i), y.px(means[i] + offset));
    }
    return list;
  };

  Svg svg;
  for (int i = 0; i <= x.ticks(); ++i) {
    svg.path(fmt::format("M{:.1f},{} V{}", x.px(x.tick(i)), top, bottom), "stroke:#e4e4e4");
    svg.text(x.px(x.tick(i)), bottom + 18, fmt::format("{:g}", x.tick(i)), "middle");
  }
  for (int i = 0; i <= y.ticks(); ++i) {
    svg.path(fmt::format("M{},{:.1f} H{}", left, y.px(y.tick(i)), right), "stroke:#e4e4e4");
    svg.text(left - 8, y.px(y.tick(i)) + 4, fmt::format("{:g}", y.tick(i)), "end");
  }
  const auto line = [](const char* ink) {
    return fmt::format("fill:none;stroke:{};stroke-width:1.5", ink);
  };
  svg.path("M" + points(was.means, was.tolerance) + points(was.means, -was.tolerance, true) + " Z",
           "fill:#c9daee");
  svg.path("M" + points(was.means, 0), line(baseline_ink));
  svg.path("M" + points(found, 0), line(run_ink));
  svg.path(fmt::format("M{:.1f},{} V{}", x_of(difference.interval), top, bottom),
           "stroke:#333;stroke-dasharray:4,4");
  svg.text(left, 24, title, "start");
  svg.text(left, 46, difference.message, "start");
  svg.text(right, 24, "this run", "end", run_ink);
  svg.text(right - 70, 24, "baseline and tolerance", "end", baseline_ink);
  svg.text((left + right) / 2, plot_height - 10, "time_s", "middle");
  return svg.str();
}

}  // namespace berm
