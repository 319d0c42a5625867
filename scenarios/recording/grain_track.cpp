#include "scenarios/recording/grain_track.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

namespace berm {
namespace {

constexpr float position_unit_m = 0.002F;
constexpr float radius_unit_m = 0.0001F;
constexpr float presence_unit = 1.0F / 64;

// A grain that the last sample also had costs a code and three errors, and most of them are 0.
namespace grain_column {
enum : std::size_t { count, code, x, y, z, changes, first_at, first_state, end = first_state + 4 };
}

std::int32_t in_units(float value, float unit) {
  return static_cast<std::int32_t>(std::lrint(value * (1 / unit)));
}

std::array<std::int32_t*, 4> state_of(KeptGrain& grain) {
  return {&grain.radius, &grain.mass_g, &grain.soil, &grain.presence};
}

bool same_state(const KeptGrain& a, const KeptGrain& b) {
  return ((a.radius ^ b.radius) | (a.mass_g ^ b.mass_g) | (a.soil ^ b.soil) |
          (a.presence ^ b.presence)) == 0;
}

/// Walks a sample in step with rising ids.
class Follower {
 public:
  explicit Follower(const GrainSample& sample) : at_(sample.begin()), end_(sample.end()) {}

  const KeptGrain* find(std::uint32_t id) {
    while (at_ != end_ && at_->id < id) ++at_;
    return at_ != end_ && at_->id == id ? &*at_ : nullptr;
  }

