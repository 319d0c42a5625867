#include "sim/frame/looks/person.h"

#include "sim/frame/looks/body.h"

namespace berm {
namespace {

BodyPosture seated() {
  BodyPosture posture;
  posture.pelvis.translation() = -(posture.head() * between_eyes_m);
  for (const int side : {0, 1}) {
    const Vec3 mirror(1, side == 0 ? 1 : -1, 1);
    posture.boots.at(side).translation() = Vec3(0.47, 0.16, -1.2).cwiseProduct(mirror);
    posture.arms.at(side) = {Vec3(0.37, 0.32, -0.48).cwiseProduct(mirror),
                             Vec3(-0.3, 0.3, -1).cwiseProduct(mirror), Vec3::UnitX(),
                             Vec3(0, -1, 0).cwiseProduct(mirror)};
  }
  return posture;
}

void add_seated(Model& model, Segment first) {
  for (const PlacedSegment& placed : segments_of(seated())) {
    if (placed.segment < first) continue;
    model.placed(placed.place, [&] { add_segment(model, placed.segment, Outfit::site_clothes); });
  }
}

}  // namespace

void add_seated_person(Model& model) { add_seated(model, Segment::pelvis); }

void add_seated_legs(Model& model) { add_seated(model, Segment::thigh); }

}  // namespace berm
