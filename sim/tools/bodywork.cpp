#include "sim/tools/bodywork.h"

#include "sim/core/portable_math.h"
#include "sim/tools/sweeping.h"

namespace berm {
namespace {

/// A grain on a face whose normal is higher than this lies on it. Any other only resists it.
constexpr float lying_on = 0.5F;
/// A grain cannot be crushed, and soil can: it passes on no more pressure than this.
constexpr double crushing_pa = 150e3;

}  // namespace

Bodywork::Bodywork(const Solid& solid, SolidId id, std::uint16_t owner, const Site& site,
                   const Bodies& bodies)
    : id_(id),
      link_(solid.link),
      belt_(solid.belt),
      owner_(owner),
      meets_grains_(solid.meets == Meets::all_soil),
      bounds_m_(solid.shape.bounds_m()),
      bearing_(skin_of(solid.shape, site.grid.cell_m, solid.sole_m), link_, belt_),
      reaction_(link_),
      sweep_{bodies.motion(link_).pose, bodies.motion(link_).pose} {
  for (const Convex::Face& face : solid.shape.faces()) faces_.push_back(face.plane);
  for (std::size_t index = 0; const Soil& soil : site.soils) {
    friction_[index++] = static_cast<float>(
        portable::tan(radians(belt_ ? soil.repose_deg : soil.tool_friction_deg)));
  }
}

void Bodywork::before_bodies(const Ground& ground, Bodies& bodies) {
  sweep_.from = bodies.motion(link_).pose;
  reaction_.apply(bodies);
  bearing_.constrain(ground, bodies);
}

void Bodywork::after_bodies(const Ground& ground, const Bodies& bodies, Ceilings& ceilings,
                            std::vector<GroundContact>& on_ground) {
  sweep_.to = bodies.motion(link_).pose;
  swept_m_ =
      bounds_m_.transformed(sweep_.from).merged(bounds_m_.transformed(sweep_.to)).cast<float>();
  if (belt_) {
    running_m_s_ =
        static_cast<float>(belt_->travel_m_per_rad * bodies.rate_rad_s({link_.body, belt_->hinge}));
  }
  reaction_.follow(bodies, ground.site().gravity_m_s2);
  bearing_.feel(bodies);
  ceilings.add(ground.grid(), faces_, bounds_m_, sweep_.to);
  for (const Bearing::Pressed& pressed : bearing_.pressed()) {
    if (pressed.force_n > 0) {
      on_ground.push_back({id_, pressed.point_m, pressed.force_n, pressed.approach_m_s});
    }
  }
}

void Bodywork::sweep(Ground& ground, const Bodies& bodies, const Ceilings& ceilings,
                     GrainMill& mill) const {
  sweep_ground(ground, bearing_, bodies.motion(link_), ceilings, mill);
}

void Bodywork::find_walls(const GrainSet& grains, const Spheres& nearby,
                          std::vector<WallContact>& walls) const {
  if (!meets_grains_ || !nearby.may_reach(swept_m_)) return;
  const GrainFrame frame(sweep_, grains);
  const Spheres spheres =
      frame.reaching(grains, {nearby.first_grain, nearby.first_grain + nearby.count});
  const Eigen::AlignedBox3f box_m = bounds_m_.cast<float>();
  if (!spheres.may_reach(box_m)) return;
  for (std::uint32_t sphere = 0; sphere < spheres.count; ++sphere) {
    const Vec3f at_m = spheres.centre_m(sphere);
    const float reach_m = spheres.reach_m[sphere];
    if ((at_m - box_m.max()).cwiseMax(box_m.min() - at_m).maxCoeff() > reach_m) continue;
    // The face that it is furthest outside, or least inside.
    std::size_t part = 0;
    double distance_m = std::numeric_limits<double>::lowest();
    for (std::size_t face = 0; face < faces_.size() && distance_m <= reach_m; ++face) {
      const double outside_m = faces_[face].signedDistance(at_m.cast<double>());
      if (outside_m <= distance_m) continue;
      distance_m = outside_m;
      part = face;
    }
    if (distance_m > reach_m) continue;
    const std::uint32_t grain = spheres.first_grain + sphere;
    const Vec3f normal = faces_[part].normal().cast<float>();
    walls.push_back({.grain = grain,
                     .owner = owner_,
                     .part = static_cast<std::uint16_t>(part),
                     .normal = frame.direction(normal),
                     .distance_m = static_cast<float>(distance_m),
                     .friction = friction_[grains.tags[grain].soil],
                     .velocity_m_s = frame.velocity_at(at_m) +
                                     running_m_s_ * frame.direction(normal.cross(Vec3f::UnitY()))});
  }
}

void Bodywork::feel(const GrainSet& grains, const WallContact& wall) {
  const double most_n = crushing_pa * square(2 * grains.places[wall.grain].w);
  const Vec3 force_n = -wall.force_n.cast<double>();
  reaction_.add(force_n * std::min(1.0, most_n / force_n.norm()),
                grains.at_m(wall.grain) - sweep_.to.translation(), wall.normal.z() < lying_on);
}

}  // namespace berm
