#pragma once

#include "sim/frame/looks/model.h"
#include "vehicles/kinds/excavator/dimensions/excavator_shape.h"

namespace berm {

/// The frames, rollers and swing bearing.
void add_undercarriage(Model& model, const UndercarriageShape& shape);

/// One track's shoes and sprocket, about the middle of that track.
class TrackChain {
 public:
  TrackChain(const UndercarriageShape& shape, const Model& blank);

  /// Once the chain has run so far forward.
  [[nodiscard]] SolidMesh mesh(double run_m) const;

 private:
  [[nodiscard]] Vec2 along_loop(double distance_m) const;

  Outline loop_m_;                   ///< Forward along the top.
  std::vector<double> distances_m_;  ///< To each point of the loop, and last to its first again.
  int shoes_ = 0;
  Circle sprocket_m_;
  SolidMesh shoe_;
  SolidMesh sprocket_;
};

}  // namespace berm
