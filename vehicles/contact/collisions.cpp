#include "vehicles/contact/collisions.h"

namespace berm {
namespace {

constexpr double steel_on_steel = 0.3;
constexpr double steel_on_soil = 0.5;
constexpr double hull_patch_m2 = 0.5;
constexpr Step knock_steps = steps_per_second;

}  // namespace

void Collisions::watch(const Solid& solid, const Solid& other) {
  pairs_.push_back({&solid, &other, Knock::logged});
}

void Collisions::watch_ground(const Solid& solid, Knock knock) {
  pairs_.push_back({&solid, nullptr, knock});
}

void Collisions::restrain(World& world) {
  Bodies& bodies = world.bodies();
  std::vector<Touch> touches;
  for (Pair& pair : pairs_) {
    const Link link = pair.solid->link;
    if (pair.other != nullptr) {
      touch_solids(bodies, *pair.solid, *pair.other, touches);
      pair.contact.press({link, pair.other->link, steel_on_steel}, touches, bodies);
    } else {
      touch_ground(world.ground(), bodies.motion(link), pair.solid->points_m, hull_patch_m2,
                   touches);
      pair.contact.press({.link = link, .friction = steel_on_soil}, touches, bodies);
    }
  }
}

void Collisions::follow(World& world) {
  for (Pair& pair : pairs_) {
    pair.contact.follow(world.bodies());
    if (pair.knock == Knock::harmless || pair.contact.force_n() <= 0) continue;
    if (world.now() >= quiet_from_) {
      const std::string other = pair.other != nullptr ? pair.other->name : "ground";
      world.events().push_back({world.now(), "collision", pair.solid->name + " against " + other,
                                pair.contact.point_m()});
    }
    quiet_from_ = world.now() + knock_steps;
  }
}

}  // namespace berm
