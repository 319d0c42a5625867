#include "sim/frame/looks/person.h"

#include "sim/frame/looks/body.h"

namespace berm {
namespace {

const Paint glove{{0.8F, 0.68F, 0.45F}, 0.15F, 0, 0.15F};
const Paint overalls{{0.16F, 0.22F, 0.34F}, 0.05F, 0, 0.2F};

void add_limb(Model& model, const Vec3& from_m, const Vec3& to_m, double upper_m, double lower_m) {
  const double length_m = (to_m - from_m).norm();
  model.lathe(from_m, to_m - from_m,
              {{-0.7 * upper_m, 0.5 * upper_m},
               {0, upper_m},
               {length_m, lower_m},
               {length_m + 0.7 * lower_m, 0.5 * lower_m}});
}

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

void add_forearm(Model& model) {
  add_limb(model.in(overalls), {0.36, 0, 0}, {0.11, 0, 0}, 0.048, 0.037);
  add_limb(model.in(glove), {0.1, 0, 0}, {0.03, 0, 0}, 0.028, 0.033);
  constexpr int fingers = 4;
  for (int finger = 0; finger < fingers; ++finger) {
    model.ball({-0.002, 0, 0.03 - 0.02 * finger}, {0.041, 0.037, 0.014});
  }
}

}  // namespace berm
