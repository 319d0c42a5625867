#pragma once

#include <array>
#include <deque>
#include <string>

#include "app/desktop/runs/moment.h"
#include "app/desktop/screens/overlay.h"

namespace berm {

/// A few channels over the last half minute, of which the last may be any.
class StripCharts {
 public:
  [[nodiscard]] const std::string& chosen() const { return strips_.back().channel; }
  void choose(std::string channel) { strips_.back() = {std::move(channel)}; }

  void read(const Moment& moment);
  /// Returns their height.
  double draw(Overlay& overlay, const Vec2& corner, double width, const Moment& moment) const;

 private:
  struct Strip {
    std::string channel;
    std::deque<Vec2> readings{};  ///< Time and value.
  };

  std::array<Strip, 4> strips_{
      {{"tip.z_m"}, {"bucket.fill"}, {"pump.pressure_mpa"}, {"base.tilt_deg"}}};
};

}  // namespace berm
