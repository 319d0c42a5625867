#pragma once

#include <vector>

#include "sim/frame/frame.h"
#include "sim/frame/scene.h"
#include "sim/grains/grain_set.h"
#include "sim/tools/load.h"
#include "sim/tools/shell.h"

namespace berm {

/// The soil that sticks in the bottom of a bucket, as thickly as its adhesion can hold against the
/// gravity that it feels. Its grains leave the solver, and the others meet it as a false floor.
class CarryBack {
 public:
  /// Nothing sticks where `heaped_m3` is 0.
  CarryBack(const Shell& shell, double heaped_m3, const Site& site);

  /// In the shell's frame.
  [[nodiscard]] const Load& load() const { return load_; }
  [[nodiscard]] double loose_m3() const { return loose_m3_; }

  /// Takes in the grains that lie in the bottom of an upright shell, and from a tipped one gives
  /// back those that it cannot hold.
  void follow(GrainSet& grains, const Shell& shell, const Sweep& sweep, const Vec3& felt_m_s2);
  void find_touches(const Shell& shell, const Spheres& spheres,
                    std::vector<Shell::Touch>& touches) const;
  void describe(const Sweep& sweep, std::vector<Grain>& grains) const;

  template <class Archive>
  void serialize(Archive& archive) {
    archive(stuck_, steps_upright_, felt_m_s2_);
    if constexpr (Archive::is_loading::value) weigh();
  }

 private:
  struct Stuck {
    Vec3f at_m;  ///< In the shell's frame.
    Grip grip;
    GrainTag tag;

    template <class Archive>
    void serialize(Archive& archive) {
      archive(at_m, grip, tag);
    }
  };

  /// Above the point of the shell that is furthest from its opening.
  [[nodiscard]] float height_m(const Vec3f& at_m) const { return outward_.dot(at_m) - bottom_m_; }
  [[nodiscard]] double thickest_m(SoilId soil, double pull_m_s2) const;
  [[nodiscard]] double level_of_m(double volume_m3) const;
  void take_in(GrainSet& grains, const Shell& shell, const Sweep& sweep);
  void shed(GrainSet& grains, const Sweep& sweep, double pull_m_s2);
  void weigh();

  Vec3f outward_;
  float bottom_m_ = std::numeric_limits<float>::max();
  std::vector<double> volumes_m3_;  ///< Below each of a row of even levels, up to the deepest.
  double gravity_m_s2_;
  std::array<double, max_soils> adhesion_m2_s2_{};  ///< Over density.
  std::array<double, max_soils> m3_per_g_{};
  bool can_adhere_ = false;

  std::vector<Stuck> stuck_;
  int steps_upright_ = 0;
  Vec3 felt_m_s2_ = Vec3::Zero();  ///< In the last step.
  Load load_;
  double loose_m3_ = 0;
  float floor_m_ = 0;
};

}  // namespace berm
