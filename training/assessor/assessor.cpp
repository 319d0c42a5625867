#include "training/assessor/assessor.h"

#include "sim/world/snapshot.h"
#include "training/gauges/gauges.h"
#include "training/hazards/hazards.h"
#include "training/scoring/scorer.h"

namespace berm {
namespace {

class Assessor final : public Monitor {
 public:
  Assessor(const Scenario& scenario, const Fleet& fleet, World& world, Channels& channels)
      : scenario_(&scenario), world_(&world), hazards_(scenario, fleet, world) {
    hazards_.add_channels(channels);
    hazards_.follow();
    if (!scenario.exercise) return;
    gauges_.emplace(scenario, fleet, world).add_channels(channels);
    scorer_.emplace(scenario, channels);
  }

  void notice(const Event& event) override {
    if (event.kind == "worker") hazards_.send_worker();
  }
  void follow() override {
    hazards_.follow();
    if (gauges_) gauges_->follow(hazards_.people());
  }
  void judge(std::span<const double> channels) override {
    if (scorer_) scorer_->judge(world_->now(), channels, world_->events());
  }

  [[nodiscard]] std::optional<Assessment> assessment() const override {
    if (!scorer_) return std::nullopt;
    return scorer_->assessment(gauges_->cycles(), world_->events());
  }
  [[nodiscard]] bool attempt_over() const override { return scorer_ && scorer_->over(); }
  [[nodiscard]] bool out_of_time() const override {
    return gauges_ && gauges_->timed() >= scenario_->exercise->time_limit;
  }

  void transfer(cereal::BinaryOutputArchive& archive) override { transfer_state(archive); }
  void transfer(cereal::BinaryInputArchive& archive) override { transfer_state(archive); }

 private:
  template <class Archive>
  void transfer_state(Archive& archive) {
    archive(hazards_);
    if (scorer_) archive(*gauges_, *scorer_);
  }

  const Scenario* scenario_;
  World* world_;
  Hazards hazards_;
  std::optional<Gauges> gauges_;  ///< Both with an exercise.
  std::optional<Scorer> scorer_;
};

}  // namespace

std::unique_ptr<Monitor> make_assessor(const Scenario& scenario, const Fleet& fleet, World& world,
                                       Channels& channels) {
  return std::make_unique<Assessor>(scenario, fleet, world, channels);
}

}  // namespace berm
