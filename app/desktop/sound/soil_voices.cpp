// Soil is noise: sand hisses, stones crackle, and clay is dull and falls in lumps.

#include "app/desktop/sound/voices.h"

namespace berm {
namespace {

/// Brief bursts of noise at random times.
class Patter {
 public:
  Patter(std::uint64_t seed, double burst_s) : noise_(seed), burst_(burst_s) {}

  double operator()(double per_s) {
    if (noise_.chance(per_s)) burst_.add(0.3 + 0.7 * square(noise_()));
    return burst_(0) * noise_();
  }

 private:
  Noise noise_;
  Lag burst_;
};

class BucketVoice : public Voice {
 public:
  [[nodiscard]] std::optional<Vec3> place_m(const Cues& cues) const override {
    return cues.bucket_m;
  }

  void sing(const Cues& cues, std::span<float> block) override {
    blow_.add(cues.blow);
    for (float& sample : block) {
      const double scraping = scraping_(cues.scraping);
      const double pouring = pouring_(cues.pouring);
      const double sticky = sticky_(cues.stickiness);
      const double moving = std::max(scraping, pouring);
      const double hiss = noise_();
      const double sand = 0.24 * moving * (1 - 0.85 * sticky) * sand_(hiss);
      const double grind = 0.9 * scraping * (0.5 + sticky) * grind_(hiss);
      const double stones = 0.7 * stone_(stones_(moving * (6 + 260 * cues.stoniness)));
      // What pours lands a moment later.
      const double lumps = 2.6 * lump_(lumps_(landing_(pouring) * (14 + 40 * sticky)));
      const double blow = blow_(0) * hiss;
      const double knock = 9 * thud_(blow) + 8 * shell_(blow) + 4 * lip_(blow);
      sample = static_cast<float>(sand + grind + stones + lumps + knock);
    }
  }

 private:
  Lag scraping_{0.05};
  Lag pouring_{0.09};
  Lag landing_{0.3};
  Lag sticky_{0.2};
  Lag blow_{0.02};
  Noise noise_{4};
  Patter stones_{5, 0.003};
  Patter lumps_{6, 0.025};
  Resonance sand_{3600, 0.7};
  Resonance grind_{330, 1.1};
  Resonance stone_{1900, 2};
  Resonance lump_{130, 1.3};
  Resonance thud_{85, 4};
  Resonance shell_{395, 40};
  Resonance lip_{1040, 50};
};

class BedVoice : public Voice {
 public:
  [[nodiscard]] std::optional<Vec3> place_m(const Cues& cues) const override { return cues.bed_m; }

  void sing(const Cues& cues, std::span<float> block) override {
    for (float& sample : block) {
      const double landing = landing_(cues.landing_in_bed);
      const double bare = bare_(cues.bed_bare);
      const double lumps = lumps_(70 * landing);
      const double ring = 7 * floor_(lumps) + 5 * side_(lumps) +
                          2 * rattle_(stones_(landing * (20 + 300 * cues.stoniness)));
      sample = static_cast<float>((0.12 + 0.88 * bare) * ring + 2.2 * drum_(lumps));
    }
  }

 private:
  Lag landing_{0.1};
  Lag bare_{0.3};
  Patter lumps_{7, 0.015};
  Patter stones_{8, 0.003};
  Resonance drum_{70, 2};
  Resonance floor_{148, 22};
  Resonance side_{337, 28};
  Resonance rattle_{1230, 12};
};

}  // namespace

std::unique_ptr<Voice> make_bucket() { return std::make_unique<BucketVoice>(); }
std::unique_ptr<Voice> make_bed() { return std::make_unique<BedVoice>(); }

}  // namespace berm
