#include "app/desktop/screens/lever_diagram.h"

#include "app/desktop/controls/keyboard.h"

namespace berm {
namespace {

constexpr double gate_radius = 36;
constexpr double key_radius = 24;

void draw_stick(Overlay& overlay, const Vec2& centre, Input forward, const LeverLayout& layout,
                Pattern pattern, const Inputs& inputs, bool with_keys) {
  const std::array<Vec2, 4> ways{Vec2(0, -1), Vec2(0, 1), Vec2(1, 0), Vec2(-1, 0)};
  overlay.disc(centre, gate_radius, Ink::well);
  Vec2 lean = Vec2::Zero();
  for (std::size_t nth = 0; nth < ways.size(); ++nth) {
    const auto move = static_cast<Input>(index_of(forward) + nth);
    const Vec2& way = ways.at(nth);
    const bool worked = inputs.net(move) > 0.02;
    lean += way * inputs[move];
    if (with_keys) {
      overlay.keycap(centre + way * key_radius - Vec2(10, 0), key_name(*key_for(move)), worked);
    }
    const Ink ink = worked ? Ink::accent : Ink::text;
    const std::string_view effect = layout.effect_of(pattern, move);
    if (way.x() == 0) {
      overlay.text(centre + way * (gate_radius + 11), effect, Face::small, ink, Align::centre);
      continue;
    }
    const std::size_t gap = effect.find(' ');
    const Align align = way.x() > 0 ? Align::left : Align::right;
    const Vec2 beside = centre + way * (gate_radius + 5);
    if (gap == std::string_view::npos) {
      overlay.text(beside, effect, Face::small, ink, align);
      continue;
    }
    overlay.text(beside - Vec2(0, 7), effect.substr(0, gap), Face::small, ink, align);
    overlay.text(beside + Vec2(0, 7), effect.substr(gap + 1), Face::small, ink, align);
  }
  const Vec2 knob = centre + lean / std::max(1.0, lean.norm()) * (with_keys ? 9 : gate_radius - 9);
  if (!with_keys) overlay.line(std::array{centre, knob}, Ink::rule, 4);
  overlay.disc(knob, with_keys ? 4.5 : 8, lean.isZero(0.02) ? Ink::quiet : Ink::accent);
}

void draw_pedal(Overlay& overlay, const Vec2& centre, double pressed) {
  const Vec2 half(6, gate_radius - 6);
  overlay.box({centre - half, centre + half}, Ink::well, half.x());
  overlay.disc(centre - Vec2(0, pressed * (half.y() - half.x())), 4.5,
               std::abs(pressed) < 0.02 ? Ink::quiet : Ink::accent);
}

}  // namespace

void draw_lever_diagram(Overlay& overlay, const Vec2& corner, const LeverLayout& layout,
                        Pattern pattern, const Inputs& inputs, bool with_keys) {
  const Vec2 middle = corner + lever_diagram_size / 2;
  const Vec2 to_stick(122, 0);
  draw_stick(overlay, middle - to_stick, Input::left_stick_forward, layout, pattern, inputs,
             with_keys);
  draw_stick(overlay, middle + to_stick, Input::right_stick_forward, layout, pattern, inputs,
             with_keys);
  const Vec2 to_pedal(9, 0);
  draw_pedal(overlay, middle - to_pedal, inputs.net(Input::left_pedal_forward));
  draw_pedal(overlay, middle + to_pedal, inputs.net(Input::right_pedal_forward));
  overlay.text(middle + Vec2(0, gate_radius + 11), layout.pedals_label, Face::small, Ink::quiet,
               Align::centre);
}

}  // namespace berm
