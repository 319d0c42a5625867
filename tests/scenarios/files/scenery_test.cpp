#include <gmock/gmock.h>

#include <filesystem>

#include "scenarios/recording/playback.h"
#include "scenarios/simulation/simulation.h"
#include "tests/support/input_errors.h"
#include "tests/support/program.h"
#include "training/runs/open.h"

namespace berm {
namespace {

using testing::AllOf;
using testing::HasSubstr;

class PlaceFiles : public testing::Test {
 protected:
  Scenario load(const std::string& text) { return load_scenario(place.write("site.toml", text)); }
  std::string refusal(const std::string& text) {
    return input_error_of([&] { load(text); });
  }

  /// 4 by 2 pixels, whose top left one is red and whose others are blue.
  void write_photo(const std::string& name, Words options = {}) {
    std::string pixels{'\xFF', 0, 0};
    for (int pixel = 1; pixel < 8; ++pixel) pixels += {0, 0, '\xFF'};
    place.write("photo.ppm", "P6 4 2 255\n" + pixels);
    options.insert(options.begin(), "gdal_translate");
    options.insert(options.end(), {"photo.ppm", name});
    ASSERT_EQ(place.run(options).status, 0);
  }

  Workplace place;
  /// 40 by 20 m, about [1020, 2010].
  const std::string survey = place.write(
      "ground.asc",
      "ncols 4\nnrows 2\nxllcorner 1000\nyllcorner 2000\ncellsize 10\n5 5 5 5\n5 5 5 5\n");
  const std::string surveyed = "[site]\nterrain = 'ground.asc'\nsize_m = [10, 10]\n";
};

TEST_F(PlaceFiles, EachWorldHasItsSceneryAndASiteMayChooseAnother) {
  const auto scenery_of = [&](const std::string& site) {
    return load("[site]\n" + site).world.site.scenery;
  };
  EXPECT_EQ(scenery_of(""), Scenery::outpost);
  EXPECT_EQ(scenery_of("world = 'moon'"), Scenery::base);
  EXPECT_EQ(scenery_of("world = 'earth'"), Scenery::fields);
  EXPECT_EQ(scenery_of("world = 'earth'\nscenery = 'desert'"), Scenery::desert);
  place.write("own.toml", "gravity_m_s2 = 3.71");
  EXPECT_EQ(scenery_of("world = 'own.toml'"), Scenery::desert);
  EXPECT_THAT(refusal("[site]\nscenery = 'forest'"), AllOf(HasSubstr(":2"), HasSubstr("fields")));
}

TEST_F(PlaceFiles, AStreetHasKerbsLampsAndAPavementOverItsSoil) {
  const Scenario street = load(
      "[site]\nscenery = 'street'\nsize_m = [40, 10]\nsoil = 'clay'\npavement.sub_base_m = 0.4");
  const Site& site = street.world.site;
  EXPECT_NEAR(site.relief->height_at({7, -3.14}), 0, 1e-6);
  EXPECT_NEAR(site.relief->height_at({7, -3.26}), 0.12, 1e-6);
  std::vector<std::pair<std::string, double>> strata;
  strata.reserve(site.strata.size());
  for (const auto& [soil, thickness_m] : site.strata) {
    strata.emplace_back(site.soils[soil].name, thickness_m);
  }
  EXPECT_EQ(strata, (decltype(strata){{"asphalt", 0.1}, {"sub-base", 0.4}, {"clay", 0}}));
  EXPECT_EQ(std::ranges::count(street.props, PropKind::street_lamp, &Prop::kind), 2);

  EXPECT_THAT(refusal("[site]\nscenery = 'street'\nsize_m = [40, 6]"),
              AllOf(HasSubstr(":3"), HasSubstr("8 m")));
  EXPECT_THAT(refusal(surveyed + "scenery = 'street'"), HasSubstr("another scenery"));
  EXPECT_THAT(refusal("site.pavement.surfacing_m = 0.2"), HasSubstr("only a street"));
  EXPECT_THAT(refusal("site = {scenery = 'street', pavement.surfacing = 'tar'}"), HasSubstr("tar"));
}

TEST_F(PlaceFiles, ASmallMachineGetsThroughAPavementMoreSlowlyThanThroughTurf) {
  const auto cut_kg = [&](const std::string& scenery) {
    Simulation run(load("site = {size_m = [20, 14], grain_m = 0.12, scenery = '" + scenery + R"('}
      machine.model = 'excavator-5t'
      script = [{do = 'dig', from_m = [4.6, 0], to_m = [2.8, 0], depth_m = 0.3}])"));
    while (const std::optional<Commands> commands = run.scripted()) run.step(*commands);
    return run.channel("soil.cut_kg");
  };
  const double paved_kg = cut_kg("street");
  EXPECT_GT(paved_kg, 20);
  EXPECT_LT(paved_kg, 0.75 * cut_kg("fields"));
}

TEST_F(PlaceFiles, AnOrthophotoLiesWhereItSaysOrElseOverTheSurvey) {
  write_photo("plain.jpg");
  const auto plain = load(surveyed + "terrain_picture = 'plain.jpg'").world.site.picture;
  EXPECT_TRUE(plain->top_left_m.isApprox(Vec2(-20, 10)));
  EXPECT_TRUE(plain->across_m.isApprox(Vec2(40, 0)) && plain->down_m.isApprox(Vec2(0, -20)));

  write_photo("placed.tif", {"-a_ullr", "1018", "2013", "1026", "2009"});
  const auto placed = load(surveyed + "terrain_picture = 'placed.tif'").world.site.picture;
  EXPECT_TRUE(placed->top_left_m.isApprox(Vec2(-2, 3)));
  EXPECT_TRUE(placed->across_m.isApprox(Vec2(8, 0)) && placed->down_m.isApprox(Vec2(0, -4)));
  EXPECT_THAT(std::vector(placed->rgba.begin(), placed->rgba.begin() + 8),
              testing::ElementsAre(255, 0, 0, 255, 0, 0, 255, 255));
}

TEST_F(PlaceFiles, ARecordingKeepsItsOrthophoto) {
  write_photo("photo.png");
  const Scenario scenario = load("duration_s = 0.1\nsite.terrain_picture = 'photo.png'");
  ASSERT_EQ(place.berm({"run", "site.toml", "--out", "out"}).status, 0);
  std::filesystem::remove(place.path("photo.png"));
  const std::string recording = place.path("out/recording.berm");
  EXPECT_EQ(open_playback(recording, {})->scene().site.picture->rgba,
            scenario.world.site.picture->rgba);
  EXPECT_EQ(open_run(recording, {}).simulation->scene().site.picture->width, 4);
}

TEST_F(PlaceFiles, ABadOrthophotoIsRefusedWithItsLine) {
  const auto refusal_of = [&](const std::string& name) {
    return refusal(surveyed + "terrain_picture = '" + name + "'");
  };
  EXPECT_THAT(refusal_of("none.png"), AllOf(HasSubstr(":4"), HasSubstr("none.png")));
  EXPECT_THAT(refusal_of("ground.asc"), HasSubstr("PNG or JPEG"));
  write_photo("far.tif", {"-a_ullr", "1100", "2020", "1140", "2000"});
  EXPECT_THAT(refusal_of("far.tif"), HasSubstr("100 m east"));
  write_photo("deep.tif", {"-ot", "UInt16"});
  EXPECT_THAT(refusal_of("deep.tif"), HasSubstr("8 bits"));
  write_photo("whole.jpg", {"-outsize", "400", "400"});
  const std::string whole = place.read("whole.jpg");
  place.write("short.jpg", whole.substr(0, whole.size() / 2));
  EXPECT_THAT(refusal_of("short.jpg"), HasSubstr("cut short"));
}

}  // namespace
}  // namespace berm
