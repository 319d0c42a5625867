#include "sim/contact/contacts.h"

#include <algorithm>
#include <utility>

#include "sim/contact/narrow_phase.h"

namespace berm {
namespace {

constexpr double solid_on_soil = 0.5;
/// Solids are parted once they overlap by the first, until they do by the second.
constexpr double most_overlap_m = 0.01;
constexpr double allowed_overlap_m = 0.003;
constexpr int most_partings = 8;

/// Calls `visit(pair, touches)` for each two solids that touch, of which one can move. Returns the
/// colliders that can, with those that have been disturbed.
template <class Visit>
std::vector<ColliderId> for_touching(Colliders& colliders, const Bodies& bodies,
                                     Colliders::Extent extent, const Contacts::Disturb& disturb,
                                     Visit visit) {
  std::vector<ColliderId> moving;
  const auto enlist = [&](int body) {
    for (const ColliderId collider : colliders.of_body(body)) {
      colliders.refit(collider, extent);
      if (colliders.is_present(collider)) moving.push_back(collider);
    }
  };
  std::ranges::for_each(bodies.moving(), enlist);
  const auto motion_of = [&](const Solid& solid) {
    const Motion& motion = bodies.motion(solid.link);
    return extent == Colliders::Extent::coming_step ? motion : Motion{motion.pose};
  };

  std::vector<Touch> touches;
  for (std::ptrdiff_t done = 0; done < std::ssize(moving); ++done) {
    const auto untried = [&](ColliderId other) {
      return std::count(moving.begin(), moving.begin() + done, other) == 0;
    };
    for (SolidPair pair : colliders.near_pairs(moving[done], untried)) {
      const auto [own, other] = pair;
      // The same way round whichever of them moves, and with any belt first.
      if (std::pair(!colliders[other].belt, other) < std::pair(!colliders[own].belt, own)) {
        pair = {other, own};
      }
      const Solid& first = colliders[pair.first];
      const Solid& second = colliders[pair.second];
      touches.clear();
      touch_shapes(first.shape, motion_of(first), second.shape, motion_of(second), touches);
      if (touches.empty()) continue;
      const int body = colliders[other].link.body;
      const bool was_held = bodies.is_held(body);
      if (disturb(other.collider, own)) visit(pair, touches);
      if (was_held && !bodies.is_held(body)) enlist(body);
    }
  }
  return moving;
}

}  // namespace

void Contacts::constrain(Colliders& colliders, const Ground& site, Bodies& bodies,
                         const Disturb& disturb) {
  const std::map<SolidPair, Contact> last = std::exchange(contacts_, {});
  const auto press = [&](const SolidPair& pair, const Contact::Between& between,
                         std::vector<Touch>& touches) {
    if (touches.empty()) return;
    Contact& contact = contacts_[pair];
    if (const auto found = last.find(pair); found != last.end()) contact = found->second;
    contact.press(between, touches, bodies);
  };
  const std::vector<ColliderId> moving = for_touching(
      colliders, bodies, Colliders::Extent::coming_step, disturb,
      [&](const SolidPair& pair, std::vector<Touch>& touches) {
        const Solid& first = colliders[pair.first];
        const Solid& second = colliders[pair.second];
        if (const auto most_n = first.breaks_at_n ? first.breaks_at_n : second.breaks_at_n) {
          touches.resize(1);
          touches.front().most_n = *most_n;
        }
        press(pair,
              {first.link, second.link, std::max(first.friction, second.friction), first.belt},
              touches);
      });

  std::vector<Touch> touches;
  for (const ColliderId collider : moving) {
    if (colliders.is_anchored(collider)) continue;
    for (int index = 0; const Solid& solid : colliders[collider].solids) {
      const SolidId id{collider, index++};
      const Motion& motion = bodies.motion(solid.link);
      touch_ground(site, motion, solid.underside, touches);
      press({id, ground}, {.link = solid.link, .friction = solid_on_soil}, touches);
      if (solid.duty != Duty::running_gear) continue;
      touch_boundary(site.grid(), motion, solid.shape, touches);
      press({id, boundary}, {.link = solid.link}, touches);
    }
  }
}

bool Contacts::are_touching(ColliderId first, ColliderId second) const {
  return std::ranges::any_of(contacts_, [&](const auto& entry) {
    const SolidPair& pair = entry.first;
    return std::minmax(pair.first.collider, pair.second.collider) == std::minmax(first, second);
  });
}

Vec3 Contacts::push_n(const Colliders& colliders, ColliderKind by, Link on) const {
  Vec3 total_n = Vec3::Zero();
  for (const auto& [pair, contact] : contacts_) {
    if (pair.second.collider < 0) continue;
    const auto acts = [&](SolidId from, SolidId to) {
      return colliders[from.collider].kind == by && colliders[to].link == on;
    };
    if (acts(pair.second, pair.first)) total_n += contact.push_n();
    if (acts(pair.first, pair.second)) total_n -= contact.push_n();
  }
  return total_n;
}

void Contacts::follow(Colliders& colliders, Bodies& bodies, const Disturb& disturb) {
  for (auto& [pair, contact] : contacts_) contact.follow(bodies);
  std::vector<Overlap> overlaps;
  for (int parting = 0;; ++parting) {
    double deepest_m = 0;
    overlaps.clear();
    for_touching(
        colliders, bodies, Colliders::Extent::present_pose, disturb,
        [&](const SolidPair& pair, const std::vector<Touch>& touches) {
          if (colliders[pair.first].breaks_at_n || colliders[pair.second].breaks_at_n) return;
          for (const Touch& touch : touches) {
            deepest_m = std::max(deepest_m, touch.depth_m);
            overlaps.push_back({colliders[pair.first].link, colliders[pair.second].link,
                                touch.point_m, touch.normal, touch.depth_m - allowed_overlap_m});
          }
        });
    if (deepest_m < most_overlap_m || parting == most_partings) return;
    bodies.separate(overlaps);
  }
}

}  // namespace berm
