#pragma once

#include <cstddef>
#include <limits>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "sim/core/geometry.h"

namespace berm {

/// One rigid part of a body.
struct Link {
  int body = 0;
  int index = -1;  ///< -1 is the base.

  bool operator==(const Link&) const = default;
};

/// Mass properties in the part's own frame, whose axes are taken as principal.
struct Inertia {
  double mass_kg = 1;
  Vec3 centre_m = Vec3::Zero();
  Vec3 moments_kg_m2 = Vec3::Ones();  ///< About the centre.
};

/// Of a uniform box.
inline Inertia box_inertia(double mass_kg, const Vec3& centre_m, const Vec3& size_m) {
  const Vec3 squares = size_m.cwiseAbs2();
  return {mass_kg, centre_m, mass_kg / 12 * (Vec3::Constant(squares.sum()) - squares)};
}

/// A further part of a body, on a pin. At an angle of 0 its axes are those of its parent.
struct Hinge {
  int parent = -1;            ///< An earlier link's index.
  Vec3 pin_m = Vec3::Zero();  ///< In the parent's frame. It is the origin of the part's own.
  Vec3 axis = Vec3::UnitZ();
  Inertia inertia;
  double angle_rad = 0;  ///< At the start.
};

/// A surface that a hinge drives, as a sprocket does its chain.
struct Belt {
  int hinge = 0;
  double travel_m_per_rad = 0;  ///< Along the constraint's direction.
};

/// A bounded velocity constraint that lasts one step. It applies whatever force within its bounds,
/// along `direction`, brings the point's speed in that direction nearest to `speed_m_s`.
struct Constraint {
  Link link;
  std::optional<Link> against{};  ///< Takes the reaction; without one, the ground does.
  Vec3 point_m = Vec3::Zero();
  Vec3 direction = Vec3::UnitZ();
  double speed_m_s = 0;
  double min_n = 0;
  double max_n = std::numeric_limits<double>::infinity();
  double give_m_s_per_n = 0;   ///< Speed conceded for each newton; 0 is rigid.
  double guess_n = 0;          ///< The solver starts here: pass the last step's force.
  std::optional<Belt> belt{};  ///< The point rides on this, which is part of the same body.
};

/// The same for an actuator that works a hinge and travels `lever_m` for each radian.
struct HingeConstraint {
  Link link;
  double lever_m = 1;
  double speed_m_s = 0;
  double min_n = 0;
  double max_n = std::numeric_limits<double>::infinity();
  double give_m_s_per_n = 0;
  double guess_n = 0;
};

/// How far a point of one link has gone into another. It is negative for a gap.
struct Overlap {
  Link link;
  Link against;
  Vec3 point_m = Vec3::Zero();
  Vec3 normal = Vec3::UnitZ();  ///< The way out.
  double depth_m = 0;
};

using ConstraintId = std::size_t;

/// Every rigid and jointed body, stepped by Bullet. Positions and velocities are the whole state:
/// constraints are made afresh each step, so a restored run continues bit for bit.
class Bodies {
 public:
  explicit Bodies(double gravity_m_s2);
  ~Bodies();
  Bodies(const Bodies&) = delete;
  Bodies& operator=(const Bodies&) = delete;

  /// A free body at rest. Each hinge adds the link of the same index. Returns the base.
  Link add(const Inertia& inertia, const Pose& pose, std::span<const Hinge> hinges = {});

  /// A held body does not move and acts as ground to whatever is constrained against it.
  void hold(int body, bool held);
  [[nodiscard]] bool is_held(int body) const;
  /// The bodies that are not, in order. The others cost nothing.
  [[nodiscard]] const std::vector<int>& moving() const;
  /// Holds a body with its base at a pose.
  void place(int body, const Pose& pose);
  /// Whether they are one link, or one is pinned to the other.
  [[nodiscard]] bool are_joined(Link first, Link second) const;

  /// Of the part's own frame, in site axes.
  [[nodiscard]] const Motion& motion(Link link) const;
  /// Of the hinge that carries a link. The angle is not wrapped.
  [[nodiscard]] double angle_rad(Link link) const;
  [[nodiscard]] double rate_rad_s(Link link) const;

  /// A force at a point, and a torque, for the coming step.
  void push(Link link, const Vec3& force_n, const Vec3& point_m,
            const Vec3& torque_n_m = Vec3::Zero());
  ConstraintId constrain(const Constraint& constraint);
  ConstraintId constrain_hinge(const HingeConstraint& constraint);
  /// A point mass rides on a link for the coming step, with its weight and its inertia. Unlike a
  /// force worked out from the last step's acceleration, this is stable however great the mass.
  void carry(Link link, double mass_kg, const Vec3& point_m);

  void step();
  /// After a step: undoes overlaps by moving the least mass. Speeds stay as they are.
  void separate(std::span<const Overlap> overlaps);

  /// What a constraint applied in the step just taken.
  [[nodiscard]] double force_n(ConstraintId constraint) const;

  /// Kinetic and potential energy of all bodies.
  [[nodiscard]] double energy_j() const;
  [[nodiscard]] double energy_j(int body) const;
  [[nodiscard]] double mass_kg(int body) const;

  template <class Archive>
  void save(Archive& archive) const {
    archive(state());
  }
  template <class Archive>
  void load(Archive& archive) {
    std::vector<double> saved;
    archive(saved);
    restore(saved);
  }

 private:
  [[nodiscard]] std::vector<double> state() const;
  void restore(const std::vector<double>& state);

  struct System;
  std::unique_ptr<System> system_;
};

}  // namespace berm
