#include "sim/tools/tool.h"

#include "sim/tools/cutting_edge.h"
#include "sim/tools/plating.h"
#include "sim/tools/sweeping.h"

namespace berm {
namespace {

/// Soil is shoved this far beyond the wedge, and to its sides.
constexpr double bow_wave_m = 0.8;

}  // namespace

Tool::Tool(const ToolShape& shape, Link link, std::uint16_t owner, Ground& ground,
           const Bodies& bodies)
    : ground_(&ground),
      plating_(std::make_unique<Plating>(shape.shell, link, owner, ground.site(), bodies,
                                         shape.heaped_m3)),
      edge_(std::make_unique<CuttingEdge>(shape, link, ground)),
      bearing_(skin_of(plating_->shell(), ground.grid().cell_m), link) {}

Tool::~Tool() = default;

Vec3 Tool::soil_force_n() const {
  return edge_->force_n() + bearing_.force_n() + plating_->reaction().force_n() + objects_n_;
}

Grams Tool::load_g() const { return plating_->reaction().load().mass; }

double Tool::load_m3() const { return plating_->load_m3(); }

double Tool::stuck_m3() const { return plating_->carry_back().loose_m3(); }

Grams Tool::stuck_g() const { return plating_->carry_back().load().mass; }

bool Tool::is_cutting() const { return edge_->wedge_m() > 0; }

void Tool::before_bodies(Bodies& bodies) {
  plating_->before_bodies(bodies);
  plating_->set_wedge(edge_->constrain(bodies));
  bearing_.constrain(*ground_, bodies);
}

Grams Tool::after_bodies(const Bodies& bodies, GrainMill& mill, Ceilings& ceilings) {
  plating_->after_bodies(bodies);
  bearing_.feel(bodies);
  const Grams from_bank = edge_->cut(bodies, plating_->sweep(), mill);
  const Motion& motion = bodies.motion(plating_->link());
  if (bearing_.near_ground())
    mark_ceilings(ground_->grid(), bearing_.skin(), motion.pose, ceilings);
  sweep_ground(*ground_, bearing_, motion, ceilings, mill);
  mark_zone(motion.pose);
  return from_bank;
}

void Tool::mark_zone(const Pose& pose) {
  const ShellShape& shell = edge_->shape().shell;
  const EdgeLine line(shell, pose);
  const Vec2 ahead = line.can_cut() ? line.ahead : Vec2::UnitX();
  to_zone_ << ahead.x(), ahead.y(), -ahead.y(), ahead.x();
  zone_m_.setEmpty();
  const auto extend = [&](const Vec3& at_m) {
    zone_m_.extend(at_height(to_zone_ * at_m.head<2>(), at_m.z()));
  };
  for (const Vec2& point_m : shell.profile_m) {
    for (const double side : {-1.0, 1.0}) {
      extend(pose * in_plane(point_m) + side * line.half_width_m * line.axis);
    }
  }
  if (is_cutting()) {
    for (const double side : {-1.0, 1.0}) {
      extend(line.point_m(side * (line.half_width_m + bow_wave_m)) +
             at_height(ahead, 0) * (edge_->wedge_m() + bow_wave_m));
    }
  }
  zone_m_.min().array() -= ground_->site().grain_m;
  zone_m_.max().array() += ground_->site().grain_m;
  zone_m_.max().z() = std::numeric_limits<double>::infinity();
}

}  // namespace berm
