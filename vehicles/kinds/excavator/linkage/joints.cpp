#include "vehicles/kinds/excavator/linkage/joints.h"

#include <sstream>

#include "sim/core/units.h"

namespace berm {
namespace {

/// Where two circles cross, on the left of the line from the first centre to the second.
std::optional<Vec2> crossing(const Vec2& first_m, double first_radius_m, const Vec2& second_m,
                             double second_radius_m) {
  const Vec2 span_m = second_m - first_m;
  const double cosine = (square(first_radius_m) + span_m.squaredNorm() - square(second_radius_m)) /
                        (2 * first_radius_m * span_m.norm());
  if (!(std::abs(cosine) < 1)) return std::nullopt;
  const Vec2 along = span_m.normalized();
  const Vec2 left(-along.y(), along.x());
  return first_m + first_radius_m * (cosine * along + std::sqrt(1 - square(cosine)) * left);
}

/// The pin by which a part is turned, in the part's own frame.
Vec2 driven_pin(const ExcavatorShape& shape, Function joint) {
  return joint == Function::bucket ? shape.linkage.link_pin_m : cylinder_of(shape, joint).rod_pin_m;
}

std::optional<Vec2> idler_end(const ExcavatorShape& shape, double length_m) {
  return crossing(shape.bucket_cylinder.base_pin_m, length_m, shape.linkage.idler_pin_m,
                  shape.linkage.idler_m);
}

std::optional<Vec2> place_driven_pin(const ExcavatorShape& shape, Function joint, double length_m) {
  const Vec2 pivot_m = pivot_of(shape, joint);
  const Vec2& base_m = cylinder_of(shape, joint).base_pin_m;
  const double crank_m = driven_pin(shape, joint).norm();
  if (joint == Function::boom) return crossing(pivot_m, crank_m, base_m, length_m);
  if (joint == Function::stick) return crossing(base_m, length_m, pivot_m, crank_m);
  const std::optional<Vec2> knuckle_m = idler_end(shape, length_m);
  return knuckle_m ? crossing(*knuckle_m, shape.linkage.link_m, pivot_m, crank_m) : std::nullopt;
}

std::string describe_open_linkage(const ExcavatorShape& shape, Function joint, double length_m) {
  const bool is_bucket = joint == Function::bucket;
  std::ostringstream text;
  text.precision(4);
  text << "the linkage cannot close with the cylinder " << length_m << " m long: ";
  if (is_bucket && idler_end(shape, length_m)) {
    text << "a link of " << shape.linkage.link_m << " m cannot join the idler to the bucket";
    return text.str();
  }
  const Vec2 centre_m = is_bucket ? shape.linkage.idler_pin_m : pivot_of(shape, joint);
  const double crank_m = is_bucket ? shape.linkage.idler_m : driven_pin(shape, joint).norm();
  const double base_m = (cylinder_of(shape, joint).base_pin_m - centre_m).norm();
  text << "its pins are always between " << std::abs(base_m - crank_m) << " and "
       << base_m + crank_m << " m apart";
  return text.str();
}

}  // namespace

const CylinderShape& cylinder_of(const ExcavatorShape& shape, Function joint) {
  if (joint == Function::boom) return shape.boom_cylinder;
  return joint == Function::stick ? shape.stick_cylinder : shape.bucket_cylinder;
}

Vec2 pivot_of(const ExcavatorShape& shape, Function joint) {
  if (joint == Function::boom) return shape.house.boom_pin_m;
  return {joint == Function::stick ? shape.boom.length_m : shape.stick.length_m, 0};
}

std::optional<Vec2> rod_end(const ExcavatorShape& shape, Function joint, double angle_rad) {
  Vec2 pin_m = pivot_of(shape, joint) + turned(driven_pin(shape, joint), angle_rad);
  if (joint != Function::bucket) return pin_m;
  return crossing(shape.linkage.idler_pin_m, shape.linkage.idler_m, pin_m, shape.linkage.link_m);
}

std::optional<double> joint_angle(const ExcavatorShape& shape, Function joint, double length_m) {
  const std::optional<Vec2> pin_m = place_driven_pin(shape, joint, length_m);
  if (!pin_m) return std::nullopt;
  const double angle_rad =
      bearing_rad(*pin_m - pivot_of(shape, joint)) - bearing_rad(driven_pin(shape, joint));
  const double middle_rad = joint == Function::boom ? 0 : -pi / 2;
  return middle_rad + std::remainder(angle_rad - middle_rad, 2 * pi);
}

std::optional<std::string> linkage_fault(const ExcavatorShape& shape, Function joint) {
  constexpr int stations = 64;
  constexpr double agreement_m = 1e-6;
  const CylinderShape& cylinder = cylinder_of(shape, joint);
  std::optional<double> last_rad;
  for (int station = 0; station <= stations; ++station) {
    const double length_m = cylinder.closed_m + cylinder.stroke_m * station / stations;
    const std::optional<double> angle_rad = joint_angle(shape, joint, length_m);
    if (!angle_rad) return describe_open_linkage(shape, joint, length_m);
    const std::optional<Vec2> end_m = rod_end(shape, joint, *angle_rad);
    const bool turns_back = last_rad && (*angle_rad > *last_rad) != (joint == Function::boom);
    if (turns_back || !end_m ||
        std::abs((*end_m - cylinder.base_pin_m).norm() - length_m) > agreement_m) {
      return "the linkage goes over centre " + std::to_string(100 * station / stations) +
             "% of the way along the stroke, where it would lock or turn back";
    }
    last_rad = angle_rad;
  }
  return std::nullopt;
}

}  // namespace berm
