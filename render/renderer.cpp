#include "render/renderer.h"

#include <future>

#include "render/cameras/surround.h"
#include "render/canvas.h"
#include "render/gl/pass.h"
#include "render/gl/stage.h"
#include "render/lighting/overheads.h"
#include "render/lighting/shadows.h"
#include "render/lighting/site_light.h"
#include "render/lighting/work_lights.h"
#include "render/mirrors.h"
#include "render/places/ground_cover.h"
#include "render/places/site_scenery.h"
#include "render/scene_figures.h"
#include "render/sky/changing_light.h"
#include "render/sky/sky_light.h"
#include "render/sky/sky_pass.h"
#include "render/soil/soil_material.h"
#include "render/soil/soil_mesh.h"
#include "render/soil/soil_textures.h"
#include "render/terrain/grounds.h"

namespace berm {
namespace {

Shaders scene_shaders(const Scene& scene, const std::filesystem::path& folder, Quality quality) {
  Shaders shaders(folder, quality);
  define_soils(shaders, scene.site);
  define_ground_cover(shaders, scene.site);
  define_overheads(shaders, scene);
  WorkLights::define(shaders, scene, quality);
  if (has_float_target(quality)) shaders.define("HDR", 1);
  Shadows::define(shaders, quality);
  return shaders;
}

/// The ball that has the sharpest shadows: the seat's machine at any reach, or else a test bench.
Lobe sharpest_shadows(const Scene& scene, const Frame& frame) {
  if (const std::optional<PosedMachine> machine = seat_machine(scene, frame)) {
    const double reach_m = machine->shape.reach_m;
    return {.from_m = machine->facing() * (reach_m * Vec3(0.3, 0, 0.08)),
            .radius_m = 0.85 * reach_m};
  }
  constexpr double bench_m = 8;
  const Vec3 middle_m = at_height(Vec2::Zero(), scene.site.relief->height_at(Vec2::Zero()));
  return {.from_m = frame.blades.empty() ? middle_m : frame.blades.front().translation(),
          .radius_m = bench_m};
}

}  // namespace

class Renderer::Passes {
 public:
  Passes(const Scene& scene, const Shaders& shaders, Quality quality)
      : scene_(scene),
        lit_sky_(scene.sky),
        shaders_(shaders),
        key_or_lamps_(quality != Quality::high && WorkLights::count(scene, quality) > 0),
        canvas_(shaders, quality, layers_),
        shadows_(shaders, quality, layers_, stage_.state()),
        lamps_(scene_, shaders, quality, layers_, stage_.state()),
        sky_(scene.sky, shaders, quality),
        grounds_(scene_, shaders, quality, layers_),
        workshop_(shaders, quality, layers_),
        figures_(scene_, workshop_),
        loose_(scene_, shaders, quality, canvas_.depth(), layers_),
        mirrors_(shaders, quality, layers_) {
    set_soil_material(stage_.state(), scene.site, quality);
    set_ground_cover(stage_.state(), scene.site, quality);
    add_scenery(scene, shaders, quality, layers_);

    layers_.unmirrored->addChild(sky_.node());
    shared_passes_->addChild(mirrors_.passes());
    shared_passes_->addChild(shadows_.node());
    shared_passes_->addChild(lamps_.node());
    stage_.camera().addChild(shared_passes_);
    stage_.camera().addChild(loose_.passes());
    stage_.camera().addChild(canvas_.node());
  }

  void draw(const Frame& frame, const Camera& middle, Size picture, View view, const Aids& aids) {
    const Size screen = screen_size(picture, aids.screens);
    const Size size = canvas_.scene_size(screen, view, aids.scene_pixels);
    const std::vector<Camera> cameras = screen_cameras(middle, screen, aids.screens);
    relight(daylight_at(scene_.sky, *frame.events, frame.step));
    for (int i = 0; i < aids.screens; ++i) {
      const Camera& camera = cameras[i];
      std::future<void> shaping =
          std::async(std::launch::async, [&] { loose_.shape(frame, camera, size, light_.to_key); });
      show(*shared_passes_, i == 0);
      if (i == 0) place_things(frame, cameras, size, view, aids);
      set_view(stage_.state(), camera, size, seconds(frame.step));
      sky_.update(camera, size, seconds(frame.step), aids.follows_last);
      shaping.get();
      loose_.update(camera, size, view);
      canvas_.update(
          camera, size, view,
          std::span(aids.covered).first(i == aids.screens / 2 ? aids.covered.size() : 0));
      const int left_px = i * picture.width / aids.screens;
      draw_screen({(i + 1) * picture.width / aids.screens - left_px, picture.height}, left_px,
                  aids.follows_last);
    }
  }

