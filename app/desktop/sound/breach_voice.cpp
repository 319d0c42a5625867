// A broken pipe roars, and a broken cable bangs and then buzzes at twice the mains' frequency.

#include "app/desktop/sound/voices.h"

namespace berm {
namespace {

class BreachVoice : public Voice {
 public:
  [[nodiscard]] std::optional<Vec3> place_m(const Cues& cues) const override {
    return cues.breach_m;
  }

  void sing(const Cues& cues, std::span<float> block) override {
    constexpr double arc_hz = 120;
    if (cues.arcing && !was_arcing_) bang_.add(1);
    was_arcing_ = cues.arcing;
    for (float& sample : block) {
      const double noise = noise_();
      const double leak = leak_(cues.leak) * (0.5 * hiss_(noise) + 0.8 * roar_(noise));
      const double strike = square(square(1 - mains_.advance(arc_hz)));
      const double arc = 1.2 * arc_(cues.arcing ? 1 : 0) * crackle_(strike * noise);
      sample = static_cast<float>(leak + arc + 5 * blast_(bang_(0) * noise));
    }
  }

 private:
  bool was_arcing_ = false;
  Lag leak_{0.05};
  Lag arc_{0.01};
  Lag bang_{0.06};
  Noise noise_{9};
  Oscillator mains_;
  Resonance hiss_{4500, 0.8};
  Resonance roar_{700, 0.7};
  Resonance crackle_{2200, 0.6};
  Resonance blast_{160, 0.8};
};

}  // namespace

std::unique_ptr<Voice> make_breach() { return std::make_unique<BreachVoice>(); }

}  // namespace berm
