#include "render/renderer.h"

#include <future>

#include "render/canvas.h"
#include "render/gl/pass.h"
#include "render/gl/stage.h"
#include "render/lighting/lights.h"
#include "render/lighting/shadows.h"
#include "render/mirrors.h"
#include "render/places/ground_cover.h"
#include "render/places/site_scenery.h"
#include "render/scene_figures.h"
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
  define_lights(shaders, scene);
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
        light_(sky_light(scene.sky)),
        canvas_(shaders, quality, layers_),
        shadows_(light_.to_key, shaders, quality, layers_, stage_.state()),
        sky_(scene.sky, shaders, quality),
        grounds_(scene_, shaders, quality, layers_),
        workshop_(shaders, quality, layers_),
        figures_(scene_, workshop_),
        loose_(scene_, shaders, quality, canvas_.depth(), layers_),
        mirrors_(shaders, quality, layers_) {
    set_soil_material(stage_.state(), scene.site, quality);
    set_ground_cover(stage_.state(), scene.site, quality);
    add_scenery(scene, shaders, quality, layers_);
    set_air_uniforms(stage_.state(), scene.sky);

    layers_.unmirrored->addChild(sky_.node());
    stage_.camera().addChild(mirrors_.passes());
    stage_.camera().addChild(shadows_.node());
    stage_.camera().addChild(loose_.passes());
    stage_.camera().addChild(canvas_.node());
  }

  void draw(const Frame& frame, const Camera& camera, Size picture, View view, const Aids& aids) {
    const Size size = canvas_.scene_size(picture, view);
    std::future<void> shaping =
        std::async(std::launch::async, [&] { loose_.shape(frame, camera, size, light_.to_key); });
    const Vec3 eye_m = camera.pose.translation();
    const Lobe sharp = sharpest_shadows(scene_, frame);
    set_view(stage_.state(), camera, size, seconds(frame.step));
    set_machine_lights(stage_.state(), scene_, frame, eye_m);
    shadows_.follow(sharp.from_m, sharp.radius_m, stage_.state());
    set_scenery_lights(stage_.state(), light_.darkness);
    sky_.update(camera, size, seconds(frame.step));
    grounds_.update(scene_, frame, eye_m, camera.focal_px(size.height), light_.to_key,
                    view == View::final ? aids : Aids());
    figures_.update(frame, eye_m, aids);
    mirrors_.update(scene_, frame, camera, size, aids.mirrors_in_turn);
    workshop_.show_glass(view == View::final);
    shaping.get();
    loose_.update(camera, size, view);
    canvas_.update(camera, size, view, aids.covered);
    stage_.draw(picture);
  }

  [[nodiscard]] Raster<float> soil_depth_m() const { return loose_.read_depth_m(stage_.context()); }
  [[nodiscard]] int chunks_made() const { return grounds_.chunks_made(); }
  [[nodiscard]] int rear_views_drawn() const { return mirrors_.views_drawn(); }

 private:
  Stage stage_;  ///< First, so that it is the last to go and frees what the rest have let go of.
  Scene scene_;
  SkyLight light_;
  Layers layers_;
  Canvas canvas_;
  Shadows shadows_;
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

bool Renderer::is_ready_for(const Frame& frame) const {
  return passes_ && daylight_ == daylight_after(scene_.sky, *frame.events);
}

void Renderer::draw(const Frame& frame, const Camera& camera, Size size, View view,
                    const Aids& aids) {
  if (!is_ready_for(frame)) {
    daylight_ = daylight_after(scene_.sky, *frame.events);
    Scene lit = scene_;
    lit.sky.to_sun = daylight_.to_sun;
    lit.sky.visibility_m = daylight_.visibility_m;
    passes_.reset();
    passes_ = std::make_unique<Passes>(lit, scene_shaders(lit, shader_folder_, quality_), quality_);
  }
  passes_->draw(frame, camera, size, view, aids);
}

Raster<float> Renderer::soil_depth_m() const { return passes_->soil_depth_m(); }

int Renderer::chunks_made() const { return passes_->chunks_made(); }

int Renderer::rear_views_drawn() const { return passes_->rear_views_drawn(); }

}  // namespace berm
