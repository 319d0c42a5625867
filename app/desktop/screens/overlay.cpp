#include "app/desktop/screens/overlay.h"

#include <GL/gl.h>
#include <backends/imgui_impl_opengl3.h>
#include <imgui.h>

#include <filesystem>
#include <string>
#include <utility>

#include "io/input_files.h"

namespace berm {
namespace {

constexpr std::array<float, 6> face_heights{14.5F, 18, 18, 25, 36, 76};

/// Latin with its extensions, Greek, Cyrillic, punctuation and arrows.
constexpr std::array<ImWchar, 13> glyph_ranges{
    0x20, 0x24F, 0x370, 0x52F, 0x1E00, 0x1EFF, 0x2010, 0x203A, 0x2190, 0x2193, 0x2212, 0x2212, 0};
constexpr std::array<ImWchar, 3> digit_range{'0', '9', 0};

float height_px(Face face, double scale) {
  return std::round(face_heights.at(static_cast<std::size_t>(face)) * static_cast<float>(scale));
}

ImU32 packed(Ink ink) { return __builtin_bswap32(static_cast<std::uint32_t>(ink)); }

ImVec2 in_px(const Vec2& at, double scale) {
  return {static_cast<float>(at.x() * scale), static_cast<float>(at.y() * scale)};
}

ImVec2 on_pixel(const Vec2& at, double scale) { return in_px((at * scale).array().round(), 1); }

std::vector<ImVec2> all_in_px(std::span<const Vec2> points, double scale) {
  std::vector<ImVec2> all;
  all.reserve(points.size());
  for (const Vec2& point : points) all.push_back(in_px(point, scale));
  return all;
}

/// A software renderer clears a rectangle far quicker than it blends a textured one.
void clear_to(ImDrawList& list, const ImVec2& low, const ImVec2& high, Ink ink) {
  const auto clear = [](const ImDrawList* /*list*/, const ImDrawCmd* command) {
    const ImVec4& clip = command->ClipRect;
    const auto whole = [](float px) { return static_cast<GLint>(px); };
    glScissor(whole(clip.x - ImGui::GetDrawData()->DisplayPos.x),
              whole(ImGui::GetIO().DisplaySize.y - clip.w), whole(clip.z - clip.x),
              whole(clip.w - clip.y));
    const ImVec4 colour =
        ImGui::ColorConvertU32ToFloat4(reinterpret_cast<std::uintptr_t>(command->UserCallbackData));
    glClearColor(colour.x, colour.y, colour.z, colour.w);
    glClear(GL_COLOR_BUFFER_BIT);
  };
  list.PushClipRect(low, high, true);
  // NOLINTNEXTLINE(performance-no-int-to-ptr): a callback carries only a pointer.
  list.AddCallback(clear, reinterpret_cast<void*>(std::uintptr_t{packed(ink)}));
  list.PopClipRect();
}

}  // namespace

Overlay::Overlay(Vec2 least_size)
    : least_size_(std::move(least_size)), context_(ImGui::CreateContext()) {
  ImGui::SetCurrentContext(context_);
  ImGui::GetIO().IniFilename = nullptr;
  ImGui_ImplOpenGL3_Init("#version 330");
}

Overlay::~Overlay() {
  ImGui::SetCurrentContext(context_);
  ImGui_ImplOpenGL3_Shutdown();
  ImGui::DestroyContext(context_);
}

void Overlay::load_fonts() {
  ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
  atlas.Clear();
  ImFontConfig config;
  config.OversampleH = scale_ < 1.5 ? 2 : 1;
  for (std::size_t face = 0; face < fonts_.size(); ++face) {
    const bool bold = static_cast<Face>(face) >= Face::strong;
    const std::filesystem::path path = std::filesystem::path(BERM_FONT_FOLDER) /
                                       (bold ? "Inter-SemiBold.otf" : "Inter-Regular.otf");
    require_file(path);
    fonts_.at(face) = atlas.AddFontFromFileTTF(
        path.c_str(), height_px(static_cast<Face>(face), scale_), &config,
        static_cast<Face>(face) == Face::score ? digit_range.data() : glyph_ranges.data());
  }
#if IMGUI_VERSION_NUM < 19200  // From then on, the back end keeps the texture up to date itself.
  // Only the texture: the back end would go on thinking that new buffers were as large as the old.
  ImGui_ImplOpenGL3_DestroyFontsTexture();
  ImGui_ImplOpenGL3_CreateFontsTexture();
#endif
}

void Overlay::begin(Size size_px, int screens) {
  ImGui::SetCurrentContext(context_);
  words_.clear();
  covered_.clear();
  left_px_ = screens / 2 * size_px.width / screens;
  const Vec2 pixels(size_px.width - 2 * left_px_, size_px.height);
  // In steps, so that dragging the window's edge does not make new fonts for every picture.
  constexpr double scale_steps = 8;
  const double scale =
      std::max(1.0, std::floor(pixels.cwiseQuotient(least_size_).minCoeff() * scale_steps)) /
      scale_steps;
  ImGui_ImplOpenGL3_NewFrame();
  if (std::exchange(scale_, scale) != scale) load_fonts();
  size_ = pixels / scale_;
  ImGui::GetIO().DisplaySize = in_px(Vec2(size_px.width, size_px.height), 1);
  ImGui::NewFrame();
  draw_into(ImGui::GetForegroundDrawList());
}

void Overlay::draw_into(ImDrawList* list) {
  list_ = list;
  list_->PushClipRect(in_px(whole().min(), scale_), in_px(whole().max(), scale_));
}

void Overlay::end() {
  glFlush();  // A software renderer has a quick way with the picture under it, if that comes alone.
  ImGui::Render();
  ImGui::GetDrawData()->DisplayPos.x = static_cast<float>(-left_px_);
  ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
}

void Overlay::box(const Rect& rect, Ink ink, double rounding) {
  const ImVec2 low = on_pixel(rect.min(), scale_);
  const ImVec2 high = on_pixel(rect.max(), scale_);
  const auto radius = static_cast<float>(std::round(to_px(rounding)));
  constexpr double least_cleared_area = 2000;
  if (rect.volume() < least_cleared_area || rect.sizes().minCoeff() < 4 * rounding ||
      (packed(ink) & IM_COL32_A_MASK) != IM_COL32_A_MASK) {
    return list_->AddRectFilled(low, high, packed(ink), static_cast<float>(to_px(rounding)));
  }
  // ImGui would fill it with a fan of long slivers, which a software renderer shades many times
  // over.
  const ImVec2 inner_low(low.x + radius, low.y + radius);
  const ImVec2 inner_high(high.x - radius, high.y - radius);
  clear_to(*list_, {low.x, inner_low.y}, {high.x, inner_high.y}, ink);
  if (rounding == 0) return;
  list_->AddRectFilled({inner_low.x, low.y}, {inner_high.x, inner_low.y}, packed(ink));
  list_->AddRectFilled({inner_low.x, inner_high.y}, {inner_high.x, high.y}, packed(ink));
  for (const float x : {inner_low.x, inner_high.x}) {
    for (const float y : {inner_low.y, inner_high.y})
      list_->AddCircleFilled({x, y}, radius, packed(ink));
  }
}

void Overlay::panel(const Rect& rect) {
  // Clear of its round corners, and of the filters that smooth and enlarge the picture.
  constexpr double inset = 8;
  box(rect, Ink::panel, 10);
  covered_.emplace_back((rect.min().array() + inset) / size_.array(),
                        (rect.max().array() - inset) / size_.array());
}

void Overlay::bar(const Rect& rect, double share, Ink ink) {
  const double rounding = rect.sizes().y() / 2;
  box(rect, Ink::well, rounding);
  const Vec2 filled(rect.sizes().x() * std::clamp(share, 0.0, 1.0), rect.sizes().y());
  if (filled.x() > 1) box(rect_at(rect.min(), filled), ink, rounding);
}

void Overlay::disc(const Vec2& centre, double radius, Ink ink) {
  list_->AddCircleFilled(in_px(centre, scale_), static_cast<float>(to_px(radius)), packed(ink));
}

void Overlay::ring(const Vec2& centre, double radius, double share, Ink ink, double width) {
  constexpr float top_rad = -EIGEN_PI / 2;
  list_->PathArcTo(in_px(centre, scale_), static_cast<float>(to_px(radius)), top_rad,
                   top_rad + static_cast<float>(2 * EIGEN_PI * share));
  list_->PathStroke(packed(ink), 0, static_cast<float>(to_px(width)));
}

void Overlay::line(std::span<const Vec2> points, Ink ink, double width) {
  const std::vector<ImVec2> all = all_in_px(points, scale_);
  list_->AddPolyline(all.data(), static_cast<int>(all.size()), packed(ink), 0,
                     static_cast<float>(to_px(width)));
}

void Overlay::polygon(std::span<const Vec2> corners, Ink ink) {
  const std::vector<ImVec2> all = all_in_px(corners, scale_);
  list_->Flags &= ~ImDrawListFlags_AntiAliasedFill;
  list_->AddConvexPolyFilled(all.data(), static_cast<int>(all.size()), packed(ink));
  list_->Flags |= ImDrawListFlags_AntiAliasedFill;
}

void Overlay::fill_under(std::span<const Vec2> tops, double bottom, Ink ink) {
  constexpr double level = 0.1;
  for (auto left = tops.begin(), right = left + 1; right < tops.end(); left = right++) {
    // A level stretch is one piece, which is much quicker to draw than its slivers.
    const auto is_level = [&](const Vec2& top) { return std::abs(top.y() - left->y()) < level; };
    while (right + 1 < tops.end() && is_level(right[0]) && is_level(right[1])) ++right;
    const auto under = [&](const Vec2& top) { return Vec2(top.x(), std::max(top.y(), bottom)); };
    polygon(std::array{*left, *right, under(*right), under(*left)}, ink);
  }
}

void Overlay::picture(const Rect& rect, const Texture& texture, bool mirrored) {
  const float left = mirrored ? 1 : 0;
  // NOLINTNEXTLINE(performance-no-int-to-ptr): it is a pointer in older releases of ImGui.
  list_->AddImage((ImTextureID)std::uintptr_t{texture.number()}, on_pixel(rect.min(), scale_),
                  on_pixel(rect.max(), scale_), {left, 1}, {1 - left, 0});
}

void Overlay::backdrop(const Texture& texture) {
  ImDrawList* const front = list_;
  draw_into(ImGui::GetBackgroundDrawList());
  picture(whole(), texture);
  list_ = front;
}

Vec2 Overlay::measure(std::string_view text, Face face, double wrap_width) const {
  ImFont& font = *fonts_.at(static_cast<std::size_t>(face));
  const float font_px = height_px(face, scale_);
  if (text.empty()) return {0, font_px / scale_};
  const ImVec2 size = font.CalcTextSizeA(font_px, FLT_MAX, static_cast<float>(to_px(wrap_width)),
                                         text.begin(), text.end());
  return Vec2(size.x, size.y) / scale_;
}

double Overlay::paragraph(const Vec2& at, double width, std::string_view text, Face face, Ink ink) {
  if (text.empty()) return 0;
  words_.append(text) += '\n';
  ImFont* font = fonts_.at(static_cast<std::size_t>(face));
  list_->AddText(font, height_px(face, scale_), on_pixel(at, scale_), packed(ink), text.begin(),
                 text.end(), static_cast<float>(to_px(width)));
  return measure(text, face, width).y();
}

void Overlay::text(const Vec2& at, std::string_view text, Face face, Ink ink, Align align,
                   double most_width) {
  std::string shown(text);
  if (measure(text, face).x() > most_width) {
    ImFont& font = *fonts_.at(static_cast<std::size_t>(face));
    const float font_px = height_px(face, scale_);
    const char* rest = nullptr;
    font.CalcTextSizeA(font_px, static_cast<float>(to_px(most_width)) - font_px, 0, text.begin(),
                       text.end(), &rest);
    shown = std::string(text.begin(), rest) + "…";
  }
  const Vec2 anchor(static_cast<int>(align) / 2.0, 0.5);
  paragraph(at - measure(shown, face).cwiseProduct(anchor), 0, shown, face, ink);
}

double Overlay::keycap(const Vec2& at, std::string_view name, bool lit) {
  constexpr double height = 20;
  const Vec2 size(std::max(height, measure(name, Face::small).x() + 9), height);
  const Rect cap = rect_at(at - Vec2(0, height / 2), size);
  box(cap, lit ? Ink::accent : Ink::rule, 4);
  text(cap.center(), name, Face::small, lit ? Ink::dark : Ink::text, Align::centre);
  return size.x();
}

void Overlay::hints(const Vec2& at, std::span<const std::array<std::string_view, 2>> keys) {
  Vec2 next = at;
  for (const auto& [key, effect] : keys) {
    next.x() += keycap(next, key) + 5;
    text(next, effect, Face::small, Ink::quiet);
    next.x() += measure(effect, Face::small).x() + 12;
  }
}

void Overlay::clip(const Rect& rect) {
  list_->PushClipRect(on_pixel(rect.min(), scale_), on_pixel(rect.max(), scale_), true);
}

void Overlay::unclip() { list_->PopClipRect(); }

}  // namespace berm
