#include "sim/tools/carry_back.h"

#include <utility>

#include "sim/grains/calibration.h"
#include "sim/grains/grain_frame.h"

namespace berm {
namespace {

/// Of the heaped capacity. However sticky the soil, a larger lump cracks and falls.
constexpr double most_stuck = 0.24;
/// The load tears this much off the lump as it slides out, so a thinner one leaves nothing.
constexpr double scoured_m = 0.12;
/// A blow of steel on steel lasts about this long, so it is sharper than the step that holds it.
constexpr double blow_s = 0.001;
/// Oil changes an acceleration by less than this in a step, so anything more is such a blow.
constexpr double least_blow_m_s2 = 5;
constexpr double level_step_m = 0.005;
constexpr int steps_between_pressings = 8;
/// Soil is pressed in while the cosine between its weight and the way into the shell exceeds this.
constexpr double pressed_in_above = 0.3;
/// The share of a heap that its grains fill.
constexpr double solid_fraction = 0.61;

/// The length of the profile's section at a height along `outward`.
double chord_m(const Shell& shell, const Shell::Vec2f& outward, double height_m) {
  double across_m = 0;
  for (const Shell::Segment& segment : shell.segments()) {
    const double from_m = outward.dot(segment.from) - height_m;
    const double rise = outward.dot(segment.along);
    if ((from_m < 0) == (from_m + rise * segment.length_m < 0)) continue;
    const Shell::Vec2f at_m = segment.from - segment.along * static_cast<float>(from_m / rise);
    across_m += std::copysign(1.0, rise) * outward.unitOrthogonal().dot(at_m);
  }
  return std::abs(across_m);
}

}  // namespace

CarryBack::CarryBack(const Shell& shell, double heaped_m3, const Site& site)
    : outward_(-shell.opening().inward().x(), 0, -shell.opening().inward().y()),
      gravity_m_s2_(site.gravity_m_s2) {
  const Shell::Vec2f outward = -shell.opening().inward();
  for (const Shell::Segment& segment : shell.segments()) {
    bottom_m_ = std::min(bottom_m_, outward.dot(segment.from));
  }
  const double rim_m = outward.dot(shell.opening().from);
  volumes_m3_.push_back(0);
  for (double at_m = bottom_m_ + level_step_m / 2;
       at_m < rim_m && volumes_m3_.back() < most_stuck * heaped_m3; at_m += level_step_m) {
    volumes_m3_.push_back(volumes_m3_.back() +
                          chord_m(shell, outward, at_m) * 2 * shell.half_width_m() * level_step_m);
  }
  for (SoilId id = 0; id < static_cast<SoilId>(site.soils.size()); ++id) {
    const Soil& soil = site.soils[id];
    adhesion_m2_s2_[id] = calibrate_grains(soil).adhesion_pa / soil.loose_density_kg_m3();
    m3_per_g_[id] = 1 / (1000 * soil.loose_density_kg_m3());
    can_adhere_ = can_adhere_ || thickest_m(id, gravity_m_s2_) > level_step_m;
  }
}

// A layer hangs from steel while its weight on each square metre is less than the adhesion.
double CarryBack::thickest_m(SoilId soil, double pull_m_s2) const {
  const double hanging_m = adhesion_m2_s2_[soil] / pull_m_s2 - scoured_m;
  const double deepest_m = level_step_m * static_cast<double>(volumes_m3_.size() - 1);
  if (hanging_m <= 0) return 0;
  return hanging_m * deepest_m / std::sqrt(square(hanging_m) + square(deepest_m));
}

double CarryBack::level_of_m(double volume_m3) const {
  return level_step_m * static_cast<double>(std::ranges::lower_bound(volumes_m3_, volume_m3) -
                                            volumes_m3_.begin());
}

void CarryBack::follow(GrainSet& grains, const Shell& shell, const Sweep& sweep,
                       const Vec3& felt_m_s2) {
  if (!can_adhere_) return;
  const std::size_t before = stuck_.size();
  const double jolt_m_s2 =
      (felt_m_s2 - std::exchange(felt_m_s2_, felt_m_s2)).norm() - least_blow_m_s2;
  if (-outward_.cast<double>().dot(felt_m_s2) < pressed_in_above * felt_m_s2.norm()) {
    steps_upright_ = 0;
    const double pull_m_s2 = felt_m_s2.norm() + std::max(0.0, jolt_m_s2) * step_s / blow_s;
    if (pull_m_s2 > gravity_m_s2_) shed(grains, sweep, pull_m_s2);
  } else if (++steps_upright_ == steps_between_pressings) {
    steps_upright_ = 0;
    take_in(grains, shell, sweep);
  }
  if (stuck_.size() != before) weigh();
}

void CarryBack::take_in(GrainSet& grains, const Shell& shell, const Sweep& sweep) {
  std::array<double, max_soils> below_m{};
  for (SoilId soil = 0; soil < max_soils; ++soil) below_m[soil] = thickest_m(soil, gravity_m_s2_);
  const GrainFrame frame(sweep, grains);
  for (std::size_t grain = 0; grain < grains.size(); ++grain) {
    GrainTag& tag = grains.tags[grain];
    const Vec3f at_m = frame.local_at_start(grains.places[grain].xyz());
    if (height_m(at_m) >= below_m[tag.soil] || floor_m_ >= below_m[tag.soil] ||
        std::abs(at_m.y()) > shell.half_width_m() || !shell.bounds().contains(at_m) ||
        !shell.encloses({at_m.x(), at_m.z()})) {
      continue;
    }
    stuck_.push_back({at_m,
                      grains.grips[grain],
                      {.id = tag.id,
                       .mass_g = std::exchange(tag.mass_g, 0),
                       .full_radius_m = tag.full_radius_m,
                       .soil = tag.soil}});
  }
  grains.drop_emptied();
}

void CarryBack::shed(GrainSet& grains, const Sweep& sweep, double pull_m_s2) {
  const auto falling = std::ranges::stable_partition(stuck_, [&](const Stuck& grain) {
    return std::max(0.0F, height_m(grain.at_m)) < thickest_m(grain.tag.soil, pull_m_s2);
  });
  for (const Stuck& grain : falling) {
    const Vec3 from_m = sweep.from * grain.at_m.cast<double>();
    const Vec3 velocity_m_s = (sweep.to * grain.at_m.cast<double>() - from_m) / step_s;
    grains.add(from_m, grain.tag.full_radius_m, velocity_m_s.cast<float>(), grain.grip, grain.tag);
  }
  stuck_.erase(falling.begin(), falling.end());
}

void CarryBack::weigh() {
  load_ = {};
  loose_m3_ = 0;
  double filled_m3 = 0;
  for (const Stuck& grain : stuck_) {
    load_.add(grain.tag.mass_g, grain.at_m.cast<double>());
    loose_m3_ += grain.tag.mass_g * m3_per_g_[grain.tag.soil];
    const double radius_m = grain.tag.full_radius_m;
    filled_m3 += 4 * pi / 3 * radius_m * square(radius_m) / solid_fraction;
  }
  floor_m_ = static_cast<float>(level_of_m(filled_m3));
}

void CarryBack::find_touches(const Shell& shell, const Spheres& spheres,
                             std::vector<Shell::Touch>& touches) const {
  if (stuck_.empty() || !spheres.may_reach(shell.bounds())) return;
  const auto part = static_cast<std::uint16_t>(shell.segments().size() + 2);
  for (std::uint32_t sphere = 0; sphere < spheres.count; ++sphere) {
    const Vec3f at_m = spheres.centre_m(sphere);
    const float above_m = height_m(at_m) - floor_m_;
    if (above_m > spheres.reach_m[sphere] || !shell.bounds().contains(at_m) ||
        !shell.encloses({at_m.x(), at_m.z()})) {
      continue;
    }
    // Soil that does not stick may be caught in the lump, and is left to lie there.
    if (above_m > 0)
      touches.push_back({static_cast<std::uint16_t>(sphere), part, outward_, above_m});
  }
}

void CarryBack::describe(const Sweep& sweep, std::vector<Grain>& grains) const {
  for (const Stuck& grain : stuck_) {
    grains.push_back({.id = grain.tag.id,
                      .at_m = (sweep.to * grain.at_m.cast<double>()).cast<float>(),
                      .radius_m = grain.tag.full_radius_m,
                      .mass_g = grain.tag.mass_g,
                      .soil = grain.tag.soil});
  }
}

}  // namespace berm
