#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace berm {

struct Size {
  int width = 0;
  int height = 0;

  [[nodiscard]] double aspect() const { return static_cast<double>(width) / height; }
  [[nodiscard]] std::size_t pixels() const { return static_cast<std::size_t>(width) * height; }
  friend bool operator==(Size, Size) = default;
};

/// Pixels row by row, from the top left.
template <class Pixel>
struct Raster {
  Size size;
  std::vector<Pixel> pixels;

  [[nodiscard]] const Pixel& at(int column, int row) const {
    return pixels[static_cast<std::size_t>(row) * size.width + column];
  }
};

/// From pixels in OpenGL's order.
template <class Pixel>
Raster<Pixel> from_bottom_up(Size size, const std::vector<Pixel>& pixels) {
  Raster<Pixel> raster{size, {}};
  raster.pixels.reserve(pixels.size());
  for (auto row = pixels.end(); row != pixels.begin(); row -= size.width) {
    raster.pixels.insert(raster.pixels.end(), row - size.width, row);
  }
  return raster;
}

using Rgb = std::array<std::uint8_t, 3>;  ///< sRGB.
using Picture = Raster<Rgb>;

/// The bytes of a PNG or a JPEG file.
std::vector<char> encode_png(const Picture& picture);
std::vector<char> encode_jpeg(const Picture& picture);

/// From a PNG or JPEG file; none if it is neither, or has more than 4096 pixels a side.
std::optional<Picture> load_picture(const std::string& path);

}  // namespace berm
