#pragma once

#include <span>

#include "sim/contact/contacts.h"
#include "sim/frame/frame.h"
#include "sim/props/footsteps.h"
#include "sim/props/prop_body.h"

namespace berm {

/// The props and the people on a site, as bodies. What it is given must outlive it.
class Props {
 public:
  Props(const Ground& ground, Bodies& bodies, Colliders& colliders)
      : ground_(&ground), bodies_(&bodies), colliders_(&colliders) {}

  /// Once, before the first step.
  void set_out(std::span<const Prop> props);

  /// Someone who walks about, and is not on the site until given a pose. Once they have been
  /// knocked down they lie where they fell, and it does nothing.
  void move_walker(const std::optional<Pose>& pose);
  [[nodiscard]] bool is_walker_down() const { return pieces_.back().has_moved(); }
  /// From the walker, were they at a pose, to any other solid; `within_m` if none is nearer.
  [[nodiscard]] double walker_clearance_m(const Pose& pose, double within_m) const;
  /// Where everyone is, the walker too.
  [[nodiscard]] std::vector<Vec2> people_m() const;

  /// As Contacts::Disturb.
  bool disturb(ColliderId touched, SolidId by);
  /// Just before the bodies step.
  void hold_roots();
  /// After the contacts have followed it. Logs a "wire-down" for each wire that falls.
  void follow(const Contacts& contacts, Step now, EventLog& events);

  void describe(Frame& frame) const;

  template <class Archive>
  void serialize(Archive& archive) {
    for (PropBody& piece : pieces_) archive(piece);
    archive(footsteps_);
  }

 private:
  struct Strung {
    ColliderId collider;
    std::size_t far_pole;  ///< The piece before it is the other.
    Vec3 middle_m;
  };

  /// Null for a collider that is not a piece's.
  [[nodiscard]] PropBody* piece_of(ColliderId collider);
  [[nodiscard]] std::vector<PropBody*> awake();
  void drop_wire(ColliderId wire, const Vec3& at_m, Step now, EventLog& events);
  void drop_wires_of(const PropBody& pole, Step now, EventLog& events);

  const Ground* ground_;
  Bodies* bodies_;
  Colliders* colliders_;
  std::vector<PropBody> pieces_;  ///< As pieces_of() has them, and then the walker.
  std::vector<Strung> wires_;
  std::vector<std::size_t> people_;  ///< Among the pieces.
  Footsteps footsteps_;              ///< The walker's.
};

}  // namespace berm
