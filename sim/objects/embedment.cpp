#include "sim/objects/embedment.h"

#include <array>

#include "sim/core/portable_math.h"
#include "sim/objects/holding_forces.h"
#include "sim/tools/earth_pressure.h"
#include "sim/tools/former_ground.h"

namespace berm {

/// Scales that are in the ground, each counted by some measure of its area.
struct Sunk {
  double area_m2 = 0;
  double volume_m3 = 0;  ///< Area times depth.
  Vec3 moment_m3 = Vec3::Zero();

  void add(double more_m2, double depth_m, const Vec3& at_m) {
    area_m2 += more_m2;
    volume_m3 += more_m2 * depth_m;
    moment_m3 += more_m2 * at_m;
  }
  [[nodiscard]] Vec3 centre_m() const { return moment_m3 / area_m2; }
  [[nodiscard]] double depth_m() const { return area_m2 > 0 ? volume_m3 / area_m2 : 0; }
};

namespace {

/// The soil round an object has failed once any of it has moved this far.
constexpr double unseated_m = 0.04;
/// Ploughing leaves it this deep in the ground, so that it keeps its footing.
constexpr double footing_depth_m = 0.03;
/// Skin whose normal rises less than this is on the object's outline, as seen from above.
constexpr double outline_rise = 0.35;
/// Of the load, on bare earth, whose roughness the cells are too coarse to show.
constexpr double rolling_resistance = 0.08;
constexpr double creeping_m_s = 1e-3;

BuriedFace face_of(const std::vector<Sunk>& parts, double thickness_m) {
  Sunk whole;
  for (const Sunk& part : parts) whole.add(part.area_m2, part.depth_m(), Vec3::Zero());
  return {whole.area_m2, whole.depth_m(), thickness_m};
}

Vec3 deepest_centre_m(const std::vector<Sunk>& parts) {
  return std::ranges::max(parts, {}, &Sunk::volume_m3).centre_m();
}

/// Of the soil that a point would push before it, which a cut nearby makes shallower.
double depth_ahead_m(const Ground& ground, const Vec3& at_m, const Vec2& way) {
  const Grid& grid = ground.grid();
  const auto depth_at = [&](double ahead_m) {
    return std::max(0.0, ground.height(grid.cell_at(at_m.head<2>() + ahead_m * way)) - at_m.z());
  };
  const double near_m = depth_at(grid.cell_m);
  return near_m > 0 ? (near_m + depth_at(grid.cell_m + near_m)) / 2 : 0;
}

/// Friction under the weight of the soil above, and adhesion.
double skin_friction_n(const Sunk& flanks, const Strength& soil, double gravity_m_s2) {
  return soil.adhesion_pa * flanks.area_m2 + soil.density_kg_m3 * gravity_m_s2 * flanks.volume_m3 *
                                                 portable::tan(soil.tool_friction_rad);
}

}  // namespace

/// What lies in the ground, by part of the skin. Points are where they are at the step's start.
struct Embedment::Survey {
  struct Underside {
    Sunk sunk;
    Vec3 facing_m2 = Vec3::Zero();
    double whole_m2 = 0;  ///< With what is not in the ground.
  };

