#include "render/solids/coat_uniforms.h"

#include "render/gl/convert.h"
#include "sim/frame/looks/paint.h"

namespace berm {

void set_coats(osg::StateSet& state, const MachineShape& shape, const MachinePose& pose,
               std::size_t part) {
  // The outside, and then the inside.
  std::vector<osg::Vec4f> colours(2);
  std::vector<osg::Vec4f> lines(2);
  std::vector<osg::Vec4f> states(2);
  Box hollow_m(Vec3::Zero());
  for (std::size_t i = 0; i < shape.exposures.size(); ++i) {
    const Exposure& exposure = shape.exposures[i];
    if (exposure.part != part) continue;
    const Coat coat = i < pose.coats.size() ? pose.coats[i] : Coat();
    const std::size_t side = exposure.inside ? 1 : 0;
    colours[side] = {to_osg(linear_colour(coat.colour)), coat.cover};
    lines[side] = {to_osg(exposure.onward), static_cast<float>(exposure.reach_of(Vec3::Zero()))};
    states[side] = {coat.reach_m, coat.damp, coat.scoured, static_cast<float>(exposure.edge_m)};
    if (exposure.inside) hollow_m = exposure.box_m;
  }
  set_uniforms(state, "coat_colours", colours);
  set_uniforms(state, "coat_lines", lines);
  set_uniforms(state, "coat_states", states);
  set_uniform(state, "hollow_middle_m", to_osg(Vec3(hollow_m.center())));
  set_uniform(state, "hollow_half_m", to_osg(Vec3(hollow_m.sizes() / 2)));
}

}  // namespace berm
