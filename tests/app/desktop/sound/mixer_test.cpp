#include "app/desktop/sound/mixer.h"

#include <gtest/gtest.h>

#include <complex>
#include <numeric>
#include <utility>

namespace berm {
namespace {

using Samples = std::vector<double>;

class Loopback : public testing::Test {
 protected:
  void listen(double for_s) {
    for (Step step = 0; step < steps(for_s); ++step) {
      const std::vector<float> stereo = mixer->render(cues, ears);
      for (std::size_t at = 0; at < stereo.size(); ++at)
        (at % 2 == 0 ? left : right).push_back(stereo[at]);
    }
  }

  /// Keeps only what is heard once the cues have taken hold.
  void settle_and_listen(double for_s) {
    listen(0.4);
    left.clear();
    right.clear();
    listen(for_s);
  }

  [[nodiscard]] double amplitude_at(double frequency_hz) const {
    const std::complex<double> turn = std::polar(1.0, 2 * pi * frequency_hz / sample_rate_hz);
    std::complex<double> sum;
    for (const double sample : left) sum = sum * turn + sample;
    return 2 * std::abs(sum) / static_cast<double>(left.size());
  }

  [[nodiscard]] double band_level(int from_hz, int to_hz) const {
    double power = 0;
    for (int hz = from_hz; hz < to_hz; hz += 10) power += square(amplitude_at(hz));
    return std::sqrt(power);
  }

  static double level(const Samples& samples) {
    return std::sqrt(std::inner_product(samples.begin(), samples.end(), samples.begin(), 0.0) /
                     static_cast<double>(samples.size()));
  }

  std::unique_ptr<Mixer> mixer = Mixer::on_loopback();
  Cues cues{.engine_rpm = 1650, .engine_load = 0.3};
  Ears ears{.pose = Pose(Eigen::Translation3d(-2, 0, 0))};
  Samples left;
  Samples right;
};

TEST_F(Loopback, TheBuzzerIsHeardInTheCabOverTheEngine) {
  ears.in_cab = true;
  settle_and_listen(0.5);
  const double quiet = amplitude_at(1800);
  cues.buzzer = 1;
  settle_and_listen(0.5);
  EXPECT_GT(amplitude_at(1800), 10 * quiet);
}

TEST_F(Loopback, TheStrongestToneIsTheFiringFrequency) {
  for (const double rpm : {900.0, 1320.0, 1740.0}) {
    cues.engine_rpm = rpm;
    settle_and_listen(1);
    int strongest_hz = 15;
    for (int hz = 15; hz < 200; ++hz) {
      if (amplitude_at(hz) > amplitude_at(strongest_hz)) strongest_hz = hz;
    }
    EXPECT_EQ(strongest_hz, rpm / 30) << "four cylinders, four strokes";
  }
}

TEST_F(Loopback, LoadIsHeard) {
  settle_and_listen(0.5);
  const double light = level(left);
  cues.engine_load = 1;
  settle_and_listen(0.5);
  EXPECT_GT(level(left), 1.25 * light);
}

TEST_F(Loopback, TheSquealComesOnlyAtRelief) {
  cues.engine_load = cues.pump_flow = cues.pump_pressure = 1;
  settle_and_listen(0.1);
  const double working = band_level(2300, 2600);
  cues.relief = 1;
  settle_and_listen(0.1);
  EXPECT_GT(band_level(2300, 2600), 8 * working);
  cues.relief = 0;
  settle_and_listen(0.1);
  EXPECT_LT(band_level(2300, 2600), 2 * working);
}

TEST_F(Loopback, ASoundComesFromItsSide) {
  cues.engine_m = cues.pumps_m = {-2, 5, 0};
  settle_and_listen(0.3);
  EXPECT_GT(level(left), 3 * level(right));
  ears.pose.rotate(Eigen::AngleAxisd(pi, Vec3::UnitZ()));
  settle_and_listen(0.3);
  EXPECT_GT(level(right), 3 * level(left));
}

TEST_F(Loopback, AnotherMachineIsHeardFromWhereItIs) {
  Cues other = std::exchange(cues, {});
  other.engine_m = other.pumps_m = {-2, -8, 0};
  cues.neighbours = {other};
  settle_and_listen(0.3);
  const double near = level(right);
  EXPECT_GT(near, 3 * level(left));
  cues.neighbours[0].engine_m = cues.neighbours[0].pumps_m = {-2, -40, 0};
  settle_and_listen(0.3);
  EXPECT_LT(level(right), near / 3);
}

TEST_F(Loopback, TheCabMufflesTheTreble) {
  cues.scraping = 1;
  settle_and_listen(0.1);
  const double outside = band_level(4000, 5000) / level(left);
  ears.in_cab = true;
  settle_and_listen(0.1);
  EXPECT_LT(band_level(4000, 5000) / level(left), outside / 3);
}

TEST_F(Loopback, EverythingAtOnceDoesNotClip) {
  cues = {1900, 1, 1, 1, 1, 1, 9, true, true, 1, 1, 1, 1, 1, 0};
  for (int knock = 0; knock < 8; ++knock) {
    cues.blow = 1;
    listen(step_s);
    cues.blow = 0;
    listen(0.25);
  }
  EXPECT_LE(std::max(std::ranges::max(left), -std::ranges::min(left)), 1);
  EXPECT_GT(level(left), 0.1);
}

TEST_F(Loopback, ABrokenPipeHissesAndABrokenCableBangs) {
  settle_and_listen(0.3);
  const double treble = band_level(4000, 4400);
  const double whole = level(left);
  cues.leak = 1;
  settle_and_listen(0.3);
  EXPECT_GT(band_level(4000, 4400), 3 * treble);

  cues.leak = 0;
  settle_and_listen(0);
  cues.arcing = true;
  listen(0.15);
  EXPECT_GT(level(left), 1.5 * whole);
}

// A click is a step, which shows as a spike in the third difference. The horn alone is smooth.
TEST_F(Loopback, SuddenChangesDoNotClick) {
  const auto roughest = [&] {
    Samples difference = left;
    for (int order = 0; order < 3; ++order) {
      std::adjacent_difference(difference.begin(), difference.end(), difference.begin());
      difference.front() = 0;
    }
    return std::max(std::ranges::max(difference), -std::ranges::min(difference));
  };
  cues = {.travel_alarm = true, .horn = true};
  settle_and_listen(1);
  const double steady = roughest();
  for (int change = 0; change < 24; ++change) {
    cues.horn = change % 2 == 0;
    cues.travel_alarm = change % 3 == 0;
    cues.tracks_m.y() = change % 5 - 2;
    ears.in_cab = change % 4 == 0;
    ears.volume = change % 7 == 0 ? 0 : 1;
    listen(0.05);
  }
  EXPECT_LT(roughest(), 3 * steady);
}

}  // namespace
}  // namespace berm
