#include "render/props/objects.h"

#include <algorithm>

#include "render/core/noise.h"
#include "render/props/furniture.h"
#include "render/soil/rocks.h"
#include "sim/core/random.h"

namespace berm {
namespace {

/// How far the lobes reach in a direction.
double reach_m(const ObjectShape& object, const Vec3& direction) {
  double farthest_m = 0;
  for (const Lobe& lobe : object.lobes) {
    farthest_m = std::max(
        farthest_m, lobe.radius_m + std::max(lobe.from_m.dot(direction), lobe.to_m.dot(direction)));
  }
  return farthest_m;
}

/// What is left inside planes that each nearly touch the lobes, worn and pitted.
void add_boulder(Model& model, const ObjectShape& object, std::uint64_t seed) {
  std::uint64_t draws = 0;
  const auto jitter = [&] { return random_signed(seed, draws++); };
  std::vector<Vec3> planes;  // Each normal, over its distance.
  for (const BareVertex& vertex : ball_mesh(1).vertices) {
    const Vec3 normal =
        (vertex.at_m.cast<double>() + 0.35 * Vec3{jitter(), jitter(), jitter()}).normalized();
    planes.emplace_back(normal / (reach_m(object, normal) * (0.99 + 0.09 * jitter())));
  }

  const Mesh<BareVertex> ball = ball_mesh(model.detailed() ? 4 : 2);
  std::vector<Vec3> points;
  for (const BareVertex& vertex : ball.vertices) {
    const Vec3 direction = vertex.at_m.cast<double>();
    // A norm in place of the greatest rounds the edges, as weather does.
    constexpr double sharpness = 22;
    double sum = 0;
    for (const Vec3& plane : planes)
      sum += std::pow(std::max(plane.dot(direction), 0.0), sharpness);
    double pitted = 0;
    for (int axis = 0; axis < 3; ++axis) {
      const Vec2 at(direction[axis], direction[(axis + 1) % 3]);
      pitted += 0.022 * rough_noise(2.3 * at, static_cast<int>(seed % 200) + 5 * axis, 4, 0.62F);
    }
    points.emplace_back(direction * (1.03 + pitted) / std::pow(sum, 1 / sharpness));
  }
  std::vector<std::array<int, 3>> faces(ball.corners.size() / 3);
  for (std::size_t i = 0; i < ball.corners.size(); ++i)
    faces[i / 3][i % 3] = static_cast<int>(ball.corners[i]);
  model.in({{0.46F, 0.445F, 0.42F}, 0.15F, 0, 0.58F}).solid(std::move(points), std::move(faces));
}

}  // namespace

void add_object(Model& model, const ObjectShape& object, std::uint64_t seed) {
  if (object.kind != "pipe") return add_boulder(model, object, seed);
  for (const Lobe& lobe : object.lobes) {
    const Vec3 end_m = lobe.radius_m * (lobe.to_m - lobe.from_m).normalized();
    add_pipe(model, paints::concrete, lobe.from_m - end_m, lobe.to_m + end_m, lobe.radius_m);
  }
}

void add_service(Model& model, const Service& service) {
  model.in({service.colour, 0.5F, 0, 0.3F}).tube(service.path_m, service.radius_m);
}

}  // namespace berm
