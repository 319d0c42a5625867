#include <GL/gl.h>

#include <nlohmann/json.hpp>

#include "app/pictures/commands.h"
#include "io/folders.h"
#include "render/gl/device.h"
#include "render/gl/offscreen.h"
#include "render/gl/stage.h"
#include "render/sky/sky_pass.h"
#include "scenarios/files/world_file.h"
#include "scenarios/simulation/summary.h"

namespace berm {
namespace {

/// What low quality draws for a picture of 720p, before it is scaled up.
constexpr Size low_scene_size{640, 360};
constexpr double sky_bench_fov_deg = 64;
constexpr int sky_pictures_per_s = 30;
constexpr int sky_pictures = 4 * sky_pictures_per_s;

/// Stands in for the ground, which the depth test makes the sky give way to.
void hide_lower_two_thirds(Size size) {
  glDepthMask(GL_TRUE);
  glClearDepth(1);
  glClear(GL_DEPTH_BUFFER_BIT);
  glEnable(GL_SCISSOR_TEST);
  glScissor(0, 0, size.width, 2 * size.height / 3);
  glClearDepth(0);
  glClear(GL_DEPTH_BUFFER_BIT);
  glDisable(GL_SCISSOR_TEST);
}

Figures time_sky(const std::string& time_of_day, double heading_deg, Size size = low_scene_size) {
  const Sky sky = read_world(Table::parse({"site", "time_of_day = '" + time_of_day + "'"})).sky;
  const OffscreenContext context(size, /*depth_bits=*/24);
  Stage stage;
  SkyPass pass(sky, Shaders(data_folder() / "shaders", Quality::low), Quality::low);
  stage.camera().addChild(pass.node());
  hide_lower_two_thirds(size);
  const Vec3 ahead = at_height(heading_vector(radians(heading_deg)),
                               -std::tan(radians(sky_bench_fov_deg / 2)) / 3);
  const Camera camera = Camera::looking(Vec3::Zero(), ahead, sky_bench_fov_deg);
  const auto draw = [&](int picture) {
    pass.update(camera, size, static_cast<double>(picture) / sky_pictures_per_s);
    stage.draw(size);
    finish_drawing();
  };

  draw(0);  // It compiles the shaders.
  const double began_s = cpu_time_s();
  for (int picture = 1; picture <= sky_pictures; ++picture) draw(picture);
  return {{"picture_cpu_ms", 1000 * (cpu_time_s() - began_s) / sky_pictures},
          {"live_texture_draws", pass.weather_draws()}};
}

}  // namespace

Figures bench_sky(const RunOptions& /*options*/) {
  return {{"day", time_sky("day", 0)},
          {"night", time_sky("night", 0)},
          {"facing_away", time_sky("day", 180)},
          {"day_unscaled_720p", time_sky("day", 0, {1280, 720})}};
}

}  // namespace berm
