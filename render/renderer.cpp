#include "render/renderer.h"

#include "render/gl/convert.h"
#include "render/gl/stage.h"
#include "render/sky/sky_light.h"

namespace berm {

class Renderer::Passes {
 public:
  Stage stage;
};

Renderer::Renderer(const Scene& scene, const std::filesystem::path& /*shader_folder*/,
                   Quality /*quality*/)
    : passes_(std::make_unique<Passes>()) {
  passes_->stage.camera().setClearMask(GL_COLOR_BUFFER_BIT);
  passes_->stage.camera().setClearColor({to_osg(air_colours(scene.sky).horizon), 1});
}

Renderer::~Renderer() = default;

void Renderer::draw(const Frame& /*frame*/, const Camera& /*camera*/, Size size, View /*view*/) {
  passes_->stage.draw(size);
}

}  // namespace berm