  std::array<Vec2, 4> ways;
  std::array<std::vector<Sunk>, 4> fronts;  ///< As seen from each way.
  std::vector<Sunk> tops;
  std::vector<Sunk> flanks;  ///< Counted by how upright they are.
  std::vector<Underside> undersides;
  Sunk outline;
  double outline_m2 = 0;  ///< With what is not in the ground.
  double perimeter_m = 0;
};

Embedment::Embedment(const ObjectSpec& spec, Link link, double cell_m)
    : skin_(skin_of(spec.shape, cell_m)),
      link_(link),
      thickness_m_(spec.thickness_m),
      length_m_(spec.length_m),
      plastic_moment_n_m_(spec.plastic_moment_n_m),
      seat_(spec.pose),
      borne_n_(skin_.size()) {}

Embedment::Cover Embedment::cover(const Ground& ground, const Pose& pose) const {
  Eigen::Array2d whole_m2 = Eigen::Array2d::Zero();
  Eigen::Array2d covered_m2 = Eigen::Array2d::Zero();
  for (const std::vector<Scale>& part : skin_) {
    for (const Scale& scale : part) {
      const Vec3 at_m = pose * scale.at_m;
      const Eigen::Array2d shares(std::max(0.0, pose.linear().row(2).dot(scale.normal)), 1);
      whole_m2 += shares * scale.area_m2;
      if (lowest_near(ground, at_m.head<2>()) > at_m.z()) covered_m2 += shares * scale.area_m2;
    }
  }
  return {covered_m2[0] / whole_m2[0], covered_m2[1] / whole_m2[1]};
}

Embedment::Survey Embedment::survey(const Ground& ground, const Motion& motion) const {
  const std::vector<Sunk> none(skin_.size());
  const Vec2 left(-ahead_.y(), ahead_.x());
  Survey found{.ways = {ahead_, -ahead_, left, -left},
               .fronts = {none, none, none, none},
               .tops = none,
               .flanks = none,
               .undersides = std::vector<Survey::Underside>(skin_.size()),
               .outline = {},
               .perimeter_m = pi * thickness_m_ +
                              2 * length_m_ * motion.pose.linear().col(0).head<2>().norm()};
  for (std::size_t part = 0; part < skin_.size(); ++part) {
    Survey::Underside& underside = found.undersides[part];
    for (const Scale& scale : skin_[part]) {
      const Vec3 at_m = motion.pose * scale.at_m;
      // The skin is tested where it is about to be, so that it is stopped as it lands.
      const Vec3 next_m = at_m + motion.velocity_m_s * step_s;
      const Vec3 normal = motion.pose.linear() * scale.normal;
      for (std::size_t way = 0; way < found.ways.size(); ++way) {
        const double seen_m2 = normal.head<2>().dot(found.ways[way]) * scale.area_m2;
        const double depth_m = seen_m2 > 0 ? depth_ahead_m(ground, at_m, found.ways[way]) : 0;
        if (depth_m > 0) found.fronts[way][part].add(seen_m2, depth_m, at_m);
      }
      const double depth_m = std::max(0.0, lowest_near(ground, next_m.head<2>()) - next_m.z());
      const double plan_m2 = std::abs(normal.z()) * scale.area_m2;
      const bool on_outline = std::abs(normal.z()) < outline_rise;
      if (on_outline) found.outline_m2 += scale.area_m2;
      if (normal.z() < 0) underside.whole_m2 += plan_m2;
      if (depth_m == 0) continue;
      if (on_outline) found.outline.add(scale.area_m2, depth_m, at_m);
      found.flanks[part].add((1 - square(normal.z())) * scale.area_m2, depth_m, at_m);
      (normal.z() < 0 ? underside.sunk : found.tops[part]).add(plan_m2, depth_m, at_m);
      if (normal.z() < 0) underside.facing_m2 += normal * scale.area_m2;
    }
  }
  return found;
}

void Embedment::constrain(const Ground& ground, Bodies& bodies) {
  rows_.clear();
  const Motion& motion = bodies.motion(link_);
  const Vec2 axis = motion.pose.linear().col(0).head<2>();
  if (length_m_ * axis.norm() > thickness_m_) ahead_ = axis.normalized();
  const Survey found = survey(ground, motion);
  double share = resist_lifting(found, ground, bodies);
  for (std::size_t way = 0; way < found.ways.size(); ++way) {
    share = std::min(share, resist_sideways(found, way, ground, bodies));
  }
  for (std::size_t part = 0; part < skin_.size(); ++part) bear(found, part, share, ground, bodies);
}

double Embedment::usable_share(double held_n) const {
  if (length_m_ == 0 || held_n <= 0) return 1;
  return std::min(1.0, collapse_n(plastic_moment_n_m_, held_n / length_m_) / held_n);
}

void Embedment::add_row(const Vec3& point_m, const Vec3& direction, double min_n, double max_n,
                        Bodies& bodies) {
  const Constraint constraint{
      .link = link_, .point_m = point_m, .direction = direction, .min_n = min_n, .max_n = max_n};
  rows_.push_back({bodies.constrain(constraint), direction});
}

double Embedment::resist_sideways(const Survey& found, std::size_t way, const Ground& ground,
                                  Bodies& bodies) {
  const std::vector<Sunk>& parts = found.fronts[way];
  const BuriedFace face = face_of(parts, thickness_m_);
  if (face.depth_m == 0) return 1;
  const Vec3 toward = at_height(found.ways[way], 0);
  const Strength soil =
      FormerGround(ground).strength_above(deepest_centre_m(parts) + toward * ground.grid().cell_m);
  const double held_n = passive_n(face, soil, ground.site().gravity_m_s2);
  const double share = usable_share(held_n);
  for (const Sunk& part : parts) {
    if (part.area_m2 == 0) continue;
    add_row(part.centre_m(), -toward, 0, share * held_n * part.area_m2 / face.area_m2, bodies);
  }
  return share;
}

double Embedment::resist_lifting(const Survey& found, const Ground& ground, Bodies& bodies) {
  const BuriedFace flanks = face_of(found.flanks, thickness_m_);
  if (found.outline.area_m2 == 0) return 1;
  const double gravity_m_s2 = ground.site().gravity_m_s2;
  const Strength soil = FormerGround(ground).strength_above(deepest_centre_m(found.flanks));
  // One that stands like a post has no soil over it, and is held by its flanks alone.
  const double held_n =
      std::max(uplift_n(face_of(found.tops, thickness_m_), found.perimeter_m,
                        found.outline.volume_m3 / found.outline_m2, soil, gravity_m_s2),
               skin_friction_n(found.outline, soil, gravity_m_s2));
  const double share = usable_share(held_n);
  for (const Sunk& part : found.flanks) {
    if (part.area_m2 == 0) continue;
    add_row(part.centre_m(), -Vec3::UnitZ(), 0, share * held_n * part.area_m2 / flanks.area_m2,
            bodies);
  }
  return share;
}

void Embedment::bear(const Survey& found, std::size_t part, double share, const Ground& ground,
                     Bodies& bodies) {
  const auto& [sunk, facing_m2, whole_m2] = found.undersides[part];
  if (sunk.area_m2 == 0) return;
  const double gravity_m_s2 = ground.site().gravity_m_s2;
  const Vec3 point_m = sunk.centre_m();
  const Strength soil = strength_at(ground, point_m - Vec3(0, 0, footing_depth_m));
  // It is borne square to a slope that it touches, and straight up once it is bedded in.
  const double bedded = sunk.area_m2 / whole_m2;
  const Vec3 normal = (bedded * Vec3::UnitZ() - (1 - bedded) * facing_m2.normalized()).normalized();
  const double most_n =
      bearing_n({facing_m2.dot(-normal), sunk.depth_m(), thickness_m_}, soil, gravity_m_s2);
  add_row(point_m, normal, 0, most_n, bodies);
  rows_.back().bears = part;

  // What is pressed into the ground shears the soil itself when it slides.
  const double pressing_n = std::min(borne_n_[part], most_n);
  const double grip_n = pressing_n * portable::tan(soil.friction_rad) +
                        std::min(pressing_n, soil.cohesion_pa * sunk.area_m2) +
                        share * bedded * skin_friction_n(found.flanks[part], soil, gravity_m_s2);
  const double rolling_n = rolling_resistance * pressing_n;
  const Vec3 across = normal.cross(at_height(ahead_, 0)).normalized();
  for (const Vec3& direction : {across, Vec3(normal.cross(across))}) {
    add_row(point_m, direction, -grip_n, grip_n, bodies);
    add_row(point_m + normal * thickness_m_ / 2, direction, -rolling_n, rolling_n, bodies);
  }
}

void Embedment::feel(const Bodies& bodies) {
  std::ranges::fill(borne_n_, 0);
  Vec3 held_n = Vec3::Zero();
  for (const Row& row : rows_) {
    const double force_n = bodies.force_n(row.id);
    held_n += force_n * row.direction;
    if (row.bears) borne_n_[*row.bears] = force_n;
  }
  rows_.clear();
  // Turning the ways to the load makes the hold the same at every heading.
  const Vec2 velocity_m_s = bodies.motion(link_).velocity_m_s.head<2>();
  if (velocity_m_s.norm() > creeping_m_s) {
    ahead_ = velocity_m_s.normalized();
  } else if (!held_n.head<2>().isZero(1)) {
    ahead_ = -held_n.head<2>().normalized();
  }
}

Grams Embedment::plough(const Pose& pose, Ground& ground, GrainMill& mill, const Shifter& shift) {
  // Sinking does not count: ground cut away round it would no longer help to bear it.
  const auto has_left = [&](const std::vector<Scale>& part) {
    const Vec3& at_m = part[part.size() / 2].at_m;
    Vec3 moved_m = pose * at_m - seat_ * at_m;
    moved_m.z() = std::max(0.0, moved_m.z());
    return moved_m.norm() > unseated_m;
  };
  if (std::ranges::none_of(skin_, has_left)) return 0;
  Grams from_bank = 0;
  for (const std::vector<Scale>& part : skin_) {
    for (const Scale& scale : part) {
      for (const Vec3& at_m : {Vec3(seat_ * scale.at_m), Vec3(pose * scale.at_m)}) {
        const Cell cell = ground.grid().cell_at(at_m.head<2>());
        // The cells of a slope are steps, which it may roll over without cutting them.
        const double step_m = ground.height(cell) - lowest_near(ground, at_m.head<2>());
        const double floor_m = at_m.z() + footing_depth_m;
        if (ground.height(cell) - std::min(step_m, ground.grid().cell_m) <= floor_m) continue;
        from_bank += mill.loosen(ground, cell, floor_m, {Mark::slip}, shift);
      }
    }
  }
  seat_ = pose;
  return from_bank;
}

}  // namespace berm
