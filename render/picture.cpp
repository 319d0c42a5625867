#include "render/picture.h"

#include <stb_image_write.h>

#include <stdexcept>

namespace berm {

std::vector<char> encode_png(const Picture& picture) {
  std::vector<char> file;
  const auto keep = [](void* into, void* data, int count) {
    auto& bytes = *static_cast<std::vector<char>*>(into);
    bytes.insert(bytes.end(), static_cast<char*>(data), static_cast<char*>(data) + count);
  };
  if (stbi_write_png_to_func(keep, &file, picture.size.width, picture.size.height, sizeof(Rgb),
                             picture.pixels.data(), 0) == 0) {
    throw std::runtime_error("the picture could not be encoded as PNG");
  }
  return file;
}

}  // namespace berm
