#pragma once

#include <functional>
#include <map>

#include "sim/contact/colliders.h"
#include "sim/contact/contact.h"

namespace berm {

/// The one path by which solids meet each other, the ground and the edge of the site. Contacts are
/// found afresh each step, and only their last forces are kept, to bound their friction.
class Contacts {
 public:
  // In place of a pair's second solid.
  static constexpr SolidId ground{-1};
  static constexpr SolidId boundary{-2};

  /// Told of each collider that a moving one is about to touch. It may let the first move, if it
  /// was held, and returns whether the two are to be kept apart.
  using Disturb = std::function<bool(ColliderId touched, SolidId by)>;

  /// Before the bodies step.
  void constrain(Colliders& colliders, const Ground& site, Bodies& bodies, const Disturb& disturb);
  /// After it. Reads the forces, and parts solids that have been left overlapping: a blow can spin
  /// a light thing into a place that no contact foresaw.
  void follow(Colliders& colliders, Bodies& bodies, const Disturb& disturb);

  /// Those of the last step. Each presses on the first of its pair.
  [[nodiscard]] const std::map<SolidPair, Contact>& all() const { return contacts_; }
  [[nodiscard]] bool are_touching(ColliderId first, ColliderId second) const;
  /// What all colliders of a kind exerted on a link, in the step just taken.
  [[nodiscard]] Vec3 push_n(const Colliders& colliders, ColliderKind by, Link on) const;

  template <class Archive>
  void serialize(Archive& archive) {
    archive(contacts_);
  }

 private:
  std::map<SolidPair, Contact> contacts_;
};

}  // namespace berm
