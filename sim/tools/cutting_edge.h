#pragma once

#include <span>
#include <vector>

#include "sim/bodies/bodies.h"
#include "sim/exchange/grain_mill.h"
#include "sim/grains/grain_frame.h"
#include "sim/grains/wall_contact.h"
#include "sim/tools/breakout.h"
#include "sim/tools/wedge_contact.h"

namespace berm {

/// The cutting of a tool. Each strip of the edge is resisted by its weakest failure wedge and by
/// the ground under its teeth; as it gains ground, that wedge turns into grains. The edge
/// also has to slide the pile that lies beyond the wedge.
class CuttingEdge {
 public:
  CuttingEdge(ToolShape shape, Link link, Ground& ground);

  /// Before the bodies step.
  WedgeContact constrain(Bodies& bodies);
  /// After it. Returns the mass of bank that was cut.
  Grams cut(const Bodies& bodies, const Sweep& sweep, GrainMill& mill);
  /// For a tool that starts in the ground: loosens what lies on its first plate.
  Grams bed_in(const Pose& pose, GrainMill& mill);
  /// After the grains step: weighs those that lie on the wedge.
  void weigh_surcharge(const GrainSet& grains, const Pose& pose);
  /// And from the grains' contacts with the ground, finds how hard that holds the pile back.
  void measure_drag(const GrainSet& grains, std::span<const WallContact* const> on_ground,
                    const Pose& pose);

  [[nodiscard]] const ToolShape& shape() const { return shape_; }
  [[nodiscard]] const Vec3& force_n() const { return force_n_; }
  [[nodiscard]] double surcharge_pa() const { return surcharge_pa_; }
  /// How far ahead of the edge the ground has been broken in this pass; 0 outside a pass.
  [[nodiscard]] double wedge_m() const;

  template <class Archive>
  void serialize(Archive& archive) {
    archive(strips_, former_, surcharge_pa_, drag_n_, force_n_);
  }

 private:
  /// The failure plane that a strip last left in the ground.
  struct Front {
    Vec3 foot_m = Vec3::Zero();
    Vec3 inward = Vec3::Zero();
    double run_m = 0;

    template <class Archive>
    void serialize(Archive& archive) {
      archive(foot_m, inward, run_m);
    }
  };

  struct Strip {
    double across_m = 0;
    std::optional<Front> front{};
    double driving = 0;  ///< The share of its resistance that it meets, smoothed.

    // Within one step.
    Breakout breakout{};
    std::optional<ConstraintId> wedge_row{};
    double most_n = 0;  ///< Of that row.
    bool gained = false;

    template <class Archive>
    void serialize(Archive& archive) {
      archive(front, driving);
    }
  };

  /// Returns whether it is against its wedge, of whose resistance it meets a share.
  bool constrain_strip(Bodies& bodies, Strip& strip, const EdgeLine& edge, double share);
  [[nodiscard]] double curling_share(const EdgeLine& edge, const Vec3& pin_m,
                                     const Vec3& wedges_n) const;
  ConstraintId resist(Bodies& bodies, const Vec3& point_m, const Vec3& most_n, double gap_m = 0);
  [[nodiscard]] const Strip& strip_at(double across_m) const;
  Grams loosen(Cell cell, double z_m, const EdgeLine& edge, GrainMill& mill);

  ToolShape shape_;
  Link link_;
  Ground* ground_;
  std::vector<Strip> strips_;
  FormerGround former_;
  double surcharge_pa_ = 0;
  double drag_n_ = 0;
  Vec3 force_n_ = Vec3::Zero();
  // Within one step.
  std::vector<std::pair<ConstraintId, Vec3>> rows_;
  Vec3 pushed_n_ = Vec3::Zero();
};

}  // namespace berm
