#pragma once

#include <array>
#include <optional>

#include "render/machines/undercarriage.h"
#include "render/solids/workshop.h"
#include "sim/frame/frame.h"
#include "sim/frame/scene.h"

namespace berm {

/// The excavator of a scene, made from its dimensions and posed from each frame.
class ExcavatorFigure {
 public:
  ExcavatorFigure(const Scene& scene, Workshop& workshop);

  /// From inside the cab, its glass is left out, and all of the operator but legs and forearms.
  void update(const Frame& frame, const Vec3& eye_m, bool boom_in_left_hand);

 private:
  struct Ram {
    Part barrel;
    Part rod;
  };

  /// A control, and the channels that push it forward and to the right.
  struct Lever {
    Part part;
    Vec3 pivot_m;
    std::optional<std::size_t> forward;
    std::optional<std::size_t> right;
    Vec2 full_rad;  ///< Its tilt each way when the channel reads 1.
  };

  Ram make_ram(Workshop& workshop, const CylinderShape& cylinder) const;
  void add_levers(const Scene& scene, Workshop& workshop);
  void run_tracks(const ExcavatorPose& pose);
  void hang_hoses(const ExcavatorPose& pose);

  ExcavatorShape shape_;
  Model blank_;
  TrackChain chain_;
  Part undercarriage_;
  Part house_;
  Part interior_;
  Part operator_;
  Part legs_;
  std::array<Part, 2> forearms_;
  Part glass_;
  Part boom_;
  Part stick_;
  Part bucket_;
  Part idler_;
  Part link_;
  Part hoses_;
  Ram boom_ram_;
  Ram stick_ram_;
  Ram bucket_ram_;
  std::array<Part, 2> tracks_;
  std::array<std::optional<double>, 2> track_run_m_;
  std::vector<Lever> levers_;  ///< The left and right joysticks first.
};

}  // namespace berm
