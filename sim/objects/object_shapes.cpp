#include "sim/objects/object_shapes.h"

#include "sim/core/portable_math.h"
#include "sim/core/random.h"

namespace berm {
namespace {

constexpr int fewest_scales_per_ball = 60;
constexpr int most_scales_per_ball = 400;
constexpr int fewest_scales_per_ring = 12;
constexpr int most_scales_per_ring = 60;
constexpr int most_rings = 1000;
constexpr int parts_per_rod = 6;
/// Scales lie this many cells apart, so that every cell under them has one over it.
constexpr double scale_pitch_in_cells = 0.7;
/// Yield strength over density, which is much the same for mild steel, ductile iron and PVC.
constexpr double pipe_strength_j_kg = 35e3;
constexpr double bead_pitch_in_radii = 0.7;

/// Evenly spread over a sphere, on a Fibonacci spiral.
Vec3 spiral_direction(int index, int count) {
  const double z = 1 - (2.0 * index + 1) / count;
  return at_height(heading_vector(2 * pi * std::numbers::phi * index) * std::sqrt(1 - z * z), z);
}

int count_within(double wanted, int fewest, int most) {
  return static_cast<int>(std::clamp<double>(std::ceil(wanted), fewest, most));
}

/// The round ends of a lobe, which are all of a ball, but for what lies inside other lobes.
void add_ends(const ObjectShape& shape, const Lobe& lobe, double pitch_m,
              std::span<Skin::value_type> parts) {
  const double area_m2 = 4 * pi * square(lobe.radius_m);
  const int count =
      count_within(area_m2 / square(pitch_m), fewest_scales_per_ball, most_scales_per_ball);
  for (int index = 0; index < count; ++index) {
    const Vec3 normal = spiral_direction(index, count);
    const bool is_far = normal.dot(lobe.to_m - lobe.from_m) > 0;
    const Vec3 at_m = (is_far ? lobe.to_m : lobe.from_m) + normal * lobe.radius_m * (1 + 1e-9);
    if (contains(shape, at_m)) continue;
    (is_far ? parts.back() : parts.front()).push_back({at_m, normal, area_m2 / count});
  }
}

void add_barrel(const Lobe& lobe, double pitch_m, std::span<Skin::value_type> parts) {
  const Vec3 axis_m = lobe.to_m - lobe.from_m;
  const double girth_m = 2 * pi * lobe.radius_m;
  const int rings = count_within(axis_m.norm() / pitch_m, parts_per_rod, most_rings);
  const int count = count_within(girth_m / pitch_m, fewest_scales_per_ring, most_scales_per_ring);
  for (int ring = 0; ring < rings; ++ring) {
    const Vec3 centre_m = lobe.from_m + axis_m * (ring + 0.5) / rings;
    for (int index = 0; index < count; ++index) {
      // Staggered, or a pipe would rest and roll on flats.
      const double turn = (index + ring * std::numbers::phi) / count;
      const Vec3 normal = rotation_3d(2 * pi * turn, axis_m.normalized()) * axis_m.unitOrthogonal();
      parts[ring * parts_per_rod / rings].push_back(
          {centre_m + normal * lobe.radius_m, normal, girth_m * axis_m.norm() / (rings * count)});
    }
  }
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
              rotation_3d(pi * random_signed(luck, draw), Vec3::UnitZ()),
          boulder.diameter_m};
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
              rotation_3d(-portable::atan2(run_m.z(), run_m.head<2>().norm()), Vec3::UnitY()),
          pipe.diameter_m,
          run_m.norm(),
          pipe_strength_j_kg * pipe.mass_kg / run_m.norm() * pipe.diameter_m / pi};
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

Vec3 beside(const ObjectShape& shape, const Pose& pose, Vec3 centre_m, double radius_m) {
  for (const Lobe& lobe : shape.lobes) {
    const Vec3 away_m = centre_m - pose * core_near(lobe, pose.inverse() * centre_m);
    const double clear_m = lobe.radius_m + radius_m;
    if (away_m.norm() >= clear_m) continue;
    const Vec2 out_m = away_m.head<2>();
    centre_m.head<2>() +=
        out_m.normalized() * std::sqrt(square(clear_m) - square(away_m.z())) - out_m;
  }
  return centre_m;
}

Skin skin_of(const ObjectShape& shape, double cell_m) {
  Skin skin;
  for (const Lobe& lobe : shape.lobes) {
    const bool is_rod = lobe.to_m != lobe.from_m;
    const std::size_t count = is_rod ? parts_per_rod : 1;
    skin.resize(skin.size() + count);
    const std::span parts = std::span(skin).last(count);
    add_ends(shape, lobe, scale_pitch_in_cells * cell_m, parts);
    if (is_rod) add_barrel(lobe, scale_pitch_in_cells * cell_m, parts);
  }
  std::erase_if(skin, [](const std::vector<Scale>& part) { return part.empty(); });
  return skin;
}

}  // namespace berm
