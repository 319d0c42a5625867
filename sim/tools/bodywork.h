#pragma once

#include "sim/contact/collisions.h"
#include "sim/core/solver_names.h"
#include "sim/grains/grain_frame.h"
#include "sim/ground/ceilings.h"
#include "sim/tools/bearing.h"
#include "sim/tools/reaction.h"

namespace berm {

/// A convex part of a machine, as soil meets it. Grains land on it, ground never rises into it,
/// and its faces move ground when they push harder than that can resist.
class Bodywork {
 public:
  Bodywork(const Solid& solid, SolidId id, std::uint16_t owner, const Site& site,
           const Bodies& bodies);

  void before_bodies(const Ground& ground, Bodies& bodies);
  /// Adds itself to the ceilings, and to `on_ground` if it pressed on that.
  void after_bodies(const Ground& ground, const Bodies& bodies, Ceilings& ceilings,
                    std::vector<GroundContact>& on_ground);
  /// Once all the ceilings are known.
  void sweep(Ground& ground, const Bodies& bodies, const Ceilings& ceilings, GrainMill& mill) const;

  /// `nearby` is the batch, reaching in the site's frame.
  void find_walls(const GrainSet& grains, const Spheres& nearby,
                  std::vector<WallContact>& walls) const;
  /// Takes the reaction of one of its contacts, after the grains step.
  void feel(const GrainSet& grains, const WallContact& wall);
  void after_grains() { reaction_.finish({}); }

  template <class Archive>
  void serialize(Archive& archive) {
    archive(bearing_, reaction_);
  }

 private:
  SolidId id_;
  Link link_;
  std::optional<Belt> belt_;
  std::uint16_t owner_;
  bool meets_grains_;
  std::vector<Ceilings::Plane> faces_;
  Eigen::AlignedBox3d bounds_m_;
  std::array<float, max_soils> friction_{};
  Bearing bearing_;
  Reaction reaction_;

  // Within one step.
  Sweep sweep_;
  Eigen::AlignedBox3f swept_m_;  ///< On the site.
  float running_m_s_ = 0;        ///< Of its belt.
};

}  // namespace berm
