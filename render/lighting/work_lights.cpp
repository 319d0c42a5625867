#include "render/lighting/work_lights.h"

#include <algorithm>
#include <array>

#include "render/cameras/camera.h"
#include "render/gl/convert.h"
#include "render/gl/pass.h"
#include "render/gl/texture_units.h"
#include "sim/core/units.h"
#include "sim/frame/posed.h"

namespace berm {
namespace {

constexpr double beam_deg = 124;
/// A lamp's own housing is nearer, and casts no shadow.
constexpr double lamp_near_m = 0.3;
constexpr double lamp_far_m = 50;

int lamp_side_px(Quality quality) { return by_quality(quality, 384, 640, 1536); }

int shadowed_lamps(const Scene& scene, Quality quality) {
  return std::min(WorkLights::count(scene, quality), by_quality(quality, 2, 2, 4));
}

/// A machine's first lamp is its main one. The others only fill its shadows, or none would show.
float lamp_strength(std::size_t place) {
  constexpr std::array strengths{1.3F, 0.24F, 0.1F};
  return strengths[std::min(place, strengths.size() - 1)];
}

std::size_t lamps_used(const MachineShape& machine, Quality quality) {
  return std::min<std::size_t>(machine.lamps.size(), by_quality(quality, 2U, 6U, 6U));
}

struct ShiningLamp {
  Pose pose = Pose::Identity();
  float strength = 0;
};

/// The seat's first, and then from the nearest to the farthest.
std::vector<ShiningLamp> ranked_lamps(const Scene& scene, const Frame& frame, const Vec3& eye_m,
                                      Quality quality) {
  std::vector<ShiningLamp> own;
  std::vector<ShiningLamp> others;
  const std::vector<PosedMachine> machines = machines_of(scene, frame);
  for (std::size_t i = 0; i < machines.size(); ++i) {
    for (std::size_t place = 0; place < lamps_used(machines[i].shape, quality); ++place) {
      const Lamp& lamp = machines[i].shape.lamps[place];
      (frame.seat == i ? own : others)
          .push_back({machines[i].pose.parts[lamp.part] * lamp.pose, lamp_strength(place)});
    }
  }
  std::ranges::stable_sort(others, {}, [&](const ShiningLamp& lamp) {
    return (lamp.pose.translation() - eye_m).squaredNorm();
  });
  own.insert(own.end(), others.begin(), others.end());
  return own;
}

}  // namespace

int WorkLights::count(const Scene& scene, Quality quality) {
  const std::size_t most = by_quality(quality, 4U, 6U, 6U);
  std::size_t lamps = 0;
  for (const MachineShape& machine : scene.machines) lamps += lamps_used(machine, quality);
  return static_cast<int>(std::min(lamps, most));
}

void WorkLights::define(Shaders& shaders, const Scene& scene, Quality quality) {
  shaders.define("LAMPS", count(scene, quality));
  shaders.define("LAMP_SLOTS", std::max(count(scene, quality), 1));
  shaders.define("SHADOWED_LAMPS", shadowed_lamps(scene, quality));
  shaders.constant("lamp_tangent", std::tan(radians(beam_deg / 2)));
  shaders.constant("lamp_side_px", lamp_side_px(quality));
  shaders.constant("lamp_near_m", lamp_near_m);
  shaders.constant("lamp_far_m", lamp_far_m);
}

WorkLights::WorkLights(const Scene& scene, const Shaders& shaders, Quality quality,
                       const Layers& layers, osg::StateSet& state)
    : scene_(scene),
      state_(state),
      quality_(quality),
      shining_(count(scene, quality)),
      shadowed_(shadowed_lamps(scene, quality)),
      maps_(shadowed_, lamp_side_px(quality), shaders) {
  if (shadowed_ > 0) bind_texture(state, "lamp_maps", lamp_shadow_unit, maps_.texture());
  for (int map = 0; map < shadowed_; ++map) {
    osg::Camera& pass = maps_.pass(map);
    pass.setProjectionMatrixAsPerspective(beam_deg, 1, lamp_near_m, lamp_far_m);
    for (const auto& casters : {layers.casters, layers.near_casters, layers.lamp_casters}) {
      pass.addChild(casters);
    }
  }
}

void WorkLights::update(const Frame& frame, const Vec3& eye_m, double brightness) {
  std::vector<ShiningLamp> lamps = ranked_lamps(scene_, frame, eye_m, quality_);
  lamps.resize(shining_);
  if (lamps.empty()) return;

  std::vector<osg::Vec4f> places_m;
  std::vector<osg::Vec3f> aims;
  std::vector<osg::Vec3f> rights;
  for (const auto& [lamp, strength] : lamps) {
    places_m.emplace_back(to_osg(Vec3(lamp.translation())), strength);
    aims.push_back(to_osg(Vec3(lamp.linear().col(0))));
    rights.push_back(to_osg(Vec3(-lamp.linear().col(1))));
  }
  set_uniforms(state_, "lamp_at_m", places_m);
  set_uniforms(state_, "lamp_aim", aims);
  set_uniforms(state_, "lamp_right", rights);
  const osg::Vec3f full(118, 118, 110);
  set_uniform(state_, "lamp_light", full * static_cast<float>(brightness));
  for (int map = 0; map < shadowed_; ++map) {
    maps_.pass(map).setViewMatrix(to_osg(Camera{lamps[map].pose}.view_from_world()));
  }
}

void WorkLights::turn(bool on) {
  on = on && shadowed_ > 0;
  show(*node(), on);
  if (on) {
    state_.setDefine("LAMPS_LIT");
  } else {
    state_.removeDefine("LAMPS_LIT");
  }
}

}  // namespace berm
