#pragma once

#include <compare>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "sim/contact/solid.h"

namespace berm {

struct SolidId {
  ColliderId collider = 0;
  int index = 0;  ///< Among its solids.

  auto operator<=>(const SolidId&) const = default;

  template <class Archive>
  void serialize(Archive& archive) {
    archive(collider, index);
  }
};

using SolidPair = std::pair<SolidId, SolidId>;

/// The least distance to something.
struct Clearance {
  double gap_m = 0;  ///< 0 if they touch.
  SolidId other;
  Vec3 point_m = Vec3::Zero();  ///< On the other.
  Vec3 toward = Vec3::UnitX();  ///< The other.
};

/// Every solid on the site, and Bullet's broad phase over them. Its tree only saves time: every
/// answer follows from the bodies' state alone, and comes in a fixed order.
class Colliders {
 public:
  /// Says which colliders a query counts.
  using Filter = std::function<bool(ColliderId)>;

  /// The bodies must outlive it.
  explicit Colliders(const Bodies& bodies);
  ~Colliders();
  Colliders(const Colliders&) = delete;
  Colliders& operator=(const Colliders&) = delete;

  ColliderId add(Collider collider);

  [[nodiscard]] int size() const;
  /// References to them stay valid.
  [[nodiscard]] const Collider& operator[](ColliderId collider) const;
  [[nodiscard]] const Solid& operator[](SolidId solid) const {
    return (*this)[solid.collider].solids[solid.index];
  }
  [[nodiscard]] std::span<const ColliderId> of_body(int body) const;

  /// From a shape at a pose to the nearest solid that counts, if there is one within a distance.
  /// The shorter that is, the less it costs.
  [[nodiscard]] std::optional<Clearance> clearance(const Convex& shape, const Pose& pose,
                                                   double within_m, const Filter& counts) const;
  /// The same from all of a collider's solids to those of others.
  [[nodiscard]] std::optional<Clearance> clearance(ColliderId collider, double within_m,
                                                   const Filter& counts) const;

  /// One that is absent meets nothing, and no query finds it.
  void set_present(ColliderId collider, bool present) { flags_[collider].present = present; }
  [[nodiscard]] bool is_present(ColliderId collider) const { return flags_[collider].present; }
  /// One that is anchored in the ground does not rest on it.
  void set_anchored(ColliderId collider, bool anchored) { flags_[collider].anchored = anchored; }
  [[nodiscard]] bool is_anchored(ColliderId collider) const { return flags_[collider].anchored; }

  /// What a collider's bounds take in.
  enum class Extent : std::uint8_t { present_pose, coming_step };
  /// Call it once the collider has moved.
  void refit(ColliderId collider, Extent extent = Extent::present_pose);

  /// A collider's solids, each with those whose bounds meet its own. A solid does not meet those on
  /// its own link, or on one that is pinned to that.
  [[nodiscard]] std::vector<SolidPair> near_pairs(ColliderId collider, const Filter& counts) const;

  /// After the bodies.
  template <class Archive>
  void serialize(Archive& archive) {
    for (Flags& flags : flags_) archive(flags.present, flags.anchored);
    if constexpr (Archive::is_loading::value) {
      for (ColliderId collider = 0; collider < size(); ++collider) refit(collider);
    }
  }

 private:
  struct Flags {
    bool present = true;
    bool anchored = false;
  };
  struct Leaf;
  struct Index;

  const Bodies* bodies_;
  std::vector<Flags> flags_;
  std::unique_ptr<Index> index_;
};

}  // namespace berm
