#include "vehicles/kinds/excavator/statics.h"

#include <limits>

namespace berm {

Statics::Statics(const ExcavatorInertias& inertias, const ExcavatorLinks& links,
                 const Bodies& bodies)
    : inertias_(&inertias), undercarriage_(bodies.motion(links.undercarriage).pose) {
  for (const Function function : functions) {
    poses_[function] = bodies.motion(links.moved_by[function]).pose;
  }
}

double Statics::overhang_m(Function joint, const Vec3& point_m) const {
  const Pose& part = poses_[joint];
  return (point_m - part.translation()).cross(-Vec3::UnitZ()).dot(part.linear().col(1));
}

double Statics::overhang_kg_m(Function joint) const {
  double total_kg_m = 0;
  for (const Function part : arm_functions) {
    if (part < joint) continue;
    total_kg_m += inertias_->moved_by[part].mass_kg * overhang_m(joint, centre_m(part));
  }
  return total_kg_m;
}

double Statics::tipping_kg(const UndercarriageShape& tracks, const Vec3& point_m) const {
  double mass_kg = inertias_->undercarriage.mass_kg;
  Vec3 moment_kg_m = mass_kg * (undercarriage_ * inertias_->undercarriage.centre_m);
  for (const Function function : functions) {
    mass_kg += inertias_->moved_by[function].mass_kg;
    moment_kg_m += inertias_->moved_by[function].mass_kg * centre_m(function);
  }
  const double ahead_m = tracks.roller_base_m / 2;
  const double aside_m = tracks.gauge_m / 2;
  double least_kg = std::numeric_limits<double>::infinity();
  for (const Vec3& edge_m :
       {Vec3(ahead_m, 0, 0), Vec3(-ahead_m, 0, 0), Vec3(0, aside_m, 0), Vec3(0, -aside_m, 0)}) {
    const Vec3 line = undercarriage_.linear() * Vec3::UnitZ().cross(edge_m.normalized());
    const auto beyond_m = [&](const Vec3& at_m) {
      return (at_m - undercarriage_ * edge_m).dot(line.cross(Vec3::UnitZ()));
    };
    if (beyond_m(point_m) <= 0) continue;
    least_kg = std::min(least_kg, -mass_kg * beyond_m(moment_kg_m / mass_kg) / beyond_m(point_m));
  }
  return std::max(0.0, least_kg);
}

double Statics::swing_inertia_kg_m2(double load_kg, const Vec3& point_m) const {
  const Pose inward = poses_.swing.inverse();
  double total_kg_m2 = load_kg * (inward * point_m).head<2>().squaredNorm();
  for (const Function part : {Function::swing, Function::boom, Function::stick, Function::bucket}) {
    const Inertia& inertia = inertias_->moved_by[part];
    const Vec3 axis = poses_[part].linear().transpose() * poses_.swing.linear().col(2);
    total_kg_m2 += inertia.moments_kg_m2.dot(axis.cwiseAbs2()) +
                   inertia.mass_kg * (inward * centre_m(part)).head<2>().squaredNorm();
  }
  return total_kg_m2;
}

}  // namespace berm
