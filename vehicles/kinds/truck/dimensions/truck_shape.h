#pragma once

#include <array>
#include <cstdint>

#include "sim/frame/machines.h"

namespace berm {

/// Origin at the middle of the bed's floor, x forward.
struct TruckShape {
  Vec3f paint{0.85F, 0.85F, 0.82F};  ///< sRGB.
  ShellShape bed;
  Grid load_grid;  ///< Of the heightfield in the bed, whose bare floor is z = 0.
  Box cab_m;
  Box chassis_m;
  double wheel_radius_m = 0;
  double wheel_width_m = 0;
};

Dimensions dimensions_of(TruckShape shape);
/// Throws InputError if they cannot be drawn.
TruckShape truck_shape(const Dimensions& dimensions);

/// Indices into MachineShape::parts. A wheel has its origin at the hub, and y along the axle.
/// Recordings keep this order.
namespace truck_part {
enum : std::uint8_t { body, first_wheel };
inline constexpr std::array names{"body",
                                  "front_left_wheel",
                                  "front_right_wheel",
                                  "middle_left_wheel",
                                  "middle_right_wheel",
                                  "rear_left_wheel",
                                  "rear_right_wheel"};
}  // namespace truck_part

}  // namespace berm
