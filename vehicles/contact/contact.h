#pragma once

#include <limits>
#include <optional>
#include <span>
#include <vector>

#include "sim/ground/ground.h"
#include "vehicles/contact/solid.h"

namespace berm {

/// A point that presses on something, or will within the step.
struct Touch {
  Vec3 point_m = Vec3::Zero();
  Vec3 normal = Vec3::UnitZ();  ///< The way that it is pushed.
  double depth_m = 0;           ///< Negative while there is still a gap.
  double most_n = std::numeric_limits<double>::infinity();
};

/// Adds the points of a part that meet the ground. Each bears on `area_m2` of soil.
void touch_ground(const Ground& ground, const Motion& motion, std::span<const Vec3> points_m,
                  double area_m2, std::vector<Touch>& touches);

/// Whether a ball could meet a solid within a step.
bool is_near(const Solid& solid, const Pose& pose, const Vec3& centre_m, double radius_m);

/// Adds the places where two solids meet, as they push on the first.
void touch_solids(const Bodies& bodies, const Solid& first, const Solid& second,
                  std::vector<Touch>& touches);

/// The same for a solid and a body made of balls.
void touch_balls(const Bodies& bodies, const Solid& solid, Link link, std::span<const Lobe> balls,
                 std::vector<Touch>& touches);

/// Two things in contact, with friction bounded by how hard they pressed in the last step.
class Contact {
 public:
  struct Between {
    Link link;
    std::optional<Link> against{};
    double friction = 0;
    std::optional<Belt> belt{};  ///< It runs about the link's y axis.
  };

  /// Restrains the deepest of the touches, and empties the list.
  void press(const Between& between, std::vector<Touch>& touches, Bodies& bodies);
  void follow(const Bodies& bodies);

  [[nodiscard]] double force_n() const { return force_n_; }
  /// Valid from press() until the next, if there is a force.
  [[nodiscard]] const Vec3& point_m() const { return point_m_; }
  /// Likewise: how fast the first thing was moving into the second there.
  [[nodiscard]] double approach_m_s() const { return approach_m_s_; }

  template <class Archive>
  void serialize(Archive& archive) {
    archive(force_n_);
  }

 private:
  double force_n_ = 0;
  std::vector<RestraintId> pressing_;
  Vec3 point_m_ = Vec3::Zero();
  double approach_m_s_ = 0;
};

}  // namespace berm
