// Frequencies and levels here are chosen to resemble a machine; none was measured on one.

#include <array>

#include "app/desktop/sound/voices.h"

namespace berm {
namespace {

/// A four-stroke engine of four cylinders fires twice in a turn.
constexpr double firings_per_turn = 2;

class Diesel : public Voice {
 public:
  [[nodiscard]] std::optional<Vec3> place_m(const Cues& cues) const override {
    return cues.engine_m;
  }

  void sing(const Cues& cues, std::span<float> block) override {
    for (float& sample : block) {
      const double rpm = rpm_(cues.engine_rpm);
      const double load = load_(cues.engine_load);
      const double phase = firing_.advance(firings_per_turn * rpm / 60);
      if (firing_.wrapped()) {
        // No two cylinders, and no two strokes, burn quite alike: that is a diesel's lope.
        cylinder_ = (cylinder_ + 1) % balance.size();
        strength_ = balance.at(cylinder_) * (1 + 0.1 * noise_());
      }
      // A pulse of gas, which is sharper under load.
      const double rising = phase * (5 + 9 * load);
      const double pulse = strength_ * rising * std::exp(1 - rising) * (1 - phase);
      const double beat = pulse - mean_(pulse);
      const double exhaust = 0.55 * muffler_(beat) + 0.5 * pipe_(beat) + 0.5 * stack_(beat);
      const double hiss = noise_();
      const double knock = pulse * pulse * (block_(hiss) + 0.6 * injectors_(hiss));
      const double speed = std::min(rpm / 1700, 1.2);
      const double boost = boost_(load * speed);
      const double turbo = 0.012 * boost * boost * turbo_.sine(2600 + 3600 * boost);
      const double fan = 0.1 * speed * speed * fan_(hiss);
      sample = static_cast<float>(
          std::min(rpm / 300, 1.0) * (0.55 + 0.45 * speed) *
          ((0.3 + 0.42 * load) * exhaust + (0.2 + 0.25 * load) * knock + turbo + fan));
    }
  }

 private:
  static constexpr std::array balance{1.0, 0.86, 0.96, 0.9};
  Lag rpm_{0.03};
  Lag load_{0.06};
  Lag boost_{0.5};
  Lag mean_ = Lag::low_pass(12);
  Lag muffler_ = Lag::low_pass(260);
  Resonance pipe_{165, 2};
  Resonance stack_{430, 2.5};
  Resonance block_{1150, 2};
  Resonance injectors_{2900, 3};
  Resonance fan_{520, 0.8};
  Oscillator firing_;
  Oscillator turbo_;
  Noise noise_{1};
  std::size_t cylinder_ = 0;
  double strength_ = 1;
};

class HydraulicsVoice : public Voice {
 public:
  [[nodiscard]] std::optional<Vec3> place_m(const Cues& cues) const override {
    return cues.pumps_m;
  }

  void sing(const Cues& cues, std::span<float> block) override {
    constexpr double pump_pistons = 9;
    for (float& sample : block) {
      const double rpm = rpm_(cues.engine_rpm);
      const double pressure = pressure_(cues.pump_pressure);
      const double flow = flow_(cues.pump_flow);
      const double piston_hz = pump_pistons * rpm / 60;
      // Pressure brings out the whine's upper partials, so load is heard before the arm slows.
      const double whine =
          whine_[0].sine(piston_hz) + (0.3 + 0.6 * pressure) * whine_[1].sine(2 * piston_hz) +
          pressure * (0.6 * whine_[2].sine(3 * piston_hz) + 0.3 * whine_[3].sine(5 * piston_hz));
      const double hiss = noise_();
      const double slew = slew_(cues.slew);
      const double gears = 0.025 * slew * gears_.sine(180 + 620 * slew);
      const double relief = relief_(cues.relief);
      const double squeal = squeal_.sine(2150 + 300 * relief + 900 * waver_(noise_()));
      sample = static_cast<float>(
          std::min(rpm / 800, 1.0) * (0.004 + 0.04 * pressure * (0.35 + flow)) * whine +
          0.06 * flow * oil_(hiss) + gears + relief * (0.11 * squeal + 0.2 * jet_(hiss)));
    }
  }

 private:
  Lag rpm_{0.03};
  Lag pressure_{0.04};
  Lag flow_{0.06};
  Lag slew_{0.08};
  Lag relief_{0.03};
  Lag waver_ = Lag::low_pass(25);
  std::array<Oscillator, 4> whine_;
  Oscillator gears_;
  Oscillator squeal_;
  Resonance oil_{1300, 1.5};
  Resonance jet_{3300, 2.5};
  Noise noise_{2};
};

class TravelVoice : public Voice {
 public:
  [[nodiscard]] std::optional<Vec3> place_m(const Cues& cues) const override {
    return cues.tracks_m;
  }

  void sing(const Cues& cues, std::span<float> block) override {
    for (float& sample : block) {
      const double shoes_hz = shoes_(cues.shoes_per_s);
      const double pace = std::min(shoes_hz / 6, 1.0);
      // Each shoe strikes the sprocket, and then the idler.
      shoe_.advance(2 * shoes_hz);
      if (shoe_.wrapped()) strike_.add(std::sqrt(pace) * (0.75 + 0.25 * noise_()));
      const double hiss = noise_();
      const double struck = strike_(0) * hiss;
      const double clatter =
          2.2 * clank_(struck) + 1.6 * chink_(struck) + 1.1 * pace * rumble_(hiss);

      constexpr double beeps_hz = 1.2;
      const double beep = beep_(beat_.advance(beeps_hz) < 0.45 && cues.travel_alarm ? 1 : 0);
      // Two reeds, a third apart.
      const double horn = horn_(cues.horn ? 1 : 0) * (std::tanh(3 * low_reed_.sine(370)) +
                                                      std::tanh(3 * high_reed_.sine(466)));
      sample = static_cast<float>(clatter + 0.07 * beep * alarm_.sine(1250) + 0.16 * horn);
    }
  }

 private:
  Lag shoes_{0.08};
  Lag strike_{0.012};
  Lag beep_{0.004};
  Lag horn_{0.012};
  Oscillator shoe_;
  Oscillator beat_;
  Oscillator alarm_;
  Oscillator low_reed_;
  Oscillator high_reed_;
  Resonance clank_{640, 9};
  Resonance chink_{1730, 14};
  Resonance rumble_{95, 1.2};
  Noise noise_{3};
};

class Buzzer : public Voice {
 public:
  [[nodiscard]] std::optional<Vec3> place_m(const Cues& /*cues*/) const override { return {}; }

  void sing(const Cues& cues, std::span<float> block) override {
    const double beeps_hz = std::lerp(1.5, 7.0, cues.buzzer);
    for (float& sample : block) {
      // It rests at the start of a beep, so that the first comes at once.
      const bool on = cues.buzzer > 0 && (beat_.advance(beeps_hz) < 0.35 || cues.buzzer >= 1);
      if (cues.buzzer == 0) beat_ = {};
      sample = static_cast<float>(0.12 * beep_(on ? 1 : 0) * tone_.sine(1800));
    }
  }

 private:
  Lag beep_{0.004};
  Oscillator beat_;
  Oscillator tone_;
};

}  // namespace

std::unique_ptr<Voice> make_diesel() { return std::make_unique<Diesel>(); }
std::unique_ptr<Voice> make_hydraulics() { return std::make_unique<HydraulicsVoice>(); }
std::unique_ptr<Voice> make_travel() { return std::make_unique<TravelVoice>(); }
std::unique_ptr<Voice> make_buzzer() { return std::make_unique<Buzzer>(); }

}  // namespace berm
