// Moves four-float records between arrays and vectors. Highway includes this once for each target.
#if defined(BERM_GRAINS_RECORDS_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef BERM_GRAINS_RECORDS_INL
#undef BERM_GRAINS_RECORDS_INL
#else
#define BERM_GRAINS_RECORDS_INL
#endif

#include <hwy/highway.h>

#include "sim/grains/kernels.h"

HWY_BEFORE_NAMESPACE();
namespace berm::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

using FloatTag = hn::CappedTag<float, widest_vector>;
using Floats = hn::Vec<FloatTag>;
constexpr FloatTag floats;
constexpr std::size_t lane_count = hn::MaxLanes(FloatTag());

HWY_INLINE Floats splat(float value) { return hn::Set(floats, value); }

/// A 3-vector in each lane.
struct Triples {
  Floats x, y, z;
};

HWY_INLINE Triples add(const Triples& a, const Triples& b) {
  return {a.x + b.x, a.y + b.y, a.z + b.z};
}
HWY_INLINE Triples subtract(const Triples& a, const Triples& b) {
  return {a.x - b.x, a.y - b.y, a.z - b.z};
}
HWY_INLINE Triples scale(const Triples& a, Floats by) { return {a.x * by, a.y * by, a.z * by}; }
HWY_INLINE Floats dot(const Triples& a, const Triples& b) {
  return a.x * b.x + a.y * b.y + a.z * b.z;
}

/// A Record in each lane.
struct Records {
  Triples xyz;
  Floats w;
};

#if HWY_TARGET == HWY_SCALAR

HWY_INLINE Records load_records(const float* array, const std::uint32_t* indices) {
  const float* record = array + std::size_t{4} * *indices;
  return {{splat(record[0]), splat(record[1]), splat(record[2])}, splat(record[3])};
}

HWY_INLINE void store_records(const Records& records, float* array, const std::uint32_t* indices) {
  float* record = array + std::size_t{4} * *indices;
  for (const Floats value : {records.xyz.x, records.xyz.y, records.xyz.z, records.w}) {
    *record++ = hn::GetLane(value);
  }
}

#else

/// Every fourth of the indexed records, side by side in one vector.
template <class Tag>
HWY_INLINE hn::Vec<Tag> load_row(Tag tag, const float* array, const std::uint32_t* indices) {
  if constexpr (hn::MaxLanes(Tag()) == 4) {
    return hn::Load(tag, array + std::size_t{4} * *indices);
  } else {
    const hn::Half<Tag> half;
    return hn::Combine(tag, load_row(half, array, indices + hn::MaxLanes(half)),
                       load_row(half, array, indices));
  }
}

template <class Tag>
HWY_INLINE void store_row(Tag tag, hn::Vec<Tag> row, float* array, const std::uint32_t* indices) {
  if constexpr (hn::MaxLanes(Tag()) == 4) {
    hn::Store(row, tag, array + std::size_t{4} * *indices);
  } else {
    const hn::Half<Tag> half;
    store_row(half, hn::LowerHalf(half, row), array, indices);
    store_row(half, hn::UpperHalf(half, row), array, indices + hn::MaxLanes(half));
  }
}

/// Transposes each 4 x 4 block.
HWY_INLINE Records transpose(Floats a, Floats b, Floats c, Floats d) {
  const Floats ac_low = hn::InterleaveLower(floats, a, c);
  const Floats ac_high = hn::InterleaveUpper(floats, a, c);
  const Floats bd_low = hn::InterleaveLower(floats, b, d);
  const Floats bd_high = hn::InterleaveUpper(floats, b, d);
  return {{hn::InterleaveLower(floats, ac_low, bd_low), hn::InterleaveUpper(floats, ac_low, bd_low),
           hn::InterleaveLower(floats, ac_high, bd_high)},
          hn::InterleaveUpper(floats, ac_high, bd_high)};
}

HWY_INLINE Records load_records(const float* array, const std::uint32_t* indices) {
  return transpose(load_row(floats, array, indices), load_row(floats, array, indices + 1),
                   load_row(floats, array, indices + 2), load_row(floats, array, indices + 3));
}

HWY_INLINE void store_records(const Records& records, float* array, const std::uint32_t* indices) {
  const Records rows = transpose(records.xyz.x, records.xyz.y, records.xyz.z, records.w);
  store_row(floats, rows.xyz.x, array, indices);
  store_row(floats, rows.xyz.y, array, indices + 1);
  store_row(floats, rows.xyz.z, array, indices + 2);
  store_row(floats, rows.w, array, indices + 3);
}

#endif

}  // namespace berm::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
