#include <gmock/gmock.h>

#include "scenarios/simulation/simulation.h"
#include "tests/released/shown.h"
#include "tests/support/released.h"
#include "training/runs/open.h"
#include "vehicles/kinds/excavator/dimensions/excavator_shape.h"

// Expected values are those of suite/yard.toml, and of the summary that the recording holds.

namespace berm {
namespace {

constexpr Step yard_steps = 1770;
constexpr double yard_load_kg = 3543.231;

TEST(ReleasedYard, HoldsItsSiteAndItsUsersMachine) {
  const ReleasedFiles files;
  std::filesystem::remove_all(files.path("home"));
  const auto replay = open_playback(files.path("yard.berm"), {});
  const Scene& scene = replay->scene();
  EXPECT_EQ(replay->last_step(), yard_steps);
  EXPECT_EQ(scene.title, "Two buckets into a truck, beside a boulder and a pipe");
  EXPECT_EQ(scene.site.grain_m, 0.12);
  EXPECT_NEAR(scene.site.relief->height_at({10, 0}), 10 * std::tan(radians(2)), 1e-4);
  EXPECT_EQ(scene.site.strata.at(0).thickness_m, 0.25);
  EXPECT_EQ(scene.site.soils.at(scene.site.strata.at(1).soil).name, "clay");
  const ExcavatorShape machine = excavator_shape(scene.machines.at(0).dimensions);
  EXPECT_EQ(machine.undercarriage.shoe_m, 0.6);
  EXPECT_TRUE(machine.paint.isApprox(Vec3f(0x2F, 0x7F, 0xBF) / 255));
  EXPECT_EQ(scene.props.at(0).path_m.at(0), Vec2(9, -2));
  EXPECT_EQ(scene.props.at(1).kind, PropKind::worker);
  EXPECT_EQ(scene.objects.at(1).kind, "pipe");
  EXPECT_EQ(scene.objects.at(1).lobes.at(0).radius_m, 0.3);
}

TEST(ReleasedYard, ShowsItsMachinesObjectsGrainsAndGround) {
  const ReleasedFiles files;
  const auto replay = open_playback(files.path("yard.berm"), {});
  const Shown pouring(*replay, steps(27));
  EXPECT_LT(pouring.tip_error_m(), 0.001);
  EXPECT_LT(
      (pouring.frame.machines.at(1).parts.at(0).translation() - pouring.place_m("truck")).norm(),
      0.001);
  EXPECT_LT((pouring.frame.objects.at(0).translation() - Vec3(6, -3, 0.51)).norm(), 0.01);
  EXPECT_LT((pouring.frame.objects.at(1).translation() - Vec3(3.25, -5.02, 0.4)).norm(), 0.01);
  EXPECT_EQ(pouring.frame.events->at(0).detail, "Two buckets");

  const Shown carrying(*replay, steps(22));
  double grains_kg = 0;
  for (const Grain& grain : carrying.frame.grains) grains_kg += kilograms(grain.mass_g);
  EXPECT_GT(carrying["bucket.load_kg"], 1000);
  EXPECT_NEAR(grains_kg, carrying["bucket.load_kg"], 0.1 * grains_kg);

  // What is in the truck is missing from the ground.
  const Shown end(*replay, yard_steps);
  const Site& site = end.scene.site;
  EXPECT_NEAR(end["truck.load_kg"], yard_load_kg, 0.001);
  double load_m3 = 0;
  for (const auto& [number, tile] : end.frame.machines.at(1).loads.at(0)) {
    for (const float z_m : tile->loose_m)
      load_m3 += z_m * end.scene.machines.at(1).beds.at(0).load_grid.cell_area_m2();
  }
  double dug_m3 = 0;
  for (const auto& [number, tile] : end.frame.ground) {
    for (int i = 0; i < tile_cells; ++i) {
      const Cell cell = site.grid.first_cell(number) + Cell{i % tile_side, i / tile_side};
      const double found_m = site.relief->height_at(site.grid.centre_m(cell));
      dug_m3 += (found_m - tile->z_m[i] + tile->loose_m[i]) * site.grid.cell_area_m2();
    }
  }
  const Soil& loam = site.soils.at(0);
  EXPECT_NEAR(load_m3 * loam.loose_density_kg_m3(), yard_load_kg, 0.1 * yard_load_kg);
  EXPECT_NEAR(dug_m3 * loam.density_kg_m3, end["soil.cut_kg"], 0.1 * end["soil.cut_kg"]);
}

// Format 1 kept a cylinder as a pose and a length, and a truck's wheels apart from its body.
TEST(ReleasedYard, HasEveryPartWhereTheSameFilesPutItToday) {
  const ReleasedFiles files;
  const auto replay = open_playback(files.path("yard.berm"), {});
  const auto today = replay->resume_at(0);
  const Frame was = replay->frame_at(0);
  const Frame is = today->frame();
  EXPECT_EQ(was.seat, is.seat);
  ASSERT_EQ(was.machines.size(), 2);
  for (std::size_t i = 0; i < was.machines.size(); ++i) {
    const MachineShape& shape = replay->scene().machines[i];
    EXPECT_EQ(shape.name, today->scene().machines.at(i).name);
    EXPECT_EQ(shape.dimensions, today->scene().machines.at(i).dimensions);
    for (std::size_t part = 0; part < shape.parts.size(); ++part) {
      const PartPoint point{part, Vec3::Ones()};
      EXPECT_LT((was.machines[i].locate(point) - is.machines[i].locate(point)).norm(), 0.001)
          << shape.parts[part];
    }
  }
}

// It is taken up after its first second, which a release with another state must reach by levers.
TEST(ReleasedYard, LoadsItsTruckAgainFromItsLeversWithNoOtherFile) {
  ReleasedFiles files;
  std::filesystem::remove_all(files.path("home"));
  std::filesystem::remove_all(files.path("suite"));
  const Outcome run = files.berm({"run", "yard.berm", "--json", "--from", "1"});
  ASSERT_EQ(run.status, 0) << run.err;
  const auto channels = run.json().at("channels");
  const auto final = [&](const char* name) -> double { return channels.at(name).at("final"); };
  EXPECT_EQ(final("time_s"), seconds(yard_steps));
  EXPECT_NEAR(final("truck.load_kg"), yard_load_kg, 0.15 * yard_load_kg);
  EXPECT_NEAR(final("soil.cut_kg"), 4679, 0.15 * 4679);
  EXPECT_NEAR(final("engine.fuel_l"), 0.145, 0.015);
  EXPECT_LT((Vec3(final("tip.x_m"), final("tip.y_m"), final("tip.z_m")) - Vec3(1.415, 7.184, 2.719))
                .norm(),
            0.5);
  EXPECT_NEAR(final("pipe.y_m"), -5.021, 0.05);
}

}  // namespace
}  // namespace berm
