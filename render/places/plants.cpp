#include "render/core/colour.h"
#include "render/places/draws.h"
#include "render/places/skins.h"
#include "sim/core/units.h"

// A plant is grown in three dimensions and painted from the side: x across, y up and z toward the
// eye. Light from the sky is painted in, and the sun's is added when it is drawn.

namespace berm {
namespace {

const Vec3f bark(0.3F, 0.25F, 0.2F);

struct Foliage {
  Vec3f shaded;
  Vec3f lit;
  double leaf = 0.0035;  ///< Radius.
  int leaves = 260;      ///< In a clump.
};

Vec3 in_unit_ball(Draws& draws) {
  while (true) {
    const Vec3 point{draws.within(1), draws.within(1), draws.within(1)};
    if (point.squaredNorm() <= 1) return point;
  }
}

/// `open` is how much of the sky the clump as a whole sees.
void paint_clump(Painter& painter, Draws& draws, const Foliage& foliage, const Vec3& centre,
                 const Vec3& radii, double open) {
  for (int leaf = 0; leaf < foliage.leaves; ++leaf) {
    const Vec3 offset = in_unit_ball(draws);
    const Vec3 at = centre + offset.cwiseProduct(radii);
    if (at.y() < 0.012) continue;
    const double light =
        std::clamp(open * (0.55 + 0.5 * offset.y()) + draws.within(0.16), 0.0, 1.0);
    const Vec2 run = foliage.leaf * Vec2{draws.within(2), draws.within(1.4)};
    painter.stroke(at.head<2>(), at.head<2>() + run, foliage.leaf, foliage.leaf / 2,
                   ink(blend(foliage.shaded, foliage.lit, light)), at.z());
  }
}

Vec2 along_bend(const Vec2& from, const Vec2& bend, const Vec2& to, double share) {
  return square(1 - share) * from + 2 * share * (1 - share) * bend + square(share) * to;
}

void paint_bough(Painter& painter, const Vec2& from, const Vec2& bend, const Vec2& to,
                 const Vec2& radii, const Vec3f& colour, double layer) {
  constexpr int pieces = 8;
  for (int piece = 0; piece < pieces; ++piece) {
    const double first = static_cast<double>(piece) / pieces;
    const double last = first + 1.0 / pieces;
    const double thick = std::lerp(radii.x(), radii.y(), std::sqrt(first));
    const double thin = std::lerp(radii.x(), radii.y(), std::sqrt(last));
    const Vec2 start = along_bend(from, bend, to, first);
    const Vec2 end = along_bend(from, bend, to, last);
    painter.stroke(start, end, thick, thin, ink(colour, 0.7), layer);
    const Vec2 aside(0.3 * thin, 0);
    painter.stroke(start + aside, end + aside, thick / 2, thin / 2, ink(colour), layer + 1e-3);
  }
}

struct Crown {
  double base = 0.2;  ///< Height of its underside.
  double radius = 0.4;
  double clump = 0.075;
  int clumps = 70;
  double trunk = 0.02;  ///< Radius.
};

void paint_broadleaf(Painter& painter, Draws& draws, const Crown& crown, const Foliage& foliage) {
  const Vec3 radii(crown.radius, (0.9 - crown.base) / 2, crown.radius);
  const Vec3 middle(0.5, crown.base + radii.y(), 0);
  const Vec2 fork(0.5 + draws.within(0.02), crown.base + 0.08);
  paint_bough(painter, {0.5, 0.04}, {0.49, crown.base / 2}, fork,
              {1.4 * crown.trunk, 0.85 * crown.trunk}, bark, 0);
  for (int clump = 0; clump < crown.clumps; ++clump) {
    Vec3 out = in_unit_ball(draws).normalized() * draws.between(0.55, 1);
    // It is broader below the middle, and flatter underneath.
    out.x() *= 1 - 0.22 * (out.y() + 0.5) * std::abs(out.y());
    out.y() = std::max(out.y(), -0.8);
    const Vec3 centre = middle + out.cwiseProduct(radii);
    if (clump % 3 == 0) {
      paint_bough(painter, fork,
                  {std::lerp(fork.x(), centre.x(), 0.3), (fork.y() + centre.y()) / 2},
                  centre.head<2>(), {0.6 * crown.trunk, 0.0015}, bark, -0.01);
    }
    const double size = crown.clump * draws.between(0.65, 1.2);
    paint_clump(painter, draws, foliage, centre, size * Vec3(1.15, 0.75, 1),
                0.8 + 0.3 * out.y() + 0.15 * out.z());
  }
}

void paint_spruce(Painter& painter, Draws& draws) {
  const Foliage needles{{0.06F, 0.12F, 0.09F}, {0.24F, 0.38F, 0.24F}, 0.003, 45};
  painter.stroke({0.5, 0.03}, {0.5, 0.97}, 0.014, 0.002, ink(bark));
  for (int bough = 0; bough < 110; ++bough) {
    const double y = 0.16 + 0.79 * std::pow(bough / 110.0, 1.2);
    const Vec2 out = 0.29 * (1 - y) * draws.between(0.7, 1.1) * heading_vector(2.4 * bough);
    for (const double share : {0.35, 0.6, 0.8, 1.0}) {
      const Vec3 at(0.5 + share * out.x(), y - 0.3 * share * out.norm(), share * out.y());
      paint_clump(painter, draws, needles, at, Vec3(0.04, 0.022, 0.04) * (1.25 - y),
                  0.3 + 0.7 * share);
    }
  }
}

/// A mound, or else a length that repeats and is stretched to twice its height.
void paint_thicket(Painter& painter, Draws& draws, bool is_hedge) {
  const Foliage foliage{{0.09F, 0.15F, 0.07F}, {0.38F, 0.5F, 0.2F}, 0.006, 170};
  for (int clump = 0; clump < 95; ++clump) {
    const double x = is_hedge ? draws.between(0, 1) : 0.5 + draws.within(0.36);
    const double top = is_hedge ? 0.66 + 0.1 * std::sin(4 * pi * x) + 0.08 * std::sin(10 * pi * x)
                                : 0.8 * std::sqrt(1 - square((x - 0.5) / 0.39));
    const double y = draws.between(0, top);
    paint_clump(painter, draws, foliage, {x, y, draws.within(0.1) - 0.3 * y},
                {is_hedge ? 0.075 : 0.1, 0.12, 0.1}, 0.45 + 0.8 * y);
  }
}

void paint_long_grass(Painter& painter, Draws& draws) {
  for (int blade = 0; blade < 110; ++blade) {
    const Vec2 root(0.5 + draws.within(0.2), 0.02);
    const Vec2 tip =
        root + Vec2{root.x() - 0.5 + draws.within(0.08), 0.15 + 0.7 * square(draws.between(0, 1))};
    const Vec3f colour = blend({0.36F, 0.5F, 0.16F}, {0.68F, 0.7F, 0.32F}, draws.between(0, 1));
    paint_bough(painter, root, {root.x(), 0.7 * tip.y()}, tip, {0.007, 0.002}, colour, blade);
  }
}

/// Bare, leaning trunks under flat canopies, from which creepers hang.
void paint_parasol(Painter& painter, Draws& draws) {
  const Foliage foliage{{0.2F, 0.08F, 0.14F}, {0.72F, 0.32F, 0.22F}, 0.003, 230};
  const Vec3f wood(0.3F, 0.26F, 0.27F);
  for (const Vec3& canopy :
       {Vec3(0.44, 0.86, 0.34), Vec3(0.76, 0.6, 0.17), Vec3(0.22, 0.5, 0.13)}) {
    const Vec2 fork(canopy.x(), canopy.y() - 0.5 * canopy.z());
    paint_bough(painter, {0.5, 0.045}, {0.62 - 0.1 * canopy.x(), 0.5 * canopy.y()}, fork,
                {0.11 * canopy.z(), 0.028 * canopy.z()}, wood, 0);
    for (int clump = 0; clump < static_cast<int>(110 * canopy.z()); ++clump) {
      const Vec3 out = in_unit_ball(draws);
      const Vec3 at(canopy.x() + canopy.z() * out.x(),
                    canopy.y() + 0.2 * canopy.z() * (0.6 + 0.3 * out.y() - square(out.x())),
                    canopy.z() * out.z());
      if (clump % 3 == 0) {
        paint_bough(painter, fork, {fork.x(), at.y() - 0.04}, at.head<2>(), {0.005, 0.002}, wood,
                    -1);
        painter.stroke(at.head<2>(), at.head<2>() - Vec2(0, draws.between(0.04, 0.2)), 0.0025,
                       0.001, ink(foliage.shaded), -1);
      }
      paint_clump(painter, draws, foliage, at, {0.06, 0.02, 0.05}, 1);
    }
  }
}

/// Ribbed leaves that arch from one root.
void paint_fronds(Painter& painter, Draws& draws, double size) {
  const Vec2 root(0.5, 0.03);
  for (int frond = 0; frond < 17; ++frond) {
    const double lean = draws.within(1);
    const Vec2 tip =
        root + size * Vec2(0.42 * lean, 0.85 - 0.68 * square(lean) - draws.between(0, 0.15));
    const Vec2 bend = root + size * Vec2(0.18 * lean, 0.75);
    constexpr int ribs = 26;
    for (int rib = 2; rib < ribs; ++rib) {
      const double share = static_cast<double>(rib) / ribs;
      const Vec2 at = along_bend(root, bend, tip, share);
      const Vec2 way = (along_bend(root, bend, tip, share + 0.05) - at).normalized();
      const Ink colour =
          ink(blend({0.1F, 0.2F, 0.22F}, {0.36F, 0.52F, 0.44F}, share), 0.65 + 0.025 * frond);
      for (const double side : {-1, 1}) {
        const Vec2 run = (way + side * way.unitOrthogonal()) * size * 0.16 * share * (1.1 - share);
        painter.stroke(at, at + run, 0.008 * size, 0.002, colour, frond);
      }
    }
  }
}

/// Each stalk nods under a pod. Only the pods are pale enough to glow.
void paint_lantern_stalks(Painter& painter, Draws& draws) {
  for (int stalk = 0; stalk < 9; ++stalk) {
    const Vec2 pod(0.16 + 0.085 * stalk, draws.between(0.4, 0.9) - 0.03 * std::abs(stalk - 4));
    paint_bough(painter, {0.46 + 0.01 * stalk, 0.03}, {0.4 + 0.025 * stalk, pod.y()}, pod,
                {0.016, 0.004}, {0.32F, 0.25F, 0.34F}, -2);
    for (const double core : {0.0, 0.35, 0.65}) {
      const Vec2 top = pod + Vec2(0.008, 0.008) * core;
      painter.stroke(top, top - Vec2(0, 0.05 * (1 - core)), 0.028 * (1 - core), 0.004,
                     ink(blend({0.85F, 0.62F, 0.2F}, {1, 0.95F, 0.6F}, core)), core - 1);
    }
  }
  paint_fronds(painter, draws, 0.4);
}

}  // namespace

Painter paint_plant(Plant plant, int side_px) {
  Painter painter(side_px);
  Draws draws(static_cast<std::uint64_t>(plant));
  const Foliage deep{{0.08F, 0.14F, 0.07F}, {0.37F, 0.49F, 0.2F}};
  const Foliage light{{0.13F, 0.2F, 0.09F}, {0.48F, 0.58F, 0.26F}, 0.003, 190};
  if (plant == Plant::oak) paint_broadleaf(painter, draws, {0.17, 0.39, 0.075, 110, 0.024}, deep);
  if (plant == Plant::ash) paint_broadleaf(painter, draws, {0.2, 0.28, 0.062, 90, 0.014}, light);
  if (plant == Plant::poplar)
    paint_broadleaf(painter, draws, {0.08, 0.09, 0.045, 90, 0.011}, light);
  if (plant == Plant::spruce) paint_spruce(painter, draws);
  if (plant == Plant::bush || plant == Plant::hedge) {
    paint_thicket(painter, draws, plant == Plant::hedge);
  }
  if (plant == Plant::long_grass) paint_long_grass(painter, draws);
  if (plant == Plant::parasol) paint_parasol(painter, draws);
  if (plant == Plant::lantern_stalks) paint_lantern_stalks(painter, draws);
  if (plant == Plant::fronds) paint_fronds(painter, draws, 1);
  return painter;
}

}  // namespace berm
