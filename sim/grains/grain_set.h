#pragma once

#include <algorithm>
#include <cstdint>
#include <limits>
#include <vector>

#include "sim/core/soil.h"
#include "sim/core/units.h"

namespace berm {

/// The widest vector, in floats. Arrays that the kernels read are padded by this much.
inline constexpr std::size_t widest_vector = 16;

/// Four floats that the kernels load as one and transpose, which is far quicker than gathering.
struct alignas(16) Record {
  float x = 0;
  float y = 0;
  float z = 0;
  float w = 0;

  static Record of(const Vec3f& xyz, float w) { return {xyz.x(), xyz.y(), xyz.z(), w}; }
  [[nodiscard]] Vec3f xyz() const { return {x, y, z}; }
  [[nodiscard]] auto all() const { return Eigen::Array4f::MapAligned(&x); }
  [[nodiscard]] auto all() { return Eigen::Array4f::MapAligned(&x); }

  template <class Archive>
  void serialize(Archive& archive) {
    archive(x, y, z, w);
  }
};

/// Of a Record in its array, in bytes. The kernels would spend a fifth of their work scaling
/// indices.
using Offset = std::uint32_t;
constexpr Offset offset_of(std::size_t index) {
  return static_cast<Offset>(index * sizeof(Record));
}

/// How a grain holds on to others. Laid out as a Record.
struct alignas(16) Grip {
  float friction = 0;
  float stick_n = 0;  ///< Pull on any grain that it touches.
  float clod = 0;     ///< A whole number shared by grains that were cut as one lump.
  float bond_n = 0;   ///< Pull on a grain of the same clod.

  template <class Archive>
  void serialize(Archive& archive) {
    archive(friction, stick_n, clod, bond_n);
  }
};

/// What the kernels never read.
struct GrainTag {
  static constexpr std::uint32_t unsolved = std::numeric_limits<std::uint32_t>::max();

  std::uint32_t id = 0;
  std::int32_t mass_g = 0;
  float full_radius_m = 0;
  std::uint32_t solved_as = unsolved;  ///< Its index in the last step, to find its old contacts.
  SoilId soil = 0;
  std::uint8_t growing_steps = 0;  ///< Left until it has its full radius.
  std::uint8_t quiet_visits = 0;   ///< In a row, on which it was found at rest.
  std::uint8_t sleeps_in = 0;      ///< The number of the bucket that it rides in, from 1.

  template <class Archive>
  void serialize(Archive& archive) {
    archive(id, mass_g, full_radius_m, solved_as, soil, growing_steps, quiet_visits, sleeps_in);
  }
};

// In place of an inverse mass, for grains that something else moves. Either kind keeps its velocity
// through a step, whatever acts on it.
inline constexpr float pinned = 0;   ///< Other grains still meet it.
inline constexpr float hidden = -1;  ///< They do not, so it costs next to nothing.

inline float inverse_mass_of(const GrainTag& tag) {
  return static_cast<float>(1 / kilograms(tag.mass_g));
}

/// Grains, as parallel arrays. The solver reorders them every step.
struct GrainSet {
  Vec3 origin_m = Vec3::Zero();  ///< Places are measured from here, to keep their floats precise.
  std::vector<Record> places;    ///< Centre and radius.
  std::vector<Record> speeds;    ///< Velocity and inverse mass.
  std::vector<Grip> grips;
  std::vector<GrainTag> tags;

  [[nodiscard]] std::size_t size() const { return tags.size(); }
  [[nodiscard]] bool empty() const { return tags.empty(); }
  [[nodiscard]] Vec3 at_m(std::size_t grain) const {
    return origin_m + places[grain].xyz().cast<double>();
  }
  [[nodiscard]] Grams mass() const {
    Grams total = 0;
    for (const GrainTag& tag : tags) total += tag.mass_g;
    return total;
  }

  void add(const Vec3& centre_m, float radius_m, const Vec3f& velocity_m_s, const Grip& grip,
           const GrainTag& tag) {
    if (empty()) origin_m = centre_m.array().round();
    places.push_back(Record::of((centre_m - origin_m).cast<float>(), radius_m));
    speeds.push_back(Record::of(velocity_m_s, inverse_mass_of(tag)));
    grips.push_back(grip);
    tags.push_back(tag);
  }

  void wake(std::size_t grain) {
    speeds[grain].w = inverse_mass_of(tags[grain]);
    tags[grain].sleeps_in = 0;
  }

  void resize(std::size_t count) {
    places.resize(count);
    speeds.resize(count);
    grips.resize(count);
    tags.resize(count);
  }

  void assign(std::size_t grain, const GrainSet& other, std::size_t from) {
    places[grain] = other.places[from];
    speeds[grain] = other.speeds[from];
    grips[grain] = other.grips[from];
    tags[grain] = other.tags[from];
  }

  /// Drops the grains whose mass has been taken.
  void drop_emptied() {
    std::size_t kept = std::ranges::find(tags, 0, &GrainTag::mass_g) - tags.begin();
    for (std::size_t grain = kept; grain < size(); ++grain) {
      if (tags[grain].mass_g != 0) assign(kept++, *this, grain);
    }
    resize(kept);
  }

  template <class Archive>
  void serialize(Archive& archive) {
    archive(origin_m, places, speeds, grips, tags);
  }
};

/// A run of consecutive grains.
struct GrainRange {
  std::uint32_t begin = 0;
  std::uint32_t end = 0;
};

}  // namespace berm
