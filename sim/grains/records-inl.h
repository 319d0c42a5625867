// Moves four-float records between arrays and vectors. Highway includes this once for each target.
#if defined(BERM_GRAINS_RECORDS_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef BERM_GRAINS_RECORDS_INL
#undef BERM_GRAINS_RECORDS_INL
#else
#define BERM_GRAINS_RECORDS_INL
#endif

#include <hwy/highway.h>

#include <bit>

#include "sim/grains/grain_set.h"

HWY_BEFORE_NAMESPACE();
namespace berm::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

using FloatTag = hn::CappedTag<float, widest_vector>;
using Floats = hn::Vec<FloatTag>;
using Mask = hn::Mask<FloatTag>;
constexpr FloatTag floats;
constexpr hn::Rebind<std::uint32_t, FloatTag> indices;
constexpr std::size_t lane_count = hn::MaxLanes(FloatTag());

HWY_INLINE Floats splat(float value) { return hn::Set(floats, value); }

/// A bit for each lane, the first lowest.
template <class Tag>
HWY_INLINE std::uint32_t bits_of(Tag tag, hn::Mask<Tag> mask) {
  static_assert(std::endian::native == std::endian::little);
  std::uint64_t bits = 0;
  hn::StoreMaskBits(tag, mask, reinterpret_cast<std::uint8_t*>(&bits));
  return static_cast<std::uint32_t>(bits);
}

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

/// As many Records as there are lanes, still as they lie in memory: four vectors of whole Records.
/// Sums and differences need no transposing.
struct Rows {
  Floats a, b, c, d;
};

HWY_INLINE Rows subtract(const Rows& p, const Rows& q) {
  return {p.a - q.a, p.b - q.b, p.c - q.c, p.d - q.d};
}
HWY_INLINE Rows add(const Rows& p, const Rows& q) {
  return {p.a + q.a, p.b + q.b, p.c + q.c, p.d + q.d};
}

HWY_INLINE const Record& record_at(const Record* array, Offset offset) {
  return *reinterpret_cast<const Record*>(reinterpret_cast<const char*>(array) + offset);
}
HWY_INLINE Record& record_at(Record* array, Offset offset) {
  return *reinterpret_cast<Record*>(reinterpret_cast<char*>(array) + offset);
}

#if HWY_TARGET == HWY_SCALAR

HWY_INLINE Rows load_rows(const Record* array, const Offset* at) {
  const Record& record = record_at(array, *at);
  return {splat(record.x), splat(record.y), splat(record.z), splat(record.w)};
}
HWY_INLINE void store_rows(const Rows& rows, Record* array, const Offset* at) {
  record_at(array, *at) = {hn::GetLane(rows.a), hn::GetLane(rows.b), hn::GetLane(rows.c),
                           hn::GetLane(rows.d)};
}
HWY_INLINE Rows transpose(const Rows& rows) { return rows; }
HWY_INLINE Rows scale_by_w(const Rows& rows, const Rows& by) {
  return {rows.a * by.d, rows.b * by.d, rows.c * by.d, rows.d * by.d};
}

#else

/// Every fourth of the indexed records, side by side in one vector.
template <class Tag>
HWY_INLINE hn::Vec<Tag> load_row(Tag tag, const Record* array, const Offset* at) {
  if constexpr (hn::MaxLanes(Tag()) == 4) {
    return hn::Load(tag, &record_at(array, *at).x);
  } else {
    const hn::Half<Tag> half;
    return hn::Combine(tag, load_row(half, array, at + hn::MaxLanes(half)),
                       load_row(half, array, at));
  }
}

template <class Tag>
HWY_INLINE void store_row(Tag tag, hn::Vec<Tag> row, Record* array, const Offset* at) {
  if constexpr (hn::MaxLanes(Tag()) == 4) {
    hn::Store(row, tag, &record_at(array, *at).x);
  } else {
    const hn::Half<Tag> half;
    store_row(half, hn::LowerHalf(half, row), array, at);
    store_row(half, hn::UpperHalf(half, row), array, at + hn::MaxLanes(half));
  }
}

HWY_INLINE Rows load_rows(const Record* array, const Offset* at) {
  return {load_row(floats, array, at), load_row(floats, array, at + 1),
          load_row(floats, array, at + 2), load_row(floats, array, at + 3)};
}

HWY_INLINE void store_rows(const Rows& rows, Record* array, const Offset* at) {
  store_row(floats, rows.a, array, at);
  store_row(floats, rows.b, array, at + 1);
  store_row(floats, rows.c, array, at + 2);
  store_row(floats, rows.d, array, at + 3);
}

/// Transposes each 4 x 4 block.
HWY_INLINE Rows transpose(const Rows& rows) {
  const Floats ac_low = hn::InterleaveLower(floats, rows.a, rows.c);
  const Floats ac_high = hn::InterleaveUpper(floats, rows.a, rows.c);
  const Floats bd_low = hn::InterleaveLower(floats, rows.b, rows.d);
  const Floats bd_high = hn::InterleaveUpper(floats, rows.b, rows.d);
  return {hn::InterleaveLower(floats, ac_low, bd_low), hn::InterleaveUpper(floats, ac_low, bd_low),
          hn::InterleaveLower(floats, ac_high, bd_high),
          hn::InterleaveUpper(floats, ac_high, bd_high)};
}

/// Multiplies each Record by the `w` of another.
HWY_INLINE Rows scale_by_w(const Rows& rows, const Rows& by) {
  return {rows.a * hn::Broadcast<3>(by.a), rows.b * hn::Broadcast<3>(by.b),
          rows.c * hn::Broadcast<3>(by.c), rows.d * hn::Broadcast<3>(by.d)};
}

#endif

HWY_INLINE Records records_of(const Rows& rows) {
  const Rows columns = transpose(rows);
  return {{columns.a, columns.b, columns.c}, columns.d};
}

/// With a `w` of zero.
HWY_INLINE Rows rows_of(const Triples& xyz) {
  return transpose({xyz.x, xyz.y, xyz.z, hn::Zero(floats)});
}

HWY_INLINE Records load_records(const Record* array, const Offset* at) {
  return records_of(load_rows(array, at));
}

}  // namespace berm::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
