#include "vehicles/kinds/excavator/looks/bucket.h"

#include "sim/frame/looks/tool_mesh.h"
#include "vehicles/looks/fittings.h"

namespace berm {

void add_bucket_seams(Model& model, const ExcavatorShape& shape) {
  const Outline line = plate_line(shape.bucket);
  if (line.size() <= 4) return;
  const double half_m = shape.bucket.shell.width_m / 2;
  const double plate_m = shape.bucket.shell.plate_m;
  const double size_m = shape.bucket.shell.profile_m.front().norm();
  // The heel's corners wear first, so a band of plate follows them on each side.
  Outline heel(line.begin(), line.end() - 3);
  heel[0] += 0.35 * (heel[1] - heel[0]);
  model.in(paints::worn_steel).mirrored([&] {
    add_doubler(model, ribbon(heel, 0.012 * size_m, 0.1 * size_m), half_m + plate_m / 2,
                0.45 * plate_m);
    add_weld(model, shifted(line, plate_m / 2), half_m - plate_m / 2, 0.6 * plate_m);
    add_weld(model, shifted(line, -0.3 * plate_m), half_m + 0.3 * plate_m, 0.5 * plate_m);
  });
  const Outline inside = shifted(line, plate_m / 2);
  const Vec2 seam_m = inside[0] + 0.45 * (inside[1] - inside[0]);
  add_weld(model, {across(seam_m, -half_m), across(seam_m, half_m)}, 0.4 * plate_m);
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
      add_bolt(model.in(paints::worn_steel), across(bolt_m, half_m + 2.2 * plate_m), Vec3::UnitY(),
               0.014 * size_m);
    }
  });

  if (model.detailed() && line.size() > 4) {
    Outline heel(line.begin(), line.end() - 3);
    heel[0] += 0.3 * (heel[1] - heel[0]);
    for (const double share : {-0.88, -0.44, 0.0, 0.44, 0.88}) {
      model.in(paints::steel.with_dirt(0.4F))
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
                           (model.detailed() ? 2 : 1) * model.sides(ear_m));
  model.in(paints::charcoal.with_dirt(0.45F));
  model.mirrored([&] { model.prism(ear, 1.03 * stick_m, 1.3 * stick_m, 0.006); });
  model.smoothly([&] {
    model.pin(shifted(line, -0.03 * size_m).back(), -half_m - plate_m, half_m + plate_m,
              0.045 * size_m);
  });
  for (const Vec2& pin_m : {Vec2(Vec2::Zero()), link_m}) {
    add_joint_pin(model.in(paints::charcoal), pin_m, 1.48 * stick_m, 0.42 * ear_m);
  }
}

}  // namespace berm
