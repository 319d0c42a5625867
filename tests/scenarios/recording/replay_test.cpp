#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include <algorithm>

#include "scenarios/recording/grain_track.h"
#include "scenarios/recording/layout.h"
#include "scenarios/recording/packing.h"
#include "scenarios/recording/playback.h"
#include "scenarios/recording/recorder.h"
#include "sim/core/channels.h"
#include "tests/support/input_errors.h"
#include "tests/support/scenarios.h"
#include "tests/support/scratch_folder.h"
#include "training/runs/open.h"

namespace berm {
namespace {

void expect_same_surface(const Surface& shown, const Surface& was) {
  ASSERT_EQ(shown.size(), was.size());
  for (const auto& [number, tile] : was) {
    const SurfaceTile& other = *shown.at(number);
    for (int cell = 0; cell < tile_cells; ++cell) {
      ASSERT_NEAR(other.z_m[cell], tile->z_m[cell], 1e-4);
      ASSERT_NEAR(other.loose_m[cell], tile->loose_m[cell], 1e-4);
      ASSERT_EQ(other.finish[cell].mark, tile->finish[cell].mark);
    }
  }
}

void expect_same_grains(const std::vector<Grain>& shown, std::vector<Grain> was) {
  ASSERT_EQ(shown.size(), was.size());
  std::ranges::sort(was, {}, &Grain::id);
  for (std::size_t i = 0; i < was.size(); ++i) {
    ASSERT_EQ(shown[i].id, was[i].id);
    ASSERT_LT((shown[i].at_m - was[i].at_m).norm(), 0.002);
    ASSERT_NEAR(shown[i].radius_m, was[i].radius_m, 1e-4);
    ASSERT_EQ(shown[i].mass_g, was[i].mass_g);
  }
}

class Replaying : public testing::Test {
 protected:
  /// Records a run to its end, and returns its frames.
  std::vector<Frame> record(Simulation& simulation) {
    Recorder recorder(simulation, path_, RecordingKind::attempt);
    std::vector<Frame> frames{simulation.frame()};
    while (const auto commands = simulation.scripted()) {
      simulation.step(*commands);
      frames.push_back(simulation.frame());
    }
    recorder.finish();
    simulation.detach(recorder);
    return frames;
  }

