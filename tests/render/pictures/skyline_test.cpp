#include "render/terrain/skyline.h"

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include "sim/core/units.h"

namespace berm {
namespace {

/// An upright panel that faces the origin.
void add_face(Mesh<BareVertex>& land, double bearing_deg, double width_deg, double distance_m,
              double height_m) {
  const auto corner = [&](double aside_deg, double z_m) {
    const Vec2 at_m = distance_m * heading_vector(radians(bearing_deg + aside_deg));
    return land.add({at_height(at_m, z_m).cast<float>()});
  };
  land.quad(corner(width_deg / 2, 0), corner(-width_deg / 2, 0), corner(-width_deg / 2, height_m),
            corner(width_deg / 2, height_m));
}

RC_GTEST_PROP(Skyline, HidesOnlyWhatNoEyeThatItHoldsForCanSee, ()) {
  const double bearing_deg = *rc::gen::inRange(-180, 181);
  const Vec3 eye_m(0, 0, 3);
  Mesh<BareVertex> hill;
  for (int piece = -10; piece <= 10; ++piece) add_face(hill, bearing_deg + piece, 1, 400, 43);
  const Skyline skyline(eye_m, {&hill});
  const auto is_hidden = [&](double aside_deg, double distance_m, double height_m) {
    Mesh<BareVertex> behind;
    add_face(behind, bearing_deg + aside_deg, 1, distance_m, height_m);
    return skyline.unhidden(behind).empty();
  };
  RC_ASSERT(skyline.unhidden(hill).size() == hill.corners.size());
  RC_ASSERT(is_hidden(0, 2000, 170));
  RC_ASSERT(!is_hidden(0, 390, 10));

  // From 1.4 m higher, the sight over the hill is 197 m high at 2 km.
  RC_ASSERT(skyline.holds_for(eye_m + Vec3(0, 0, 1.4)));
  RC_ASSERT(!is_hidden(0, 2000, 198));
  // From 4.9 m aside, the hill's end moves 0.56 degrees against what is at 2 km.
  RC_ASSERT(skyline.holds_for(eye_m + Vec3(0, 4.9, 0)));
  RC_ASSERT(!is_hidden(9.45, 2000, 10));
  RC_ASSERT(!skyline.holds_for(eye_m + Vec3(0, 0, 2)));
}

}  // namespace
}  // namespace berm
