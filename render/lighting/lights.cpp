#include "render/lighting/lights.h"

#include <algorithm>
#include "render/core/colour.h"
#include "render/gl/convert.h"
#include "render/sky/sky_light.h"
#include "render/soil/soil_material.h"
#include "sim/frame/posed.h"

namespace berm {
namespace {

// Each costs time at every pixel, so on a crowded site only those nearest the eye are used.
constexpr std::size_t most_lamps = 8;
constexpr std::size_t most_overheads = 6;

/// How many of something the machines have in all, up to a limit.
template <class Item>
int count_in_use(const Scene& scene, std::vector<Item> MachineShape::* items, std::size_t most) {
  std::size_t count = 0;
  for (const MachineShape& machine : scene.machines) count += (machine.*items).size();
  return static_cast<int>(std::min(count, most));
}

/// A lamp, or the middle of an underside with x along its length.
struct Emplacement {
  Pose pose;
  Vec2 size_m = Vec2::Zero();
};

void keep_nearest(std::vector<Emplacement>& places, const Vec3& eye_m, std::size_t most) {
  if (places.size() <= most) return;
  std::ranges::stable_sort(places, {}, [&](const Emplacement& place) {
    return (place.pose.translation() - eye_m).squaredNorm();
  });
  places.resize(most);
}

void set_overheads(osg::StateSet& state, const std::vector<PosedMachine>& machines,
                   const Vec3& eye_m) {
  std::vector<Emplacement> overheads;
  for (const auto& [shape, pose] : machines) {
    for (const ContactShadow& shadow : shape.contact_shadows) {
      Box bounds_m;
      for (const PartPoint& point : shadow.points) bounds_m.extend(pose.locate(point));
      overheads.push_back({pose.parts[shadow.turns_with], shadow.size_m});
      overheads.back().pose.translation() =
          at_height(bounds_m.center().head<2>(), bounds_m.min().z());
    }
  }
  if (overheads.empty()) return;
  keep_nearest(overheads, eye_m, most_overheads);

  std::vector<osg::Matrixf> from_world;
  std::vector<osg::Vec3f> sizes_m;
  for (const auto& [pose, size_m] : overheads) {
    from_world.emplace_back(to_osg(pose.inverse()));
    sizes_m.push_back(to_osg(at_height(size_m / 2, std::sqrt(size_m.prod()))));
  }
  set_uniforms(state, "overhead_from_world", from_world);
  set_uniforms(state, "overhead_size_m", sizes_m);
}

void set_lamps(osg::StateSet& state, const std::vector<PosedMachine>& machines, const Vec3& eye_m) {
  std::vector<Emplacement> lamps;
  for (const auto& [shape, pose] : machines) {
    for (const Lamp& lamp : shape.lamps) lamps.push_back({pose.parts[lamp.part] * lamp.pose});
  }
  if (lamps.empty()) return;
  keep_nearest(lamps, eye_m, most_lamps);

  std::vector<osg::Vec3f> places_m;
  std::vector<osg::Vec3f> aims;
  for (const Emplacement& lamp : lamps) {
    places_m.push_back(to_osg(Vec3(lamp.pose.translation())));
    aims.push_back(to_osg(Vec3(lamp.pose.linear().col(0))));
  }
  set_uniforms(state, "lamp_at_m", places_m);
  set_uniforms(state, "lamp_aim", aims);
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
  shaders.define("OVERHEADS", count_in_use(scene, &MachineShape::contact_shadows, most_overheads));

  constexpr double lighting_up = 0.3;
  const osg::Vec3f lamp_at_1_m(62, 58, 50);
  shaders.define("LAMPS", sky.darkness > lighting_up
                              ? count_in_use(scene, &MachineShape::lamps, most_lamps)
                              : 0);
  shaders.constant("lamp_light", lamp_at_1_m * static_cast<float>(sky.darkness));
}

void set_machine_lights(osg::StateSet& state, const Scene& scene, const Frame& frame,
                        const Vec3& eye_m) {
  const std::vector<PosedMachine> machines = machines_of(scene, frame);
  set_overheads(state, machines, eye_m);
  set_lamps(state, machines, eye_m);
}

}  // namespace berm
