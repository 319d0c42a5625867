#include <fmt/core.h>
#include <gmock/gmock.h>

#include "tests/support/site_trial.h"

namespace berm {
namespace {

using testing::HasSubstr;

/// A model of excavator, facing one way.
struct Setting {
  std::string model;
  double heading_deg;
  double scale;  ///< Of its reach, to that of the large one.

  /// A point that is so far ahead of the machine and to its left, as a file gives it.
  [[nodiscard]] std::string at(double ahead_m, double left_m,
                               std::optional<double> z_m = {}) const {
    const Vec2 at_m = rotation_2d(radians(heading_deg)) * Vec2(ahead_m, left_m);
    return fmt::format("[{}, {}{}]", at_m.x(), at_m.y(), z_m ? fmt::format(", {}", *z_m) : "");
  }
  [[nodiscard]] std::vector<std::string> overrides() const {
    return {"machine.model=" + model, fmt::format("machine.heading_deg={}", heading_deg),
            "site.grain_m=0.15"};
  }
  [[nodiscard]] Vec2 ahead() const { return heading_vector(radians(heading_deg)); }
};

std::ostream& operator<<(std::ostream& out, const Setting& setting) {
  return out << setting.model << " at " << setting.heading_deg;
}

Pose pose_of_piece(SiteTrial& trial, std::size_t piece) {
  const std::vector<PropPose> props = trial.simulation().frame().props;
  const auto found = std::ranges::find(props, piece, &PropPose::piece);
  if (found == props.end()) throw std::out_of_range("that piece has not been disturbed");
  return found->pose;
}

double lean_deg(const Pose& pose) { return degrees(std::acos(std::min(1.0, pose(2, 2)))); }

std::string first_detail(SiteTrial& trial, const std::string& kind) {
  const EventLog& events = trial.simulation().events();
  const auto found = std::ranges::find(events, kind, &Event::kind);
  return found != events.end() ? found->detail : "none";
}

std::size_t moving_bodies(SiteTrial& trial) {
  return trial.simulation().world().bodies().moving().size();
}

class AnyMachine : public testing::TestWithParam<Setting> {};

TEST_P(AnyMachine, ShovesACabinAlongAndNeverGetsIntoIt) {
  const Setting& setting = GetParam();
  const double cabin_m = 6 * setting.scale + 3;
  SiteTrial trial(fmt::format(R"(
      script = [{{do = "move", to_m = {}, rake_deg = -50}},
                {{do = "levers", for_s = 7, left_track = 1, right_track = 1}}]
      prop = [{{kind = "cabin", at_m = {}, heading_deg = {}}}])",
                              setting.at(6 * setting.scale, 0, 1.2), setting.at(cabin_m, 0),
                              std::remainder(setting.heading_deg + 90, 360)),
                  setting.overrides());
  double push_n = 0;
  trial.play(
      [&] { push_n = trial.simulation().world().blow(trial.machine().model().collider).force_n; });
  EXPECT_GE(trial.events("collision"), 1);
  EXPECT_EQ(trial.events("structure-hit"), 1);
  const Pose cabin = pose_of_piece(trial, 0);
  EXPECT_GT(cabin.translation().head<2>().dot(setting.ahead()), cabin_m + 1);
  EXPECT_GT(std::abs((cabin.inverse() * trial.machine().tip_m()).y()), 1.2);
  // Three tonnes, sliding on soil at a friction of a half.
  EXPECT_NEAR(push_n, 0.5 * 3000 * 9.81, 0.45 * 0.5 * 3000 * 9.81);
}

TEST_P(AnyMachine, IsStoppedByAPoleInASlowSwing) {
  const Setting& setting = GetParam();
  const double out_m = 4.8 * setting.scale;
  SiteTrial trial(fmt::format(R"(
      script = [{{do = "move", to_m = {}, rake_deg = 60}}, {{do = "levers", for_s = 8, swing = 0.4}}]
      prop = [{{kind = "power-line", path_m = [{}, {}], height_m = 11}}])",
                              setting.at(6.8 * setting.scale, 0, 1.2), setting.at(out_m, out_m),
                              setting.at(30, 30)),
                  setting.overrides());
  trial.play([&] { ASSERT_LT(trial["swing.angle_deg"], 45); });
  EXPECT_GT(trial["swing.angle_deg"], 30);
  EXPECT_THAT(first_detail(trial, "structure-hit"), HasSubstr("against pole"));
  EXPECT_LT(lean_deg(pose_of_piece(trial, 0)), 2);
  EXPECT_EQ(trial.events("wire-down"), 0);
}

