#pragma once

#include "render/core/ground_view.h"
#include "render/props/breaches.h"
#include "render/props/people.h"
#include "render/props/wires.h"
#include "render/solids/workshop.h"
#include "sim/frame/frame.h"

namespace berm {

/// A scene's props and people. Those that a frame gives no pose stand on the ground as it is now,
/// and paint goes with the soil it was on. It keeps a reference to the scene.
class SiteProps {
 public:
  SiteProps(const Scene& scene, Workshop& workshop);

  void update(const Frame& frame, const Vec3& eye_m);

 private:
  void place_pieces(const Frame& frame);
  /// Of each piece.
  [[nodiscard]] std::vector<Pose> poses(const Frame& frame, const GroundView& ground) const;
  void string_wires(const Frame& frame, const GroundView& ground, std::span<const Pose> poses);
  [[nodiscard]] SolidMesh paint_marks(const GroundView& ground) const;

  const Scene& scene_;
  Workshop& workshop_;
  std::vector<PropPiece> pieces_;
  std::vector<Part> parts_;  ///< As the pieces.
  Part wires_;
  Part paint_;
  Breaches breaches_;
  PeopleFigures people_;
  std::vector<Pose> standing_;  ///< Of the pieces that are people.
  std::optional<Surface> placed_on_;
  bool disturbed_ = false;  ///< In the last frame.
};

}  // namespace berm
