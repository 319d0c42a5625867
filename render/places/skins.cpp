#include "render/places/skins.h"

#include <array>

#include "render/places/draws.h"
#include "sim/core/smooth_step.h"

namespace berm {
namespace {

Ink matt(double tone) { return ink(Vec3f::Ones(), tone, 0); }
Ink glass(double tone) { return ink({0.16F, 0.2F, 0.24F}, tone, 1); }

/// Courses of blocks, each set half a block along from the last, with joints between.
template <class Colour>
void lay_courses(Painter& painter, int across, int up, const Vec2& joint, Colour colour) {
  const Vec2 size(1.0 / across, 1.0 / up);
  for (int row = 0; row < up; ++row) {
    for (int column = 0; column < across; ++column) {
      const Vec2 corner = size.cwiseProduct(Vec2(column + 0.5 * (row % 2), row));
      painter.rectangle(corner + joint, corner + size, colour());
    }
  }
}

/// Darkens the top of each course, where the one above overlaps it.
void shade_laps(Painter& painter, int courses) {
  painter.each([&](const Vec2& at, const Ink& was) -> Ink {
    const double up = at.y() * courses;
    return was * ink(Vec3f::Ones(), 1 - 0.55 * smooth_step(0.6, 1, up - std::floor(up)));
  });
}

/// A frame of three lights under a lintel, with curtains and a sill.
void paint_window(Painter& painter) {
  painter.rectangle({0, 0}, {1, 0.07}, matt(0.68));
  painter.rectangle({0, 0.07}, {1, 0.085}, matt(0.35));
  painter.rectangle({0, 0.91}, {1, 1}, matt(0.62));
  for (const double left : {0.055, 0.365, 0.675}) {
    for (const Vec2& span : {Vec2(0.14, 0.64), Vec2(0.68, 0.87)}) {
      painter.rectangle({left, span.x()}, {left + 0.27, span.y()}, glass(1));
    }
  }
  painter.each([](const Vec2& at, const Ink& was) -> Ink {
    if (was[3] == 0) return was;
    const double drawn = 0.26 + 0.12 * smooth_step(0.9, 0.3, at.y());
    if (std::abs(at.x() - 0.5) < drawn) return glass(0.5 + 0.9 * at.y());
    return ink({0.55F, 0.52F, 0.46F}, 0.85 + 0.15 * std::sin(150 * at.x()), 0.55);
  });
  painter.rectangle({0, 0.885}, {1, 0.91}, matt(0.4));
}

void paint_door(Painter& painter) {
  painter.rectangle({0.07, 0}, {0.93, 0.96}, matt(0.3));
  painter.rectangle({0.1, 0.02}, {0.9, 0.95}, matt(0.8));
  for (const double left : {0.2, 0.55}) {
    painter.rectangle({left, 0.1}, {left + 0.25, 0.42}, matt(0.5));
    painter.rectangle({left + 0.03, 0.115}, {left + 0.23, 0.4}, matt(0.85));
    painter.rectangle({left, 0.55}, {left + 0.25, 0.87}, glass(1));
  }
  painter.rectangle({0.36, 0.47}, {0.64, 0.5}, matt(1));
}

/// Riveted plates, with a hatch or a vent in some.
void paint_hull(Painter& painter, Draws& draws) {
  painter.rectangle({0, 0}, {1, 1}, matt(0.5));
  lay_courses(painter, 3, 4, {0.008, 0.008}, [&] { return matt(draws.between(0.82, 0.97)); });
  for (int fitting = 0; fitting < 5; ++fitting) {
    const Vec2 at{draws.between(0, 1), draws.between(0, 1)};
    painter.rectangle(at, at + Vec2{draws.between(0.03, 0.12), draws.between(0.02, 0.05)},
                      matt(draws.between(0.35, 0.7)));
  }
  painter.mottle(8, 1, 0.1, 3);
}

void paint_portholes(Painter& painter) {
  painter.rectangle({0, 0.06}, {1, 0.2}, ink({0.9F, 0.36F, 0.1F}, 1, 0));
  painter.rectangle({0, 0.96}, {1, 1}, matt(0.5));
  for (const double x : {0.125, 0.375, 0.625, 0.875}) {
    painter.stroke({x, 0.46}, {x, 0.72}, 0.1, 0.1, matt(0.45));
    painter.stroke({x, 0.46}, {x, 0.72}, 0.085, 0.085,
                   ink({0.1F, 0.16F, 0.22F}, 1, x > 0.8 ? 0.3 : 1));
  }
}

/// The triangles of a geodesic frame.
void paint_glazing(Painter& painter, Draws& draws) {
  for (const double y : {0.0, 0.5}) {
    for (const double x : {y / 2, y / 2 + 0.5}) {
      const auto pane = [&](std::array<Vec2, 3> corners) {
        const Vec2 middle = (corners[0] + corners[1] + corners[2]) / 3;
        for (Vec2& corner : corners) corner += 0.13 * (middle - corner);
        const double tone = draws.between(0.75, 1.2);
        painter.polygon(corners, ink({0.2F, 0.42F, 0.46F}, tone, 0.7 * tone));
      };
      pane({{{x, y}, {x + 0.5, y}, {x + 0.25, y + 0.5}}});
      pane({{{x + 0.5, y}, {x + 0.75, y + 0.5}, {x + 0.25, y + 0.5}}});
    }
  }
}

void paint_pad(Painter& painter) {
  painter.each([](const Vec2& at, const Ink&) -> Ink {
    const double out = 2 * (at - Vec2(0.5, 0.5)).norm();
    if (std::abs(out - 0.8) < 0.04) return ink({0.95F, 0.72F, 0.12F}, 1, 0);
    return matt(0.2 + 0.35 * smooth_step(0.1, 0.6, out));
  });
}

void paint_leaves(Painter& painter, Draws& draws) {
  const Vec3f green(0.4F, 0.5F, 0.26F);
  painter.rectangle({0, 0}, {1, 1}, ink(green, 0.3, 0));
  for (int leaf = 0; leaf < 5000; ++leaf) {
    const Vec2 at{draws.between(0, 1), draws.between(0, 1)};
    const Vec2 run{draws.within(0.012), draws.within(0.012)};
    painter.stroke(at, at + run, 0.007, 0.003,
                   ink(green, 0.45 + leaf / 8000.0 + draws.within(0.15), 0));
  }
  painter.mottle(8, 8, 0.55, 4);
}

/// Beds of every thickness, each weathered back under the one above, and joints across them.
void paint_rock(Painter& painter, Draws& draws) {
  for (double y = 0; y < 1;) {
    const double top = std::min(y + draws.between(0.015, 0.11), 1.0);
    const Vec3f hue(1, static_cast<float>(draws.between(0.9, 1)), 0.92F);
    painter.rectangle({0, y}, {1, top}, ink(hue, draws.between(0.7, 0.95), 0));
    for (int ledge = 0; ledge < 5; ++ledge) {
      const Vec2 from(draws.between(0, 1), top - 0.008);
      painter.stroke(from, from + Vec2{draws.between(0.05, 0.3), draws.within(0.006)}, 0.006, 0.001,
                     matt(0.48));
      painter.stroke(from, from - Vec2(draws.within(0.015), top - y), 0.004, 0.001, matt(0.52));
    }
    y = top;
  }
  painter.mottle(16, 2, 0.3, 5);
  painter.mottle(16, 16, 0.3, 6);
  painter.speckle(0.1, 1);
}

}  // namespace

Painter paint_skin(Skin skin, int side_px) {
  Painter painter(side_px);
  Draws draws(static_cast<std::uint64_t>(skin));
  painter.rectangle({0, 0}, {1, 1}, skin == Skin::lamp ? ink(Vec3f::Ones()) : matt(0.92));
  switch (skin) {
    case Skin::stucco:
      painter.mottle(8, 2, 0.07, 1);
      painter.speckle(0.05, 1);
      break;
    case Skin::brick:
      lay_courses(painter, 12, 36, {0.004, 0.004}, [&] {
        const auto burnt = static_cast<float>(draws.between(0.92, 1));
        return ink({1, burnt, burnt}, draws.between(0.62, 0.95), 0);
      });
      painter.mottle(4, 2, 0.16, 1);
      break;
    case Skin::roof_tiles:
      painter.rectangle({0, 0}, {1, 1}, matt(0.5));
      lay_courses(painter, 14, 12, {0.005, 0}, [&] { return matt(draws.between(0.75, 1)); });
      shade_laps(painter, 12);
      painter.mottle(8, 2, 0.2, 2);
      break;
    case Skin::boards:
      painter.rectangle({0, 0}, {1, 1}, matt(0.4));
      lay_courses(painter, 16, 1, {0.008, 0}, [&] { return matt(draws.between(0.7, 0.95)); });
      break;
    case Skin::window:
      paint_window(painter);
      break;
    case Skin::door:
      paint_door(painter);
      break;
    case Skin::leaves:
      paint_leaves(painter, draws);
      break;
    case Skin::hull:
      paint_hull(painter, draws);
      break;
    case Skin::portholes:
      paint_portholes(painter);
      break;
    case Skin::glazing:
      paint_glazing(painter, draws);
      break;
    case Skin::chequers:
      painter.rectangle({0, 0}, {0.5, 0.5}, matt(0.14));
      painter.rectangle({0.5, 0.5}, {1, 1}, matt(0.14));
      break;
    case Skin::pad:
      paint_pad(painter);
      break;
    case Skin::solar_cells:
      lay_courses(painter, 4, 2, {0.02, 0.02},
                  [&] { return ink({0.12F, 0.18F, 0.4F}, draws.between(0.8, 1.1), 1); });
      break;
    case Skin::rock:
      paint_rock(painter, draws);
      break;
    case Skin::lamp:
      break;
  }
  return painter;
}

}  // namespace berm
