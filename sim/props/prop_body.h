#pragma once

#include "sim/contact/colliders.h"
#include "sim/ground/ground.h"
#include "sim/props/prop_builds.h"

namespace berm {

/// One piece of a prop. It sleeps, as a held body, until something touches it or the ground under
/// it changes.
class PropBody {
 public:
  /// A hit on any piece of one `whole` counts once.
  PropBody(const PropPiece& piece, std::optional<ColliderId> whole, const Ground& ground,
           Bodies& bodies, Colliders& colliders);

  [[nodiscard]] Link link() const { return link_; }
  [[nodiscard]] ColliderId collider() const { return collider_; }
  /// Whether it has ever been awake.
  [[nodiscard]] bool has_moved() const { return moved_; }
  [[nodiscard]] bool is_rooted() const { return rooted_; }

  void wake(Bodies& bodies);
  /// While it sleeps: wakes it if the ground has changed.
  void watch_ground(const Ground& ground, const Colliders& colliders, Bodies& bodies);

  // While it is awake: before the bodies step, and then the rest in this order after it.
  void hold_root(Bodies& bodies) const;
  void follow(const Colliders& colliders, const Bodies& bodies);
  /// Things that touch must fall asleep together, or each would wake the other.
  void keep_awake_with(const PropBody* other) {
    quiet_steps_ = other != nullptr ? std::min(quiet_steps_, other->quiet_steps_) : 0;
  }
  void sleep_if_quiet(const Ground& ground, const Colliders& colliders, Bodies& bodies);

  template <class Archive>
  void serialize(Archive& archive) {
    archive(moved_, rooted_, quiet_steps_, ground_z_m_);
  }

 private:
  /// The mean under it.
  [[nodiscard]] double ground_z_m(const Ground& ground, const Colliders& colliders,
                                  const Bodies& bodies) const;

  Pose home_;
  std::optional<Root> root_;
  Link link_;
  ColliderId collider_ = 0;

  bool moved_ = false;
  bool rooted_ = false;
  int quiet_steps_ = 0;
  double ground_z_m_ = 0;  ///< When it fell asleep.
};

}  // namespace berm
