#include "sim/tools/deep_load.h"

namespace berm {
namespace {

/// The level is found afresh this often, and at once if the felt gravity turns by this many
/// radians.
constexpr int steps_between_looks = 8;
constexpr float most_turn = 0.06F;
/// A jolt that turns it by more than this, or leaves less than this share of the weight, wakes the
/// whole load before it can act on it.
constexpr float jolting_turn = 0.25F;
constexpr double least_weight_share = 0.5;
// Depths below the level, in a grain's radii.
constexpr float pinned_below = 1;
constexpr float hidden_below = 4;
/// Soil is still if at most this share of its grains moves against the bucket by more than this
/// share of a radius in a step.
constexpr double stirring_share = 0.02;
constexpr float stirring_radii = 0.03F;

Vec3f felt_up(const Plating& bucket) {
  return -bucket.reaction().felt_gravity_m_s2().normalized().cast<float>();
}

bool is_thrown(const Plating& bucket) {
  return bucket.reaction().felt_gravity_m_s2().norm() < least_weight_share * bucket.gravity_m_s2();
}

}  // namespace

[[gnu::flatten]] void DeepLoad::carry(GrainSet& grains, const Plating& bucket) {
  if (is_thrown(bucket) || (felt_up(bucket) - up_).norm() > jolting_turn) wake(grains);
  if (sleepers_ == 0) return;
  const GrainFrame frame(bucket.sweep(), grains);
  for (std::size_t grain = 0; grain < grains.size(); ++grain) {
    Record& speed = grains.speeds[grain];
    if (grains.tags[grain].sleeps_in != number_) continue;
    speed =
        Record::of(frame.velocity_at(frame.local_at_start(grains.places[grain].xyz())), speed.w);
  }
}

[[gnu::flatten]] void DeepLoad::watch(GrainSet& grains, const Plating& bucket,
                                      std::span<const std::uint16_t> holders) {
  if (is_thrown(bucket)) return;
  const Vec3f up = felt_up(bucket);
  const bool turned = sleepers_ > 0 && (up - up_).norm() > most_turn;
  if (++steps_unwatched_ < steps_between_looks && !turned) return;
  steps_unwatched_ = 0;
  up_ = up;

  const GrainFrame frame(bucket.sweep(), grains);
  members_.clear();
  for (std::uint32_t grain = 0; grain < grains.size(); ++grain) {
    const std::uint8_t sleeps_in = grains.tags[grain].sleeps_in;
    if (sleeps_in == 0 ? holders[grain] != bucket.owner() : sleeps_in != number_) continue;
    members_.push_back({grain, frame.local_at_end(grains.places[grain].xyz())});
  }
  const float level = level_m(bucket.shell());
  const auto depth_in_radii = [&](const Member& member) {
    return (level - up_.dot(member.at_m)) / grains.places[member.grain].w;
  };

  double deep = 0;
  double stirring = 0;
  for (const Member& member : members_) {
    if (depth_in_radii(member) < pinned_below) continue;
    ++deep;
    const Record& speed = grains.speeds[member.grain];
    if (speed.w <= pinned) continue;
    const float slip_m_s = (speed.xyz() - frame.velocity_at(member.at_m)).norm();
    if (slip_m_s * step_s > stirring_radii * grains.places[member.grain].w) ++stirring;
  }
  const bool may_sleep_deeper = !turned && stirring <= stirring_share * deep;

  sleepers_ = 0;
  for (const Member& member : members_) {
    const float depth = depth_in_radii(member);
    const float wanted = depth >= hidden_below   ? hidden
                         : depth >= pinned_below ? pinned
                                                 : inverse_mass_of(grains.tags[member.grain]);
    float& inverse_mass = grains.speeds[member.grain].w;
    if (may_sleep_deeper || wanted > inverse_mass) inverse_mass = wanted;
    grains.tags[member.grain].sleeps_in = inverse_mass <= pinned ? number_ : 0;
    if (inverse_mass <= pinned) ++sleepers_;
  }
}

void DeepLoad::wake(GrainSet& grains) {
  if (sleepers_ == 0) return;
  for (std::size_t grain = 0; grain < grains.size(); ++grain) {
    if (grains.tags[grain].sleeps_in == number_) grains.wake(grain);
  }
  sleepers_ = 0;
}

// The surface is made of the outermost grain of each column that stands square to the opening.
float DeepLoad::level_m(const Shell& shell) const {
  const Shell::Segment& opening = shell.opening();
  const Vec3f along(opening.along.x(), 0, opening.along.y());
  const Vec3f outward(-opening.inward().x(), 0, -opening.inward().y());
  const Vec3f corner_m(opening.from.x(), -shell.half_width_m(), opening.from.y());
  const float width_m = 2 * shell.half_width_m();
  float level = up_.dot(corner_m) + std::min(0.0F, up_.dot(along) * opening.length_m) +
                std::min(0.0F, up_.y() * width_m);

  const int rows = std::max(1, static_cast<int>(opening.length_m / column_m_));
  const int columns = std::max(1, static_cast<int>(width_m / column_m_));
  const auto index = [](float share, int count) {
    return std::clamp(static_cast<int>(share * static_cast<float>(count)), 0, count - 1);
  };
  struct Outermost {
    float out_m = std::numeric_limits<float>::lowest();
    float up_m = std::numeric_limits<float>::max();
  };
  std::vector<Outermost> surface(static_cast<std::size_t>(rows) * columns);
  for (const Member& member : members_) {
    const Vec3f from_corner_m = member.at_m - corner_m;
    Outermost& top = surface[index(along.dot(from_corner_m) / opening.length_m, rows) * columns +
                             index(from_corner_m.y() / width_m, columns)];
    const float out_m = outward.dot(from_corner_m);
    if (out_m > top.out_m) top = {out_m, up_.dot(member.at_m)};
  }
  for (const Outermost& top : surface) level = std::min(level, top.up_m);
  return level;
}

}  // namespace berm
