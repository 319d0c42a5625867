#pragma once

#include <optional>
#include <vector>

#include "sim/contact/solid.h"
#include "sim/contact/touch.h"
#include "sim/ground/ground.h"

namespace berm {

/// Adds the points of a part that meet the ground.
void touch_ground(const Ground& ground, const Motion& motion, const Underside& underside,
                  std::vector<Touch>& touches);

/// Adds the corners of a shape that would leave the site within a step.
void touch_boundary(const Grid& site, const Motion& motion, const Convex& shape,
                    std::vector<Touch>& touches);

/// Two things in contact, with friction bounded by how hard they pressed in the last step. It
/// stops them from closing, and never pushes them apart: spoil that settles round a part would
/// otherwise lift the machine.
class Contact {
 public:
  struct Between {
    Link link;
    std::optional<Link> against{};
    double friction = 0;
    std::optional<Belt> belt{};  ///< It runs about the link's y axis.
  };

  /// Constrains the deepest of the touches, and empties the list.
  void press(const Between& between, std::vector<Touch>& touches, Bodies& bodies);
  void follow(const Bodies& bodies);

  [[nodiscard]] double force_n() const { return force_n_; }
  /// On the first thing, with its friction. It is valid from follow() until the next press().
  [[nodiscard]] const Vec3& push_n() const { return push_n_; }
  /// The deepest. This and the next are valid from press() until the next, if there is a force.
  [[nodiscard]] const Vec3& point_m() const { return point_m_; }
  /// How fast the first thing was moving into the second there, and the second into the first.
  [[nodiscard]] const Vec2& approach_m_s() const { return approach_m_s_; }

  template <class Archive>
  void serialize(Archive& archive) {
    archive(force_n_);
  }

 private:
  double force_n_ = 0;
  std::vector<ConstraintId> pressing_;
  std::vector<std::pair<ConstraintId, Vec3>> rows_;  ///< With their directions.
  Vec3 push_n_ = Vec3::Zero();
  Vec3 point_m_ = Vec3::Zero();
  Vec2 approach_m_s_ = Vec2::Zero();
};

}  // namespace berm