TEST_P(AnyMachine, SendsABoulderAwayInATruck) {
  const Setting& setting = GetParam();
  SiteTrial trial(fmt::format(R"(
      truck = {{at_m = {}, heading_deg = {}, haul_m = 8}}
      boulder = [{{at_m = {}, diameter_m = 1}}]
      pour = [{{soil = "loam", at_m = {}, rate_kg_s = 1000, mass_kg = 1000}}]
      script = [{{do = "levers", for_s = 4}}, {{do = "levers", for_s = 0.5, horn = true}},
                {{do = "levers", for_s = 20}}])",
                              setting.at(0, 7), setting.heading_deg, setting.at(0, 7, 2),
                              setting.at(1.5, 7, 3)),
                  setting.overrides());
  const double load_kg = 1000 + 2650 * pi / 6;
  trial.play([&] {
    if (trial.simulation().now() != steps(4)) return;
    EXPECT_NEAR(trial["truck.load_kg"], load_kg, 20);
  });
  EXPECT_NEAR(trial["truck.hauled_kg"], load_kg, 20);
  EXPECT_EQ(trial["truck.in_place"], 1);
  EXPECT_EQ(trial["truck.load_kg"], 0);
  EXPECT_NEAR(trial["truck.z_m"], 1.3, 0.005) << "so its springs bear nothing";
  EXPECT_EQ(trial["soil.lost_kg"], 0);
  EXPECT_EQ(trial.events("collision"), 0);
}

INSTANTIATE_TEST_SUITE_P(Solids, AnyMachine,
                         testing::Values(Setting{"excavator-22t", 0, 1},
                                         Setting{"excavator-22t", 137, 1},
                                         Setting{"excavator-5t", 0, 0.6},
                                         Setting{"excavator-5t", -71, 0.6}));

TEST(Boulder, LiesOnTheSoilInABed) {
  SiteTrial trial(R"(truck = {at_m = [0, 7]}
      pour = [{soil = "loam", at_m = [0, 7, 2.8], radius_m = 0.7, rate_kg_s = 20000, mass_kg = 6000}]
      boulder = [{at_m = [0, 7, 90], diameter_m = 0.6}])",
                  {"site.grain_m=0.15"});
  trial.rest(7);
  EXPECT_GT(trial["boulder.z_m"], trial["truck.z_m"] + 0.5);
}

TEST(Pole, BreaksUnderAFullSwingAndBringsItsWiresDown) {
  SiteTrial trial(R"(
      script = [{do = "move", to_m = [7.5, 0, 2], rake_deg = 60}, {do = "levers", for_s = 5, swing = 1},
                {do = "levers", for_s = 10}]
      prop = [{kind = "power-line", path_m = [[0, 6.8], [0, 19]], height_m = 9}])");
  trial.play();
  EXPECT_GT(lean_deg(pose_of_piece(trial, 0)), 80);
  EXPECT_EQ(trial.events("wire-down"), 3);
  EXPECT_EQ(trial["clearance.line_m"], 20);
}

TEST(Pole, BearsAPushUpToTheBreakingMomentOfItsWood) {
  const double breaking_n_m = 55e6 * pi * std::pow(0.3, 3) / 32;
  for (const double share : {0.9, 1.1}) {
    SiteTrial trial(R"(prop = [{kind = "power-line", path_m = [[-9, 0], [-19, 0]]}])");
    World& world = trial.simulation().world();
    const Colliders& colliders = world.colliders();
    const SolidId pole = colliders
                             .clearance(Convex::point(), Pose(Eigen::Translation3d(-9, 0, 1)), 1,
                                        [](ColliderId) { return true; })
                             ->other;
    for (Step step = 0; step < steps(1.5); ++step) {
      world.props().disturb(pole.collider, pole);
      if (!colliders.is_anchored(pole.collider)) break;
      world.bodies().push(colliders[pole].link, {0, share * breaking_n_m / 2, 0}, {-9, 0, 2});
      trial.rest(step_s);
    }
    EXPECT_EQ(colliders.is_anchored(pole.collider), share < 1);
  }
}

TEST(Wire, IsTornDownByABoomThatRisesIntoIt) {
  SiteTrial trial(R"(script = [{do = "levers", for_s = 5, boom = 1}]
      prop = [{kind = "power-line", path_m = [[4, -15], [4, 15]], height_m = 7}])");
  trial.play();
  EXPECT_GE(trial.events("wire-down"), 1);
  EXPECT_THAT(first_detail(trial, "collision"), HasSubstr("against wire"));
  EXPECT_GT(trial["boom.angle_deg"], 50);
}

