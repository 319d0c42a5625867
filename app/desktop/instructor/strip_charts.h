#pragma once

#include <deque>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "app/desktop/runs/moment.h"
#include "app/desktop/screens/overlay.h"

namespace berm {

/// The channels that the seat's cab names, over the last half minute, of which the last may be any.
class StripCharts {
 public:
  [[nodiscard]] std::string chosen() const { return strips_.empty() ? "" : strips_.back().name; }
  void choose(std::string channel, const Moment& moment);

  void read(const Moment& moment);
  /// Returns their height.
  double draw(Overlay& overlay, const Vec2& corner, double width, const Moment& moment) const;

 private:
  struct Strip {
    std::string name;
    ChannelRef channel;
    std::deque<Vec2> readings{};  ///< Time and value.
  };

  void lay_out(const Moment& moment);

  std::shared_ptr<const Scene> scene_;
  std::optional<std::size_t> seat_;
  std::string chosen_;
  std::vector<Strip> strips_;
};

}  // namespace berm
