#pragma once

#include <functional>
#include <memory>
#include <optional>

#include "render/gl/offscreen.h"
#include "render/renderer.h"
#include "scenarios/simulation/simulation.h"

namespace berm {

/// A picture, with what is needed to find points of the world in it.
struct Shot {
  Camera camera;
  Picture picture;
  Raster<float> soil_depth_m;

  [[nodiscard]] Vec3 ray(int column, int row) const;  ///< One metre ahead.
  [[nodiscard]] Vec3 soil_point_m(int column, int row) const;
  /// None if the point is outside the picture.
  [[nodiscard]] std::optional<Eigen::Vector2i> pixel_of(const Vec3& point_m) const;
  [[nodiscard]] const Rgb& colour_at(const Vec3& point_m) const;

  void for_soil_pixels(const std::function<void(int column, int row)>& visit) const;
  [[nodiscard]] int soil_pixels() const;
};

/// Draws a scene with no display.
class Studio {
 public:
  static constexpr Size usual_size{480, 360};

  explicit Studio(const Scene& scene, Quality quality = Quality::low, Size largest = usual_size);

  Shot shoot(const Frame& frame, const Camera& camera, View view = View::final,
             Size size = usual_size, const Aids& aids = {});
  [[nodiscard]] const Renderer& renderer() const { return renderer_; }

 private:
  OffscreenContext context_;
  Renderer renderer_;
};

/// Of a scenario's text.
std::unique_ptr<Simulation> simulation_of(const std::string& text);

/// Steps a script until something holds. Returns false if it ends first.
bool run_until(Simulation& simulation, const std::function<bool()>& holds);

/// A level site under a plain sky: loam over sand, clay and gravel.
Scene plain_scene();
SoilId soil_named(const Scene& scene, const std::string& name);

/// A cone at 34 degrees on the origin.
struct TestHeap {
  SoilId soil = 0;
  double radius_m = 1.3;

  [[nodiscard]] double height_at(const Vec2& point_m) const;
  [[nodiscard]] Frame as_grains() const;
  [[nodiscard]] Frame as_ground(const Grid& grid) const;
};

/// Grains of 0.07 m, packed as the solver packs them, wherever `inside` holds in a box.
std::vector<Grain> packed_grains(const Box& box_m, SoilId soil,
                                 const std::function<bool(const Vec3&)>& inside);

/// In linear light.
Vec3 light_of(const Rgb& colour);
/// CIE76, between two linear colours.
double colour_difference(const Vec3& first, const Vec3& second);

double median(std::vector<double> values);

}  // namespace berm
