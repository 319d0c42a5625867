#pragma once

#include "render/core/picture.h"

namespace berm {

/// A picture for the overlay, in the current OpenGL context.
class Texture {
 public:
  Texture();
  Texture(const Texture&) = delete;
  Texture& operator=(const Texture&) = delete;
  ~Texture();

  /// Copies the framebuffer's lower left part.
  void take(Size size);
  /// Unless it is `smooth`, each pixel is drawn as a square.
  void load(const Picture& picture, bool smooth);

  [[nodiscard]] unsigned number() const { return number_; }
  /// Nothing by nothing until it has been filled.
  [[nodiscard]] Size size() const { return size_; }

 private:
  unsigned number_ = 0;
  Size size_;
};

}  // namespace berm
