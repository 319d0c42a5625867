#pragma once

#include <osg/StateSet>

#include "sim/frame/sky.h"

namespace berm {

/// What lights a site at one moment, as lighting/sources.glsl has it.
struct SiteLight {
  Vec3 to_key = Vec3::UnitZ();
  Vec3f key = Vec3f::Zero();
  double key_tangent = 0;
  Vec3f sky = Vec3f::Zero();
  Vec3f east = Vec3f::Zero();
  Vec3f north = Vec3f::Zero();
  double lamps = 0;  ///< How bright the work lights are, from 0 to 1.
};

/// With `key_or_lamps`, the key light has faded into the rest of the sky's light before the work
/// lights come on.
SiteLight site_light(const Sky& sky, bool key_or_lamps);

/// The uniforms of lighting/*.glsl that depend on the sky alone.
void set_site_light(osg::StateSet& state, const SiteLight& light, const Sky& sky);

}  // namespace berm
