#include "vehicles/contact/collisions.h"

namespace berm {
namespace {

constexpr double steel_on_steel = 0.3;
constexpr double steel_on_soil = 0.5;
constexpr double hull_patch_m2 = 0.5;
constexpr Step knock_steps = steps_per_second;

/// Adds the points of a part that would leave the site within a step.
void touch_boundary(const Grid& site, const Motion& motion, const Solid& solid,
                    std::vector<Touch>& touches) {
  constexpr double watched_m = 0.1;
  const Vec2 half_m = site.size_m() / 2;
  const Vec2 centre_m = (motion.pose * solid.bounds_m.center()).head<2>();
  if ((half_m - centre_m.cwiseAbs()).minCoeff() > solid.bounds_m.diagonal().norm()) return;
  for (const Vec3& local_m : solid.points_m) {
    const Vec3 point_m = motion.pose * local_m;
    for (const int axis : {0, 1}) {
      const double beyond_m = std::abs(point_m[axis]) - half_m[axis];
      if (beyond_m > -watched_m)
        touches.push_back(
            {point_m, -std::copysign(1.0, point_m[axis]) * Vec3::Unit(axis), beyond_m});
    }
  }
}

}  // namespace

void Collisions::watch(const Solid& solid, const Solid& other) {
  pairs_.push_back({&solid, Knock::logged, &other});
}

void Collisions::watch_ground(const Solid& solid, Knock knock) {
  pairs_.push_back({&solid, knock});
}

void Collisions::watch_boundary(const Solid& solid) {
  pairs_.push_back({.solid = &solid, .knock = Knock::logged, .boundary = true});
}

void Collisions::watch_objects(const Solid& solid, Knock knock, const World& world) {
  for (const Object& object : world.objects()) {
    pairs_.push_back({.solid = &solid, .knock = knock, .object = &object});
  }
}

void Collisions::restrain(World& world) {
  Bodies& bodies = world.bodies();
  std::vector<Touch> touches;
  for (Pair& pair : pairs_) {
    const Link link = pair.solid->link;
    if (pair.other != nullptr) {
      touch_solids(bodies, *pair.solid, *pair.other, touches);
      pair.contact.press({link, pair.other->link, steel_on_steel}, touches, bodies);
    } else if (pair.object != nullptr) {
      const Link other = pair.object->link();
      if (is_near(*pair.solid, bodies.motion(link).pose, pair.object->pose().translation(),
                  pair.object->reach_m())) {
        touch_balls(bodies, *pair.solid, other, pair.object->beads(), touches);
      }
      pair.contact.press({link, other, steel_on_soil, pair.solid->belt}, touches, bodies);
    } else if (pair.boundary) {
      touch_boundary(world.ground().grid(), bodies.motion(link), *pair.solid, touches);
      pair.contact.press({.link = link}, touches, bodies);
    } else {
      touch_ground(world.ground(), bodies.motion(link), pair.solid->points_m, hull_patch_m2,
                   touches);
      pair.contact.press({.link = link, .friction = steel_on_soil}, touches, bodies);
    }
  }
}

void Collisions::follow(World& world) {
  blow_ = {};
  for (Pair& pair : pairs_) {
    pair.contact.follow(world.bodies());
    if (pair.knock == Knock::harmless || pair.contact.force_n() <= 0) continue;
    if (!pair.boundary) {
      blow_ = {std::max(blow_.speed_m_s, pair.contact.approach_m_s()),
               std::max(blow_.force_n, pair.contact.force_n())};
    }
    if (world.now() >= quiet_from_) {
      const std::string other = pair.other != nullptr    ? pair.other->name
                                : pair.object != nullptr ? pair.object->shape().kind
                                : pair.boundary          ? "the edge of the site"
                                                         : "ground";
      world.events().push_back({world.now(), "collision", pair.solid->name + " against " + other,
                                pair.contact.point_m()});
    }
    quiet_from_ = world.now() + knock_steps;
  }
}

}  // namespace berm
