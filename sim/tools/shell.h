#pragma once

#include <vector>

#include "sim/frame/shapes.h"
#include "sim/grains/spheres.h"

namespace berm {

/// The geometry of a ShellShape, in its own frame. Its parts are the segments of the profile, then
/// the right and left side plates; any further one is inside it.
class Shell {
 public:
  using Vec2f = Eigen::Vector2f;

  struct Segment {
    Vec2f from;
    Vec2f along;  ///< Unit.
    float length_m;

    /// Toward the side where the soil lies.
    [[nodiscard]] Vec2f inward() const { return {-along.y(), along.x()}; }
  };

  /// A part whose surface is within a sphere's reach.
  struct Touch {
    std::uint16_t sphere;
    std::uint16_t part;
    Vec3f normal;      ///< Toward the sphere's centre.
    float distance_m;  ///< From that to the surface.
  };

  explicit Shell(const ShellShape& shape);

  [[nodiscard]] const std::vector<Segment>& segments() const { return segments_; }
  /// From the end of the profile back to its start.
  [[nodiscard]] const Segment& opening() const { return opening_; }
  [[nodiscard]] const Eigen::AlignedBox3f& bounds() const { return bounds_; }
  [[nodiscard]] float half_width_m() const { return half_width_m_; }
  [[nodiscard]] float half_plate_m() const { return half_plate_m_; }
  [[nodiscard]] bool has_sides() const { return has_sides_; }

  /// Whether the profile, closed across its opening, encloses a point.
  [[nodiscard]] bool encloses(const Vec2f& point) const;
  /// Whether a normal of a part points away from the side where the soil lies.
  [[nodiscard]] bool faces_out(std::size_t part, const Vec3f& normal) const;

  /// Appends them. Each sphere's come in the order of their parts.
  void find_touches(const Spheres& spheres, std::vector<Touch>& touches) const;
  /// The spheres whose centres went straight through the steel, by more than a quarter of their
  /// reach.
  [[nodiscard]] SphereSet blocked(const Spheres& before, const Spheres& after) const;
  /// Those that lie over its plates or are heaped over its opening, and have moved no more than
  /// `most_m`.
  [[nodiscard]] SphereSet held(const Spheres& before, const Spheres& after, const Vec3f& down,
                               float most_m) const;

 private:
  std::vector<Segment> segments_;
  Segment opening_;
  Eigen::AlignedBox3f bounds_;
  float half_width_m_;
  float half_plate_m_;
  bool has_sides_;
};

}  // namespace berm
