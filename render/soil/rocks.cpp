#include "render/soil/rocks.h"

#include <map>
#include <numbers>

#include "sim/core/random.h"

namespace berm {
namespace {

using Ball = Mesh<BareVertex>;

Ball icosahedron() {
  Ball ball;
  for (const float narrow : {-1.0F, 1.0F}) {
    for (const float wide : {-std::numbers::phi_v<float>, std::numbers::phi_v<float>}) {
      for (const Vec3f& at :
           {Vec3f(0, narrow, wide), Vec3f(narrow, wide, 0), Vec3f(wide, 0, narrow)}) {
        ball.add({at.normalized()});
      }
    }
  }
  // Its faces are the triples of vertices that are all neighbours.
  const auto at = [&](Ball::Index index) { return ball.vertices[index].at_m; };
  const auto count = static_cast<Ball::Index>(ball.vertices.size());
  for (Ball::Index a = 0; a < count; ++a) {
    for (Ball::Index b = a + 1; b < count; ++b) {
      for (Ball::Index c = a + 1; c < count; ++c) {
        const bool face =
            b != c && at(a).dot(at(b)) > 0 && at(b).dot(at(c)) > 0 && at(c).dot(at(a)) > 0;
        if (face && at(a).cross(at(b)).dot(at(c)) > 0) ball.triangle(a, b, c);
      }
    }
  }
  return ball;
}

Ball split(const Ball& coarse) {
  Ball fine{coarse.vertices, {}};
  std::map<std::pair<Ball::Index, Ball::Index>, Ball::Index> middles;
  const auto middle = [&](Ball::Index a, Ball::Index b) {
    const auto [found, is_new] = middles.try_emplace(std::minmax(a, b), 0);
    if (is_new) {
      found->second = fine.add({(fine.vertices[a].at_m + fine.vertices[b].at_m).normalized()});
    }
    return found->second;
  };
  for (std::size_t i = 0; i < coarse.corners.size(); i += 3) {
    const Ball::Index a = coarse.corners[i];
    const Ball::Index b = coarse.corners[i + 1];
    const Ball::Index c = coarse.corners[i + 2];
    const Ball::Index ab = middle(a, b);
    const Ball::Index bc = middle(b, c);
    const Ball::Index ca = middle(c, a);
    fine.corners.insert(fine.corners.end(), {a, ab, ca, b, bc, ab, c, ca, bc, ab, bc, ca});
  }
  return fine;
}

}  // namespace

Mesh<BareVertex> ball_mesh(int splits) {
  static const Ball coarsest = icosahedron();
  Ball ball = coarsest;
  for (int i = 0; i < splits; ++i) ball = split(ball);
  return ball;
}

float lumpiness(const SoilLook& look) {
  constexpr float all_lumps = 0.3F;
  const float share = std::min((look.clods + look.stones) / all_lumps, 1.0F);
  return share / (0.35F + 0.65F * share);
}

float rock_radius_m(std::uint64_t key, float grain_radius_m) {
  constexpr std::uint64_t size_draw = 7;
  return grain_radius_m * static_cast<float>(1.25 + 1.7 * std::pow(random_unit(key, size_draw), 3));
}

float stone_radius_m(std::uint64_t key, float grain_radius_m) {
  const double lot = random_unit(key, 7);
  return grain_radius_m * static_cast<float>(0.75 + 1.1 * lot + 2.3 * std::pow(lot, 12));
}

}  // namespace berm
