#include "sim/exchange/grain_mill.h"

#include <utility>

#include "sim/core/portable_math.h"
#include "sim/core/random.h"

namespace berm {
namespace {

/// Radii vary this much either way, which keeps the grains from packing as a crystal.
constexpr double size_spread = 0.15;
constexpr double coarsest = 4;
/// The share of the budget that one cave-in may take.
constexpr double event_share = 1.0 / 16;
/// A grain stands for a cube of about this side, in diameters.
constexpr double grain_pitch = 0.95;

float present_radius_m(const GrainTag& tag) { return tag.full_radius_m * (1 + growth(tag)) / 2; }

}  // namespace

GrainMill::GrainMill(GrainSet& grains, const Site& site, std::uint64_t seed)
    : grains_(&grains), grain_m_(site.grain_m), seed_(seed) {
  for (const Soil& soil : site.soils) {
    materials_.push_back(calibrate_grains(soil));
    sphere_density_kg_m3_.push_back(soil.loose_density_kg_m3() / materials_.back().packing);
  }
}

Mix GrainMill::grind(const Mix& soil, bool from_bank, const Placer& place, double coarseness) {
  Mix refused;
  for (SoilId kind = 0; kind < max_soils; ++kind) {
    if (soil.by_soil[kind] == 0) continue;
    Grams& waiting = remainder_.by_soil[kind];
    waiting += soil.by_soil[kind];
    while (grains_->size() < budget_) {
      // From half the budget on, a grain's volume rises as the square of the crowding.
      const double crowding = fullness() > 0.5 ? portable::cbrt(square(0.5 / (1 - fullness()))) : 1;
      const std::uint64_t luck = random_bits(seed_, next_id_);
      const double radius_m = grain_m_ / 2 * (1 + size_spread * random_signed(luck, 0)) *
                              std::min(std::max(coarseness, crowding), coarsest);
      const Grams mass = std::max<Grams>(
          1, grams(4 * pi / 3 * radius_m * square(radius_m) * sphere_density_kg_m3_[kind] /
                   (from_bank ? materials_[kind].bulking : 1)));
      if (waiting < mass) break;
      waiting -= mass;
      growing_steps_left_ = growing_steps;
      const Birth birth = place(radius_m, random_bits(luck, 1));
      const GrainTag tag{.id = next_id_++,
                         .mass_g = static_cast<std::int32_t>(mass),
                         .full_radius_m = static_cast<float>(radius_m),
                         .soil = kind,
                         .growing_steps = growing_steps};
      grains_->add(birth.at_m, present_radius_m(tag), birth.velocity_m_s,
                   grip_of(kind, birth.at_m, radius_m, from_bank), tag);
    }
    if (grains_->size() >= budget_) refused.by_soil[kind] = std::exchange(waiting, 0);
  }
  return refused;
}

Grams GrainMill::loosen(Ground& ground, Cell cell, double z_m, const Imprint& imprint,
                        const Shifter& shift, double coarseness) {
  const double top_m = ground.height(cell);
  if (top_m <= z_m) return 0;
  const double cell_m = ground.grid().cell_m;
  const Vec2 centre_m = ground.grid().centre_m(cell);
  const int slices = static_cast<int>(std::ceil((top_m - z_m) / (grain_m_ * coarseness)));
  const double slice_m = (top_m - z_m) / slices;
  double bottom_m = 0;
  const auto place = [&](double radius_m, std::uint64_t luck) {
    const Vec2 offset_m = Vec2(random_signed(luck, 0), random_signed(luck, 1)) * cell_m / 2;
    const double height_m = std::max(bottom_m + slice_m * random_unit(luck, 2), z_m + radius_m / 2);
    const Vec3 at_m = at_height(centre_m + offset_m, height_m);
    return Birth{shift ? shift(at_m, radius_m) : at_m};
  };
  Grams from_bank = 0;
  Mix refused;
  for (int slice = slices - 1; slice >= 0; --slice) {
    bottom_m = z_m + slice * slice_m;
    const Excavated cut = ground.cut_to(cell, bottom_m, imprint);
    if (cut.from_bank == cut.soil.total() && is_void_ &&
        is_void_(at_height(centre_m, bottom_m + slice_m / 2))) {
      voided_ += cut.from_bank;
      continue;
    }
    from_bank += cut.from_bank;
    refused += grind(cut.soil, 2 * cut.from_bank > cut.soil.total(), std::cref(place), coarseness);
  }
  ground.add_loose(cell, refused);
  return from_bank;
}

double GrainMill::coarseness_for(double volume_m3) const {
  const double side_m = portable::cbrt(volume_m3 / (event_share * static_cast<double>(budget_)));
  return std::clamp(side_m / (grain_pitch * grain_m_), 1.0, coarsest);
}

double GrainMill::fullness() const {
  return static_cast<double>(grains_->size()) / static_cast<double>(budget_);
}

void GrainMill::grow() {
  if (growing_steps_left_ == 0) return;
  --growing_steps_left_;
  for (std::size_t grain = 0; grain < grains_->size(); ++grain) {
    GrainTag& tag = grains_->tags[grain];
    if (tag.growing_steps == 0) continue;
    --tag.growing_steps;
    grains_->places[grain].w = present_radius_m(tag);
  }
}

// A clod is the soil that lay in one cube of a skewed lattice through the bank.
Grip GrainMill::grip_of(SoilId soil, const Vec3& at_m, double radius_m, bool from_bank) const {
  const GrainMaterial& material = materials_[soil];
  Grip grip{.friction = static_cast<float>(material.friction)};
  if (!from_bank) return grip;
  const double section_m2 = square(2 * radius_m * grain_pitch);
  grip.stick_n = static_cast<float>(material.stick_pa * section_m2);
  grip.bond_n = grip.stick_n;
  if (material.clod_m < 2 * radius_m) return grip;
  const Eigen::Quaterniond skew(0.8, 0.2, 0.4, 0.4);
  std::uint64_t clod = seed_;
  for (const double along : Vec3(skew * at_m / material.clod_m)) {
    clod = random_bits(clod, std::llround(along));
  }
  constexpr std::uint64_t exact_floats = 1U << 24U;
  grip.clod = static_cast<float>(clod % exact_floats);
  grip.bond_n = static_cast<float>(material.bond_pa * section_m2);
  return grip;
}

}  // namespace berm
