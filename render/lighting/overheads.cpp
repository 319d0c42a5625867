#include "render/lighting/overheads.h"

#include <algorithm>

#include "render/gl/convert.h"
#include "sim/frame/posed.h"

namespace berm {
namespace {

/// Each costs time at every pixel, so on a crowded site only those nearest the eye are used.
constexpr std::size_t most_overheads = 6;

struct Underside {
  Pose pose;  ///< Of its middle, with x along its length.
  Vec2 size_m = Vec2::Zero();
};

osg::Vec4f overhead_size(const Vec2& size_m) {
  return {to_osg(at_height(size_m / 2, std::sqrt(size_m.prod()))), 0};
}

}  // namespace

void define_overheads(Shaders& shaders, const Scene& scene) {
  std::vector<osg::Vec4f> sizes_m;
  for (const MachineShape& machine : scene.machines) {
    for (const ContactShadow& shadow : machine.contact_shadows)
      sizes_m.push_back(overhead_size(shadow.size_m));
  }
  const bool fixed = !sizes_m.empty() && sizes_m.size() <= most_overheads;
  shaders.define("OVERHEADS", static_cast<int>(std::min(sizes_m.size(), most_overheads)));
  shaders.define("OVERHEADS_FIXED", static_cast<int>(fixed));
  if (fixed) shaders.constant("overhead_size_m", sizes_m);
}

void set_overheads(osg::StateSet& state, const Scene& scene, const Frame& frame,
                   const Vec3& eye_m) {
  std::vector<Underside> overheads;
  for (const auto& [shape, pose] : machines_of(scene, frame)) {
    for (const ContactShadow& shadow : shape.contact_shadows) {
      Box bounds_m;
      for (const PartPoint& point : shadow.points) bounds_m.extend(pose.locate(point));
      overheads.push_back({pose.parts[shadow.turns_with], shadow.size_m});
      overheads.back().pose.translation() =
          at_height(bounds_m.center().head<2>(), bounds_m.min().z());
    }
  }
  if (overheads.empty()) return;
  if (overheads.size() > most_overheads) {
    std::ranges::stable_sort(overheads, {}, [&](const Underside& underside) {
      return (underside.pose.translation() - eye_m).squaredNorm();
    });
    overheads.resize(most_overheads);
  }

  std::vector<osg::Matrixf> from_world;
  std::vector<osg::Vec4f> sizes_m;
  for (const auto& [pose, size_m] : overheads) {
    from_world.emplace_back(to_osg(pose.inverse()));
    sizes_m.push_back(overhead_size(size_m));
  }
  set_uniforms(state, "overhead_from_world", from_world);
  set_uniforms(state, "overhead_size_m", sizes_m);
}

}  // namespace berm