  ScratchFolder folder_;
  std::string scenario_ = folder_.write("dig.toml", one_bucket);
  std::string path_ = folder_.path("dig.berm");
};

TEST_F(Replaying, ShowsWhatHappenedWhicheverWayItSeeks) {
  Simulation simulation(load_scenario(scenario_));
  const std::vector<Frame> frames = record(simulation);
  const Step last = frames.back().step;
  ASSERT_FALSE(frames.back().machines.at(1).loads.at(0).empty());
  const auto replay = open_playback(path_, {});
  EXPECT_EQ(replay->last_step(), last);
  EXPECT_EQ(replay->scene().machines.at(0).dimensions,
            simulation.scene().machines.at(0).dimensions);
  EXPECT_EQ(replay->scene().sky.planets.size(), simulation.scene().sky.planets.size());

  for (const Step step : {last, Step{0}, Step{300}, Step{303}, Step{660}, Step{597}, Step{600}}) {
    SCOPED_TRACE(step);
    const Frame shown = replay->frame_at(step);
    const Frame& was = frames[step];
    expect_same_surface(shown.ground, was.ground);
    expect_same_surface(shown.machines.at(1).loads.at(0), was.machines.at(1).loads.at(0));
    expect_same_grains(shown.grains, was.grains);
    EXPECT_EQ(shown.events->size(), was.events->size());
  }
  for (const Frame& was : frames) {
    const Frame shown = replay->frame_at(was.step);
    const std::size_t bucket = simulation.scene().machines[0].tools[0].part;
    const Pose error = was.machines[0].parts[bucket].inverse() * shown.machines[0].parts[bucket];
    ASSERT_LT((error * Vec3::UnitX() - Vec3::UnitX()).norm(), 0.02) << was.step;
    ASSERT_EQ(shown.channels[1], static_cast<float>(was.channels[1]));
  }
  EXPECT_EQ(replay->frame_at(last + 100).step, last);
  EXPECT_THAT(input_error_of([&] { record(simulation); }), testing::HasSubstr("there already"));
}

TEST_F(Replaying, AScriptGoesBackAndIsTakenOverAndRecordedMidDig) {
  const auto script = open_playback(scenario_, {});
  const Frame end = script->frame_at(std::numeric_limits<Step>::max());
  ASSERT_EQ(script->last_step(), end.step);
  const std::string end_hash = script->resume_at(end.step)->state_hash();

  const auto taken = script->resume_at(331);
  ASSERT_GT(taken->channel("grains.count"), 100);
  record(*taken);
  EXPECT_EQ(taken->state_hash(), end_hash);
  const auto replay = open_playback(path_, {});
  EXPECT_EQ(replay->frame_at(0).step, 331);
  expect_same_surface(replay->frame_at(end.step).ground, end.ground);
  EXPECT_EQ(replay->resume_at(end.step)->state_hash(), end_hash);
}

// Never write this file again: it stands for every recording that users have kept.
TEST(OldRecordings, OfFormatOneStillShowWhatTheirChannelsSay) {
  const auto replay = open_playback(BERM_SOURCE "/tests/scenarios/recording/format-1.berm", {});
  const Scene& scene = replay->scene();
  const auto channel = [&](const Frame& frame, const char* name) {
    return frame.channels.at(find_channel(scene.channel_names, name).value());
  };
  const Frame first = replay->frame_at(0);
  EXPECT_EQ(first.grains.size(), channel(first, "grains.count"));
  const Frame last = replay->frame_at(90);
  const Vec3 tip_m = last.machines.at(0).locate(scene.machines.at(0).tools.at(0).tip());
  EXPECT_NEAR(tip_m.z(), channel(last, "tip.z_m"), 0.001);
  EXPECT_EQ(last.events->at(0).detail, "Boom up");
  EXPECT_FALSE(last.ground.empty());
  EXPECT_EQ(scene.site.soils.at(1).name, "sand");
}

RC_GTEST_PROP(Columns, KeepAnyNumbers, (const std::vector<std::int64_t>& numbers)) {
  ColumnWriter out(2);
  for (const std::int64_t number : numbers) out.put(number & 1, number);
  const std::string bytes = decompress(compress(out.take()));
  ColumnReader in(bytes, 2);
  for (const std::int64_t number : numbers) RC_ASSERT(in.get(number & 1) == number);
}

RC_GTEST_PROP(GrainTrack, KeepsGrainsThatComeAndGo, ()) {
  const auto samples = *rc::gen::container<std::vector<std::map<std::uint32_t, std::int16_t>>>(
      4, rc::gen::arbitrary<std::map<std::uint32_t, std::int16_t>>());
  GrainTrackWriter writer;
  for (const auto& sample : samples) {
    std::vector<Grain> grains;
    for (const auto& [id, x] : sample) {
      grains.insert(grains.begin(), {.id = id, .at_m = Vec3f(x / 32.0F, 0, 1), .mass_g = x});
    }
    writer.add(grains);
  }
  const auto track = read_grain_track(writer.take(), samples.size(), 1);
  for (std::size_t i = 0; i < samples.size(); ++i) {
    RC_ASSERT(track[i].size() == samples[i].size());
    for (const Grain& grain : grains_between(track[i], track[i], 0, 1)) {
      RC_ASSERT(grain.mass_g == samples[i].at(grain.id));
      RC_ASSERT(std::abs(grain.at_m.x() - grain.mass_g / 32.0) < 0.0012);
    }
  }
}

}  // namespace
}  // namespace berm
