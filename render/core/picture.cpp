#include "render/core/picture.h"

#include <stb_image.h>
#include <stb_image_write.h>

#include <algorithm>
#include <memory>
#include <stdexcept>

namespace berm {
namespace {

void append_bytes(void* into, void* data, int count) {
  auto& bytes = *static_cast<std::vector<char>*>(into);
  bytes.insert(bytes.end(), static_cast<char*>(data), static_cast<char*>(data) + count);
}

}  // namespace

std::vector<char> encode_jpeg(const Picture& picture) {
  constexpr int quality = 85;
  std::vector<char> file;
  if (stbi_write_jpg_to_func(append_bytes, &file, picture.size.width, picture.size.height,
                             sizeof(Rgb), picture.pixels.data(), quality) == 0) {
    throw std::runtime_error("the picture could not be encoded as JPEG");
  }
  return file;
}

std::vector<char> encode_png(const Picture& picture) {
  std::vector<char> file;
  if (stbi_write_png_to_func(append_bytes, &file, picture.size.width, picture.size.height,
                             sizeof(Rgb), picture.pixels.data(), 0) == 0) {
    throw std::runtime_error("the picture could not be encoded as PNG");
  }
  return file;
}

std::optional<Picture> load_picture(const std::string& path) {
  constexpr int longest_px = 4096;
  Size size;
  if (stbi_info(path.c_str(), &size.width, &size.height, nullptr) == 0) return {};
  if (std::max(size.width, size.height) > longest_px) return {};
  const std::unique_ptr<stbi_uc, decltype(&stbi_image_free)> bytes(
      stbi_load(path.c_str(), &size.width, &size.height, nullptr, STBI_rgb), stbi_image_free);
  if (!bytes) return {};
  const auto* first = reinterpret_cast<const Rgb*>(bytes.get());
  return Picture{size, {first, first + size.pixels()}};
}

}  // namespace berm
