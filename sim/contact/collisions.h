#pragma once

#include <map>
#include <span>

#include "sim/contact/contacts.h"
#include "sim/core/events.h"

namespace berm {

/// What a machine's collisions came to in one step.
struct Blow {
  double speed_m_s = 0;  ///< The most at which a part of its own was moving into the other thing.
  double force_n = 0;    ///< Of them all.
};

/// A machine's solid that pressed on the ground in the last step.
struct GroundContact {
  SolidId solid;
  Vec3 point_m = Vec3::Zero();
  double force_n = 0;
  double approach_m_s = 0;
};

/// Whether an event is a "collision" that others log as a "prop-hit" or a "worker-hit" too.
bool is_hit_too(std::span<const Event> events, const Event& event);

/// Tells a machine's collisions from its routine contacts, and logs a "collision" for each knock.
/// The first on each prop is also a "prop-hit", and on a pole or a building a "structure-hit". That
/// on a person is a "worker-hit".
class Collisions {
 public:
  /// After the contacts have followed the bodies' step.
  void follow(const Contacts& contacts, std::span<const GroundContact> on_ground,
              const Colliders& colliders, Step now, EventLog& events);

  /// In the last step.
  [[nodiscard]] Blow blow(ColliderId machine) const;

  template <class Archive>
  void serialize(Archive& archive) {
    archive(quiet_from_, hit_again_from_);
  }

 private:
  struct Knock {
    SolidId own;  ///< A machine's.
    SolidId other;
    Vec2 approach_m_s;
    Vec3 point_m;
    double force_n;
  };

  bool is_new_hit(const Knock& knock, const Colliders& colliders, Step now);
  void log(const Knock& knock, const Colliders& colliders, Step now, EventLog& events);

  std::map<ColliderId, Blow> blows_;
  /// By machine. Until then, a touch is part of the knock that was last logged.
  std::map<ColliderId, Step> quiet_from_;
  /// By machine, and by prop or person.
  std::map<std::pair<ColliderId, ColliderId>, Step> hit_again_from_;
};

}  // namespace berm
