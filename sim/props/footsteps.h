#pragma once

#include <array>

#include "sim/frame/frame.h"
#include "sim/ground/ground.h"

namespace berm {

/// Where a walker's feet are. One stays on the ground while the other swings to where the body will
/// be, so neither slides, whatever the speed or the turn. They bear no load.
class Footsteps {
 public:
  /// With both feet under the body.
  void stand(const Pose& body);
  /// One step of time.
  void follow(const Pose& body);

  [[nodiscard]] Feet feet(const Ground& ground) const;

  template <class Archive>
  void serialize(Archive& archive) {
    archive(at_m_, heading_rad_, body_m_, swinging_, swung_, lift_m_);
  }

 private:
  std::array<Vec2, 2> at_m_{Vec2::Zero(), Vec2::Zero()};  ///< Left and right.
  std::array<double, 2> heading_rad_{};
  Vec2 body_m_ = Vec2::Zero();
  int swinging_ = 0;  ///< Or the one that swung last.
  double swung_ = 1;  ///< Share of its swing; 1 when both are down.
  double lift_m_ = 0;
};

}  // namespace berm
