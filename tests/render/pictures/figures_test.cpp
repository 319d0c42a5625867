#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include <algorithm>

#include "render/cameras/cameras.h"
#include "sim/core/random.h"
#include "sim/frame/looks/model.h"
#include "sim/frame/posed.h"
#include "tests/render/pictures/studio.h"
#include "tests/support/input_errors.h"
#include "vehicles/kinds/excavator/dimensions/excavator_shape.h"

namespace berm {
namespace {

using testing::HasSubstr;

const std::string machine_site =
    "format = 1\nsite.size_m = [40, 40]\nmachine.model = 'excavator-22t'\n";

int pixels_changed(const Shot& before, const Shot& after) {
  int changed = 0;
  for (std::size_t i = 0; i < before.picture.pixels.size(); ++i) {
    changed += before.picture.pixels[i] != after.picture.pixels[i] ? 1 : 0;
  }
  return changed;
}

TEST(Machines, AreDrawnWhereTheyAreWithTheirTracksAndLeversMoving) {
  const auto simulation = simulation_of(machine_site + "truck.at_m = [0, 9]");
  const Scene& scene = simulation->scene();
  const Frame frame = simulation->frame();
  Studio studio(scene);

  const Shot side = studio.shoot(frame, Camera::looking({3, -14, 3}, {3, 0, 3}, 45));
  const auto is_yellow = [&](const Vec3& at_m) {
    const Rgb& colour = side.colour_at(at_m);
    return colour[0] > 2 * colour[2] + 30;
  };
  const std::vector<Pose>& parts = frame.machines[0].parts;
  const Vec2 knee_m = excavator_shape(scene.machines[0].dimensions).boom.knee_m;
  EXPECT_TRUE(is_yellow(parts[excavator_part::boom] * across(0.7 * knee_m + Vec2(0, 0.1), -0.3)));
  EXPECT_TRUE(is_yellow(parts[excavator_part::stick] * Vec3(1.4, -0.2, 0)));
  EXPECT_FALSE(is_yellow(parts[excavator_part::boom] * Vec3(knee_m.x(), 0, 0)))
      << "the boom is curved";

  Frame driven = frame;
  driven.machines[0].track_run_m[1] += 0.09;
  EXPECT_GT(pixels_changed(side, studio.shoot(driven, side.camera)), 200);

  const Camera at_hands = aim_camera(scene, frame, "cab", {.pitch_deg = -45});
  const Shot neutral = studio.shoot(frame, at_hands);
  for (const char* lever : {"boom", "stick", "bucket", "swing", "left_track", "right_track"}) {
    Frame pulled = frame;
    pulled.channels[simulation->channel_index(std::string("lever.") + lever)] = 1;
    EXPECT_GT(pixels_changed(neutral, studio.shoot(pulled, at_hands)), 100) << lever;
  }
}

TEST(Machines, LightTheirWorkAtNight) {
  const auto simulation = simulation_of(machine_site + "site.time_of_day = 'night'");
  Studio studio(simulation->scene());
  const Shot shot = studio.shoot(simulation->frame(), Camera::looking({0, 0, 30}, {0, 0, 0}, 45));
  EXPECT_GT(light_of(shot.colour_at({6, 1.5, 0})).sum(),
            3 * light_of(shot.colour_at({-9, -6, 0})).sum());
}

TEST(Props, StandWhereTheScenarioPutsThemAndPaintGoesWithTheSoil) {
  const std::string text = R"(format = 1
    site.size_m = [40, 40]
    prop = [{kind = "cone", at_m = [0, 2], colour = "#0000ff"},
            {kind = "paint", path_m = [[-2, 0], [2, 0]], colour = "#0000ff"}]
    )";
  const auto whole = simulation_of(text);
  const auto dug = simulation_of(text + "pit = [{at_m = [0, 0], size_m = [6, 1], depth_m = 0.2}]");
  Studio studio(whole->scene());
  const Camera camera = Camera::looking({0, -3, 3}, {0, 0.5, 0}, 50);
  const auto is_blue = [](const Rgb& colour) { return colour[2] > colour[0] + 20; };
  const auto painted = [&](const Shot& shot) {
    int count = 0;
    for (int i = -20; i < 20; ++i) count += is_blue(shot.colour_at({0.1 * i, 0, 0.012})) ? 1 : 0;
    return count;
  };
  const Shot before = studio.shoot(whole->frame(), camera);
  EXPECT_TRUE(is_blue(before.colour_at({0, 2, 0.2})));
  EXPECT_GT(painted(before), 15);
  EXPECT_EQ(painted(studio.shoot(dug->frame(), camera)), 0);
}

TEST(Props, FaultsAreNamedWithTheirLine) {
  const auto error_of = [](const std::string& prop) {
    return input_error_of(
        [&] { simulation_of("format = 1\nsite.size_m = [40, 40]\n[[prop]]\n" + prop); });
  };
  EXPECT_THAT(error_of("kind = 'cones'\nat_m = [0, 0]"),
              testing::AllOf(HasSubstr(":4"), HasSubstr("cone")));
  EXPECT_THAT(error_of("kind = 'barrier'\npath_m = [[0, 0]]"), HasSubstr("two or more"));
  EXPECT_THAT(error_of("kind = 'paint'\npath_m = [[1, 1], [1, 1]]"), HasSubstr("same place"));
  EXPECT_THAT(error_of("kind = 'pipes'\npath_m = [[-4000, 0], [4000, 0]]"), HasSubstr("5000"));
  EXPECT_THAT(error_of("kind = 'stake'\nat_m = [0, 0]\npath_m = [[1, 1]]"), HasSubstr("not both"));
}

TEST(Cameras, FollowTheMachineAndStayAboveTheGround) {
  const auto simulation =
      simulation_of(machine_site + "machine.at_m = [5, 3]\nmachine.heading_deg = 90");
  const Scene& scene = simulation->scene();
  const Frame frame = simulation->frame();
  const Camera cab = aim_camera(scene, frame, "cab");
  EXPECT_TRUE(scene.machines[0].seat->cab_m.contains(seat_machine(scene, frame)->cab().inverse() *
                                                     cab.pose.translation()));
  EXPECT_GT(cab.pose.linear().col(0).y(), 0.9);
  EXPECT_LT(aim_camera(scene, frame, "cab", {.yaw_deg = 90}).pose.linear().col(0).x(), -0.9);
  EXPECT_GT(aim_camera(scene, frame, "top").pose.linear().col(2).y(), 0.99) << "north is up";
  EXPECT_GT(aim_camera(scene, frame, "orbit", {.pitch_deg = 80}).pose.translation().z(), 0.3);
  EXPECT_THAT(input_error_of([&] { aim_camera(scene, frame, "drone"); }), HasSubstr("cab, orbit"));
  EXPECT_THAT(camera_names(plain_scene(), {}), testing::ElementsAre("orbit", "top", "sky"));
}

TEST(Quality, SuitsTheDevice) {
  EXPECT_EQ(quality_for_device("llvmpipe (LLVM 15.0.6, 256 bits)"), Quality::low);
  EXPECT_EQ(quality_for_device("Mesa Intel(R) UHD Graphics 620"), Quality::medium);
  EXPECT_EQ(quality_for_device("NVIDIA GeForce RTX 3060/PCIe/SSE2"), Quality::high);
}

RC_GTEST_PROP(Models, APrismOfAnyStarFacesOutwardAndHoldsItsVolume,
              (std::uint32_t seed, bool mirrored)) {
  const int corners = 3 + static_cast<int>(seed % 12);
  Outline star;
  for (int i = 0; i < corners; ++i)
    star.emplace_back((0.3 + random_unit(seed, i)) * heading_vector(2 * pi * i / corners));
  double area = 0;
  for (int i = 0; i < corners; ++i) {
    area += star[i].norm() * star[(i + 1) % corners].norm() * std::sin(2 * pi / corners) / 2;
  }
  Model model(Quality::high);
  model.placed(Eigen::Affine3d(Eigen::Scaling(mirrored ? -1.0 : 1.0, 1.0, 1.0)),
               [&] { model.prism(star, 1, 3); });

  const SolidMesh& mesh = model.mesh();
  double volume = 0;
  double surface = 0;
  for (std::size_t i = 0; i < mesh.corners.size(); i += 3) {
    const auto at = [&](std::size_t corner) {
      return mesh.vertices[mesh.corners[i + corner]].at_m;
    };
    volume += at(0).dot(at(1).cross(at(2))) / 6;
    surface += std::abs((at(1) - at(0)).cross(at(2) - at(0)).y()) / 2;
  }
  RC_ASSERT(std::abs(volume - 2 * area) < 1e-4);
  RC_ASSERT(std::abs(surface - 2 * area) < 1e-4);
}

}  // namespace
}  // namespace berm
