#include "sim/objects/object.h"

#include "sim/exchange/grain_mill.h"
#include "sim/ground/cells.h"
#include "sim/tools/plating.h"

namespace berm {
namespace {

/// It comes free with less than the first share of its top covered, and sets with the second.
constexpr double freed_below = 0.4;
constexpr double buried_above = 0.7;
constexpr double stone_friction = 0.6;
/// Bodies this far apart, besides what their speed would close in a step, are given a contact.
constexpr double contact_margin_m = 0.03;
constexpr double parting_m_s = 0.1;

}  // namespace

Object::Object(const ObjectSpec& spec, std::uint16_t owner, const Ground& ground, Bodies& bodies)
    : shape_(spec.shape),
      beads_(beads_of(shape_)),
      link_(bodies.add(spec.inertia, spec.pose)),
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
  contacts_.clear();
  if (ground.revision() != seen_revision_) measure_cover(ground);
  const Grams broken = buried_ && covered_ < freed_below ? break_out(ground, mill) : 0;
  buried_ = buried_ ? covered_ >= freed_below : covered_ > buried_above;
  bodies.hold(link_.body, buried_);
  if (!buried_) bearing_.restrain(ground, bodies);

  // Grains hold it up, or back, as a surface that moves as they do: never by throwing it.
  if (!buried_ && !grains_n_.isZero(1)) {
    bodies.restrain({.link = link_,
                     .point_m = pose().translation(),
                     .direction = grains_n_.normalized(),
                     .speed_m_s = grains_power_w_ / grains_n_.norm() + parting_m_s,
                     .max_n = grains_n_.norm()});
  }
  grains_n_.setZero();
  grains_power_w_ = 0;
  return broken;
}

void Object::meet(const Plating& plating, Bodies& bodies) {
  const Motion own = bodies.motion(link_);
  const Motion other = bodies.motion(plating.link());
  const Pose to_other = other.pose.inverse() * own.pose;
  std::vector<Shell::Touch> touches;
  for (const Lobe& bead : beads_) {
    const Vec3 centre_m = own.pose * bead.from_m;
    const double reach_m =
        bead.radius_m + contact_margin_m +
        (own.velocity_at(centre_m) - other.velocity_at(centre_m)).norm() * step_s;
    touches.clear();
    plating.shell().find_touches(
        {(to_other * bead.from_m).cast<float>(), static_cast<float>(reach_m)}, touches);
    for (const Shell::Touch& near : touches) {
      const Vec3 normal = other.pose.linear() * near.normal.cast<double>();
      touch(bodies, plating.link(), centre_m - normal * bead.radius_m, normal,
            near.distance_m - bead.radius_m);
    }
  }
}

void Object::meet(const Object& other, Bodies& bodies) {
  const Vec3 closing_m =
      (bodies.motion(link_).velocity_m_s - bodies.motion(other.link_).velocity_m_s) * step_s;
  const double margin_m = contact_margin_m + closing_m.norm();
  if ((buried_ && other.buried_) || (pose().translation() - other.pose().translation()).norm() >
                                        reach_m_ + other.reach_m_ + margin_m) {
    return;
  }
  const Pose to_other = other.pose().inverse() * pose();
  for (const Lobe& bead : beads_) {
    const Vec3 centre_m = to_other * bead.from_m;
    for (const Lobe& lobe : other.shape_.lobes) {
      const Vec3 apart_m = centre_m - core_near(lobe, centre_m);
      const double gap_m = apart_m.norm() - bead.radius_m - lobe.radius_m;
      if (gap_m > margin_m || apart_m.isZero()) continue;
      const Vec3 normal = other.pose().linear() * apart_m.normalized();
      touch(bodies, other.link_, pose() * bead.from_m - normal * bead.radius_m, normal, gap_m);
    }
  }
}

void Object::touch(Bodies& bodies, Link other, const Vec3& point_m, const Vec3& normal,
                   double gap_m) {
  Restraint restraint{.link = link_,
                      .against = other,
                      .point_m = point_m,
                      .direction = normal,
                      .speed_m_s = std::min(-gap_m / step_s, parting_m_s)};
  const RestraintId pressure = bodies.restrain(restraint);
  if (gap_m > contact_margin_m / 4) return;
  contacts_.push_back(pressure);
  restraint.speed_m_s = 0;
  restraint.max_n = stone_friction * pressing_n_;
  restraint.min_n = -restraint.max_n;
  for (const Vec3& along : {normal.unitOrthogonal(), Vec3(normal.cross(normal.unitOrthogonal()))}) {
    restraint.direction = along;
    bodies.restrain(restraint);
  }
}

void Object::after_bodies(const Bodies& bodies) {
  sweep_.to = bodies.motion(link_).pose;
  if (!buried_) bearing_.feel(bodies);
  pressing_n_ = 0;
  for (const RestraintId contact : contacts_) {
    pressing_n_ += bodies.force_n(contact) / static_cast<double>(contacts_.size());
  }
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
