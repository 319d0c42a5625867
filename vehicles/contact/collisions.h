#pragma once

#include <vector>

#include "sim/world.h"
#include "vehicles/contact/contact.h"

namespace berm {

/// Keeps solids out of each other and out of the ground, and logs a "collision" for each knock.
/// Solids must outlive it.
class Collisions {
 public:
  enum class Knock { harmless, logged };

  void watch(const Solid& solid, const Solid& other);
  void watch_ground(const Solid& solid, Knock knock);
  /// Keeps it on the site, beyond which there is only scenery.
  void watch_boundary(const Solid& solid);
  /// Against every boulder and pipe.
  void watch_objects(const Solid& solid, Knock knock, const World& world);

  /// Before World::step.
  void restrain(World& world);
  /// After it.
  void follow(World& world);

  /// The worst of the last step's logged contacts with anything solid.
  struct Blow {
    double speed_m_s = 0;  ///< At which the part itself was moving into the other thing.
    double force_n = 0;
  };
  [[nodiscard]] const Blow& blow() const { return blow_; }

  template <class Archive>
  void serialize(Archive& archive) {
    for (Pair& pair : pairs_) archive(pair.contact);
    archive(quiet_from_);
  }

 private:
  struct Pair {
    const Solid* solid;
    Knock knock;
    // With neither of these, against the boundary or the ground.
    const Solid* other = nullptr;
    const Object* object = nullptr;
    bool boundary = false;
    Contact contact{};
  };

  std::vector<Pair> pairs_;
  Blow blow_;
  Step quiet_from_ = 0;  ///< Until then, a touch is part of the knock that was last logged.
};

}  // namespace berm
