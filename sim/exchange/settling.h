#pragma once

#include <functional>
#include <vector>

#include "sim/frame/frame.h"
#include "sim/grains/grain_frame.h"
#include "sim/ground/ceilings.h"
#include "sim/ground/ground.h"

namespace berm {

/// A heightfield that grains can come to rest on.
struct Berth {
  Ground* ground = nullptr;
  GrainFrame frame;
  const Ceilings* ceilings = nullptr;
};

/// Gives the berth under a grain, or null if steel holds it up.
using BerthFinder = std::function<const Berth*(std::uint32_t grain)>;

/// Turns resting grains back into loose ground, a whole heap at a time.
class Settling {
 public:
  explicit Settling(const Site& site);

  /// `haste` is 1, or more to settle grains that have not quite stopped.
  void step(GrainSet& grains, const BerthFinder& berth_of, double haste, Step now);

  /// Settles one grain at once, and leaves it with no mass, if there is room for it.
  void absorb(GrainSet& grains, std::uint32_t grain, const Berth& berth, Step now);

  /// Adds the grains that settled a moment ago, which a picture sinks into the new ground.
  void describe(std::vector<Grain>& grains, Step now) const;
  [[nodiscard]] std::size_t sinking() const { return sinking_.size(); }
  void forget_sunk(Step now);

  template <class Archive>
  void serialize(Archive& archive) {
    archive(sinking_, any_due_);
  }

 private:
  struct Sinking {
    std::uint32_t id;
    Vec3f at_m;
    float radius_m;
    SoilId soil;
    Step since;

    template <class Archive>
    void serialize(Archive& archive) {
      archive(id, at_m, radius_m, soil, since);
    }
  };

  void visit(GrainSet& grains, const BerthFinder& berth_of, double haste);
  void absorb_due(GrainSet& grains, const BerthFinder& berth_of, Step now);

  double quiet_m_s_;
  double quiet_visits_;
  float patch_m_;
  std::vector<Sinking> sinking_;
  bool any_due_ = false;
};

}  // namespace berm
