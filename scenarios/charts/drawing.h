#pragma once

#include <pugixml.hpp>
#include <string>

#include "scenarios/charts/canvas.h"

namespace berm {

/// An SVG picture. It takes its colours from a style sheet, by class.
class Drawing final : public Canvas {
 public:
  /// `description` is for those who cannot see it.
  Drawing(double width, double height, const std::string& description);

  void line(std::span<const Vec2> points, Style style) override;
  void band(std::span<const Vec2> tops, std::span<const Vec2> bottoms, Style style) override;
  void box(const Eigen::AlignedBox2d& rect, Style style) override;
  void dot(const Vec2& centre, double radius, Style style) override;
  void text(const Vec2& at, std::string_view words, Style style, Anchor anchor) override;

  // For what is not a chart. A path returns its element, for more attributes.
  pugi::xml_node path(const std::string& outline, const char* classes);
  void box(double x, double y, double width, double height, const char* classes);
  void dot(double x, double y, double radius, const char* classes);
  void label(double x, double y, const std::string& words, const char* classes);

  /// Makes it a file that stands alone, with a size and a style sheet of its own.
  void stand_alone(const char* style_sheet);

  [[nodiscard]] std::string svg() const;

 private:
  Vec2 size_;
  pugi::xml_document document_;
  pugi::xml_node root_;
};

/// Adds a point to an outline, as its first if it is empty.
void extend(std::string& outline, double x, double y);

}  // namespace berm
