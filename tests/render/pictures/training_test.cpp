#include <gtest/gtest.h>

#include "render/cameras/cameras.h"
#include "tests/render/pictures/studio.h"

namespace berm {
namespace {

TEST(Training, GuidanceServicesWorkersAndLeversAreDrawnWhereTheyBelong) {
  const auto simulation = simulation_of(R"(format = 1
    site.size_m = [40, 40]
    machine = { at_m = [-8, 0], heading_deg = 180 }
    pit = [{at_m = [0, 0], size_m = [2, 2], depth_m = 0.5}, {at_m = [3, 0], size_m = [2, 2], depth_m = 1}])");
  Scene scene = simulation->scene();
  scene.services = {{"water", {{3, -5, -0.7}, {3, 5, -0.7}}, 0.1, {1, 0, 1}}};
  Frame frame = simulation->frame();
  Studio studio(scene);
  const Camera above = Camera::looking({0, 0, 14}, {0, 0, 0}, 35);
  const auto shoot = [&](const Camera& camera, const Aids& aids) {
    return studio.shoot(frame, camera, View::final, Studio::usual_size, aids);
  };
  const Shot plain = shoot(above, {});
  const Shot guided =
      shoot(above, {.design_z_m =
                        [](const Vec2& at_m) {
                          return std::abs(at_m.y()) < 1 ? std::optional(-0.5) : std::nullopt;
                        },
                    .target_m = Vec2(-2, 3)});
  const auto most_gained = [&](const Vec3& at_m) {
    Eigen::Index channel = 0;
    (light_of(guided.colour_at(at_m)) - light_of(plain.colour_at(at_m))).maxCoeff(&channel);
    return "rgb"[channel];
  };
  EXPECT_EQ(most_gained({-3, 0, 0}), 'r');
  EXPECT_EQ(most_gained({0, 0, -0.5}), 'g');
  EXPECT_EQ(most_gained({2.6, 0, -1}), 'b');
  EXPECT_EQ(guided.colour_at({-3, -1.5, 0}), plain.colour_at({-3, -1.5, 0}));
  EXPECT_GT(guided.colour_at({-2, 3, 0})[2], 220);

  const auto is_pipe = [&](const Vec3& at_m) {
    return plain.colour_at(at_m)[2] > plain.colour_at(at_m)[1];
  };
  EXPECT_TRUE(is_pipe({3, 0, -0.6}));
  EXPECT_FALSE(is_pipe({3, 2.5, -0.6})) << "it is still buried there";

  frame.workers = {Eigen::Translation3d(0, -3, 0) * Eigen::AngleAxisd(pi / 2, Vec3::UnitZ())};
  const Rgb vest =
      shoot(Camera::looking({0, -7, 1.3}, {0, -3, 1.3}, 40), {}).colour_at({0, -3, 1.33});
  EXPECT_GT(vest[1], 1.5 * vest[2]);
  EXPECT_GT(vest[1], vest[0]);

  const Camera at_hands = aim_camera(scene, frame, "cab", {.pitch_deg = -45});
  frame.channels[simulation->channel_index("lever.stick")] = 1;
  const Shot iso = shoot(at_hands, {});
  std::swap(frame.channels[simulation->channel_index("lever.stick")],
            frame.channels[simulation->channel_index("lever.boom")]);
  EXPECT_EQ(shoot(at_hands, {.sticks_swapped = true}).picture.pixels, iso.picture.pixels);
}

TEST(Training, PropsAreDrawnWhereAFrameHasThemAndAStruckMainSpouts) {
  const auto simulation = simulation_of(R"(format = 1
    site.size_m = [40, 40]
    prop = [{kind = "cabin", at_m = [-4, 0], colour = "#ff00ff"}])");
  Studio studio(simulation->scene());
  Frame frame = simulation->frame();
  const Camera camera = Camera::looking({0, -16, 1}, {0, 0, 1}, 50);
  const auto shows_cabin = [&](double x_m) {
    const Rgb colour = studio.shoot(frame, camera).colour_at({x_m, -1.2, 0.8});
    return colour[2] > 1.5 * colour[1];
  };
  EXPECT_TRUE(shows_cabin(-4));
  frame.props = {{0, Pose(Eigen::Translation3d(4, 0, 0))}};
  EXPECT_FALSE(shows_cabin(-4));
  EXPECT_TRUE(shows_cabin(4));
  frame.props.clear();
  EXPECT_TRUE(shows_cabin(-4));

  const Vec3 strike_m(0.3, -11, 0);
  const Shot dry = studio.shoot(frame, camera);
  frame.events = std::make_shared<EventLog>(EventLog{{0, "service-strike", "water", strike_m}});
  frame.step = steps(3);
  const Shot wet = studio.shoot(frame, camera);
  const auto drops_over = [&](const Vec3& foot_m) {
    int drops = 0;
    for (int cm = 0; cm < 80; cm += 2) {
      const Vec3 at_m = foot_m + Vec3(0, 0, cm / 100.0);
      drops += wet.colour_at(at_m)[2] > dry.colour_at(at_m)[2] + 40 ? 1 : 0;
    }
    return drops;
  };
  EXPECT_GT(drops_over(strike_m), 20);
  EXPECT_EQ(drops_over(strike_m - Vec3(2.5, 0, 0)), 0);
}

TEST(Training, LightAndVisibilityFollowTheEventsOfAFrameInAnyOrder) {
  const std::string site = "format = 1\nsite.size_m = [20, 20]\nsite.world = 'earth'\n";
  const Camera camera = Camera::looking({0, -6, 2}, {0, 0, 1.5}, 50);
  const Picture night =
      Studio(simulation_of(site + "site.time_of_day = 'night'")->scene()).shoot({}, camera).picture;
  Studio studio(simulation_of(site)->scene());
  const auto after = [&](const EventLog& events) {
    Frame frame;
    frame.events = std::make_shared<EventLog>(events);
    return studio.shoot(frame, camera);
  };
  EXPECT_EQ(after({{0, "light", "noon"}, {0, "light", "Night"}}).picture.pixels, night.pixels);
  const Shot fog = after({{0, "visibility", "30"}});
  const auto against_sky = [](const Shot& shot) {
    return colour_difference(light_of(shot.colour_at({0, 60, 0})),
                             light_of(shot.colour_at({0, 60, 3})));
  };
  EXPECT_LT(against_sky(fog), 3);
  EXPECT_GT(against_sky(after({})), 10);
}

}  // namespace
}  // namespace berm
