#include "app/desktop/screens/side_section.h"

#include <algorithm>
#include <iterator>
#include "render/core/ground_view.h"
#include "sim/frame/posed.h"

namespace berm {
namespace {

constexpr int section_columns = 110;

/// From the plane of the work to the panel, with the machine at the left.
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

void draw_linkage(Overlay& overlay, const SectionPlane& plane, const PosedMachine& machine) {
  const auto on_panel = [&](const PartPoint& point) {
    return plane.to_panel(machine.pose.locate(point));
  };
  std::vector<Vec2> line;
  std::ranges::transform(machine.shape.side_line, std::back_inserter(line), on_panel);
  overlay.line(line, Ink::accent, 4);

  const MountedTool& tool = machine.shape.tools.front();
  std::vector<Vec2> shell;
  shell.reserve(tool.shape.shell.profile_m.size() + 1);
  for (const Vec2& point_m : tool.shape.shell.profile_m)
    shell.push_back(on_panel({tool.part, in_plane(point_m)}));
  if (!line.empty()) shell.push_back(line.back());
  overlay.line(shell, Ink::text, 2);
  overlay.disc(shell.front(), 2.5, Ink::text);
}

}  // namespace

void draw_side_section(Overlay& overlay, const Rect& rect, const Moment& moment) {
  const std::optional<PosedMachine> machine = seat_machine(*moment.scene, *moment.frame);
  if (!machine || machine->shape.tools.empty()) return;
  const PartPoint tip = machine->shape.tools.front().tip();
  const double reach_m = machine->shape.reach_m;
  const Vec2 ahead = machine->facing().linear().col(0).head<2>().normalized();
  SectionPlane plane{machine->base().translation() + at_height(0.1 * reach_m * ahead, 0), ahead,
                     rect.min(), rect.sizes().x() / (0.95 * reach_m)};
  // It scrolls to keep the edge in sight, and shrinks if the ground would then go out of sight.
  constexpr double lowest_ground = 0.88;
  const Vec3 tip_m = machine->pose.locate(tip);
  const double top_m = tip_m.z() - plane.origin_m.z() + tip.at_m.norm();
  const double height = rect.sizes().y();
  plane.anchor.y() =
      rect.min().y() + std::clamp(top_m * plane.per_m, 0.58 * height, lowest_ground * height);
  if (top_m * plane.per_m > lowest_ground * height) plane.per_m = lowest_ground * height / top_m;
  plane.anchor.y() -= std::max(0.0, plane.to_panel(tip_m).y() - rect.max().y() + 0.2 * height);

  overlay.box(rect, Ink::well);
  overlay.clip(rect);
  draw_ground(overlay, rect, plane, moment);
  draw_linkage(overlay, plane, *machine);
  overlay.unclip();
}

}  // namespace berm
