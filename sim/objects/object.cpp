#include "sim/objects/object.h"

#include "sim/exchange/grain_mill.h"
#include "sim/grains/grain_frame.h"
#include "sim/grains/wall_contact.h"
#include "sim/ground/cells.h"
#include "sim/tools/plating.h"

namespace berm {
namespace {

/// It comes free with less than the first share of its top covered, and sets with the second.
constexpr double freed_below = 0.4;
constexpr double buried_above = 0.7;
constexpr double parting_m_s = 0.1;
constexpr double hauled_below_m = 1000;

Collider collider_of(const ObjectShape& shape, Link link) {
  Collider collider{.kind = ColliderKind::load, .name = "", .solids = {}};
  for (const Lobe& lobe : shape.lobes) {
    collider.solids.push_back({.name = shape.kind,
                               .link = link,
                               .shape = convex_capsule(lobe),
                               .friction = stone_friction});
  }
  return collider;
}

}  // namespace

Object::Object(const ObjectSpec& spec, std::uint16_t owner, const Ground& ground, Bodies& bodies,
               Colliders& colliders)
    : shape_(spec.shape),
      beads_(beads_of(shape_)),
      mass_g_(grams(spec.inertia.mass_kg)),
      link_(bodies.add(spec.inertia, spec.pose)),
      collider_(colliders.add(collider_of(shape_, link_))),
      owner_(owner),
      sweep_{spec.pose, spec.pose},
      bearing_(skin_of(shape_, ground.grid().cell_m), link_) {
  for (const Lobe& bead : beads_) {
    reach_m_ = std::max(reach_m_, bead.from_m.norm() + bead.radius_m);
    for (const double side_m : {-bead.radius_m, bead.radius_m}) {
      bounds_m_.extend(Vec3f((bead.from_m.array() + side_m).cast<float>()));
    }
  }
  measure_cover(ground);
}

bool Object::occupies(const Vec3& point_m) const {
  return (point_m - pose().translation()).squaredNorm() < square(reach_m_) &&
         contains(shape_, pose().inverse() * point_m);
}

Grams Object::rest_on(Ground& ground, Bodies& bodies, GrainMill& mill) {
  sweep_.from = sweep_.to;
  if (ground.revision() != seen_revision_) measure_cover(ground);
  const Grams broken = buried_ && covered_ < freed_below ? break_out(ground, mill) : 0;
  buried_ = buried_ ? covered_ >= freed_below : covered_ > buried_above;
  bodies.hold(link_.body, buried_);
  if (!buried_) bearing_.constrain(ground, bodies);

  // Grains hold it up, or back, as a surface that moves as they do: never by throwing it.
  if (!buried_ && !grains_n_.isZero(1)) {
    bodies.constrain({.link = link_,
                      .point_m = pose().translation(),
                      .direction = grains_n_.normalized(),
                      .speed_m_s = grains_power_w_ / grains_n_.norm() + parting_m_s,
                      .max_n = grains_n_.norm()});
  }
  grains_n_.setZero();
  grains_power_w_ = 0;
  return broken;
}

void Object::rest_on(const std::deque<Bed>& beds, Bodies& bodies) {
  constexpr double bedded_share = 0.3;  // Of its radius, that it sinks into loose soil.
  std::vector<Touch> touches;
  Contact::Between between{.link = link_, .friction = stone_friction};
  for (const Bed& bed : beds) {
    const Pose& floor = bed.plating().sweep().to;
    const Pose into_bed = floor.inverse() * pose();
    if (!bed.is_over(into_bed.translation().cast<float>())) continue;
    between.against = bed.plating().link();
    for (const Lobe& bead : beads_) {
      const Vec3 foot_m = into_bed * bead.from_m - Vec3(0, 0, (1 - bedded_share) * bead.radius_m);
      const double depth_m = bed.ground().height_at(foot_m.head<2>()) - foot_m.z();
      touches.push_back({floor * foot_m, floor.linear().col(2), depth_m});
    }
    break;
  }
  on_load_.press(between, touches, bodies);
}

void Object::haul_away(Bodies& bodies, Colliders& colliders) {
  sweep_.from = sweep_.to = Eigen::Translation3d(0, 0, -hauled_below_m) * pose();
  bodies.place(link_.body, pose());
  colliders.set_present(collider_, false);
  buried_ = true;
  covered_ = 1;
}

void Object::after_bodies(const Bodies& bodies) {
  sweep_.to = bodies.motion(link_).pose;
  if (!buried_) bearing_.feel(bodies);
  on_load_.follow(bodies);
}

void Object::find_walls(const GrainSet& grains, GrainRange range,
                        std::vector<WallContact>& walls) const {
  const GrainFrame frame(sweep_, grains);
  const auto find = [&](std::uint32_t grain, const Vec3f& local_m, float reach_m) {
    if (local_m.squaredNorm() > square(reach_m_ + reach_m)) return;
    const Vec3f velocity_m_s = frame.velocity_at(local_m);
    for (std::size_t part = 0; part < shape_.lobes.size(); ++part) {
      const Lobe& lobe = shape_.lobes[part];
      const Vec3f away_m = local_m - core_near(lobe, local_m.cast<double>()).cast<float>();
      const auto distance_m = static_cast<float>(away_m.norm() - lobe.radius_m);
      if (distance_m > reach_m) continue;
      walls.push_back({.grain = grain,
                       .owner = owner_,
                       .part = static_cast<std::uint16_t>(part),
                       .normal = frame.direction(away_m.normalized()),
                       .distance_m = distance_m,
                       .friction = static_cast<float>(stone_friction),
                       .velocity_m_s = velocity_m_s});
    }
  };
  for_each_batch(range, [&](GrainRange batch) {
    const Spheres spheres = frame.reaching(grains, batch);
    if (!spheres.may_reach(bounds_m_)) return;
    for (std::uint32_t sphere = 0; sphere < spheres.count; ++sphere) {
      find(batch.begin + sphere, spheres.centre_m(sphere), spheres.reach_m[sphere]);
    }
  });
}

void Object::feel(const GrainSet& grains, const WallContact& wall) {
  grains_n_ -= wall.force_n.cast<double>();
  grains_power_w_ -= wall.force_n.dot(grains.speeds[wall.grain].xyz());
}

void Object::measure_cover(const Ground& ground) {
  seen_revision_ = ground.revision();
  double top_m2 = 0;
  double covered_m2 = 0;
  for (const std::vector<Scale>& patch : bearing_.skin()) {
    for (const Scale& scale : patch) {
      const double seen_m2 = pose().linear().row(2).dot(scale.normal) * scale.area_m2;
      if (seen_m2 <= 0) continue;
      const Vec3 at_m = pose() * scale.at_m;
      top_m2 += seen_m2;
      if (ground.height(ground.grid().cell_at(at_m.head<2>())) > at_m.z()) covered_m2 += seen_m2;
    }
  }
  covered_ = covered_m2 / top_m2;
}

Grams Object::break_out(Ground& ground, GrainMill& mill) const {
  Grams broken = 0;
  for (const Lobe& bead : beads_) {
    const Vec3 centre_m = pose() * bead.from_m;
    for_each_cell(
        ground.grid(), square_around(centre_m.head<2>(), bead.radius_m),
        [&](Cell cell, const Vec2& at_m) {
          const double chord_m2 = square(bead.radius_m) - (at_m - centre_m.head<2>()).squaredNorm();
          if (chord_m2 <= 0) return;
          broken += mill.loosen(ground, cell, centre_m.z() - std::sqrt(chord_m2), {Mark::slip});
        });
  }
  return broken;
}

}  // namespace berm
