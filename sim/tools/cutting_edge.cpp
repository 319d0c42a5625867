#include "sim/tools/cutting_edge.h"

#include "sim/core/portable_math.h"
#include "sim/ground/cells.h"
#include "sim/tools/earth_pressure.h"
#include "sim/tools/pile.h"

namespace berm {
namespace {

constexpr double strip_m = 0.3;
constexpr int most_strips = 6;
/// A pass is over when the edge is this far from where it last gained ground.
constexpr double pass_ends_m = 0.35;
/// The edge is taken to touch ground that it is within this of.
constexpr double touching_m = 0.003;
/// A gain of less than this is the solver's rounding, and cuts nothing.
constexpr double least_gain_m = 1e-4;
constexpr double teeth_bedding_m = 0.05;
/// Below this depth soil flows round a tooth, and more depth adds no pressure.
constexpr double teeth_deep_m = 0.5;
/// Between teeth the lip meets soil that they have already broken.
constexpr double lip_share = 0.25;
/// An edge can shear out its own arc once it is this share of the way in to its pin.
constexpr double arc_depth_share = 0.25;
/// A bucket whose pin advances more slowly than this is only curling.
constexpr double crowding_m_s = 0.05;
/// A plate that points up by this much is not pulled down at all.
constexpr double upturned_rad = radians(10);
/// The share of its new value that a smoothed force takes each step.
constexpr double smoothing = 0.15;

/// What it takes to force the teeth and the lip into the ground end on.
double penetration_n(const ToolShape& shape, const Strength& soil, double depth_m,
                     double gravity_m_s2) {
  const double blunt_m =
      shape.teeth > 0 ? std::lerp(shape.teeth * shape.tooth_width_m, shape.shell.width_m, lip_share)
                      : shape.shell.width_m;
  return blunt_m * shape.tip_thickness_m * std::min(1.0, depth_m / teeth_bedding_m) *
         soil.bearing_pa(std::min(depth_m, teeth_deep_m), shape.tip_thickness_m, gravity_m_s2);
}

/// In plan, from `back_m` behind an edge to `run_m` ahead of it.
Eigen::AlignedBox2d swath(const EdgeLine& edge, double back_m, double run_m) {
  Eigen::AlignedBox2d area_m;
  for (const double side : {-1.0, 1.0}) {
    for (const double ahead_m : {-back_m, run_m}) {
      area_m.extend(edge.point_m(side * edge.half_width_m).head<2>() + ahead_m * edge.ahead);
    }
  }
  return area_m;
}

}  // namespace

CuttingEdge::CuttingEdge(ToolShape shape, Link link, Ground& ground)
    : shape_(std::move(shape)), link_(link), ground_(&ground), former_(ground) {
  const double width_m = shape_.shell.width_m;
  const int count = std::clamp(static_cast<int>(std::lround(width_m / strip_m)), 1, most_strips);
  for (int strip = 0; strip < count; ++strip) {
    strips_.push_back({.across_m = width_m * ((strip + 0.5) / count - 0.5)});
  }
}

WedgeContact CuttingEdge::constrain(Bodies& bodies) {
  rows_.clear();
  const Motion motion = bodies.motion(link_);
  const EdgeLine edge(shape_.shell, motion.pose);
  for (Strip& strip : strips_) {
    if (strip.front && (edge.point_m(strip.across_m) - strip.front->foot_m).norm() > pass_ends_m) {
      strip.front.reset();
    }
  }
  if (wedge_m() == 0) former_.forget();

  const auto count = static_cast<double>(strips_.size());
  Vec3 wedges_n = Vec3::Zero();
  for (Strip& strip : strips_) {
    strip.breakout = find_breakout(former_, ground_->site(), edge, strip.across_m,
                                   motion.velocity_at(edge.point_m(strip.across_m)), surcharge_pa_,
                                   strip.front ? std::optional(strip.front->run_m) : std::nullopt);
    wedges_n += edge.rising(strip.breakout.slope_rad) * strip.breakout.along_n / count;
  }

  // Where the soil turns with a bucket more easily than it lifts as a wedge, the edge meets only
  // that much. To move the pin as well still takes the rest.
  const Vec3 pin_m = motion.pose.translation();
  const double share = curling_share(edge, pin_m, wedges_n);
  const bool curling = share < 1 && motion.velocity_m_s.dot(wedges_n.normalized()) < crowding_m_s;
  // Neither soil that turns with the bucket, nor a plate that points up, is drawn under a wedge.
  const double drawn = (curling ? std::max(0.0, 2 * share - 1) : 1) *
                       std::clamp(1 + edge.rake_rad() / upturned_rad, 0.0, 1.0);
  pushed_n_.setZero();
  double engaged = 0;
  double pulling = 0;
  for (Strip& strip : strips_) {
    strip.wedge_row.reset();
    if (strip.breakout.along_n <= 0) continue;
    if (constrain_strip(bodies, strip, edge, share)) engaged += 1 / count;
    // The wedge pulls the edge down only as hard as the edge drives at it. Lifting is not resisted:
    // the wedge is grains already, and they have their own weight.
    const double pull = strip.driving * drawn / count;
    const Vec3 pull_n =
        -edge.rising(strip.breakout.slope_rad + pi / 2) * strip.breakout.down_n * pull;
    bodies.push(link_, pull_n, edge.point_m(strip.across_m));
    pushed_n_ += pull_n;
    pulling += pull;
  }
  if (share < 1 && engaged > 0) resist(bodies, pin_m, -(1 - share) * engaged * wedges_n);
  if (drag_n_ > 0 && engaged > 0)
    resist(bodies, edge.middle_m, -engaged * drag_n_ * edge.rising(0));
  return {engaged * (curling ? edge.axis.cross(edge.middle_m - pin_m) : wedges_n).normalized(),
          pulling};
}

double CuttingEdge::curling_share(const EdgeLine& edge, const Vec3& pin_m,
                                  const Vec3& wedges_n) const {
  const Vec3 spoke_m = edge.middle_m - pin_m;
  const double depth_m = strips_[strips_.size() / 2].breakout.depth_m;
  if (!shape_.shell.side_plates || depth_m < arc_depth_share * spoke_m.norm()) return 1;
  const double against_curl_n = wedges_n.dot(edge.axis.cross(spoke_m.normalized()));
  if (against_curl_n <= 0) return 1;
  return std::min(1.0, arc_shear_n(former_, ground_->site(), edge, pin_m) / against_curl_n);
}

ConstraintId CuttingEdge::resist(Bodies& bodies, const Vec3& point_m, const Vec3& most_n,
                                 double gap_m) {
  const Constraint constraint{.link = link_,
                              .point_m = point_m,
                              .direction = most_n.normalized(),
                              .speed_m_s = -gap_m / step_s,
                              .max_n = most_n.norm()};
  return rows_.emplace_back(bodies.constrain(constraint), constraint.direction).first;
}

bool CuttingEdge::constrain_strip(Bodies& bodies, Strip& strip, const EdgeLine& edge,
                                  double share) {
  const Breakout& wedge = strip.breakout;
  const auto count = static_cast<double>(strips_.size());
  const Vec3 at_m = edge.point_m(strip.across_m);
  // An edge that has backed away from its wedge is free until it meets it again.
  double gap_m = 0;
  if (strip.front && lowest_near(*ground_, at_m.head<2>()) < at_m.z() + touching_m) {
    gap_m = std::max(0.0, strip.front->inward.dot(strip.front->foot_m - at_m) - touching_m);
  }
  strip.most_n = share * wedge.along_n / count;
  strip.wedge_row = resist(bodies, at_m, -edge.rising(wedge.slope_rad) * strip.most_n, gap_m);
  if (shape_.tip_thickness_m > 0) {
    const double teeth_n = penetration_n(shape_, former_.strength_at(at_m), wedge.depth_m,
                                         ground_->site().gravity_m_s2);
    resist(bodies, at_m, -edge.teeth * teeth_n / count, gap_m);
  }
  return gap_m < ground_->site().grain_m;
}

Grams CuttingEdge::cut(const Bodies& bodies, const Sweep& sweep, GrainMill& mill) {
  force_n_ = pushed_n_;
  for (const auto& [id, direction] : rows_) force_n_ += bodies.force_n(id) * direction;
  for (Strip& strip : strips_) {
    strip.driving =
        strip.wedge_row && strip.most_n > 0
            ? std::lerp(strip.driving, bodies.force_n(*strip.wedge_row) / strip.most_n, smoothing)
            : 0;
  }
  const EdgeLine was(shape_.shell, sweep.from);
  const EdgeLine edge(shape_.shell, sweep.to);
  if (!edge.can_cut()) return 0;

  double run_m = 0;
  for (Strip& strip : strips_) {
    const Vec3 at_m = edge.point_m(strip.across_m);
    const Vec3 inward = edge.rising(strip.breakout.plane_rad - pi / 2);
    const Vec3 from_m = strip.front ? strip.front->foot_m : was.point_m(strip.across_m);
    const bool under_ground = lowest_near(*ground_, at_m.head<2>()) > at_m.z() + touching_m;
    strip.gained =
        strip.breakout.depth_m > 0 && (under_ground || inward.dot(at_m - from_m) > least_gain_m);
    if (!strip.gained) continue;
    strip.front = {at_m, inward, strip.breakout.run_m};
    run_m = std::max(run_m, strip.breakout.run_m);
  }

  const double cell_m = ground_->grid().cell_m;
  const double half_width_m = std::max(edge.half_width_m, cell_m / 2);
  Grams from_bank = 0;
  const auto cut_cell = [&](Cell cell, const Vec2& centre_m) {
    const double across_m = edge.across_m(centre_m);
    if (across_m <= -half_width_m || across_m > half_width_m) return;
    const double ahead_m = edge.ahead_m(centre_m);
    const double edge_z_m = edge.point_m(across_m).z();
    if (const Strip& strip = strip_at(across_m); ahead_m >= 0) {
      if (!strip.gained || ahead_m > strip.breakout.run_m + cell_m) return;
      from_bank +=
          loosen(cell, edge_z_m + ahead_m * portable::tan(strip.breakout.plane_rad), was, mill);
    } else if (const double was_ahead_m = was.ahead_m(centre_m); was_ahead_m >= 0) {
      const double passed = was_ahead_m / (was_ahead_m - ahead_m);
      from_bank += loosen(cell, std::lerp(was.point_m(across_m).z(), edge_z_m, passed), was, mill);
    }
  };
  for_each_cell(ground_->grid(), swath(edge, cell_m, run_m + cell_m).extend(swath(was, 0, 0)),
                cut_cell);
  return from_bank;
}

Grams CuttingEdge::bed_in(const Pose& pose, GrainMill& mill) {
  const EdgeLine edge(shape_.shell, pose);
  const double plate_m = (shape_.shell.profile_m[1] - shape_.shell.profile_m[0]).norm();
  const double slope = portable::tan(edge.rake_rad());
  const double back_m = plate_m * portable::cos(edge.rake_rad());
  Grams from_bank = 0;
  for_each_cell(ground_->grid(), swath(edge, back_m, 0), [&](Cell cell, const Vec2& centre_m) {
    const double behind_m = -edge.ahead_m(centre_m);
    const double across_m = edge.across_m(centre_m);
    if (behind_m <= 0 || behind_m > back_m || std::abs(across_m) > edge.half_width_m) return;
    from_bank += loosen(cell, edge.point_m(across_m).z() + behind_m * slope, edge, mill);
  });
  for (Strip& strip : strips_) strip.front = {edge.point_m(strip.across_m), edge.rising(0), 0};
  return from_bank;
}

Grams CuttingEdge::loosen(Cell cell, double z_m, const EdgeLine& edge, GrainMill& mill) {
  if (ground_->height(cell) <= z_m) return 0;
  former_.remember(cell);
  const double across = 0.5 + edge.across_m(ground_->grid().centre_m(cell)) / shape_.shell.width_m;
  const Imprint imprint{Mark::cut, bearing_rad(edge.ahead), 1 - across};
  // A grain starts between the side plates, and on the soil's side of the first plate.
  const auto clear_of_steel = [&](Vec3 at_m, double radius_m) {
    const double clearance_m = shape_.shell.plate_m / 2 + radius_m / 2;
    const double most_m = std::max(0.0, edge.half_width_m - clearance_m);
    const double across_m = edge.axis.dot(at_m - edge.middle_m);
    at_m += edge.axis * (std::clamp(across_m, -most_m, most_m) - across_m);
    const Vec3 from_edge_m = at_m - edge.middle_m;
    const Vec3 face = edge.axis.cross(edge.teeth);
    const double above_m = from_edge_m.dot(face);
    if (from_edge_m.dot(edge.teeth) < clearance_m && above_m > -2 * ground_->grid().cell_m) {
      at_m += face * std::max(0.0, clearance_m - above_m);
    }
    return at_m;
  };
  return mill.loosen(*ground_, cell, z_m, imprint, clear_of_steel);
}

void CuttingEdge::weigh_surcharge(const GrainSet& grains, const Pose& pose) {
  const Strip& strip = strips_[strips_.size() / 2];
  const Breakout& wedge = strip.breakout;
  if (wedge.depth_m == 0 || !strip.front) {
    surcharge_pa_ = 0;
    return;
  }
  const double pressure_pa =
      surcharge_on_pa(grains, ground_->site(), shape_.shell, pose, wedge, strip.front->run_m);
  surcharge_pa_ += smoothing * (pressure_pa - surcharge_pa_);
}

void CuttingEdge::measure_drag(const GrainSet& grains,
                               std::span<const WallContact* const> on_ground, const Pose& pose) {
  if (wedge_m() == 0) {
    drag_n_ = 0;
    return;
  }
  drag_n_ += smoothing * (pile_drag_n(grains, on_ground, shape_.shell, pose, wedge_m()) - drag_n_);
}

double CuttingEdge::wedge_m() const {
  double run_m = 0;
  for (const Strip& strip : strips_) {
    if (strip.front) run_m = std::max({run_m, strip.front->run_m, ground_->grid().cell_m});
  }
  return run_m;
}

const CuttingEdge::Strip& CuttingEdge::strip_at(double across_m) const {
  const auto count = static_cast<double>(strips_.size());
  const double index = (across_m / shape_.shell.width_m + 0.5) * count;
  return strips_[static_cast<std::size_t>(std::clamp(index, 0.0, count - 1))];
}

}  // namespace berm
