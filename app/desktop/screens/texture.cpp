#include "app/desktop/screens/texture.h"

#include <GL/gl.h>

namespace berm {
namespace {

/// Leaves bound what was bound, since the renderer remembers it.
template <class Fill>
void fill_texture(unsigned number, GLint filter, Fill fill) {
  GLint bound = 0;
  glGetIntegerv(GL_TEXTURE_BINDING_2D, &bound);
  glBindTexture(GL_TEXTURE_2D, number);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, filter);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, filter);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
  fill();
  glBindTexture(GL_TEXTURE_2D, bound);
}

}  // namespace

Texture::Texture() { glGenTextures(1, &number_); }

Texture::~Texture() { glDeleteTextures(1, &number_); }

void Texture::take(Size size) {
  size_ = size;
  fill_texture(number_, GL_NEAREST, [&] {
    glCopyTexImage2D(GL_TEXTURE_2D, 0, GL_RGB8, 0, 0, size.width, size.height, 0);
  });
}

void Texture::load(const Picture& picture, bool smooth) {
  size_ = picture.size;
  fill_texture(number_, smooth ? GL_LINEAR : GL_NEAREST, [&] {
    glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGB8, size_.width, size_.height, 0, GL_RGB, GL_UNSIGNED_BYTE,
                 from_bottom_up(size_, picture.pixels).pixels.data());
  });
}

}  // namespace berm
