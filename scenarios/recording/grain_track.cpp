#include "scenarios/recording/grain_track.h"

#include <algorithm>
#include <bit>
#include <cmath>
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

KeptGrain in_units(const Grain& grain) {
  return {
      .id = grain.id,
      .at = {in_units(grain.at_m.x(), position_unit_m), in_units(grain.at_m.y(), position_unit_m),
             in_units(grain.at_m.z(), position_unit_m)},
      .radius = in_units(grain.radius_m, radius_unit_m),
      .mass_g = grain.mass_g,
      .soil = grain.soil,
      .presence = in_units(grain.presence, presence_unit)};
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

/// Brings `kept` up to date for a grain that is new, or whose state has changed.
[[gnu::noinline, gnu::flatten]] void put_news(ColumnWriter& out, const Grain& grain, bool known,
                                              KeptGrain& kept, const KeptGrain& neighbour) {
  KeptGrain now = in_units(grain);
  KeptGrain basis = known ? kept : neighbour;
  if (known) now.moved = kept.moved;
  for (std::size_t axis = 0; axis < 3 && !known; ++axis) {
    out.put(grain_column::first_at, std::int64_t{now.at[axis]} - basis.at[axis]);
  }
  for (std::size_t i = 0; i < 4; ++i) {
    out.put(known ? grain_column::changes : grain_column::first_state + i,
            std::int64_t{*state_of(now)[i]} - *state_of(basis)[i]);
  }
  kept = now;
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

void GrainTrackWriter::file(const std::vector<Grain>& grains) {
  // Where in pages_ a number is likely to be.
  std::array<std::uint32_t, 1024> hints{};
  for (std::uint32_t at = 0; const Page& page : pages_) hints[page.number % hints.size()] = at++;
  for (std::uint32_t index = 0; const Grain& grain : grains) {
    const std::uint32_t number = grain.id / Page::ids;
    std::uint32_t& hint = hints[number % hints.size()];
    if (hint >= pages_.size() || pages_[hint].number != number) [[unlikely]] {
      auto place = std::ranges::lower_bound(pages_, number, {}, &Page::number);
      if (place == pages_.end() || place->number != number)
        place = pages_.insert(place, {.number = number});
      hint = static_cast<std::uint32_t>(place - pages_.begin());
    }
    pages_[hint].has |= 1U << grain.id % Page::ids;
    pages_[hint].indices[grain.id % Page::ids] = index++;
  }
  std::erase_if(pages_, [](const Page& page) { return page.has == 0; });
}

[[gnu::flatten]] void GrainTrackWriter::add(const std::vector<Grain>& grains) {
  file(grains);
  const std::size_t count = grains.size();
  columns_.put(grain_column::count, std::ssize(grains));
  ColumnWriter::Pen codes(columns_, grain_column::code, count);
  ColumnWriter::Pen x(columns_, grain_column::x, count);
  ColumnWriter::Pen y(columns_, grain_column::y, count);
  ColumnWriter::Pen z(columns_, grain_column::z, count);
  const KeptGrain none;
  const KeptGrain* neighbour = &none;
  const Grain* unordered = grains.data();
  for (Page& page : pages_) {
    const Page& next = &page == &pages_.back() ? page : (&page)[1];
    const std::uint32_t had = std::exchange(page.had, page.has);
    for (std::uint32_t left = std::exchange(page.has, 0); left != 0; left &= left - 1) {
      const int slot = std::countr_zero(left);
      // The steps since the last sample have pushed all this out of the cache.
      __builtin_prefetch(&(*next.kept)[slot]);
      __builtin_prefetch(&unordered[std::min<std::size_t>(next.indices[slot], count - 1)]);
      const KeptGrain now = in_units(unordered[page.indices[slot]]);
      KeptGrain& kept = (*page.kept)[slot];
      const bool known = (had >> slot & 1U) != 0;
      const bool changed = !known || !same_state(now, kept);
      codes.put(2 * (std::int64_t{now.id} - neighbour->id) + (changed ? 1 : 0));
      if (known) {
        const auto error = [&](std::size_t axis) {
          const std::int32_t moved = now.at[axis] - std::exchange(kept.at[axis], now.at[axis]);
          return std::int64_t{moved} - std::exchange(kept.moved[axis], moved);
        };
        x.put(error(0));
        y.put(error(1));
        z.put(error(2));
      }
      if (changed) put_news(columns_, unordered[page.indices[slot]], known, kept, *neighbour);
      neighbour = &kept;
    }
  }
}

std::string GrainTrackWriter::take() {
  for (Page& page : pages_) page.had = 0;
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
