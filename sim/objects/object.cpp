#include "sim/objects/object.h"

#include <utility>

#include "sim/exchange/grain_mill.h"
#include "sim/grains/grain_frame.h"
#include "sim/grains/wall_contact.h"
#include "sim/objects/embedment.h"
#include "sim/tools/plating.h"

namespace berm {
namespace {

constexpr double slung_below_cover = 0.4;
/// Objects fall asleep together, or those that touch would wake each other for ever.
constexpr Step sleeping_steps = steps_per_second / 2;
constexpr double still_m_s = 0.005;
/// They take turns to look at the ground.
constexpr Step watching_steps = 8;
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
      least_moment_kg_m2_(spec.inertia.moments_kg_m2.minCoeff()),
      link_(bodies.add(spec.inertia, spec.pose)),
      collider_(colliders.add(collider_of(shape_, link_))),
      owner_(owner),
      sweep_{spec.pose, spec.pose},
      start_(spec.pose),
      embedment_(std::make_unique<Embedment>(spec, link_, ground.grid().cell_m)) {
  for (const Lobe& bead : beads_) {
    reach_m_ = std::max(reach_m_, bead.from_m.norm() + bead.radius_m);
    for (const double side_m : {-bead.radius_m, bead.radius_m}) {
      bounds_m_.extend(Vec3f((bead.from_m.array() + side_m).cast<float>()));
    }
  }
  measure_cover(ground);
  bodies.hold(link_.body, skin_covered_ == 1);
}

Object::~Object() = default;

bool Object::is_buried() const { return covered_ >= slung_below_cover; }

bool Object::displaced(const Vec3& point_m) const {
  return (point_m - start_.translation()).squaredNorm() < square(reach_m_) &&
         contains(shape_, start_.inverse() * point_m);
}

void Object::watch(const Ground& ground, Bodies& bodies, Step now) {
  sweep_.from = sweep_.to;
  if (hauled_) return bodies.hold(link_.body, true);
  bool disturbed = grains_.pressing_n > 0;
  if (ground.revision() != seen_revision_ || !bodies.is_held(link_.body)) {
    const double top_m = ground.height(ground.grid().cell_at(pose().translation().head<2>()));
    if (std::exchange(seen_top_m_, top_m) != top_m || (now + owner_) % watching_steps == 0) {
      disturbed = measure_cover(ground) || disturbed;
    }
  }
  if (disturbed) bodies.hold(link_.body, false);
}

void Object::rest_on(const Ground& ground, const std::deque<Bed>& beds, Bodies& bodies) {
  if (bodies.is_held(link_.body)) return;
  embedment_->constrain(ground, bodies);
  rest_on_grains(bodies);
  rest_on_beds(beds, bodies);
}

/// Grains hold it up, or back, as a surface that moves as they do: never by throwing it.
void Object::rest_on_grains(Bodies& bodies) {
  const Jostling grains = std::exchange(grains_, {});
  if (grains.pressing_n <= 0 || grains.force_n.isZero(0)) return;
  const Vec3 centre_m = pose().translation();
  const Vec3 normal = grains.force_n.normalized();
  bodies.constrain({.link = link_,
                    .point_m = centre_m,
                    .direction = normal,
                    .speed_m_s = grains.power_w / grains.force_n.norm() + parting_m_s,
                    .max_n = grains.force_n.norm()});

  // Their friction slows it toward their own speed, and stops it from spinning among them. It must
  // not speed it up: a clod that clings to it goes as it goes, and would drive it on for ever.
  const Motion& motion = bodies.motion(link_);
  const double grip_n = stone_friction * grains.pressing_n;
  const Vec3 across = normal.unitOrthogonal();
  for (const Vec3& direction : {across, Vec3(normal.cross(across))}) {
    const double own_m_s = direction.dot(motion.velocity_m_s);
    const double flow_m_s = direction.dot(grains.flow_n_m_s) / grains.pressing_n;
    bodies.constrain(
        {.link = link_,
         .point_m = centre_m,
         .direction = direction,
         .speed_m_s = std::clamp(flow_m_s, std::min(0.0, own_m_s), std::max(0.0, own_m_s)),
         .min_n = -grip_n / 2,
         .max_n = grip_n / 2});
  }
  const Vec3& spin_rad_s = motion.spin_rad_s;
  const double braking_n_m = std::min(grip_n * shape_.lobes.front().radius_m,
                                      least_moment_kg_m2_ * spin_rad_s.norm() / step_s);
  bodies.push(link_, Vec3::Zero(), centre_m, -braking_n_m * spin_rad_s.normalized());
}

void Object::rest_on_beds(const std::deque<Bed>& beds, Bodies& bodies) {
  constexpr double bedded_share = 0.3;  // Of its radius, that it sinks into loose soil.
  std::vector<Touch> touches;
  Contact::Between between{.link = link_, .friction = stone_friction};
  for (const Bed& bed : beds) {
    const Pose& floor = bed.plating().sweep().to;
    const Pose into_bed = floor.inverse() * pose();
    if (!bed.is_over(into_bed.translation().cast<float>())) continue;
    stirred_ = true;  // A bed may drive off.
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
  hauled_ = true;
  skin_covered_ = 1;
  covered_ = 1;
}

Grams Object::after_bodies(Bodies& bodies, Ground& ground, GrainMill& mill, Step now) {
  if (bodies.is_held(link_.body)) return 0;
  const Motion motion = bodies.motion(link_);
  sweep_.to = motion.pose;
  embedment_->feel(bodies);
  on_load_.follow(bodies);
  const Grams from_bank =
      embedment_->plough(pose(), ground, mill, [this](const Vec3& at_m, double radius_m) {
        return beside(shape_, pose(), at_m, radius_m / 2);
      });

  stirred_ =
      stirred_ || motion.velocity_m_s.norm() + motion.spin_rad_s.norm() * reach_m_ > still_m_s;
  if (now % sleeping_steps == 0 && !std::exchange(stirred_, false)) {
    measure_cover(ground);
    bodies.hold(link_.body, true);
  }
  return from_bank;
}

void Object::find_walls(const GrainSet& grains, GrainRange range,
                        std::vector<WallContact>& walls) const {
  if (skin_covered_ == 1) return;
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
  const Vec3 force_n = -wall.force_n.cast<double>();
  const Vec3 velocity_m_s = grains.speeds[wall.grain].xyz().cast<double>();
  grains_.force_n += force_n;
  grains_.power_w += force_n.dot(velocity_m_s);
  grains_.pressing_n += force_n.norm();
  grains_.flow_n_m_s += force_n.norm() * velocity_m_s;
}

bool Object::measure_cover(const Ground& ground) {
  seen_revision_ = ground.revision();
  const Embedment::Cover cover = embedment_->cover(ground, pose());
  covered_ = cover.of_top;
  return std::exchange(skin_covered_, cover.of_skin) != cover.of_skin;
}

}  // namespace berm
