#pragma once

#include <pugixml.hpp>
#include <string>

#include "scenarios/checks/axis.h"

namespace berm {

/// An SVG picture to go inside a page. It takes its colours from the page's style sheet, by class.
class Drawing {
 public:
  /// `description` is for those who cannot see it.
  Drawing(double width, double height, const std::string& description);

  /// Returns the element, for more attributes.
  pugi::xml_node path(const std::string& outline, const char* classes);
  void box(double x, double y, double width, double height, const char* classes);
  void dot(double x, double y, double radius, const char* classes);
  void label(double x, double y, const std::string& words, const char* classes);

  /// A line across for each tick, with its value at the left.
  void rule(const Axis& y, double left, double right);

  [[nodiscard]] std::string svg() const;

 private:
  pugi::xml_document document_;
  pugi::xml_node root_;
};

/// Adds a point to an outline, as its first if it is empty.
void extend(std::string& outline, double x, double y);

}  // namespace berm
