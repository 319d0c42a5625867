#include "app/desktop/screens/side_section.h"

#include "render/terrain/ground_view.h"

namespace berm {
namespace {

constexpr int section_columns = 110;

/// From the plane of the arm to the panel, with the machine at the left.
struct SectionPlane {
  Vec3 origin_m;
  Vec2 ahead;
  Vec2 anchor;  ///< Where the origin is drawn.
  double per_m;

  [[nodiscard]] Vec2 to_panel(const Vec3& point_m) const {
    const Vec3 from_m = point_m - origin_m;
    return anchor + per_m * Vec2(from_m.head<2>().dot(ahead), -from_m.z());
  }
};

void draw_ground(Overlay& overlay, const Rect& rect, const SectionPlane& plane,
                 const Moment& moment) {
  const Site& site = moment.scene->site;
  const GroundView ground(site, moment.frame->ground);
  std::vector<Vec2> found;
  std::vector<Vec2> tops;
  std::vector<std::optional<Vec2>> designed;
  for (int column = 0; column <= section_columns; ++column) {
    const double along_m = rect.sizes().x() * column / section_columns / plane.per_m;
    const Vec2 at_m = plane.origin_m.head<2>() + along_m * plane.ahead;
    const auto at = [&](double z_m) { return plane.to_panel(at_height(at_m, z_m)); };
    const auto design_m =
        moment.guidance() ? moment.design->height_at(at_m, *site.relief) : std::nullopt;
    found.push_back(at(site.relief->height_at(at_m)));
    tops.push_back(at(ground.height_at(at_m)));
    designed.push_back(design_m ? std::optional(at(*design_m)) : std::nullopt);
  }

  overlay.fill_under(tops, rect.max().y(), Ink::soil);
  overlay.line(found, Ink::rule, 1);
  for (std::size_t column = 1; column < tops.size(); ++column) {
    if (!designed[column - 1] || !designed[column]) continue;
    const double above_m = (designed[column]->y() - tops[column].y()) / plane.per_m;
    overlay.line(std::array{*designed[column - 1], *designed[column]}, Ink::text, 1.5);
    overlay.line(std::array{tops[column - 1], tops[column]},
                 grade_ink(above_m, moment.design->tolerance_m), 3);
  }
}

void draw_arm(Overlay& overlay, const SectionPlane& plane, const ExcavatorShape& shape,
              const ExcavatorPose& pose) {
  const auto on = [&](const Pose& part, const Vec2& at_m) {
    return plane.to_panel(part * Vec3(at_m.x(), 0, at_m.y()));
  };
  const Vec2 pin = Vec2::Zero();
  overlay.line(std::array{on(pose.boom, pin), on(pose.boom, shape.boom.knee_m), on(pose.stick, pin),
                          on(pose.bucket, pin)},
               Ink::accent, 4);
  std::vector<Vec2> shell;
  shell.reserve(shape.bucket.shell.profile_m.size() + 1);
  for (const Vec2& point_m : shape.bucket.shell.profile_m)
    shell.push_back(on(pose.bucket, point_m));
  shell.push_back(on(pose.bucket, pin));
  overlay.line(shell, Ink::text, 2);
  overlay.disc(shell.front(), 2.5, Ink::text);
}

}  // namespace

void draw_side_section(Overlay& overlay, const Rect& rect, const Moment& moment) {
  const ExcavatorShape& shape = *moment.scene->excavator;
  const ExcavatorPose& pose = *moment.frame->excavator;
  const Vec2 edge_m = shape.bucket.shell.profile_m.front();
  const double reach_m = shape.boom.length_m + shape.stick.length_m + edge_m.norm();
  const Vec2 ahead = pose.house.linear().col(0).head<2>().normalized();
  SectionPlane plane{pose.undercarriage.translation() + at_height(0.1 * reach_m * ahead, 0), ahead,
                     rect.min(), rect.sizes().x() / (0.95 * reach_m)};
  // It scrolls to keep the edge in sight, and shrinks if the ground would then go out of sight.
  constexpr double lowest_ground = 0.88;
  const Vec3 tip_m = pose.bucket * Vec3(edge_m.x(), 0, edge_m.y());
  const double top_m = tip_m.z() - plane.origin_m.z() + edge_m.norm();
  const double height = rect.sizes().y();
  plane.anchor.y() =
      rect.min().y() + std::clamp(top_m * plane.per_m, 0.58 * height, lowest_ground * height);
  if (top_m * plane.per_m > lowest_ground * height) plane.per_m = lowest_ground * height / top_m;
  plane.anchor.y() -= std::max(0.0, plane.to_panel(tip_m).y() - rect.max().y() + 0.2 * height);

  overlay.box(rect, Ink::well);
  overlay.clip(rect);
  draw_ground(overlay, rect, plane, moment);
  draw_arm(overlay, plane, shape, pose);
  overlay.unclip();
}

}  // namespace berm
