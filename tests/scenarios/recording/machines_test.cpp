#include <gmock/gmock.h>

#include "scenarios/recording/channel_track.h"
#include "scenarios/recording/ground_track.h"
#include "scenarios/recording/recording_writer.h"
#include "scenarios/recording/replay.h"
#include "scenarios/recording/stored_setting.h"
#include "scenarios/simulation/simulation.h"
#include "sim/frame/posed.h"
#include "tests/support/input_errors.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/second_pair.h"
#include "training/assessor/assessor.h"
#include "training/runs/open.h"

namespace berm {

namespace {

/// Two excavators and two trucks, each with a load of its own, and the operator in the second.
class RecordedMachines : public testing::Test {
 protected:
  RecordedMachines() {
    const Simulation simulation(load_scenario(
        folder.write("pair.toml", "machine.model = 'excavator-5t'\ntruck.at_m = [0, 7]")));
    scene = simulation.scene();
    frame = simulation.frame();
    add_second_pair(scene, frame, {0, -15, 0});
    const Grid& grid = scene.machines[1].beds[0].load_grid;
    frame.machines[1].loads = {level_load(grid, 0.25F)};
    frame.machines[3].loads = {level_load(grid, 0.5F)};
    frame.machines[2].slings = {{{1, 2, 3}, {1, 2, 1}, 2.5}};
    frame.seat = 2;
  }

  /// Writes a recording of one frame.
  std::string record(const Scene& stored, const Frame& only) {
    PoseTrackWriter poses;
    poses.add(only);
    GrainTrackWriter grains;
    grains.add({});
    ColumnWriter ground(ground_columns);
    for (const Surface& surface : surfaces_of(only)) put_ground_changes(ground, {}, surface);
    Instalment whole;
    whole.setting = {{"scene", pack_scene(stored)}};
    whole.chunk = {
        .commands = "",
        .ground = ground.take(),
        .channels = pack_channels(std::vector<float>(only.channels.size()), only.channels.size()),
        .poses = poses.take(),
        .grains = grains.take()};
    const std::string path = folder.path(std::to_string(++written) + ".berm");
    const RecordingWriter writer(path, whole, false);
    return path;
  }

  std::string refusal_of(const Scene& stored, const Frame& only) {
    return input_error_of([&] { Replay(record(stored, only), 1, make_assessor).frame_at(0); });
  }

  ScratchFolder folder;
  Scene scene;
  Frame frame;
  int written = 0;
};

TEST_F(RecordedMachines, ComeBackWithTheirNamesPosesLoadsAndSeat) {
  Replay replay(record(scene, frame), 1, make_assessor);
  const Frame shown = replay.frame_at(0);
  EXPECT_EQ(shown.seat, 2);
  ASSERT_EQ(shown.machines.size(), 4);
  for (std::size_t i = 0; i < shown.machines.size(); ++i) {
    const MachineShape& shape = replay.scene().machines[i];
    EXPECT_EQ(shape.name, scene.machines[i].name);
    EXPECT_EQ(shape.reach_m, scene.machines[i].reach_m);
    EXPECT_EQ(shape.make_looks, scene.machines[i].make_looks);
    for (std::size_t part = 0; part < shape.parts.size(); ++part) {
      EXPECT_TRUE(shown.machines[i].parts[part].isApprox(frame.machines[i].parts[part], 1e-6));
    }
  }
  EXPECT_EQ(shown.machines[1].loads.at(0).at(0)->z_m[0], 0.25F);
  EXPECT_EQ(shown.machines[3].loads.at(0).at(0)->z_m[0], 0.5F);
  EXPECT_EQ(shown.machines[2].slings.at(0).length_m, 2.5);
}

TEST_F(RecordedMachines, ThatCannotBeDrawnAreRefused) {
  const auto spoilt = [&](std::size_t machine, const char* name, std::vector<double> values) {
    Scene other = scene;
    other.machines[machine].dimensions.at(name) = std::move(values);
    return refusal_of(other, frame);
  };
  using testing::HasSubstr;
  EXPECT_THAT(spoilt(2, "undercarriage.track_height_m", {0}), HasSubstr("track_height_m"));
  EXPECT_THAT(spoilt(2, "bucket.shell.profile_m", {1, 0}), HasSubstr("profile_m"));
  EXPECT_THAT(spoilt(2, "bucket.shell.profile_m", {1, 0, 0, 1, 1}), HasSubstr("profile_m"));
  EXPECT_THAT(spoilt(0, "bucket.teeth", {1e9}), HasSubstr("teeth"));
  EXPECT_THAT(spoilt(0, "house.eye_m", {1, 2}), HasSubstr("eye_m"));
  EXPECT_THAT(spoilt(3, "load_grid.rows", {0}), HasSubstr("bed"));

  Scene other = scene;
  other.machines[0].parts.pop_back();
  EXPECT_THAT(refusal_of(other, frame), HasSubstr("wrong parts"));
  other.machines[0].kind = "dragline";
  EXPECT_THAT(refusal_of(other, frame), HasSubstr("dragline"));
}

TEST_F(RecordedMachines, InAFrameThatDoesNotFitItsSceneAreRefused) {
  std::vector<Frame> spoilt(5, frame);
  spoilt[0].machines.erase(spoilt[0].machines.begin());
  spoilt[1].machines[3].parts.pop_back();
  spoilt[2].machines[0].track_run_m.clear();
  spoilt[3].seat = 4;
  spoilt[4].seat = 1;
  for (const Frame& each : spoilt)
    EXPECT_THAT(refusal_of(scene, each), testing::HasSubstr("does not fit"));
}

}  // namespace

}  // namespace berm
