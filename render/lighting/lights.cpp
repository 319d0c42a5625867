#include "render/lighting/lights.h"

#include "render/gl/convert.h"
#include "render/machines/work_lamps.h"
#include "render/sky/colour.h"
#include "render/soil/soil_material.h"

namespace berm {
namespace {

/// A level rectangle above the ground, as lighting/overhead.glsl reads it.
struct Overhead {
  Vec3 at_m = Vec3::Zero();
  Vec3 length = Vec3::UnitX();
  Vec2 half_size_m = Vec2::Zero();
};

std::array<Overhead, 3> overheads(const Scene& scene, const Frame& frame) {
  std::array<Overhead, 3> found;
  if (frame.excavator) {
    const UndercarriageShape& tracks = scene.excavator->undercarriage;
    const Pose& base = frame.excavator->undercarriage;
    found[0] = {base * Vec3(0, 0, tracks.clearance_m / 2), base.linear().col(0),
                Vec2(tracks.length_m, tracks.gauge_m + tracks.shoe_m) / 2};

    const ShellShape& bucket = scene.excavator->bucket.shell;
    Box bounds_m;
    for (const Vec2& point_m : bucket.profile_m) {
      bounds_m.extend(frame.excavator->bucket * Vec3(point_m.x(), 0, point_m.y()));
    }
    found[1] = {at_height(bounds_m.center().head<2>(), bounds_m.min().z()),
                frame.excavator->house.linear().col(0),
                Vec2(0.45 * bucket.profile_m.front().norm(), bucket.width_m / 2)};
  }
  if (frame.truck) {
    const Box whole = scene.truck->chassis_m.merged(scene.truck->cab_m);
    const Vec3 under_m =
        at_height(whole.center().head<2>(), whole.min().z() - scene.truck->wheel_radius_m / 2);
    found[2] = {frame.truck->body * under_m, frame.truck->body.linear().col(0),
                Vec2(whole.sizes().head<2>() / 2)};
  }
  return found;
}

}  // namespace

int lit_lamps(const Scene& scene, const SkyLight& sky) {
  constexpr double lighting_up = 0.3;
  return scene.excavator && sky.darkness > lighting_up ? work_lamp_count : 0;
}

void set_sky_lights(osg::StateSet& state, const Scene& scene, const SkyLight& sky) {
  // Soil is dark, and an eye that works on it opens up.
  constexpr float exposure = 1.45F;
  const Vec3f key = exposure * sky.key;
  const Vec3f above = 1.3F * exposure * sky.above;
  const Vec3f on_ground = key * sky.to_key.z() + above;
  const Vec3f bounced = on_ground.cwiseProduct(linear_colour(top_soil(scene.site).look.colour));
  set_uniform(state, "to_key", to_osg(sky.to_key));
  set_uniform(state, "key_light", to_osg(key));
  set_uniform(state, "to_fill", to_osg(sky.to_fill));
  set_uniform(state, "fill_light", to_osg(sky.fill));
  set_uniform(state, "sky_light", to_osg(above));
  set_uniform(state, "ground_light", to_osg(bounced));
  set_uniform(state, "haze_per_m", static_cast<float>(sky.haze_per_m));

  const osg::Vec3f lamp_at_1_m(42, 40, 36);
  set_uniform(state, "lamp_light", lamp_at_1_m * static_cast<float>(sky.darkness));
}

void set_machine_lights(osg::StateSet& state, const Scene& scene, const Frame& frame) {
  std::vector<osg::Vec3f> places;
  std::vector<osg::Vec4f> shapes;
  for (const Overhead& overhead : overheads(scene, frame)) {
    const Vec2 length = overhead.length.head<2>().normalized();
    places.push_back(to_osg(overhead.at_m));
    shapes.emplace_back(
        osg::Vec4d(length.x(), length.y(), overhead.half_size_m.x(), overhead.half_size_m.y()));
  }
  set_uniforms(state, "overhead_at_m", places);
  set_uniforms(state, "overhead_shape", shapes);

  if (!frame.excavator) return;
  std::vector<osg::Vec3f> lamps;
  std::vector<osg::Vec3f> aims;
  for (const Pose& lamp :
       work_lamps(*scene.excavator, frame.excavator->house, frame.excavator->boom)) {
    lamps.push_back(to_osg(Vec3(lamp.translation())));
    aims.push_back(to_osg(Vec3(lamp.linear().col(0))));
  }
  set_uniforms(state, "lamp_at_m", lamps);
  set_uniforms(state, "lamp_aim", aims);
}

}  // namespace berm
