#include "app/pictures/debrief_pictures.h"

#include <fmt/core.h>

#include <memory>

#include "io/folders.h"
#include "render/cameras/cameras.h"
#include "render/gl/device.h"
#include "render/gl/offscreen.h"
#include "render/renderer.h"

namespace berm {
namespace {

class Photographer {
 public:
  std::string take(const Scene& scene, const Frame& frame) {
    if (failed_) return "";
    try {
      if (!renderer_) {
        context_.emplace(size);
        renderer_.emplace(scene, data_folder() / "shaders", Quality::low);
      }
      renderer_->draw(frame, camera_on_incident(scene, frame), size);
      const std::vector<char> jpeg = encode_jpeg(read_picture(size));
      return {jpeg.begin(), jpeg.end()};
    } catch (const std::runtime_error& error) {
      fmt::print(stderr, "The debrief has plans in place of pictures: {}\n", error.what());
      failed_ = true;
      return "";
    }
  }

 private:
  static constexpr Size size{640, 360};

  std::optional<OffscreenContext> context_;
  std::optional<Renderer> renderer_;
  bool failed_ = false;
};

}  // namespace

PictureSource debrief_pictures() {
  return [photographer = std::make_shared<Photographer>()](const Scene& scene, const Frame& frame) {
    return photographer->take(scene, frame);
  };
}

}  // namespace berm
