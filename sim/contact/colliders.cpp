#include "sim/contact/colliders.h"

#include <BulletCollision/BroadphaseCollision/btDbvt.h>

#include <algorithm>
#include <deque>

#include "sim/bodies/bullet.h"
#include "sim/contact/narrow_phase.h"

namespace berm {
namespace {

using Bounds = Eigen::AlignedBox3d;

Bounds grown(const Bounds& bounds_m, double by_m) {
  return {bounds_m.min().array() - by_m, bounds_m.max().array() + by_m};
}

btDbvtVolume volume_of(const Bounds& bounds_m) {
  return btDbvtVolume::FromMM(to_bullet(bounds_m.min()), to_bullet(bounds_m.max()));
}

}  // namespace

/// The solids of a collider that are on one link, which make a leaf of the tree.
struct Colliders::Leaf {
  ColliderId collider = 0;
  Link link;
  std::vector<int> solids{};
  Bounds local_m{};
  Bounds on_site_m{};  ///< With the reach.
  double reach_m = 0;  ///< How far beyond its solids it may touch something.
  btDbvtNode* node = nullptr;
};

struct Colliders::Index {
  struct Entry {
    Collider collider;
    std::vector<Leaf> leaves;
  };

  std::deque<Entry> entries;
  std::vector<std::vector<ColliderId>> by_body;
  btDbvt tree;