TEST(Cone, IsKnockedOverAndCostsOneDeduction) {
  SiteTrial trial(R"(prop = [{kind = "cone", at_m = [0, 7]}]
      script = [{do = "move", to_m = [7, 0, 0.55], rake_deg = 40},
                {do = "wait", channel = "swing.angle_deg", min = 100, swing = 0.6},
                {do = "wait", for_s = 8}]
      exercise = {rulebook = "site", goal = {channel = "time_s", min = 500}})");
  trial.play([&] { ASSERT_EQ(trial["collision.speed_m_s"], 0); });
  EXPECT_EQ(trial.events("collision"), 1);
  EXPECT_EQ(trial.events("prop-hit"), 1);
  EXPECT_EQ(trial["exercise.score"], 92);
  const Pose cone = pose_of_piece(trial, 0);
  EXPECT_GT(lean_deg(cone), 80);
  EXPECT_NEAR(cone.translation().z(), 0.2, 0.1);
  EXPECT_EQ(moving_bodies(trial), 1) << "since it has gone back to sleep";
}

TEST(Barriers, ArePushedAsideAndARowIsOneHit) {
  SiteTrial trial(R"(prop = [{kind = "barrier", path_m = [[-4, -8], [-4, 8]]}]
      script = [{do = "levers", for_s = 5, left_track = -1, right_track = -1},
                {do = "levers", for_s = 2, left_track = 1, right_track = 1}, {do = "wait", for_s = 3}])");
  trial.play();
  EXPECT_EQ(trial.events("prop-hit"), 1);
  EXPECT_LT(pose_of_piece(trial, 4).translation().x(), -5);
  EXPECT_LT(trial.simulation().frame().props.size(), 10) << "the ends of the row are untouched";
  EXPECT_EQ(moving_bodies(trial), 1);
}

TEST(Worker, IsKnockedDownByTheTail) {
  SiteTrial trial(R"(prop = [{kind = "worker", at_m = [0, -2.4]}]
      script = [{do = "levers", for_s = 3, swing = 1}, {do = "wait", for_s = 4}])");
  trial.play();
  EXPECT_EQ(first_detail(trial, "worker-hit"), "house");
  EXPECT_GT(lean_deg(pose_of_piece(trial, 0)), 70);
}

TEST(Worker, WhoIsSentInWalksRoundABarrierAndCanBeKnockedDown) {
  SiteTrial trial(R"(prop = [{kind = "barrier", path_m = [[11, 5], [11, 6.6]]}]
      script = [{do = "move", to_m = [6, 0, 1], rake_deg = 20}, {do = "worker"},
                {do = "wait", for_s = 8}, {do = "levers", swing = 1, for_s = 3}, {do = "wait", for_s = 4}])");
  trial.play([&] {
    for (const Pose& worker : trial.simulation().frame().workers) {
      const Vec2 at_m = worker.translation().head<2>();
      ASSERT_TRUE(std::abs(at_m.x() - 11) > 0.4 || at_m.y() < 4.8);
    }
  });
  EXPECT_GE(trial.events("worker-hit"), 1);
  EXPECT_GT(lean_deg(trial.simulation().frame().workers.at(0)), 70);
}

TEST(Props, SleepUntilTheGroundIsDugFromUnderThem) {
  SiteTrial trial(
      R"(prop = [{kind = "cone", path_m = [[-8, 0], [-8, 5]]}, {kind = "cabin", at_m = [0, 12]},
                             {kind = "pipes", path_m = [[-5, -9], [5, -9]]}])");
  trial.rest(1.5);
  EXPECT_EQ(moving_bodies(trial), 1);
  EXPECT_TRUE(trial.simulation().frame().props.empty());
  Ground& ground = trial.simulation().world().ground();
  for_each_cell(ground.grid(), square_around({-8, 0}, 1),
                [&](Cell cell, const Vec2&) { ground.cut_to(cell, -0.3, {}); });
  trial.rest(3);
  EXPECT_NEAR(pose_of_piece(trial, 0).translation().z(), -0.3, 0.02);
  EXPECT_EQ(trial.simulation().frame().props.size(), 1);
  EXPECT_EQ(moving_bodies(trial), 1);
}

TEST(Props, CarryOnFromASavedStateBitForBit) {
  const std::string scenario = R"(
      script = [{do = "move", to_m = [7.5, 0, 0.5], rake_deg = 60}, {do = "levers", for_s = 7, swing = 1}]
      boulder = [{at_m = [-3, 6.5, 0.5], diameter_m = 0.9}]
      prop = [{kind = "cone", at_m = [6, 4]}, {kind = "barrier", path_m = [[3, 5], [4, 9]]},
              {kind = "power-line", path_m = [[0, 7], [0, 19]]}])";
  SiteTrial whole(scenario);
  std::vector<std::string> states;
  whole.play([&] {
    if (whole.events("prop-hit") > 0 && whole.simulation().now() % 60 == 0) {
      states.push_back(whole.simulation().save());
    }
  });
  ASSERT_GE(states.size(), 3);
  SiteTrial again(scenario);
  for (const std::string& state : states) {
    again.simulation().restore(state);
    again.play();
    EXPECT_EQ(again.simulation().state_hash(), whole.simulation().state_hash());
  }
}

}  // namespace
}  // namespace berm
