#pragma once

#include <vector>

#include "sim/bodies/bodies.h"
#include "sim/ground/ground.h"
#include "sim/tools/skin.h"

namespace berm {

/// The ground's resistance to being pressed, pushed aside and rubbed by a surface that cannot cut.
class Bearing {
 public:
  Bearing(Skin skin, Link link);

  /// Before the bodies step.
  void constrain(const Ground& ground, Bodies& bodies);
  /// After it.
  void feel(const Bodies& bodies);

  [[nodiscard]] const Skin& skin() const { return skin_; }
  [[nodiscard]] const Vec3& force_n() const { return force_n_; }
  /// Whether any of the skin may be in the ground this step.
  [[nodiscard]] bool near_ground() const { return near_ground_; }

  template <class Archive>
  void serialize(Archive& archive) {
    archive(pressing_n_, force_n_);
  }

 private:
  struct Row {
    ConstraintId id;
    Vec3 direction;
    std::optional<std::size_t> patch;  ///< Whose pressure it is; none for friction.
  };

  void constrain_patch(std::size_t patch, const Motion& motion, const Ground& ground,
                       Bodies& bodies);

  Skin skin_;
  Link link_;
  Eigen::AlignedBox3d bounds_m_;
  std::vector<double> pressing_n_;  ///< By patch, in the last step.
  Vec3 force_n_ = Vec3::Zero();

  // Within one step.
  std::vector<Row> rows_;
  bool near_ground_ = false;
};

/// The lowest of the four cells around a point. Where the grid cannot tell exactly where a cut
/// ends, this gives the tool the benefit of the doubt; on a level floor it is exact.
double lowest_near(const Ground& ground, const Vec2& point_m);

}  // namespace berm
