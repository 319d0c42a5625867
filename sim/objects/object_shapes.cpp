#include "sim/objects/object_shapes.h"

#include <map>

#include "sim/core/portable_math.h"
#include "sim/core/random.h"

namespace berm {
namespace {

constexpr int fewest_scales_per_bead = 60;
constexpr int most_scales_per_bead = 400;
constexpr double bead_pitch_in_radii = 0.7;

/// Evenly spread over a sphere, on a Fibonacci spiral.
Vec3 spiral_direction(int index, int count) {
  const double z = 1 - (2.0 * index + 1) / count;
  return at_height(heading_vector(2 * pi * std::numbers::phi * index) * std::sqrt(1 - z * z), z);
}

}  // namespace

ObjectSpec shape_boulder(const Boulder& boulder, std::uint64_t luck) {
  // Four balls at the corners of a squat, jittered tetrahedron, inside the cube from -1 to 1.
  ObjectShape shape{.kind = "boulder", .lobes = {}};
  std::uint64_t draw = 0;
  for (const Vec3& corner : {Vec3(1, 1, 1), Vec3(1, -1, -1), Vec3(-1, 1, -1), Vec3(-1, -1, 1)}) {
    Vec3 centre = corner.cwiseProduct(Vec3(0.27, 0.2, 0.1));
    for (double& along : centre) along += 0.07 * random_signed(luck, draw++);
    shape.lobes.push_back({centre, centre, 0.55 + 0.07 * random_signed(luck, draw++)});
  }

  constexpr int samples = 8000;
  int inside = 0;
  Vec3 middle = Vec3::Zero();
  for (int sample = 0; sample < samples; ++sample) {
    Vec3 point;
    for (double& along : point) along = random_signed(luck, draw++);
    if (!contains(shape, point)) continue;
    ++inside;
    middle += point;
  }
  const double volume_m3 = pi / 6 * portable::pow(boulder.diameter_m, 3);
  const double scale_m = portable::cbrt(volume_m3 * samples / (8.0 * inside));
  for (Lobe& lobe : shape.lobes) {
    lobe.from_m = lobe.to_m = (lobe.to_m - middle / inside) * scale_m;
    lobe.radius_m *= scale_m;
  }

  const double mass_kg = volume_m3 * boulder.density_kg_m3;
  return {shape,
          {.mass_kg = mass_kg,
           .moments_kg_m2 = Vec3::Constant(mass_kg * square(boulder.diameter_m) / 10)},
          Eigen::Translation3d(boulder.at_m) *
              rotation_3d(pi * random_signed(luck, draw), Vec3::UnitZ())};
}

ObjectSpec shape_pipe(const Pipe& pipe) {
  const Vec3 run_m = pipe.to_m - pipe.from_m;
  const double radius_m = pipe.diameter_m / 2;
  const Vec3 half_m = Vec3::UnitX() * run_m.norm() / 2;
  const double across_m2 = square(radius_m) / 2 + run_m.squaredNorm() / 12;
  return {{"pipe", {{-half_m, half_m, radius_m}}},
          {.mass_kg = pipe.mass_kg,
           .moments_kg_m2 = pipe.mass_kg * Vec3(square(radius_m), across_m2, across_m2)},
          Eigen::Translation3d(pipe.from_m + run_m / 2) *
              rotation_3d(bearing_rad(run_m.head<2>()), Vec3::UnitZ()) *
              rotation_3d(-portable::atan2(run_m.z(), run_m.head<2>().norm()), Vec3::UnitY())};
}

bool contains(const ObjectShape& shape, const Vec3& point_m) {
  return std::any_of(shape.lobes.begin(), shape.lobes.end(), [&](const Lobe& lobe) {
    return (point_m - core_near(lobe, point_m)).squaredNorm() < square(lobe.radius_m);
  });
}

std::vector<Lobe> beads_of(const ObjectShape& shape) {
  std::vector<Lobe> beads;
  for (const Lobe& lobe : shape.lobes) {
    const Vec3 axis_m = lobe.to_m - lobe.from_m;
    const int gaps =
        static_cast<int>(std::ceil(axis_m.norm() / (bead_pitch_in_radii * lobe.radius_m)));
    for (int bead = 0; bead <= gaps; ++bead) {
      const Vec3 centre_m = lobe.from_m + axis_m * bead / std::max(gaps, 1);
      beads.push_back({centre_m, centre_m, lobe.radius_m});
    }
  }
  return beads;
}

Skin skin_of(const ObjectShape& shape, double cell_m) {
  const ObjectShape beaded{shape.kind, beads_of(shape)};
  // A patch is one end of the object, seen from one octant.
  std::map<std::array<bool, 5>, std::vector<Scale>> patches;
  for (const Lobe& bead : beaded.lobes) {
    const double area_m2 = 4 * pi * square(bead.radius_m);
    const int count = std::clamp(static_cast<int>(2 * area_m2 / square(cell_m)),
                                 fewest_scales_per_bead, most_scales_per_bead);
    for (int index = 0; index < count; ++index) {
      const Vec3 normal = spiral_direction(index, count);
      const Vec3 at_m = bead.from_m + normal * bead.radius_m * (1 + 1e-9);
      if (contains(beaded, at_m)) continue;
      patches[{bead.from_m.x() > 0, bead.from_m.y() > 0, normal.x() > 0, normal.y() > 0,
               normal.z() > 0}]
          .push_back({at_m, normal, area_m2 / count});
    }
  }
  Skin skin;
  for (auto& [key, patch] : patches) skin.push_back(std::move(patch));
  return skin;
}

}  // namespace berm
