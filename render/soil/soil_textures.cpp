#include "render/soil/soil_textures.h"

#include <algorithm>
#include <numeric>

#include "render/core/noise.h"
#include "sim/core/random.h"
#include "sim/core/units.h"

namespace berm {
namespace {

constexpr int side = soil_texture_side;
constexpr int texel_count = side * side;

using Field = std::vector<float>;

int wrapped(int x, int y) { return (y & (side - 1)) * side + (x & (side - 1)); }

std::uint8_t to_byte(float share) {
  return static_cast<std::uint8_t>(std::lround(std::clamp(share, 0.0F, 1.0F) * 255));
}

Field noise_field(int seed, int period, int octaves, float gain) {
  Field field(texel_count);
  for (int y = 0; y < side; ++y) {
    for (int x = 0; x < side; ++x) {
      field[wrapped(x, y)] = rough_noise(Vec2(x, y) * period / side, seed, octaves, gain, period);
    }
  }
  return field;
}

const Field& undulation() {
  static const Field field = noise_field(11, 8, 6, 0.62F);
  return field;
}

const std::array<Field, 4>& mottle_fields() {
  static const std::array fields{noise_field(31, 8, 2, 0.4F), noise_field(41, 8, 2, 0.4F),
                                 noise_field(51, 4, 7, 0.72F), noise_field(61, 8, 6, 0.66F)};
  return fields;
}

/// The mean over a square about each texel.
Field blurred(Field field, int reach) {
  Field turned(texel_count);
  for (int pass = 0; pass < 2; ++pass) {
    for (int y = 0; y < side; ++y) {
      float sum = 0;
      for (int x = -reach; x <= reach; ++x) sum += field[wrapped(x, y)];
      for (int x = 0; x < side; ++x) {
        turned[wrapped(y, x)] = sum / static_cast<float>(2 * reach + 1);
        sum += field[wrapped(x + reach + 1, y)] - field[wrapped(x - reach, y)];
      }
    }
    field.swap(turned);
  }
  return field;
}

/// A population of clods or stones. Lengths are in texels.
struct Lumps {
  double cover = 0;   ///< Their area over the texture's; above 1 they lie on each other.
  double height = 1;  ///< Over their radius.
  bool stone = false;
};

/// A patch of ground modelled in relief, with heights in texels.
class Patch {
 public:
  Patch(float roughness, std::uint64_t seed) : seed_(seed) {
    for (int y = 0; y < side; ++y) {
      for (int x = 0; x < side; ++x) {
        const int texel = wrapped(x, y);
        height_[texel] = roughness * undulation()[texel];
        tone_[texel] = 1 + 0.05F * undulation()[wrapped(y + side / 3, x)];
      }
    }
    bed_ = height_;
  }

  void strew(const Lumps& lumps) {
    constexpr double smallest = 1.5;
    constexpr double largest = 7.5;
    for (double area = lumps.cover * texel_count; area > 0;) {
      // Many small and few large, as a sieve finds them.
      const double radius = 1 / std::lerp(1 / smallest, 1 / largest, std::pow(draw(), 1.3));
      const Vec2 centre(draw() * side, draw() * side);
      area -= pi * square(radius);
      // They gather in drifts.
      const int drift = wrapped(static_cast<int>(centre.y()), static_cast<int>(centre.x()));
      if (draw() < 0.75 + 0.6 * undulation()[drift]) add_lump(centre, radius, lumps);
    }
  }

  [[nodiscard]] Texels texels(float grit) {
    constexpr float steepest = 2;
    const Field surroundings = blurred(height_, 3);
    for (int texel = 0; texel < texel_count; ++texel) {
      const float proud = std::clamp(height_[texel] - surroundings[texel], -2.5F, 1.0F);
      const auto speck = static_cast<float>(random_signed(seed_, texel));
      tone_[texel] *= 1 + 0.17F * proud + grit * speck;
      height_[texel] += 2 * grit * speck;
    }
    const float mean_tone = std::reduce(tone_.begin(), tone_.end()) / texel_count;

    Texels texels(texel_count);
    for (int y = 0; y < side; ++y) {
      for (int x = 0; x < side; ++x) {
        const auto slope = [&](int dx, int dy) {
          const float rise = height_[wrapped(x + dx, y + dy)] - height_[wrapped(x - dx, y - dy)];
          return to_byte(0.5F + rise / (4 * steepest));
        };
        const int texel = wrapped(x, y);
        texels[texel] = {slope(1, 0), slope(0, 1), to_byte(0.5F * tone_[texel] / mean_tone),
                         to_byte(stone_[texel])};
      }
    }
    return texels;
  }

