#include "sim/frame/looks/tool_mesh.h"

#include <algorithm>

namespace berm {

namespace {

void add_teeth(Model& model, const ToolShape& tool) {
  const Vec2 tip_m = tool.shell.profile_m[0];
  const Vec2 back = (tool.shell.profile_m[1] - tip_m).normalized();
  const double length_m = tool.tooth_length_m;
  const double width_m = tool.tooth_width_m;
  for (int tooth = 0; tooth < tool.teeth; ++tooth) {
    const double share = tool.teeth == 1 ? 0.5 : tooth / (tool.teeth - 1.0);
    const double y_m = (share - 0.5) * (tool.shell.width_m - width_m);
    const auto section = [&](double along, double wide, double thick_m) {
      const Vec2 centre_m = tip_m + along * length_m * back;
      const Vec2 up_m = thick_m / 2 * back.unitOrthogonal();
      const double half_m = wide * width_m / 2;
      return Ring{across(centre_m - up_m, y_m - half_m), across(centre_m - up_m, y_m + half_m),
                  across(centre_m + up_m, y_m + 0.8 * half_m),
                  across(centre_m + up_m, y_m - 0.8 * half_m)};
    };
    model.in(paints::scoured_steel)
        .loft({section(0, 0.85, std::max(tool.tip_thickness_m, 0.004)),
               section(1.05, 1.15, 0.95 * width_m)});
    model.in(paints::worn_steel)
        .loft({section(1.05, 1.05, 0.85 * width_m), section(1.5, 1.1, width_m),
               section(2.5, 0.8, 0.45 * width_m)});
  }
}

}  // namespace

Outline plate_line(const ToolShape& tool) {
  Outline line = tool.shell.profile_m;
  if (tool.teeth > 0) line[0] += tool.tooth_length_m * (line[1] - line[0]).normalized();
  return line;
}

void add_tool(Model& model, const ToolShape& tool) {
  const ShellShape& shell = tool.shell;
  const Outline line = plate_line(tool);
  const double half_m = shell.width_m / 2;
  const double plate_m = shell.plate_m;
  model.in(paints::worn_steel).prism(ribbon(line, -plate_m / 2, plate_m / 2), -half_m, half_m);

  // The lip is thicker than the plate, bevelled, and kept bright by the work.
  const Vec2 run_m = line[1] - line[0];
  const Vec2 lip_m = run_m * std::min(0.2 * shell.width_m / run_m.norm(), 0.22);
  const Vec2 thick_m = 0.9 * plate_m * run_m.unitOrthogonal();
  model.in(paints::scoured_steel.with_dirt(0.42F))
      .prism({line[0] - thick_m, line[0] + lip_m - thick_m, line[0] + lip_m + thick_m,
              line[0] + 0.3 * lip_m + thick_m, line[0] - 0.02 * lip_m + 0.6 * thick_m},
             -half_m - 0.002, half_m + 0.002);
  add_teeth(model, tool);

  if (!shell.side_plates || line.size() < 3) return;
  model.in(paints::worn_steel).mirrored([&] {
    model.prism(line, half_m - plate_m / 2, half_m + plate_m / 2);
  });
}

}  // namespace berm
