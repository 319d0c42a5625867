#pragma once

#include "render/picture.h"

namespace berm {

/// A copy of the framebuffer's lower left part, in a texture.
class Snapshot {
 public:
  Snapshot();
  Snapshot(const Snapshot&) = delete;
  Snapshot& operator=(const Snapshot&) = delete;
  ~Snapshot();

  void take(Size size) const;
  [[nodiscard]] unsigned texture() const { return texture_; }

 private:
  unsigned texture_ = 0;
};

}  // namespace berm
