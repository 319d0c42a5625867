#include "scenarios/recording/pose_track.h"

#include <cmath>
#include <utility>

#include <algorithm>
#include "scenarios/recording/format_1/upgrade.h"
#include "scenarios/recording/stored.h"

namespace berm {

template <>
inline constexpr bool stored_apart<Surface> = true;
template <>
inline constexpr bool stored_apart<std::vector<Surface>> = true;
template <>
inline constexpr bool stored_apart<std::vector<Grain>> = true;
template <>
inline constexpr bool stored_apart<decltype(Frame::events)> = true;

BERM_STORED(SlingPose, hook_m, eye_m, length_m)
BERM_STORED(Coat, colour, cover, reach_m, damp, scoured)
BERM_STORED(MachinePose, parts, track_run_m, slings, loads, coats)
BERM_STORED(PropPose, piece, pose)
BERM_STORED(Feet, left, right)
BERM_STORED(Crack, at_m, toe_m, length_m, safety_factor)
BERM_STORED(Frame, step, ground, grains, machines, seat, blades, objects, workers, feet, props,
            cracks, channels, events)

namespace {

/// Blends the real numbers that the two have in common.
void blend(Json& from, const Json& to, double share) {
  if (from.is_number_float() && to.is_number()) {
    from = std::lerp(from.get<double>(), to.get<double>(), share);
  } else if (from.is_array() && to.is_array() && from.size() == to.size()) {
    for (std::size_t i = 0; i < from.size(); ++i) blend(from[i], to[i], share);
  } else if (from.is_object()) {
    for (const auto& field : from.items()) {
      // The cracks of two samples are not the same ones in the same order.
      if (field.key() == "cracks" || !to.contains(field.key())) continue;
      blend(field.value(), to[field.key()], share);
    }
  }
}

}  // namespace

void PoseTrackWriter::add(const Frame& frame) { samples_ += to_bytes(frame); }

std::string PoseTrackWriter::take() {
  constexpr char open_cbor_list = '\x9F';
  constexpr char close_cbor_list = '\xFF';
  return open_cbor_list + std::exchange(samples_, {}) + close_cbor_list;
}

struct PoseTrack::Samples {
  Json list;
};

PoseTrack::PoseTrack(std::string_view bytes, int format) {
  undamaged([&] {
    Json list = parse_bytes(bytes);
    if (format == 1) std::for_each(list.begin(), list.end(), format_1::upgrade_frame);
    samples_ = std::make_shared<Samples>(Samples{std::move(list)});
  });
}

Frame PoseTrack::between(std::size_t before, std::size_t after, double share) const {
  return undamaged([&] {
    Json blended = samples_->list.at(before);
    blend(blended, samples_->list.at(after), share);
    Frame frame;
    decode(blended, frame);
    return frame;
  });
}

}  // namespace berm
