#pragma once

#include <cmath>
#include <cstdint>

#include "sim/core/random.h"
#include "sim/core/units.h"

// The parts that voices are made of. Each call gives the next sample.

namespace berm {

inline constexpr int sample_rate_hz = 48000;

/// Follows its target with a lag, so that no change of level or pitch makes a click.
class Lag {
 public:
  explicit Lag(double time_s) : share_(1 - std::exp(-1 / (time_s * sample_rate_hz))) {}
  static Lag low_pass(double corner_hz) { return Lag(1 / (2 * pi * corner_hz)); }

  double operator()(double target) {
    // The least offset keeps a dying signal clear of subnormal numbers, which are slow.
    constexpr double floor = 1e-20;
    return value_ += share_ * (target + floor - value_);
  }
  void add(double step) { value_ += step; }

 private:
  double share_;
  double value_ = 0;
};

class Oscillator {
 public:
  /// From 0 to 1 in each cycle.
  double advance(double frequency_hz) {
    phase_ += frequency_hz / sample_rate_hz;
    wrapped_ = phase_ >= 1;
    return phase_ -= std::floor(phase_);
  }
  double sine(double frequency_hz) {
    return std::sin(static_cast<float>(2 * pi * advance(frequency_hz)));
  }
  /// Whether the last sample began a cycle.
  [[nodiscard]] bool wrapped() const { return wrapped_; }

 private:
  double phase_ = 0;
  bool wrapped_ = false;
};

/// White, from -1 to 1.
class Noise {
 public:
  explicit Noise(std::uint64_t seed) : seed_(seed) {}
  double operator()() { return random_signed(seed_, count_++); }
  /// True so many times a second, at random.
  bool chance(double per_s) { return random_unit(seed_, count_++) * sample_rate_hz < per_s; }

 private:
  std::uint64_t seed_;
  std::uint64_t count_ = 0;
};

/// A band-pass filter with a gain of 1 at its centre (Simper's state-variable form).
class Resonance {
 public:
  Resonance(double centre_hz, double quality)
      : gain_(std::tan(pi * centre_hz / sample_rate_hz)),
        damping_(1 / quality),
        scale_(1 / (1 + gain_ * (gain_ + damping_))) {}

  double operator()(double input) {
    const double band = scale_ * (band_ + gain_ * (input - low_));
    low_ += 2 * gain_ * band;
    band_ = 2 * band - band_;
    return damping_ * band;
  }

 private:
  double gain_;
  double damping_;
  double scale_;
  double band_ = 0;
  double low_ = 0;
};

}  // namespace berm