  /// In no fixed order.
  [[nodiscard]] std::vector<const Leaf*> leaves_within(const Bounds& bounds_m,
                                                       std::span<const Flags> flags) const {
    struct Gather : btDbvt::ICollide {
      using ICollide::Process;
      void Process(const btDbvtNode* node) override {
        leaves.push_back(static_cast<const Leaf*>(node->data));
      }
      std::vector<const Leaf*> leaves;
    } gather;
    tree.collideTV(tree.m_root, volume_of(bounds_m), gather);
    std::erase_if(gather.leaves, [&](const Leaf* leaf) {
      return !flags[leaf->collider].present || !leaf->on_site_m.intersects(bounds_m);
    });
    return std::move(gather.leaves);
  }
};

Colliders::Colliders(const Bodies& bodies) : bodies_(&bodies), index_(std::make_unique<Index>()) {}

Colliders::~Colliders() = default;

ColliderId Colliders::add(Collider collider) {
  const ColliderId id = size();
  flags_.emplace_back();
  Index::Entry& entry = index_->entries.emplace_back();
  entry.collider = std::move(collider);
  for (int index = 0; const Solid& solid : entry.collider.solids) {
    auto leaf = std::ranges::find(entry.leaves, solid.link, &Leaf::link);
    if (leaf == entry.leaves.end()) leaf = entry.leaves.insert(leaf, {id, solid.link});
    leaf->solids.push_back(index++);
    leaf->local_m.extend(solid.shape.bounds_m());
  }
  const std::size_t body = entry.collider.solids.at(0).link.body;
  index_->by_body.resize(std::max(index_->by_body.size(), body + 1));
  index_->by_body[body].push_back(id);
  refit(id);
  return id;
}

int Colliders::size() const { return static_cast<int>(index_->entries.size()); }

const Collider& Colliders::operator[](ColliderId collider) const {
  return index_->entries[collider].collider;
}

std::span<const ColliderId> Colliders::of_body(int body) const {
  if (body >= std::ssize(index_->by_body)) return {};
  return index_->by_body[body];
}

void Colliders::refit(ColliderId collider, Extent extent) {
  constexpr double slack_m = 0.2;  // So that the tree seldom changes.
  for (Leaf& leaf : index_->entries[collider].leaves) {
    const Motion& motion = bodies_->motion(leaf.link);
    leaf.reach_m = contact_margin_m / 2;
    if (extent == Extent::coming_step) leaf.reach_m += travel_m(leaf.local_m, motion);
    leaf.on_site_m = grown(leaf.local_m.transformed(motion.pose), leaf.reach_m);
    btDbvtVolume volume = volume_of(leaf.on_site_m);
    if (leaf.node == nullptr) leaf.node = index_->tree.insert(volume, &leaf);
    index_->tree.update(leaf.node, volume, slack_m);
  }
}

std::vector<SolidPair> Colliders::near_pairs(ColliderId collider, const Filter& counts) const {
  std::vector<SolidPair> pairs;
  const auto pair_up = [&](const Leaf& own, const Leaf& other) {
    const double reach_m = own.reach_m + other.reach_m;
    const Pose into_other =
        bodies_->motion(other.link).pose.inverse() * bodies_->motion(own.link).pose;
    const Pose into_own = into_other.inverse();
    for (const int first : own.solids) {
      const Bounds first_m = grown((*this)[{collider, first}].shape.bounds_m(), reach_m);
      const Bounds seen_m = first_m.transformed(into_other);
      if (!seen_m.intersects(other.local_m)) continue;
      for (const int second : other.solids) {
        const Bounds& second_m = (*this)[{other.collider, second}].shape.bounds_m();
        if (seen_m.intersects(second_m) && first_m.intersects(second_m.transformed(into_own))) {
          pairs.push_back({{collider, first}, {other.collider, second}});
        }
      }
    }
  };
  for (const Leaf& own : index_->entries[collider].leaves) {
    for (const Leaf* other : index_->leaves_within(own.on_site_m, flags_)) {
      const bool counted = other->collider == collider ? other > &own : counts(other->collider);
      if (counted && !bodies_->are_joined(own.link, other->link)) pair_up(own, *other);
    }
  }
  std::ranges::sort(pairs);
  return pairs;
}

std::optional<Clearance> Colliders::clearance(const Convex& shape, const Pose& pose,
                                              double within_m, const Filter& counts) const {
  // The gap between two boxes cannot overstate that of their shapes, so the nearest are tried
  // first.
  const Bounds bounds_m = shape.bounds_m().transformed(pose);
  std::vector<std::pair<double, SolidId>> candidates;
  for (const Leaf* leaf : index_->leaves_within(grown(bounds_m, within_m), flags_)) {
    if (!counts(leaf->collider)) continue;
    const Bounds seen_m =
        shape.bounds_m().transformed(bodies_->motion(leaf->link).pose.inverse() * pose);
    for (const int index : leaf->solids) {
      const SolidId id{leaf->collider, index};
      candidates.emplace_back(seen_m.exteriorDistance((*this)[id].shape.bounds_m()), id);
    }
  }
  std::ranges::sort(candidates);

  std::optional<Clearance> least;
  for (const auto& [at_least_m, id] : candidates) {
    if (at_least_m >= within_m) break;
    const Solid& other = (*this)[id];
    const Touch touch = closest_touch(other.shape, bodies_->motion(other.link).pose, shape, pose);
    if (-touch.depth_m >= within_m) continue;
    within_m = std::max(0.0, -touch.depth_m);
    least = {within_m, id, touch.point_m, touch.normal};
  }
  return least;
}

std::optional<Clearance> Colliders::clearance(ColliderId collider, double within_m,
                                              const Filter& counts) const {
  const Filter others = [&](ColliderId other) { return other != collider && counts(other); };
  std::optional<Clearance> least;
  for (const Leaf& leaf : index_->entries[collider].leaves) {
    if (std::ranges::none_of(index_->leaves_within(grown(leaf.on_site_m, within_m), flags_), others,
                             &Leaf::collider)) {
      continue;
    }
    for (const int index : leaf.solids) {
      const std::optional<Clearance> found = clearance(
          (*this)[{collider, index}].shape, bodies_->motion(leaf.link).pose, within_m, others);
      if (!found) continue;
      least = found;
      within_m = found->gap_m;
    }
  }
  return least;
}

}  // namespace berm
