#include "render/lighting/lights.h"

#include "render/colour.h"
#include "render/gl/convert.h"
#include "render/machines/work_lamps.h"
#include "render/sky/sky_light.h"
#include "render/soil/soil_material.h"

namespace berm {
namespace {

/// The excavator's undercarriage, its bucket and the truck, as level rectangles above the ground:
/// the half length and half width of each.
std::vector<osg::Vec4f> overhead_sizes_m(const Scene& scene) {
  std::array<Vec2, 3> sizes_m{Vec2::Zero(), Vec2::Zero(), Vec2::Zero()};
  if (scene.excavator) {
    const UndercarriageShape& tracks = scene.excavator->undercarriage;
    const ShellShape& bucket = scene.excavator->bucket.shell;
    sizes_m[0] = {tracks.length_m, tracks.gauge_m + tracks.shoe_m};
    sizes_m[1] = {0.9 * bucket.profile_m.front().norm(), bucket.width_m};
  }
  if (scene.truck) sizes_m[2] = scene.truck->chassis_m.merged(scene.truck->cab_m).sizes().head<2>();
  std::vector<osg::Vec4f> halves_m;
  halves_m.reserve(sizes_m.size());
  for (const Vec2& size_m : sizes_m) halves_m.emplace_back(to_osg(at_height(size_m / 2, 0)), 0);
  return halves_m;
}

/// The middle of the underside of each, with x along its length.
std::array<Pose, 3> overhead_poses(const Scene& scene, const Frame& frame) {
  const Pose nowhere(Eigen::Translation3d(0, 0, -1e4));
  std::array poses{nowhere, nowhere, nowhere};
  if (frame.excavator) {
    const ExcavatorPose& pose = *frame.excavator;
    poses[0] = pose.undercarriage *
               Eigen::Translation3d(0, 0, scene.excavator->undercarriage.clearance_m / 2);
    Box bucket_m;
    for (const Vec2& point_m : scene.excavator->bucket.shell.profile_m) {
      bucket_m.extend(pose.bucket * Vec3(point_m.x(), 0, point_m.y()));
    }
    poses[1] = pose.house;
    poses[1].translation() = at_height(bucket_m.center().head<2>(), bucket_m.min().z());
  }
  if (frame.truck) {
    const Box whole = scene.truck->chassis_m.merged(scene.truck->cab_m);
    poses[2] = frame.truck->body *
               Eigen::Translation3d(at_height(whole.center().head<2>(),
                                              whole.min().z() - scene.truck->wheel_radius_m / 2));
  }
  return poses;
}

}  // namespace

void define_lights(Shaders& shaders, const Scene& scene) {
  const SkyLight sky = sky_light(scene.sky);
  // Soil is dark, and an eye that works on it opens up.
  const Vec3f key = 1.25F * sky.key;
  const Vec3f above = 1.9F * blend(sky.above, Vec3f::Constant(luminance(sky.above)), 0.4);
  const Vec3f on_ground = key * sky.to_key.z() + above;
  const Vec3f bounced = on_ground.cwiseProduct(linear_colour(top_soil(scene.site).look.colour));
  shaders.constant("to_key", to_osg(sky.to_key));
  shaders.constant("key_light", to_osg(key));
  shaders.constant("to_fill", to_osg(sky.to_fill));
  shaders.constant("fill_light", to_osg(sky.fill));
  shaders.constant("sky_light", to_osg(above));
  shaders.constant("ground_light", to_osg(bounced));
  shaders.constant("haze_per_m", sky.haze_per_m);
  shaders.constant("mirrored_zenith", to_osg(air_colours(scene.sky).zenith));
  shaders.constant("mirrored_horizon", to_osg(air_colours(scene.sky).horizon));
  shaders.constant("overhead_half_size_m", overhead_sizes_m(scene));

  constexpr double lighting_up = 0.3;
  const osg::Vec3f lamp_at_1_m(62, 58, 50);
  shaders.define("LAMPS", scene.excavator && sky.darkness > lighting_up ? work_lamp_count : 0);
  shaders.constant("lamp_light", lamp_at_1_m * static_cast<float>(sky.darkness));
}

void set_machine_lights(osg::StateSet& state, const Scene& scene, const Frame& frame) {
  std::vector<osg::Matrixf> overheads;
  for (const Pose& pose : overhead_poses(scene, frame))
    overheads.emplace_back(to_osg(pose.inverse()));
  set_uniforms(state, "overhead_from_world", overheads);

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
