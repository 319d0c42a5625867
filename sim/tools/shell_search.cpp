// The members of Shell that test spheres, a vector of them at a time.
#include "sim/tools/shell.h"

#include "sim/grains/targets.h"
#define HWY_TARGET_INCLUDE "sim/tools/shell_search.cpp"
#include <hwy/foreach_target.h>

#include "sim/grains/spheres-inl.h"

HWY_BEFORE_NAMESPACE();
namespace berm::HWY_NAMESPACE {

constexpr float overhang_in_radii = 2;

/// Points in the plane of the profile, measured from a segment's start.
struct Beside {
  Floats run;   ///< Along it.
  Floats side;  ///< Positive where the soil lies.
};

HWY_INLINE Beside beside(const Shell::Segment& segment, const Triples& at) {
  const Floats x = at.x - splat(segment.from.x());
  const Floats z = at.z - splat(segment.from.y());
  const Floats along_x = splat(segment.along.x());
  const Floats along_z = splat(segment.along.y());
  return {along_x * x + along_z * z, along_x * z - along_z * x};
}

HWY_INLINE Mask spans(const Shell::Segment& segment, Floats run) {
  return hn::And(hn::Ge(run, hn::Zero(floats)), hn::Le(run, splat(segment.length_m)));
}

/// From the nearest point of a segment, given how far to the side of it that is.
HWY_INLINE Triples away_from(const Shell::Segment& segment, const Beside& at, Floats across) {
  const Floats beyond = at.run - clamp(at.run, 0, segment.length_m);
  const Floats along_x = splat(segment.along.x());
  const Floats along_z = splat(segment.along.y());
  return {beyond * along_x - at.side * along_z, across, beyond * along_z + at.side * along_x};
}

HWY_INLINE bool is_none(Mask mask) { return hn::AllFalse(floats, mask); }

/// Counts the edges that a ray from each point crosses.
HWY_INLINE Mask enclosed(const Shell& shell, const Triples& at) {
  Mask inside = hn::FirstN(floats, 0);
  const auto cross = [&](const Shell::Segment& edge, float to_z) HWY_ATTR {
    const Mask straddles = hn::Xor(hn::Gt(splat(edge.from.y()), at.z), hn::Gt(splat(to_z), at.z));
    const Floats left = beside(edge, at).side * splat(to_z - edge.from.y());
    inside = hn::Xor(inside, hn::And(straddles, hn::Gt(left, hn::Zero(floats))));
  };
  const Shell::Segment* edge = &shell.opening();
  for (const Shell::Segment& next : shell.segments()) {
    cross(*edge, next.from.y());
    edge = &next;
  }
  cross(*edge, shell.opening().from.y());
  return inside;
}

bool shell_encloses(const Shell& shell, const Vec3f& point) {
  return !is_none(enclosed(shell, splat(point)));
}

HWY_INLINE void touch_vector(const Shell& shell, const Spheres& spheres, std::uint32_t first,
                             std::vector<Shell::Touch>& touches) {
  const Records sphere = load_spheres(spheres, first);
  const Triples& at = sphere.xyz;
  const Floats reach = sphere.w + splat(shell.half_plate_m());
  const Floats zero = hn::Zero(floats);
  const auto try_part = [&](std::size_t part, Mask nearest, const Triples& away) HWY_ATTR
      __attribute__((always_inline)) {
        const Floats squared = dot(away, away);
        const Mask near = hn::And(hn::Le(squared, reach * reach), hn::Gt(squared, zero));
        std::uint32_t bits = real_bits(spheres, first, hn::And(nearest, near));
        if (bits == 0) return;
        const Floats distance = hn::Sqrt(squared);
        const Triples normal = scale(away, splat(1) / distance);
        std::array<std::array<float, lane_count>, 4> lanes;
        hn::StoreU(normal.x, floats, lanes[0].data());
        hn::StoreU(normal.y, floats, lanes[1].data());
        hn::StoreU(normal.z, floats, lanes[2].data());
        hn::StoreU(distance - splat(shell.half_plate_m()), floats, lanes[3].data());
        for (; bits != 0; bits &= bits - 1) {
          const int lane = std::countr_zero(bits);
          touches.push_back({static_cast<std::uint16_t>(first + lane),
                             static_cast<std::uint16_t>(part),
                             {lanes[0][lane], lanes[1][lane], lanes[2][lane]},
                             lanes[3][lane]});
        }
      };

  const float half_width_m = shell.half_width_m();
  const Floats beyond_side = at.y - clamp(at.y, -half_width_m, half_width_m);
  const std::vector<Shell::Segment>& segments = shell.segments();
  // A corner belongs to the segment that starts there, where neither segment is nearer.
  Mask past_last = hn::Eq(zero, zero);
  for (std::size_t part = 0; part < segments.size(); ++part) {
    const Shell::Segment& segment = segments[part];
    const Beside from = beside(segment, at);
    const Mask past = hn::Gt(from.run, splat(segment.length_m));
    Mask nearest = hn::Or(hn::Ge(from.run, zero), past_last);
    if (part + 1 < segments.size()) nearest = hn::AndNot(past, nearest);
    past_last = past;
    try_part(part, nearest, away_from(segment, from, beyond_side));
  }

  if (!shell.has_sides() || is_none(hn::Le(hn::Abs(hn::Abs(at.y) - splat(half_width_m)), reach))) {
    return;
  }
  const Beside from = beside(shell.opening(), at);
  const Mask outside = hn::Lt(from.side, zero);
  const Mask nearest = hn::Or(outside, enclosed(shell, at));
  const Triples off_rim = away_from(shell.opening(), from, zero);
  for (const std::size_t side : {0, 1}) {
    try_part(segments.size() + side, nearest,
             {hn::IfThenElseZero(outside, off_rim.x),
              at.y + splat(side == 0 ? half_width_m : -half_width_m),
              hn::IfThenElseZero(outside, off_rim.z)});
  }
}

void shell_touches(const Shell& shell, const Spheres& spheres, std::vector<Shell::Touch>& touches) {
  for (std::uint32_t first = 0; first < spheres.count; first += lane_count) {
    touch_vector(shell, spheres, first, touches);
  }
}

SphereSet shell_blocked(const Shell& shell, const Spheres& before, const Spheres& after) {
  SphereSet blocked;
  const Floats zero = hn::Zero(floats);
  const float half_width_m = shell.half_width_m();
  for (std::uint32_t first = 0; first < after.count; first += lane_count) {
    const Records from = load_spheres(before, first);
    const Triples to = load_spheres(after, first).xyz;
    const Triples move = subtract(to, from.xyz);
    const Mask moved = hn::Gt(dot(move, move), from.w * from.w * splat(1.0F / 16));
    if (is_none(moved)) continue;
    Mask through = hn::FirstN(floats, 0);
    // Takes the distances from a plate's plane, and a test of whether a point of that is on it.
    const auto try_plate = [&](Floats was, Floats is, auto on_plate) HWY_ATTR {
      const Mask crossed = hn::And(moved, hn::Xor(hn::Gt(was, zero), hn::Gt(is, zero)));
      if (is_none(crossed)) return;
      const Triples at = add(from.xyz, scale(move, was / (was - is)));
      through = hn::Or(through, hn::And(crossed, on_plate(at)));
    };
    for (const Shell::Segment& segment : shell.segments()) {
      try_plate(beside(segment, from.xyz).side, beside(segment, to).side,
                [&](const Triples& at) HWY_ATTR {
                  return hn::And(hn::Le(hn::Abs(at.y), splat(half_width_m)),
                                 spans(segment, beside(segment, at).run));
                });
    }
    for (const float y_m : {half_width_m, -half_width_m}) {
      if (!shell.has_sides()) break;
      try_plate(from.xyz.y - splat(y_m), to.y - splat(y_m),
                [&](const Triples& at) HWY_ATTR { return enclosed(shell, at); });
    }
    blocked.add(first, real_bits(after, first, through));
  }
  return blocked;
}

SphereSet shell_held(const Shell& shell, const Spheres& before, const Spheres& after,
                     const Vec3f& down, float most_m) {
  SphereSet held;
  const Shell::Segment& opening = shell.opening();
  const float upright = opening.inward().dot(Shell::Vec2f(down.x(), down.z()));
  const float half_opening_m = opening.length_m / 2;
  for (std::uint32_t first = 0; first < after.count; first += lane_count) {
    const Records sphere = load_spheres(after, first);
    const Triples& at = sphere.xyz;
    const Triples move = subtract(at, load_spheres(before, first).xyz);
    const Floats outside = hn::Neg(beside(opening, at).side);
    const Mask under_rim = hn::Le(outside, hn::Zero(floats));
    Mask within = hn::And(under_rim, hn::Lt(hn::Abs(at.y), splat(shell.half_width_m())));
    if (!is_none(within)) within = hn::And(within, enclosed(shell, at));
    if (upright < 0) {  // What would drop out of the opening rests on something else.
      const Floats run = beside(opening, add(at, scale(splat(down), outside / splat(upright)))).run;
      within = hn::AndNot(spans(opening, run), within);
    }
    // No heap stands higher than half the opening. Soil that sticks hangs over the rim a little.
    const Floats overhang = sphere.w * splat(overhang_in_radii);
    const Mask low = hn::And(hn::Gt(outside, hn::Neg(overhang)),
                             hn::Le(outside, splat(upright * half_opening_m)));
    const Triples landing =
        add(at, scale(splat(down), hn::Max(outside, hn::Zero(floats)) / splat(upright)));
    const Mask over = hn::And(hn::Lt(hn::Abs(landing.y), splat(shell.half_width_m()) + overhang),
                              hn::Lt(hn::Abs(beside(opening, landing).run - splat(half_opening_m)),
                                     splat(half_opening_m) + overhang));
    const Mask riding = hn::Le(dot(move, move), splat(square(most_m)));
    held.add(first, real_bits(after, first, hn::And(riding, hn::Or(within, hn::And(low, over)))));
  }
  return held;
}

}  // namespace berm::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace berm {