 private:
  GrainSample::const_iterator at_;
  GrainSample::const_iterator end_;
};

/// Leaves in `order` each grain's id, less the least, above its index, rising. A radix sort is
/// several times quicker here than std::sort, which would be most of the cost of recording.
void order_by_id(const std::vector<Grain>& grains, std::vector<std::uint64_t>& order,
                 std::vector<std::uint64_t>& scratch) {
  constexpr unsigned digit_bits = 8;
  constexpr unsigned digits = 1U << digit_bits;
  const std::size_t count = grains.size();
  order.resize(count);
  scratch.resize(count);
  std::uint32_t least = std::numeric_limits<std::uint32_t>::max();
  for (const Grain& grain : grains) least = std::min(least, grain.id);
  std::uint64_t varying = 0;
  for (std::size_t i = 0; i < count; ++i) {
    varying |= order[i] = std::uint64_t{grains[i].id - least} << 32U | i;
  }
  for (unsigned shift = 32; shift < 64 && varying >> shift != 0; shift += digit_bits) {
    const std::uint64_t* keys = order.data();
    std::uint64_t* sorted = scratch.data();
    std::array<std::uint32_t, digits> starts{};
    for (std::size_t i = 0; i < count; ++i) ++starts[(keys[i] >> shift) % digits];
    std::exclusive_scan(starts.begin(), starts.end(), starts.begin(), 0U);
    for (std::size_t i = 0; i < count; ++i) sorted[starts[(keys[i] >> shift) % digits]++] = keys[i];
    order.swap(scratch);
  }
}

/// For a grain that is new, or whose state has changed.
void put_news(ColumnWriter& out, KeptGrain grain, const KeptGrain* was,
              const KeptGrain& neighbour) {
  for (std::size_t axis = 0; axis < 3 && was == nullptr; ++axis) {
    out.put(grain_column::first_at, std::int64_t{grain.at[axis]} - neighbour.at[axis]);
  }
  KeptGrain basis = was != nullptr ? *was : neighbour;
  for (std::size_t i = 0; i < 4; ++i) {
    out.put(was != nullptr ? grain_column::changes : grain_column::first_state + i,
            std::int64_t{*state_of(grain)[i]} - *state_of(basis)[i]);
  }
}

KeptGrain get_grain(ColumnReader& in, Follower& last, const KeptGrain& neighbour) {
  const std::int64_t code = in.get(grain_column::code);
  const auto id = static_cast<std::uint32_t>(neighbour.id + code / 2);
  const KeptGrain* was = last.find(id);
  KeptGrain grain = was != nullptr ? *was : neighbour;
  grain.id = id;
  const auto add = [](std::int32_t& to, std::int64_t more) {
    to = static_cast<std::int32_t>(to + more);
  };
  for (std::size_t axis = 0; axis < 3; ++axis) {
    if (was == nullptr) {
      grain.moved[axis] = 0;
      add(grain.at[axis], in.get(grain_column::first_at));
    } else {
      add(grain.moved[axis], in.get(grain_column::x + axis));
      add(grain.at[axis], grain.moved[axis]);
    }
  }
  for (std::size_t i = 0; i < 4 && code % 2 != 0; ++i) {
    add(*state_of(grain)[i],
        in.get(was != nullptr ? grain_column::changes : grain_column::first_state + i));
  }
  return grain;
}

Vec3f in_metres(const std::array<std::int32_t, 3>& units) {
  return Eigen::Vector3i(units.data()).cast<float>() * position_unit_m;
}

}  // namespace

GrainTrackWriter::GrainTrackWriter() : columns_(grain_column::end) {}

[[gnu::flatten]] void GrainTrackWriter::add(const std::vector<Grain>& grains) {
  order_by_id(grains, order_, scratch_);
  columns_.put(grain_column::count, std::ssize(grains));
  const std::size_t count = grains.size();
  next_.resize(count);
  ColumnWriter::Pen codes(columns_, grain_column::code, count);
  ColumnWriter::Pen x(columns_, grain_column::x, count);
  ColumnWriter::Pen y(columns_, grain_column::y, count);
  ColumnWriter::Pen z(columns_, grain_column::z, count);
  Follower last(last_);
  const KeptGrain none;
  const KeptGrain* neighbour = &none;
  const Grain* unordered = grains.data();
  const std::uint64_t* key = order_.data();
  for (KeptGrain& kept : next_) {
    const Grain& grain = unordered[static_cast<std::uint32_t>(*key++)];
    kept = {
        .id = grain.id,
        .at = {in_units(grain.at_m.x(), position_unit_m), in_units(grain.at_m.y(), position_unit_m),
               in_units(grain.at_m.z(), position_unit_m)},
        .radius = in_units(grain.radius_m, radius_unit_m),
        .mass_g = grain.mass_g,
        .soil = grain.soil,
        .presence = in_units(grain.presence, presence_unit)};
    const KeptGrain* was = last.find(grain.id);
    const bool changed = was == nullptr || !same_state(kept, *was);
    if (was != nullptr) {
      const auto error = [&](std::size_t axis) {
        kept.moved[axis] = kept.at[axis] - was->at[axis];
        return std::int64_t{kept.moved[axis]} - was->moved[axis];
      };
      const std::array errors{error(0), error(1), error(2)};
      x.put(errors[0]);
      y.put(errors[1]);
      z.put(errors[2]);
    }
    codes.put(2 * (std::int64_t{kept.id} - neighbour->id) + (changed ? 1 : 0));
    if (changed) put_news(columns_, kept, was, *neighbour);
    neighbour = &kept;
  }
  last_.swap(next_);
}

std::string GrainTrackWriter::take() {
  last_.clear();
  return columns_.take();
}

std::vector<GrainSample> read_grain_track(std::string_view bytes, std::size_t samples, int soils) {
  ColumnReader in(bytes, grain_column::end);
  std::vector<GrainSample> track(samples);
  const GrainSample none;
  for (std::size_t index = 0; index < samples; ++index) {
    Follower last(index == 0 ? none : track[index - 1]);
    KeptGrain grain;
    for (int left = in.get_index(grain_column::count, std::ssize(bytes)); left > 0; --left) {
      grain = get_grain(in, last, grain);
      if (grain.soil < 0 || grain.soil >= soils) damaged("a grain is of no soil");
      track[index].push_back(grain);
    }
  }
  return track;
}

std::vector<Grain> grains_between(const GrainSample& before, const GrainSample& after, double share,
                                  double apart_s) {
  std::vector<Grain> grains;
  grains.reserve(before.size());
  Follower later(after);
  const auto part = static_cast<float>(share);
  for (const KeptGrain& from : before) {
    const KeptGrain* found = later.find(from.id);
    const KeptGrain& to = found != nullptr ? *found : from;
    grains.push_back({.id = from.id,
                      .at_m = in_metres(from.at) + part * (in_metres(to.at) - in_metres(from.at)),
                      .velocity_m_s = in_metres(to.moved) / static_cast<float>(apart_s),
                      .radius_m = static_cast<float>(from.radius) * radius_unit_m,
                      .mass_g = from.mass_g,
                      .soil = static_cast<SoilId>(from.soil),
                      .presence = static_cast<float>(std::lerp(from.presence, to.presence, share)) *
                                  presence_unit});
  }
  return grains;
}

}  // namespace berm
