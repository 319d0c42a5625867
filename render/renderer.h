#pragma once

#include <filesystem>
#include <memory>

#include "render/cameras/camera.h"
#include "render/core/aids.h"
#include "render/core/picture.h"
#include "render/core/quality.h"
#include "render/core/view.h"
#include "sim/frame/frame.h"
#include "sim/frame/scene.h"

namespace berm {

/// Draws the frames of one scene, in any order: a picture depends only on what draw is given,
/// unless it is said to follow the last. The first takes about a second.
/// One OpenGL context (3.3 or later, compatibility profile) must be current throughout its life.
class Renderer {
 public:
  Renderer(Scene scene, std::filesystem::path shader_folder, Quality quality);
  Renderer(const Renderer&) = delete;
  Renderer& operator=(const Renderer&) = delete;
  ~Renderer();

  /// Does the part of a first picture that needs no OpenGL and no scene. It may run on any thread.
  static void prepare();

  /// Fills that much of the context's framebuffer, from which read_picture can take it.
  void draw(const Frame& frame, const Camera& camera, Size size, View view = View::final,
            const Aids& aids = {});

  /// Of the last picture, at the size that its scene was drawn: how far ahead of the camera loose
  /// soil lies, after the blur, or 0 where none is seen.
  [[nodiscard]] Raster<float> soil_depth_m() const;

  /// How many chunks of ground the last picture had to make and upload.
  [[nodiscard]] int chunks_made() const;
  /// How many views it had to draw for the mirrors and the monitor.
  [[nodiscard]] int rear_views_drawn() const;

 private:
  class Passes;

  Scene scene_;
  std::filesystem::path shader_folder_;
  Quality quality_;
  std::unique_ptr<Passes> passes_;
};

}  // namespace berm