HWY_EXPORT(shell_encloses);
HWY_EXPORT(shell_touches);
HWY_EXPORT(shell_blocked);
HWY_EXPORT(shell_held);

bool Shell::encloses(const Vec2f& point) const {
  return HWY_DYNAMIC_DISPATCH(shell_encloses)(*this, {point.x(), 0, point.y()});
}

void Shell::find_touches(const Spheres& spheres, std::vector<Touch>& touches) const {
  const Vec3f plate_m = Vec3f::Constant(half_plate_m_);
  if (!spheres.may_reach({bounds_.min() - plate_m, bounds_.max() + plate_m})) return;
  HWY_DYNAMIC_DISPATCH(shell_touches)(*this, spheres, touches);
}

SphereSet Shell::blocked(const Spheres& before, const Spheres& after) const {
  if (!bounds_.intersects(before.centres_m.merged(after.centres_m))) return {};
  return HWY_DYNAMIC_DISPATCH(shell_blocked)(*this, before, after);
}

SphereSet Shell::held(const Spheres& before, const Spheres& after, const Vec3f& down,
                      float most_m) const {
  if (!has_sides_) return {};
  return HWY_DYNAMIC_DISPATCH(shell_held)(*this, before, after, down, most_m);
}

}  // namespace berm
#endif
