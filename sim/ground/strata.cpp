#include "sim/ground/strata.h"

#include <algorithm>
#include <limits>

namespace berm {

Strata::Strata(const Site& site) {
  double top_m = 0;
  Grams above = 0;
  for (const Stratum& stratum : site.strata) {
    const double grams_per_m =
        site.soils[stratum.soil].density_kg_m3 * site.grid.cell_area_m2() * 1000;
    const Grams through = above + std::llround(stratum.thickness_m * grams_per_m);
    layers_.push_back(
        {stratum.soil, top_m, top_m + stratum.thickness_m, above, through, grams_per_m});
    top_m += stratum.thickness_m;
    above = through;
  }
  if (layers_.empty()) return;
  layers_.back().bottom_m = std::numeric_limits<double>::infinity();
  layers_.back().through = std::numeric_limits<Grams>::max();
}

const Strata::Layer& Strata::layer_at(double depth_m) const {
  return *std::find_if(layers_.begin(), layers_.end() - 1,
                       [&](const Layer& layer) { return depth_m < layer.bottom_m; });
}

Grams Strata::mass_above(double depth_m) const {
  const Layer& layer = layer_at(depth_m);
  return layer.above + std::llrint((depth_m - layer.top_m) * layer.grams_per_m);
}

double Strata::depth_below(Grams cut) const {
  for (const Layer& layer : layers_) {
    if (cut >= layer.through) continue;
    return layer.top_m + static_cast<double>(cut - layer.above) / layer.grams_per_m;
  }
  return 0;
}

Mix Strata::between(Grams from, Grams to) const {
  Mix mix;
  for (const Layer& layer : layers_) {
    mix.by_soil[layer.soil] +=
        std::max<Grams>(0, std::min(to, layer.through) - std::max(from, layer.above));
  }
  return mix;
}

}  // namespace berm
