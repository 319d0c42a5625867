#pragma once

#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "app/desktop/sound/cues.h"
#include "app/desktop/sound/signals.h"

namespace berm {

/// The sounds that come from one place.
class Voice {
 public:
  virtual ~Voice() = default;

  /// None for what is at the listener's ear, where no wall muffles it.
  [[nodiscard]] virtual std::optional<Vec3> place_m(const Cues& cues) const = 0;

  /// Carries on from where the last block ended.
  virtual void sing(const Cues& cues, std::span<float> block) = 0;
};

std::unique_ptr<Voice> make_diesel();
std::unique_ptr<Voice> make_hydraulics();  ///< Pump whine, slew drive and relief squeal.
std::unique_ptr<Voice> make_travel();      ///< Track clatter, travel alarm and horn.
std::unique_ptr<Voice> make_bucket();      ///< Scraping, pouring and knocks.
std::unique_ptr<Voice> make_bed();         ///< Soil landing in a bed.
std::unique_ptr<Voice> make_breach();      ///< A struck service, or a torn wire.
std::unique_ptr<Voice> make_buzzer();

}  // namespace berm