  [[nodiscard]] Raster<float> soil_depth_m() const { return loose_.read_depth_m(stage_.context()); }
  [[nodiscard]] int chunks_made() const { return grounds_.chunks_made(); }
  [[nodiscard]] int rear_views_drawn() const { return mirrors_.views_drawn(); }

 private:
  void relight(const Daylight& daylight) {
    if (std::exchange(daylight_, daylight) == daylight) return;
    lit_sky_.to_sun = daylight.to_sun;
    lit_sky_.visibility_m = daylight.visibility_m;
    light_ = site_light(lit_sky_, key_or_lamps_);
    set_site_light(stage_.state(), light_, lit_sky_);
    set_air_uniforms(stage_.state(), lit_sky_);
    set_scenery_lights(stage_.state(), sky_light(lit_sky_).darkness);
    sky_.relight(lit_sky_);
  }

  /// All that the screens have in common.
  void place_things(const Frame& frame, std::span<const Camera> cameras, Size size, View view,
                    const Aids& aids) {
    const Vec3 eye_m = cameras.front().pose.translation();
    const Lobe sharp = sharpest_shadows(scene_, frame);
    set_overheads(stage_.state(), scene_, frame, eye_m);
    lamps_.update(frame, eye_m, light_.lamps);
    const bool keyless = key_or_lamps_ && light_.lamps > 0;
    shadows_.follow(keyless ? std::nullopt : std::optional(light_.to_key), sharp.from_m,
                    sharp.radius_m, aids.follows_last);
    grounds_.update(scene_, frame, eye_m, cameras.front().focal_px(size.height), light_.to_key,
                    view == View::final ? aids : Aids());
    figures_.update(frame, eye_m, aids);
    mirrors_.update(scene_, frame, cameras, size, aids.follows_last);
    workshop_.show_glass(view == View::final);
  }

  /// In a run, a shader that has been used for the first time is used again in its other form, in a
  /// picture that nobody sees. Nothing is then left to compile when the lamps go on or off.
  void draw_screen(Size size, int left_px, bool in_run) {
    const auto draw_with = [&](bool lamps_on) {
      lamps_.turn(lamps_on);
      stage_.draw(size, left_px);
    };
    draw_with(light_.lamps > 0);
    if (!in_run || shaders_.varied_programs_used() == rehearsed_) return;
    draw_with(light_.lamps == 0);
    draw_with(light_.lamps > 0);
    rehearsed_ = shaders_.varied_programs_used();
  }

  Stage stage_;  ///< First, so that it is the last to go and frees what the rest have let go of.
  Scene scene_;
  Sky lit_sky_;
  Shaders shaders_;
  bool key_or_lamps_;
  std::optional<Daylight> daylight_;
  SiteLight light_;
  int rehearsed_ = 0;
  osg::ref_ptr<osg::Group> shared_passes_ = new osg::Group;  ///< Drawn once for all the screens.
  Layers layers_;
  Canvas canvas_;
  Shadows shadows_;
  WorkLights lamps_;
  SkyPass sky_;
  Grounds grounds_;
  Workshop workshop_;
  SceneFigures figures_;
  SoilMesh loose_;
  Mirrors mirrors_;
};

Renderer::Renderer(Scene scene, std::filesystem::path shader_folder, Quality quality)
    : scene_(std::move(scene)), shader_folder_(std::move(shader_folder)), quality_(quality) {}

Renderer::~Renderer() = default;

void Renderer::prepare() { prepare_soil_textures(); }

void Renderer::draw(const Frame& frame, const Camera& camera, Size size, View view,
                    const Aids& aids) {
  if (!passes_) {
    passes_ =
        std::make_unique<Passes>(scene_, scene_shaders(scene_, shader_folder_, quality_), quality_);
  }
  passes_->draw(frame, camera, size, view, aids);
}

Raster<float> Renderer::soil_depth_m() const { return passes_->soil_depth_m(); }

int Renderer::chunks_made() const { return passes_->chunks_made(); }

int Renderer::rear_views_drawn() const { return passes_->rear_views_drawn(); }

}  // namespace berm
