#include "app/desktop/screens/snapshot.h"

#include <GL/gl.h>

namespace berm {

Snapshot::Snapshot() { glGenTextures(1, &texture_); }

Snapshot::~Snapshot() { glDeleteTextures(1, &texture_); }

void Snapshot::take(Size size) const {
  GLint bound = 0;
  glGetIntegerv(GL_TEXTURE_BINDING_2D, &bound);
  glBindTexture(GL_TEXTURE_2D, texture_);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
  glCopyTexImage2D(GL_TEXTURE_2D, 0, GL_RGB8, 0, 0, size.width, size.height, 0);
  glBindTexture(GL_TEXTURE_2D, bound);
}

}  // namespace berm
