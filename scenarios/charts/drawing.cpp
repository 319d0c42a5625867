#include "scenarios/charts/drawing.h"

#include <fmt/core.h>

#include <array>
#include <ranges>
#include <sstream>

namespace berm {
namespace {

void set_length(pugi::xml_node node, const char* name, double value) {
  node.append_attribute(name) = fmt::format("{:.1f}", value).c_str();
}

const char* class_of(Style style) {
  constexpr std::array classes{
      "rule",     "label",    "halo tag",  "par",      "curve",    "peer",    "median",
      "passed",   "missed",   "uncounted", "dig",      "carry",    "dump",    "return",
      "load",     "par",      "earth",     "band",     "found",    "design",  "ink",
      "high",     "on-grade", "low",       "baseline", "run",      "moment",  "series-1",
      "series-2", "series-3", "series-4",  "series-5", "series-6", "series-7"};
  static_assert(classes.size() == static_cast<std::size_t>(Style::series_7) + 1);
  return classes.at(static_cast<std::size_t>(style));
}

std::string outline_through(std::span<const Vec2> points) {
  std::string outline;
  for (const Vec2& point : points) extend(outline, point.x(), point.y());
  return outline;
}

}  // namespace

Drawing::Drawing(double width, double height, const std::string& description)
    : size_(width, height), root_(document_.append_child("svg")) {
  root_.append_attribute("viewBox") = fmt::format("0 0 {:.0f} {:.0f}", width, height).c_str();
  root_.append_attribute("role") = "img";
  root_.append_attribute("aria-label") = description.c_str();
}

void Drawing::line(std::span<const Vec2> points, Style style) {
  // The "h0" makes a dot of a single point.
  path(outline_through(points) + (points.size() == 1 ? "h0" : ""), class_of(style));
}

void Drawing::band(std::span<const Vec2> tops, std::span<const Vec2> bottoms, Style style) {
  std::string outline = outline_through(tops);
  for (const Vec2& point : std::views::reverse(bottoms)) extend(outline, point.x(), point.y());
  path(outline + 'Z', class_of(style));
}

void Drawing::box(const Eigen::AlignedBox2d& rect, Style style) {
  box(rect.min().x(), rect.min().y(), rect.sizes().x(), rect.sizes().y(), class_of(style));
}

void Drawing::dot(const Vec2& centre, double radius, Style style) {
  dot(centre.x(), centre.y(), radius, class_of(style));
}

void Drawing::text(const Vec2& at, std::string_view words, Style style, Anchor anchor) {
  constexpr double to_baseline = 4;
  constexpr std::array anchors{"", " middle", " end"};
  const std::string classes =
      std::string(class_of(style)) + anchors.at(static_cast<std::size_t>(anchor));
  label(at.x(), at.y() + to_baseline, std::string(words), classes.c_str());
}

pugi::xml_node Drawing::path(const std::string& outline, const char* classes) {
  pugi::xml_node node = root_.append_child("path");
  node.append_attribute("class") = classes;
  node.append_attribute("d") = outline.c_str();
  return node;
}

void Drawing::box(double x, double y, double width, double height, const char* classes) {
  path(fmt::format("M{:.1f},{:.1f}h{:.1f}v{:.1f}H{:.1f}Z", x, y, width, height, x), classes);
}

void Drawing::dot(double x, double y, double radius, const char* classes) {
  pugi::xml_node node = root_.append_child("circle");
  node.append_attribute("class") = classes;
  set_length(node, "cx", x);
  set_length(node, "cy", y);
  set_length(node, "r", radius);
}

void Drawing::label(double x, double y, const std::string& words, const char* classes) {
  pugi::xml_node node = root_.append_child("text");
  node.append_attribute("class") = classes;
  set_length(node, "x", x);
  set_length(node, "y", y);
  node.text() = words.c_str();
}

void Drawing::stand_alone(const char* style_sheet) {
  root_.append_attribute("xmlns") = "http://www.w3.org/2000/svg";
  set_length(root_, "width", size_.x());
  set_length(root_, "height", size_.y());
  root_.prepend_child("style").text() = style_sheet;
}

std::string Drawing::svg() const {
  std::ostringstream text;
  root_.print(text, "", pugi::format_raw);
  return text.str();
}

void extend(std::string& outline, double x, double y) {
  outline += fmt::format("{}{:.1f},{:.1f}", outline.empty() ? 'M' : ' ', x, y);
}

}  // namespace berm
