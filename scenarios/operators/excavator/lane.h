#pragma once

#include <array>
#include <optional>
#include <vector>

#include "scenarios/operators/excavator/cut_line.h"
#include "scenarios/operators/excavator/outlook.h"

namespace berm {

/// A strip as wide as the bucket, by stations from far out in toward the swing axis.
class Lane {
 public:
  /// The scenario must have a design. `clear_m` is kept from each service.
  Lane(double bearing, double clear_m, const Outlook& outlook);

  struct Offer {
    Pass pass;
    double high_m2 = 0;  ///< Of ground above tolerance that the pass would lower.
    double gain_m3 = 0;
  };

  /// A pass through the farthest run of high ground that is within reach.
  [[nodiscard]] std::optional<Offer> offer() const;

 private:
  static constexpr int glances_across = 7;

  struct Section {
    double floor_z_m;
    std::array<double, glances_across> ground_z_m;
    std::array<double, glances_across> wanted_z_m;  ///< NaN where the design asks nothing.
  };

  [[nodiscard]] Vec2 point_m(int station) const;
  [[nodiscard]] Section section_at(const Vec2& middle_m, double clear_m) const;
  [[nodiscard]] std::optional<Offer> offer_from(int first) const;
  [[nodiscard]] double bite_m(int station) const;
  [[nodiscard]] bool in_reach(int station) const;

  const Outlook* outlook_;
  Vec2 outward_;
  double far_m_;
  std::vector<Section> sections_;
};

}  // namespace berm
