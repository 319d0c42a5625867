#include "sim/grains/grain_frame.h"

#include "sim/grains/targets.h"
#define HWY_TARGET_INCLUDE "sim/grains/grain_frame.cpp"
#include <hwy/foreach_target.h>

#include "sim/grains/spheres-inl.h"

HWY_BEFORE_NAMESPACE();
namespace berm::HWY_NAMESPACE {

constexpr float least_reach_in_radii = 1.5F;

HWY_INLINE Triples mapped(const Eigen::Matrix4f& matrix, const Triples& point) {
  const auto row = [&](int axis) HWY_ATTR {
    return splat(matrix(axis, 0)) * point.x + splat(matrix(axis, 1)) * point.y +
           splat(matrix(axis, 2)) * point.z + splat(matrix(axis, 3));
  };
  return {row(0), row(1), row(2)};
}

/// The first Records of a range, and its last again if they run out.
HWY_INLINE Records load_run(const Record* array, GrainRange range) {
  std::array<Offset, lane_count> at{};
  const Offset last = offset_of(range.end - 1 - range.begin);
  if (HWY_LIKELY(last >= offset_of(lane_count - 1))) {
#pragma GCC unroll 16
    for (std::size_t lane = 0; lane < lane_count; ++lane) at[lane] = offset_of(lane);
    return load_records(array + range.begin, at.data());
  }
  for (std::size_t lane = 0; lane < lane_count; ++lane) at[lane] = std::min(offset_of(lane), last);
  return load_records(array + range.begin, at.data());
}

/// Without `speeds`, a sphere reaches as far as its radius.
void localise(const Eigen::Matrix4f& to_local, const Eigen::Matrix4f& to_velocity,
              const Record* places, const Record* speeds, GrainRange batch, Spheres& spheres) {
  spheres.first_grain = batch.begin;
  spheres.count = batch.end - batch.begin;
  const Floats far = splat(std::numeric_limits<float>::max());
  Triples low{far, far, far};
  Triples high = scale(low, splat(-1));
  Floats most_reach = hn::Zero(floats);
  for (std::uint32_t first = 0; first < batch.end - batch.begin; first += lane_count) {
    const GrainRange rest{batch.begin + first, batch.end};
    const Records place = load_run(places, rest);
    const Triples local = mapped(to_local, place.xyz);
    Floats reach = place.w;
    if (speeds != nullptr) {
      const Triples closing = subtract(load_run(speeds, rest).xyz, mapped(to_velocity, local));
      reach = splat(least_reach_in_radii) * place.w +
              hn::Sqrt(dot(closing, closing)) * splat(static_cast<float>(step_s));
    }
    hn::Store(local.x, floats, &spheres.x_m[first]);
    hn::Store(local.y, floats, &spheres.y_m[first]);
    hn::Store(local.z, floats, &spheres.z_m[first]);
    hn::Store(reach, floats, &spheres.reach_m[first]);
    low = {hn::Min(low.x, local.x), hn::Min(low.y, local.y), hn::Min(low.z, local.z)};
    high = {hn::Max(high.x, local.x), hn::Max(high.y, local.y), hn::Max(high.z, local.z)};
    most_reach = hn::Max(most_reach, reach);
  }
  const auto least = [](Floats values)
                         HWY_ATTR { return hn::GetLane(hn::MinOfLanes(floats, values)); };
  const auto most = [](Floats values)
                        HWY_ATTR { return hn::GetLane(hn::MaxOfLanes(floats, values)); };
  spheres.centres_m.min() = Vec3f(least(low.x), least(low.y), least(low.z));
  spheres.centres_m.max() = Vec3f(most(high.x), most(high.y), most(high.z));
  spheres.most_reach_m = most(most_reach);
}

}  // namespace berm::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace berm {

HWY_EXPORT(localise);

Spheres GrainFrame::reaching(const GrainSet& grains, GrainRange batch) const {
  Spheres spheres;
  HWY_DYNAMIC_DISPATCH(localise)
  (to_start_, velocity_, grains.places.data(), grains.speeds.data(), batch, spheres);
  return spheres;
}

Spheres GrainFrame::at_start(const Record* places, GrainRange batch) const {
  Spheres spheres;
  HWY_DYNAMIC_DISPATCH(localise)(to_start_, velocity_, places, nullptr, batch, spheres);
  return spheres;
}

Spheres GrainFrame::at_end(const Record* places, GrainRange batch) const {
  Spheres spheres;
  HWY_DYNAMIC_DISPATCH(localise)(to_end_, velocity_, places, nullptr, batch, spheres);
  return spheres;
}

}  // namespace berm
#endif
