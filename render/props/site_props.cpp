#include "render/props/site_props.h"

#include "render/colour.h"
#include "render/props/furniture.h"
#include "render/props/person.h"
#include "render/terrain/landscape.h"
#include "sim/core/random.h"

namespace berm {
namespace {

/// On the site, or in the landscape round it.
double ground_z_m(const GroundView& ground, const Vec2& point_m) {
  const Landscape landscape(ground.site());
  const double z_m = ground.height_at(point_m);
  return landscape.outside_m(point_m) > 0 ? landscape.height_at(point_m, z_m) : z_m;
}

Paint prop_paint(const Prop& prop) { return {prop.colour, 0.45F, 0, 0.15F}; }

/// Calls `visit(middle, run)` for equal pieces of each leg of a path, about so long.
template <class Visit>
void for_pieces(const std::vector<Vec2>& path_m, double length_m, Visit visit) {
  for (std::size_t leg = 1; leg < path_m.size(); ++leg) {
    const Vec2 whole_m = path_m[leg] - path_m[leg - 1];
    const int count = std::max(1, static_cast<int>(std::lround(whole_m.norm() / length_m)));
    for (int piece = 0; piece < count; ++piece) {
      visit(Vec2(path_m[leg - 1] + whole_m * (piece + 0.5) / count), Vec2(whole_m / count));
    }
  }
}

}  // namespace

SiteProps::SiteProps(const Scene& scene, Workshop& workshop)
    : scene_(scene), paint_(workshop.add(workshop.model(), Workshop::Role::no_shadow)) {
  for (const Prop& prop : scene.props) {
    if (prop.kind == PropKind::power_line) {
      string_line(workshop, prop);
    } else if (!prop.runs_between_points()) {
      stand(workshop, prop);
    } else if (prop.kind != PropKind::paint) {
      run(workshop, prop);
    }
  }
}

void SiteProps::stand(Workshop& workshop, const Prop& prop) {
  Model model = workshop.model();
  if (prop.kind == PropKind::cone) add_cone(model, prop_paint(prop));
  if (prop.kind == PropKind::stake) add_stake(model, prop_paint(prop));
  if (prop.kind == PropKind::cabin) add_cabin(model, prop_paint(prop));
  if (prop.kind == PropKind::worker) add_standing_person(model);
  for (const Vec2& at_m : prop.path_m) {
    standing_.push_back({workshop.add(model, Workshop::Role::anywhere), at_m,
                         radians(prop.heading_deg), 0,
                         prop.kind == PropKind::cone || prop.kind == PropKind::stake});
  }
}

void SiteProps::run(Workshop& workshop, const Prop& prop) {
  const bool barrier = prop.kind == PropKind::barrier;
  for_pieces(prop.path_m, barrier ? 1.6 : 2.5, [&](const Vec2& middle_m, const Vec2& run_m) {
    // Barriers are set out in their colour and in white by turns.
    const Paint paint = barrier && standing_.size() % 2 == 1 ? paints::white : prop_paint(prop);
    const Part part = workshop.build(Workshop::Role::anywhere,
                                     barrier ? add_barrier : add_pipe_stack, paint, run_m.norm());
    standing_.push_back({part, middle_m, bearing_rad(run_m), run_m.norm() / 2});
  });
}

void SiteProps::string_line(Workshop& workshop, const Prop& prop) {
  constexpr float wire_m = 0.012F;
  const Paint wire{paints::charcoal.colour, -wire_m};
  const Surface unworked;
  const GroundView ground(scene_.site, unworked);
  const PowerLine line(prop, [&](const Vec2& at_m) { return ground_z_m(ground, at_m); });
  Model model = workshop.model();
  for (const Pose& pole : line.poles) model.placed(pole, [&] { add_pole(model, prop.height_m); });
  for (const Wire& span : line.wires) {
    // The control point of a parabola lies twice as low as its middle.
    const Vec3 slack_m = 2 * span.point_m(0.5) - (span.from_m + span.to_m) / 2;
    model.in(wire).tube({span.from_m, slack_m, span.to_m}, wire_m,
                        (span.to_m - span.from_m).norm());
  }
  workshop.add(model, Workshop::Role::anywhere);
}

SolidMesh SiteProps::paint_marks(const GroundView& ground) const {
  constexpr double lift_m = 0.012;
  SolidMesh mesh;
  for (const Prop& prop : scene_.props) {
    if (prop.kind != PropKind::paint) continue;
    // A mark as short as a cross is sprayed in one stroke.
    const bool dashed =
        prop.path_m.size() > 2 || (prop.path_m.back() - prop.path_m.front()).norm() > 1.5;
    std::uint64_t stroke = 0;
    const auto edge = [&](const Vec2& at_m, const Vec2& aside, double side) {
      // A can of paint wanders, and its spray is uneven.
      const double aside_m =
          0.008 * random_signed(stroke, 0) + side * (0.035 + 0.012 * random_unit(stroke, 1));
      const Vec2 point_m = at_m + aside_m * aside;
      return mesh.add(
          {.at_m =
               at_height(point_m, scene_.site.relief->height_at(point_m) + lift_m).cast<float>(),
           .dirt = 0.56F,
           .colour = linear_colour(prop.colour)});
    };
    for_pieces(prop.path_m, 0.15, [&](const Vec2& middle_m, const Vec2& run_m) {
      const Vec2 aside = run_m.unitOrthogonal();
      const auto right = edge(middle_m - run_m / 2, aside, -1);
      const auto left = edge(middle_m - run_m / 2, aside, 1);
      ++stroke;
      const GroundSample under = ground.sample(scene_.site.grid.cell_at(middle_m));
      const bool in_dash = !dashed || stroke % 6 < 4;
      if (in_dash && std::abs(under.z_m - under.original_z_m) < lift_m) {
        mesh.quad(left, right, edge(middle_m + run_m / 2, aside, -1),
                  edge(middle_m + run_m / 2, aside, 1));
      }
    });
  }
  return mesh;
}

void SiteProps::update(const Frame& frame) {
  std::vector<Vec2> hits_m;
  for (const Event& event : *frame.events) {
    if (event.kind == "prop-hit") hits_m.emplace_back(event.at_m.head<2>());
  }
  if (std::exchange(hits_m_, hits_m) == hits_m && placed_on_ == frame.ground) return;
  placed_on_ = frame.ground;
  const GroundView ground(scene_.site, frame.ground);
  for (Standing& prop : standing_) {
    const Vec2 half_m = prop.half_length_m * heading_vector(prop.heading_rad);
    const double rear_z_m = ground_z_m(ground, prop.at_m - half_m);
    const double front_z_m = ground_z_m(ground, prop.at_m + half_m);
    const auto is_here = [&](const Vec2& hit_m) { return (hit_m - prop.at_m).norm() < 0.1; };
    const Pose toppled =
        Eigen::Translation3d(0.2, 0, 0.16) * Eigen::AngleAxisd(radians(100), Vec3::UnitY());
    prop.part.place(
        Eigen::Translation3d(at_height(prop.at_m, (rear_z_m + front_z_m) / 2)) *
        Eigen::AngleAxisd(prop.heading_rad, Vec3::UnitZ()) *
        Eigen::AngleAxisd(std::atan2(rear_z_m - front_z_m, 2 * prop.half_length_m), Vec3::UnitY()) *
        (prop.topples && std::ranges::any_of(hits_m, is_here) ? toppled : Pose::Identity()));
  }
  paint_.reshape(paint_marks(ground));
}

}  // namespace berm
