#pragma once

#include <LinearMath/btTransform.h>

#include "sim/core/geometry.h"

// Between Eigen's types and Bullet's.

namespace berm {

inline btVector3 to_bullet(const Vec3& v) { return {v.x(), v.y(), v.z()}; }
inline btQuaternion to_bullet(const Eigen::Quaterniond& q) { return {q.x(), q.y(), q.z(), q.w()}; }
inline btTransform to_bullet(const Pose& pose) {
  return btTransform({pose(0, 0), pose(0, 1), pose(0, 2), pose(1, 0), pose(1, 1), pose(1, 2),
                      pose(2, 0), pose(2, 1), pose(2, 2)},
                     {pose(0, 3), pose(1, 3), pose(2, 3)});
}
inline Vec3 from_bullet(const btVector3& v) { return {v.x(), v.y(), v.z()}; }

}  // namespace berm
