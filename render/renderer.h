#pragma once

#include <array>
#include <filesystem>
#include <memory>
#include <string_view>

#include "render/cameras/camera.h"
#include "render/picture.h"
#include "render/quality.h"
#include "sim/frame/frame.h"
#include "sim/frame/scene.h"

namespace berm {

/// The finished picture, or for inspection one of the buffers that loose soil is drawn from.
enum class View : std::uint8_t { final, soil_mask, soil_depth, soil_normal, soil_uv };
inline constexpr std::array<std::string_view, 5> view_names{"final", "soil-mask", "soil-depth",
                                                            "soil-normal", "soil-uv"};

/// Draws the frames of one scene, in any order: a picture depends only on what draw is given.
/// One OpenGL context (3.3 or later, compatibility profile) must be current throughout its life.
class Renderer {
 public:
  Renderer(const Scene& scene, const std::filesystem::path& shader_folder, Quality quality);
  Renderer(const Renderer&) = delete;
  Renderer& operator=(const Renderer&) = delete;
  ~Renderer();

  /// Fills that much of the context's framebuffer, from which read_picture can take it.
  void draw(const Frame& frame, const Camera& camera, Size size, View view = View::final);

 private:
  class Passes;
  std::unique_ptr<Passes> passes_;
};

}  // namespace berm
