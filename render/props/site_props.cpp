#include "render/props/site_props.h"

#include "render/core/colour.h"
#include "render/props/furniture.h"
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

void add_piece(Model& model, const PropPiece& piece, const Paint& paint) {
  if (piece.kind == PropKind::cone) add_cone(model, paint);
  if (piece.kind == PropKind::stake) add_stake(model, paint);
  if (piece.kind == PropKind::cabin) add_cabin(model, paint);
  if (piece.kind == PropKind::barrier) add_barrier(model, paint, piece.length_m);
  if (piece.kind == PropKind::pipes) add_pipe_stack(model, paint, piece.length_m);
  if (piece.kind == PropKind::power_line) add_pole(model, piece.length_m);
  if (piece.kind == PropKind::street_lamp) add_street_lamp(model, paint);
}

/// A recording of the first release has no poses of props, and shows a cone that was hit on its
/// side.
bool is_toppled(const PropPiece& piece, const EventLog& events) {
  return piece.kind == PropKind::cone && std::ranges::any_of(events, [&](const Event& event) {
           return event.kind == "prop-hit" && (event.at_m.head<2>() - piece.at_m).norm() < 1e-3;
         });
}

}  // namespace

SiteProps::SiteProps(const Scene& scene, Workshop& workshop)
    : scene_(scene),
      workshop_(workshop),
      pieces_(pieces_of(scene.props)),
      wires_(workshop.add(workshop.model(), Workshop::Role::anywhere)),
      paint_(workshop.add(workshop.model(), Workshop::Role::no_shadow)),
      breaches_(scene, workshop),
      people_(scene, workshop) {
  for (const PropPiece& piece : pieces_) {
    // Barriers are set out in their colour and in white by turns.
    const bool is_white = piece.kind == PropKind::barrier && parts_.size() % 2 == 1;
    parts_.push_back(
        workshop.build(Workshop::Role::anywhere, add_piece, piece,
                       is_white ? paints::white : prop_paint(scene.props[piece.prop])));
  }
}

std::vector<Pose> SiteProps::poses(const Frame& frame, const GroundView& ground) const {
  const Pose toppled =
      Eigen::Translation3d(0.2, 0, 0.16) * Eigen::AngleAxisd(radians(100), Vec3::UnitY());
  std::vector<Pose> found;
  found.reserve(pieces_.size());
  for (const PropPiece& piece : pieces_) {
    found.push_back(piece.standing_on([&](const Vec2& at_m) { return ground_z_m(ground, at_m); }));
    if (is_toppled(piece, *frame.events)) found.back() = found.back() * toppled;
  }
  for (const auto& [piece, pose] : frame.props) {
    if (piece >= found.size()) continue;
    // Off the site, the simulation knows nothing of the landscape.
    const Vec2 at_m = pose.translation().head<2>();
    found[piece] =
        Eigen::Translation3d(0, 0, ground_z_m(ground, at_m) - ground.height_at(at_m)) * pose;
  }
  return found;
}

void SiteProps::string_wires(const Frame& frame, const GroundView& ground,
                             std::span<const Pose> poses) {
  const auto simulated_z_m = [&](const Vec2& at_m) { return ground.height_at(at_m); };
  std::vector<StrungWire> wires;
  for (std::size_t i = 0; i < pieces_.size(); ++i) {
    if (!pieces_[i].ends_span()) continue;
    const std::vector<Wire> now = wires_between(poses[i - 1], poses[i], pieces_[i].length_m);
    const std::vector<Wire> first =
        wires_between(pieces_[i - 1].standing_on(simulated_z_m),
                      pieces_[i].standing_on(simulated_z_m), pieces_[i].length_m);
    for (std::size_t wire = 0; wire < now.size(); ++wire) wires.push_back({now[wire], first[wire]});
  }
  if (wires.empty()) return;
  Model model = workshop_.model();
  add_wires(model, wires, *frame.events, frame.step, scene_.site.gravity_m_s2,
            [&](const Vec2& at_m) { return ground_z_m(ground, at_m); });
  wires_.reshape(model.mesh());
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
    for (const auto& [leg, middle_m, run_m] : stretches_of(prop.path_m, 0.15)) {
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
    }
  }
  return mesh;
}

void SiteProps::update(const Frame& frame, const Vec3& eye_m) {
  breaches_.update(frame);
  place_pieces(frame);
  people_.update(frame, standing_, eye_m);
}

void SiteProps::place_pieces(const Frame& frame) {
  const bool disturbed =
      !frame.props.empty() || std::ranges::count(*frame.events, "prop-hit", &Event::kind) > 0;
  const bool same_ground = placed_on_ == frame.ground;
  if (!std::exchange(disturbed_, disturbed) && !disturbed && same_ground) return;
  const GroundView ground(scene_.site, frame.ground);
  const std::vector<Pose> placed = poses(frame, ground);
  standing_.clear();
  for (std::size_t i = 0; i < parts_.size(); ++i) {
    parts_[i].place(placed[i]);
    if (pieces_[i].kind == PropKind::worker) standing_.push_back(placed[i]);
  }
  string_wires(frame, ground, placed);
  if (same_ground) return;
  placed_on_ = frame.ground;
  paint_.reshape(paint_marks(ground));
}

}  // namespace berm