 private:
  double draw() { return random_unit(seed_ + 1, draws_++); }

  /// A dome cut by a few planes, as a broken piece is.
  void add_lump(const Vec2& centre, double radius, const Lumps& lumps) {
    std::array<Vec2, 5> faces;
    const double turn_rad = 2 * pi * draw();
    for (std::size_t face = 0; face < faces.size(); ++face) {
      const double share = (static_cast<double>(face) + 0.7 * draw()) / faces.size();
      faces[face] = heading_vector(turn_rad + 2 * pi * share) * (0.9 + 0.7 * draw()) / radius;
    }
    const Vec2 tilt = 0.35 * Vec2(2 * draw() - 1, 2 * draw() - 1) / radius;
    const auto tone = static_cast<float>(1 + (lumps.stone ? 0.9 : 0.25) * (draw() - 0.5));
    const Eigen::Vector2i middle = centre.cast<int>();
    const double base = bed_[wrapped(middle.x(), middle.y())] + lumps.height * (draw() - 0.3);

    const int reach = static_cast<int>(1.2 * radius) + 1;
    for (int y = middle.y() - reach; y <= middle.y() + reach; ++y) {
      for (int x = middle.x() - reach; x <= middle.x() + reach; ++x) {
        const Vec2 offset = Vec2(x, y) - centre;
        double out = offset.norm() / (1.2 * radius);
        for (const Vec2& face : faces) out = std::max(out, face.dot(offset));
        if (out >= 1) continue;
        const double rise = std::min(1.9 * (1 - out), 0.8 + tilt.dot(offset));
        const auto top = static_cast<float>(base + lumps.height * radius * rise);
        const int texel = wrapped(x, y);
        if (top <= height_[texel]) continue;
        height_[texel] = top;
        tone_[texel] = tone;
        stone_[texel] = lumps.stone ? 1 : 0;
      }
    }
  }

  std::uint64_t seed_;
  std::uint64_t draws_ = 0;
  Field bed_;
  Field height_ = Field(texel_count);
  Field tone_ = Field(texel_count);
  Field stone_ = Field(texel_count);
};

}  // namespace

Texels soil_texture(const SoilLook& look, SoilState state, SoilScale scale) {
  const bool loose = state == SoilState::loose;
  const bool fine = scale == SoilScale::fine;
  const double cloddy = std::sqrt(std::min(look.clods / 0.3, 1.0));
  const double stony = std::min(look.stones / 0.3, 1.0);

  Patch patch(static_cast<float>(loose ? 2.5 + 3 * cloddy : 1.6 + cloddy),
              2 * static_cast<int>(state) + static_cast<int>(scale));
  if (loose) {
    patch.strew({.cover = cloddy * (fine ? 2.2 : 1.2), .height = 0.75});
  } else {
    patch.strew({.cover = cloddy * (fine ? 0.4 : 0.08), .height = 0.35});
  }
  patch.strew({.cover = fine ? 0.02 + 2.4 * stony : 0.003 + 0.6 * stony * stony + 0.1 * stony,
               .height = 0.7,
               .stone = true});
  return patch.texels(fine ? 0.16F : 0.09F);
}

void prepare_soil_textures() {
  undulation();
  mottle_fields();
}

Texels mottle_texture() {
  const auto& fields = mottle_fields();
  Texels texels(texel_count);
  for (int texel = 0; texel < texel_count; ++texel) {
    for (std::size_t channel = 0; channel < fields.size(); ++channel) {
      texels[texel][channel] = to_byte(0.5F + 0.3F * fields[channel][texel]);
    }
  }
  return texels;
}

}  // namespace berm
