#include "render/terrain/cracks.h"

#include <array>
#include <osg/PolygonOffset>

#include "render/core/ground_view.h"
#include "render/core/noise.h"
#include "render/soil/failing_faces.h"
#include "sim/core/smooth_step.h"

namespace berm {
namespace {

/// As terrain/crack.vert reads it.
struct CrackVertex {
  Vec3f at_m = Vec3f::Zero();
  float darkness = 0;
};

struct Fissure {
  Vec2 middle_m;
  Vec2 along;
  double length_m = 0;
  double width_m = 0;
  int seed = 0;
};

void add_fissure(Mesh<CrackVertex>& mesh, const GroundView& ground, const Fissure& fissure) {
  constexpr double step_m = 0.05;
  constexpr double damp_margin_m = 0.035;
  constexpr std::array darkness{0.0F, 0.22F, 0.8F, 0.8F, 0.22F, 0.0F};
  const Vec2 aside(-fissure.along.y(), fissure.along.x());
  const int steps = std::max(2, static_cast<int>(fissure.length_m / step_m));
  double last_z_m = 0;
  for (int step = 0; step <= steps; ++step) {
    const double share = 2.0 * step / steps - 1;
    const Vec2 line_m = fissure.middle_m + share * fissure.length_m / 2 * fissure.along;
    // It wanders by its place on the site, so that one stretch runs on into the next.
    const Vec2 at_m = line_m + 0.07 * rough_noise(2.2 * line_m, fissure.seed, 4, 0.7F) * aside;
    const double taper = smooth_step(1, 0.55, std::abs(share));
    const double half_m =
        fissure.width_m / 2 * taper * (1 + 0.7 * smooth_noise(7 * line_m, fissure.seed + 9));
    const double margin_m = half_m + taper * damp_margin_m;
    const std::array offsets_m{-margin_m, -half_m, -0.7 * half_m, 0.7 * half_m, half_m, margin_m};
    const double z_m = ground.smooth_height_at(at_m);
    const auto first = static_cast<Mesh<CrackVertex>::Index>(mesh.vertices.size());
    for (std::size_t i = 0; i < darkness.size(); ++i) {
      // The gap stands a little proud, in place of the far wall that a low eye would see in it.
      const double proud_m = 0.004 + 0.6 * half_m * darkness[i];
      mesh.add({at_height(at_m + offsets_m[i] * aside, z_m + proud_m).cast<float>(), darkness[i]});
    }
    const bool over_a_step = std::abs(z_m - std::exchange(last_z_m, z_m)) > 2 * step_m;
    if (step == 0 || over_a_step) continue;
    constexpr auto row = static_cast<Mesh<CrackVertex>::Index>(darkness.size());
    for (auto i = first; i + 1 < first + row; ++i) mesh.quad(i - row, i, i + 1, i + 1 - row);
  }
}

}  // namespace

Cracks::Cracks(const Shaders& shaders, const Layers& layers) {
  const osg::ref_ptr drawn =
      drawn_with(shaders.program("terrain/crack.vert", "terrain/crack.frag"), aids_bin);
  drawn->getStateSet()->setAttributeAndModes(new osg::PolygonOffset(-2, -8));
  drawn->addChild(batch_.node());
  layers.overlay->addChild(drawn);
}

void Cracks::update(const Site& site, const Frame& frame) {
  const GroundView ground(site, frame.ground);
  Mesh<CrackVertex> mesh;
  for (const Crack& crack : frame.cracks) {
    const double opening = distress(crack);
    const Vec2 head_m = crack.at_m.head<2>().cast<double>();
    const Vec2 to_toe_m = crack.toe_m.head<2>().cast<double>() - head_m;
    if (opening <= 0 || to_toe_m.isZero()) continue;
    const Vec2 along = to_toe_m.unitOrthogonal();
    add_fissure(mesh, ground, {head_m, along, 1.6 * crack.length_m, 0.042 * std::sqrt(opening), 1});
    // Nearer to failure, the block between the crack and the crest breaks up too.
    const double breaking = smooth_step(0.3, 1, opening);
    if (breaking <= 0) continue;
    const double turn = smooth_noise(1.3 * head_m, 3);
    add_fissure(mesh, ground,
                {head_m + 0.35 * to_toe_m, (along + turn * to_toe_m.normalized()).normalized(),
                 (0.6 + breaking) * crack.length_m, 0.022 * breaking, 2});
  }
  batch_.fill(mesh);
}

}  // namespace berm
