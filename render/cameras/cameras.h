#pragma once

#include <string>
#include <string_view>
#include <vector>

#include <optional>
#include "render/cameras/camera.h"
#include "sim/frame/frame.h"
#include "sim/frame/scene.h"

namespace berm {

/// How the user has moved a camera from where it starts. `orbit`, `bucket` and `top` circle what
/// they look at; the others turn where they stand.
struct Steering {
  double yaw_deg = 0;        ///< Positive turns the view to the left.
  double pitch_deg = 0;      ///< Positive tilts it up. It stops short of upright.
  double zoom = 1;           ///< Above 1 comes nearer, or narrows the lens.
  Vec2 lean = Vec2::Zero();  ///< In the cab, shares of the room forward and to the left.
};

/// The built-in cameras, which follow the frame's seat (`cab` needs one, and `bucket` a tool on its
/// machine), and then the scene's own.
std::vector<std::string> camera_names(const Scene& scene, const Frame& frame);

/// Throws InputError if the name is not among camera_names.
Camera aim_camera(const Scene& scene, const Frame& frame, std::string_view name,
                  const Steering& steering = {});

/// Where a witness would stand: beside the machine and above it, with its tool and the
/// ground round both in view.
Camera camera_on_incident(const Scene& scene, const Frame& frame);

/// That of the seat's machine, if it has one.
std::optional<Camera> rear_camera(const Scene& scene, const Frame& frame);

}  // namespace berm
