#pragma once

#include <fmt/core.h>

#include <pugixml.hpp>
#include <sstream>
#include <string>

#include "scenarios/checks/axis.h"

namespace berm {

/// A picture with room for one plot.
class Svg {
 public:
  static constexpr int width = 900;
  static constexpr int height = 460;
  // The sides of the plot.
  static constexpr double left = 80;
  static constexpr double right = width - 24;
  static constexpr double top = 64;
  static constexpr double bottom = height - 48;

  Svg() : root_(document_.append_child("svg")) {
    root_.append_attribute("xmlns") = "http://www.w3.org/2000/svg";
    root_.append_attribute("width") = width;
    root_.append_attribute("height") = height;
    path(fmt::format("M0,0 H{} V{} H0 Z", width, height), "fill:white");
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

  void grid(const Axis& x, const Axis& y, const std::string& x_label) {
    for (int i = 0; i <= x.ticks(); ++i) {
      path(fmt::format("M{:.1f},{} V{}", x.px(x.tick(i)), top, bottom), "stroke:#e4e4e4");
      text(x.px(x.tick(i)), bottom + 18, fmt::format("{:g}", x.tick(i)), "middle");
    }
    for (int i = 0; i <= y.ticks(); ++i) {
      path(fmt::format("M{},{:.1f} H{}", left, y.px(y.tick(i)), right), "stroke:#e4e4e4");
      text(left - 8, y.px(y.tick(i)) + 4, fmt::format("{:g}", y.tick(i)), "end");
    }
    text((left + right) / 2, height - 10, x_label, "middle");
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

}  // namespace berm
