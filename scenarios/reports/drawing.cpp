#include "scenarios/reports/drawing.h"

#include <fmt/core.h>

#include <sstream>

namespace berm {
namespace {

void set_length(pugi::xml_node node, const char* name, double value) {
  node.append_attribute(name) = fmt::format("{:.1f}", value).c_str();
}

}  // namespace

Drawing::Drawing(double width, double height, const std::string& description)
    : root_(document_.append_child("svg")) {
  root_.append_attribute("viewBox") = fmt::format("0 0 {:.0f} {:.0f}", width, height).c_str();
  root_.append_attribute("role") = "img";
  root_.append_attribute("aria-label") = description.c_str();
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

void Drawing::rule(const Axis& y, double left, double right) {
  for (int i = 0; i <= y.ticks(); ++i) {
    const double at = y.px(y.tick(i));
    path(fmt::format("M{:.1f},{:.1f}H{:.1f}", left, at, right), "rule");
    label(left - 5, at + 4, fmt::format("{:g}", y.tick(i)), "end");
  }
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
