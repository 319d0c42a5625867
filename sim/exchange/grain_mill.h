#pragma once

#include <functional>

#include "sim/grains/calibration.h"
#include "sim/grains/grain_set.h"
#include "sim/ground/ground.h"

namespace berm {

/// Where a new grain goes.
struct Birth {
  Vec3 at_m = Vec3::Zero();
  Vec3f velocity_m_s = Vec3f::Zero();
};

/// Picks the birth of a grain of a radius. `luck` is a key for random numbers.
using Placer = std::function<Birth(double radius_m, std::uint64_t luck)>;
/// Moves the birthplace of a grain of a radius out of the way of something.
using Shifter = std::function<Vec3(const Vec3& at_m, double radius_m)>;

/// Turns soil into grains. It keeps what is too little for a grain until more of that soil comes.
/// As the grains near their budget, new ones are made coarser.
class GrainMill {
 public:
  /// A grain starts small and grows over this many steps, which makes room for it gently.
  static constexpr std::uint8_t growing_steps = 6;

  GrainMill(GrainSet& grains, const Site& site, std::uint64_t seed);

  /// There is no budget until one is set.
  void set_budget(std::size_t grains) { budget_ = grains; }

  /// Tells where the heightfield's bank is really a buried object. What is cut there was never
  /// soil.
  void set_voids(std::function<bool(const Vec3&)> is_void) { is_void_ = std::move(is_void); }

  /// Returns what could not be taken because the budget is spent. Soil from the bank holds together
  /// in clods. `coarseness` multiplies the diameter.
  [[nodiscard]] Mix grind(const Mix& soil, bool from_bank, const Placer& place,
                          double coarseness = 1);

  /// Cuts a cell down to a height, each slice becoming grains where it lay. Returns the mass that
  /// was bank.
  Grams loosen(Ground& ground, Cell cell, double z_m, const Imprint& imprint,
               const Shifter& shift = {}, double coarseness = 1);

  /// The coarseness at which a volume, made all at once, leaves most of the budget free.
  [[nodiscard]] double coarseness_for(double volume_m3) const;
  /// The share of the budget in use.
  [[nodiscard]] double fullness() const;

  void grow();

  [[nodiscard]] Grams remainder() const { return remainder_.total(); }
  [[nodiscard]] Grams voided() const { return voided_; }

  template <class Archive>
  void serialize(Archive& archive) {
    archive(remainder_, voided_, next_id_, growing_steps_left_);
  }

 private:
  [[nodiscard]] Grip grip_of(SoilId soil, const Vec3& at_m, double radius_m, bool from_bank) const;

  GrainSet* grains_;
  double grain_m_;
  std::uint64_t seed_;
  std::size_t budget_ = std::numeric_limits<std::size_t>::max();
  std::vector<GrainMaterial> materials_;
  std::vector<double> sphere_density_kg_m3_;
  std::function<bool(const Vec3&)> is_void_;
  Mix remainder_;
  Grams voided_ = 0;
  std::uint32_t next_id_ = 0;
  std::uint8_t growing_steps_left_ = 0;  ///< For the youngest grain.
};

/// From 0 when a grain is cut to 1 when it has its full radius.
inline float growth(const GrainTag& tag) {
  return 1 - static_cast<float>(tag.growing_steps) / GrainMill::growing_steps;
}

}  // namespace berm
