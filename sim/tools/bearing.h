#pragma once

#include <vector>

#include "sim/bodies/bodies.h"
#include "sim/ground/ground.h"
#include "sim/tools/skin.h"

namespace berm {

struct PatchCapacity;

/// The ground's resistance to being pressed, pushed aside and rubbed by a surface that cannot cut.
class Bearing {
 public:
  /// A patch of the skin that the ground is against in this step.
  struct Pressed {
    std::size_t patch = 0;
    Vec3 point_m = Vec3::Zero();
    double approach_m_s = 0;
    double most_n = 0;
    double force_n = 0;  ///< After feel().

    /// Whether it was driven on against all that the ground could bear.
    [[nodiscard]] bool has_yielded() const { return force_n > 0.999 * most_n; }
  };

  /// A `belt` runs round the link's y axis, and has grousers.
  Bearing(Skin skin, Link link, std::optional<Belt> belt = {});

  /// Before the bodies step.
  void constrain(const Ground& ground, Bodies& bodies);
  /// After it.
  void feel(const Bodies& bodies);

  [[nodiscard]] const Skin& skin() const { return skin_; }
  [[nodiscard]] const Eigen::AlignedBox3d& bounds_m() const { return bounds_m_; }
  [[nodiscard]] const std::vector<Pressed>& pressed() const { return pressed_; }
  [[nodiscard]] const Vec3& force_n() const { return force_n_; }
  /// Whether any of the skin may be in the ground this step.
  [[nodiscard]] bool near_ground() const { return near_ground_; }

  template <class Archive>
  void serialize(Archive& archive) {
    archive(pressing_n_, force_n_);
    pressing_n_.resize(skin_.size());
  }

 private:
  struct Row {
    ConstraintId id;
    Vec3 direction;
    std::optional<std::size_t> pressed;  ///< Whose pressure it is; none for friction.
  };

  void constrain_patch(const PatchCapacity& capacity, Bodies& bodies);

  Skin skin_;
  Link link_;
  std::optional<Belt> belt_;
  Eigen::AlignedBox3d bounds_m_;
  std::vector<Eigen::AlignedBox3d> patch_bounds_m_;
  std::vector<double> pressing_n_;  ///< By patch, in the last step.
  Vec3 force_n_ = Vec3::Zero();

  // Within one step.
  std::vector<Row> rows_;
  std::vector<Pressed> pressed_;
  bool near_ground_ = false;
};

}  // namespace berm
