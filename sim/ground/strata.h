#pragma once

#include <vector>

#include "sim/frame/scene.h"
#include "sim/ground/mix.h"

namespace berm {

/// The bank under one cell, as whole grams counted down from the original surface. Every cell of a
/// site has the same, so a column need only remember how many grams have been cut from it.
class Strata {
 public:
  explicit Strata(const Site& site);

  /// A truck's bed has no bank.
  [[nodiscard]] bool empty() const { return layers_.empty(); }

  [[nodiscard]] Grams mass_above(double depth_m) const;
  [[nodiscard]] double depth_below(Grams cut) const;
  [[nodiscard]] Mix between(Grams from, Grams to) const;
  [[nodiscard]] SoilId soil_at(double depth_m) const { return layer_at(depth_m).soil; }

  /// Calls `visit(soil, thickness_m)` for each layer between two depths, top first.
  template <class Visit>
  void for_each_between(double from_m, double to_m, Visit visit) const {
    for (const Layer& layer : layers_) {
      const double thickness_m = std::min(to_m, layer.bottom_m) - std::max(from_m, layer.top_m);
      if (thickness_m > 0) visit(layer.soil, thickness_m);
    }
  }

 private:
  struct Layer {
    SoilId soil;
    double top_m;
    double bottom_m;
    Grams above;
    Grams through;  ///< Down to its bottom.
    double grams_per_m;
  };

  [[nodiscard]] const Layer& layer_at(double depth_m) const;

  std::vector<Layer> layers_;
};

}  // namespace berm
