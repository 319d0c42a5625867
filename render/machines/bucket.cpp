#include "render/machines/bucket.h"

#include "render/machines/fittings.h"

namespace berm {
namespace {

/// The profile without its teeth.
Outline plate_line(const ToolShape& tool) {
  Outline line = tool.shell.profile_m;
  if (tool.teeth > 0) line[0] += tool.tooth_length_m * (line[1] - line[0]).normalized();
  return line;
}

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

void add_bucket(Model& model, const ExcavatorShape& shape) {
  const ToolShape& tool = shape.bucket;
  add_tool(model, tool);
  const Outline line = plate_line(tool);
  const double half_m = tool.shell.width_m / 2;
  const double plate_m = tool.shell.plate_m;
  const double size_m = tool.shell.profile_m.front().norm();

  // A bar stiffens each side's edge, with a cutter bolted to its lower end.
  const Vec2 mouth_m = line.back() - line.front();
  model.mirrored([&] {
    model.in(paints::charcoal.with_dirt(0.45F))
        .prism(ribbon({line.front() + 0.04 * mouth_m, line.back()}, -0.085 * size_m, 0.002), half_m,
               half_m + 1.3 * plate_m, 0.004);
    model.in(paints::scoured_steel.with_dirt(0.42F))
        .prism(ribbon({line.front() + 0.07 * mouth_m, line.front() + 0.38 * mouth_m},
                      -0.07 * size_m, 0.02 * size_m),
               half_m, half_m + 2.2 * plate_m, 0.006);
    if (!model.detailed()) return;
    for (const double share : {0.12, 0.22, 0.32}) {
      const Vec2 bolt_m =
          line.front() + share * mouth_m - 0.035 * size_m * mouth_m.unitOrthogonal();
      model.in(paints::worn_steel).pin(bolt_m, half_m, half_m + 3 * plate_m, 0.012 * size_m);
    }
  });

  if (model.detailed() && line.size() > 4) {
    Outline heel(line.begin(), line.end() - 3);
    heel[0] += 0.3 * (heel[1] - heel[0]);
    for (const double share : {-0.88, -0.44, 0.0, 0.44, 0.88}) {
      model.in(paints::scoured_steel.with_dirt(0.55F))
          .prism(ribbon(heel, -1.3 * plate_m, 0), (share - 0.08) * half_m, (share + 0.08) * half_m,
                 0.003);
    }
  }

  const double ear_m = 0.3 * shape.stick.width_m;
  const double stick_m = shape.stick.width_m / 2;
  const Vec2& link_m = shape.linkage.link_pin_m;
  const Outline outside = shifted(line, -2 * plate_m);
  const Outline ear = belt({{Vec2::Zero(), ear_m},
                            {link_m, ear_m},
                            {outside.back(), plate_m},
                            {outside[line.size() - 2], plate_m},
                            {outside[line.size() > 2 ? line.size() - 3 : 0], plate_m}},
                           model.sides(ear_m));
  model.in(paints::charcoal.with_dirt(0.45F));
  model.mirrored([&] { model.prism(ear, 1.03 * stick_m, 1.3 * stick_m, 0.006); });
  model.pin(shifted(line, -0.03 * size_m).back(), -half_m - plate_m, half_m + plate_m,
            0.045 * size_m);
  for (const Vec2& pin_m : {Vec2(Vec2::Zero()), link_m}) {
    add_joint_pin(model.in(paints::charcoal), pin_m, 1.48 * stick_m, 0.42 * ear_m);
  }
}

}  // namespace berm
