#pragma once

#include <functional>
#include <string>

#include "app/desktop/screens/overlay.h"

namespace berm {

/// A sheet that is written from the top down.
class Card {
 public:
  static constexpr double facts_height = 46;

  /// Draws the sheet.
  Card(Overlay& overlay, const Rect& rect);

  /// One that is only as high as what is written on it, at the foot of `rect`, so that the site
  /// shows above it. `write` is called twice.
  static void fitted(Overlay& overlay, const Rect& rect, const std::function<void(Card&)>& write);

  /// A small amber line over a title. Either may be empty.
  void heading(std::string_view over, std::string_view title);
  void paragraph(std::string_view text, Face face = Face::body, Ink ink = Ink::text);
  /// Figures side by side, each under its name.
  void facts(std::span<const std::array<std::string, 2>> names_and_values);
  /// Short items, each after a dot, in columns.
  void list(std::span<const std::string> items, Ink dot);
  /// A numbered point, with more about it underneath.
  void point(int number, std::string_view text, std::string_view more = "");
  /// Of the card's width, or narrower if it would be too high to leave room for words.
  void picture(const Texture& texture, double aspect);
  /// Leaves only so much room.
  void skip_to_foot(double height) { rest_.min().y() = rest_.max().y() - height; }
  /// Room of the card's width, for the caller to fill.
  Rect take(double height);

  /// What has not been written on.
  [[nodiscard]] const Rect& rest() const { return rest_; }

 private:
  void advance(double height) { rest_.min().y() += height; }

  Overlay& overlay_;
  Rect rest_;
};

}  // namespace berm
