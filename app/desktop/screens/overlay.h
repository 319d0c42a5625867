#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "app/desktop/screens/texture.h"
#include "sim/core/geometry.h"

struct ImDrawList;
struct ImFont;
struct ImGuiContext;

namespace berm {

using Rect = Eigen::AlignedBox2d;
inline Rect rect_at(const Vec2& corner, const Vec2& size) { return {corner, corner + size}; }

/// 0xRRGGBBAA.
enum class Ink : std::uint32_t {
  text = 0xF4F1EAFF,
  quiet = 0xA9B2BCFF,
  dark = 0x14181EFF,
  slate = 0x2A313AFF,
  panel = 0x171C24FF,
  sheet = 0x12171EFF,
  well = 0xFFFFFF1C,
  rule = 0xFFFFFF48,
  accent = 0xF5B324FF,
  good = 0x5FD08AFF,
  danger = 0xF0604CFF,
  fill = 0x58A8F0FF,
  soil = 0x8A6844FF,
  target = 0x73F7FFFF,
};

inline Ink ink_of(const Rgb& colour) {
  return static_cast<Ink>(colour[0] * 0x1000000U + colour[1] * 0x10000U + colour[2] * 0x100U +
                          0xFF);
}

/// `score` has only digits.
enum class Face : std::uint8_t { small, body, strong, figure, title, score };

/// Which point of a text is placed: its left end, middle or right end, at half its height.
enum class Align : std::uint8_t { left, centre, right };

/// Flat drawing over the picture, through Dear ImGui. Its units are the pixels of a 720p screen
/// whatever the real size, with y down. An OpenGL context must be current throughout its life.
class Overlay {
 public:
  /// It is scaled so that `least_size` fits.
  explicit Overlay(Vec2 least_size = {1180, 720});
  Overlay(const Overlay&) = delete;
  Overlay& operator=(const Overlay&) = delete;
  ~Overlay();

  /// Of several screens side by side, its size and its origin are those of the middle one.
  void begin(Size size_px, int screens = 1);
  void end();

  [[nodiscard]] const Vec2& size() const { return size_; }
  /// All the screens.
  [[nodiscard]] Rect whole() const {
    return {Vec2(-left_px_ / scale_, 0), size_ + Vec2(left_px_ / scale_, 0)};
  }
  [[nodiscard]] Vec2 from_px(const Vec2& length_px) const { return length_px / scale_; }
  [[nodiscard]] Vec2 point_at(const Vec2& at_px) const { return whole().min() + from_px(at_px); }
  [[nodiscard]] double to_px(double length) const { return length * scale_; }
  [[nodiscard]] Size to_px(const Vec2& size) const {
    return {static_cast<int>(to_px(size.x())), static_cast<int>(to_px(size.y()))};
  }
  /// What the panels since begin() wholly hide, in shares of the screen.
  [[nodiscard]] const std::vector<Rect>& covered() const { return covered_; }
  /// All the text since begin(), a line for each piece.
  [[nodiscard]] const std::string& words() const { return words_; }

  void box(const Rect& rect, Ink ink, double rounding = 0);
  /// One of the instruments. What lies behind it need not be drawn.
  void panel(const Rect& rect);
  /// A trough that is filled from the left by a share.
  void bar(const Rect& rect, double share, Ink ink);
  void disc(const Vec2& centre, double radius, Ink ink);
  /// A share of a circle, clockwise from the top.
  void ring(const Vec2& centre, double radius, double share, Ink ink, double width);
  void line(std::span<const Vec2> points, Ink ink, double width);
  /// Convex, with hard edges so that neighbours join.
  void polygon(std::span<const Vec2> corners, Ink ink);
  /// From a line that runs left to right, down to a level.
  void fill_under(std::span<const Vec2> tops, double bottom, Ink ink);
  void picture(const Rect& rect, const Texture& texture, bool mirrored = false);
  /// Over the whole screen, under all else.
  void backdrop(const Texture& texture);

  /// Cut short with an ellipsis if it is wider than `most_width`.
  void text(const Vec2& at, std::string_view text, Face face, Ink ink = Ink::text,
            Align align = Align::left, double most_width = INFINITY);
  /// Wrapped, from its top left corner. Returns its height.
  double paragraph(const Vec2& at, double width, std::string_view text, Face face, Ink ink);
  [[nodiscard]] Vec2 measure(std::string_view text, Face face, double wrap_width = 0) const;

  /// A key with its name on it, by the middle of its left edge. Returns its width.
  double keycap(const Vec2& at, std::string_view name, bool lit = false);
  /// Keys, each with what it does, in a row.
  void hints(const Vec2& at, std::span<const std::array<std::string_view, 2>> keys);

  /// Until unclip(), nothing is drawn outside it.
  void clip(const Rect& rect);
  void unclip();

 private:
  void load_fonts();
  void draw_into(ImDrawList* list);

  Vec2 least_size_;
  ImGuiContext* context_;
  std::string words_;
  std::vector<Rect> covered_;
  double scale_ = 0;
  int left_px_ = 0;  ///< Of the middle screen.
  Vec2 size_ = Vec2::Zero();
  std::array<ImFont*, 6> fonts_{};
  ImDrawList* list_ = nullptr;
};

}  // namespace berm
