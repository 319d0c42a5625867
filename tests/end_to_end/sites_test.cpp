#include <fmt/core.h>
#include <gmock/gmock.h>

#include <cmath>
#include <functional>

#include "tests/support/as_built.h"

namespace berm {
namespace {

using testing::HasSubstr;

/// An ESRI ASCII grid of 40 columns by 30 rows. `height` takes a column and a row from the south.
std::string ascii_grid(double west, double south, double cell,
                       const std::function<double(int, int)>& height) {
  std::string text = fmt::format(
      "NCOLS 40\r\nNROWS 30\r\nXLLCORNER {}\r\nYLLCORNER {}\r\nCELLSIZE {}\r\n", west, south, cell);
  for (int row = 29; row >= 0; --row) {
    for (int column = 0; column < 40; ++column) text += fmt::format("{:.4f} ", height(column, row));
    text += "\r\n";
  }
  return text;
}

double hills(int column, int row) { return 812 + std::sin(column * 0.7) + 0.1 * row; }
double ramp(int column, int row) { return 100 + 0.1 * column + 0.2 * row; }

void translate(Workplace& place, Words options, const std::string& to) {
  options.insert(options.begin(), "gdal_translate");
  options.insert(options.end(), {"grid.asc", to});
  ASSERT_EQ(place.run(options).status, 0);
}

Raster exported(Workplace& place, const std::string& site_lines) {
  const Outcome run = export_site(place, site_lines);
  EXPECT_EQ(run.status, 0) << run.err;
  return Raster(place.path("out/terrain.tif"));
}

std::string site_refusal(Workplace& place, const std::string& site_lines) {
  const Outcome run = export_site(place, site_lines);
  EXPECT_EQ(run.status, 2);
  return run.err;
}

/// Two surfaces in feet over a square of 100: a plane that rises northward, and a level pad.
const std::string landxml = R"(<?xml version="1.0"?><LandXML>
  <Units><Imperial linearUnit="foot"/></Units><Surfaces>
  <Surface name="Ground"><Definition><Pnts>
    <P id="1">5000 2000 300</P><P id="2">5000 2100 300</P>
    <P id="3">5100 2100 310</P><P id="4">5100 2000 310</P></Pnts>
    <Faces><F>1 2 3</F><F>1 3 4</F></Faces></Definition></Surface>
  <Surface name="Pad"><Definition><Pnts>
    <P id="1">5030 2030 304</P><P id="2">5030 2070 304</P><P id="3">5070 2070 304</P>
    <P id="4">5070 2030 304</P><P id="5">5000 2000 0</P></Pnts>
    <Faces><F>1 2 3</F><F>1 3 4</F><F i="1">1 2 5</F></Faces></Definition></Surface>
  </Surfaces></LandXML>)";

TEST(Sites, ExportLiesOnTheSurveyAsGdalResamplesIt) {
  Workplace place;
  place.write("grid.asc", ascii_grid(429252.313, 5150485.425, 0.5, hills));
  translate(place, {"-a_srs", "EPSG:26915"}, "survey.tif");
  for (const char* cells :
       {"", "cell_m = 0.8\nsize_m = [12, 8]", "terrain_centre = [429256, 5150490.1]"}) {
    const Raster built = exported(place, std::string("terrain = 'survey.tif'\n") + cells);
    EXPECT_THAT(built.crs, HasSubstr("UTM zone 15N"));
    EXPECT_LT(built.farthest_from(warped_like(place, "survey.tif", built)), 0.001) << cells;
  }
  const Raster whole = exported(place, "terrain = 'grid.asc'");
  EXPECT_EQ(whole.columns, 200);
  EXPECT_EQ(whole.rows, 150);
  EXPECT_NEAR(whole.map[0], 429252.313, 1e-6);
  EXPECT_THAT(site_refusal(place, "terrain = 'grid.asc'\nsize_m = [20, 20]"),
              HasSubstr("20.0 by 15.0 m"));
}

TEST(Sites, HaveTheirOriginOnTheGroundAtTheCentreAndNorthAlongY) {
  Workplace place;
  place.write("grid.asc", ascii_grid(1000, 2000, 1, ramp));
  const auto channels = export_site(place, R"(terrain = "grid.asc"
      [[probe]]
      name = "p"
      at_m = [2, 5]
      radius_m = 0.5)")
                            .json()
                            .at("channels");
  EXPECT_NEAR(channels.at("p.z_m").at("final"), 0.1 * 2 + 0.2 * 5, 0.001);
}

TEST(Sites, HaveTheirVoidsFilled) {
  Workplace place;
  place.write("grid.asc", ascii_grid(0, 0, 1, [](int column, int row) {
                return std::hypot(column - 20, row - 15) < 3 ? -32768 : ramp(column, row);
              }));
  const Raster filled = exported(place, "terrain = 'grid.asc'");
  place.write("grid.asc", ascii_grid(0, 0, 1, ramp));
  EXPECT_LT(filled.farthest_from(exported(place, "terrain = 'grid.asc'")), 0.15);
}

TEST(Sites, InFeetDegreesOrWebMercatorKeepTheirSizeOnTheGround) {
  Workplace place;
  place.write("grid.asc", ascii_grid(6'000'000, 2'100'000, 2, ramp));
  translate(place, {"-a_srs", "EPSG:2227"}, "feet.tif");
  EXPECT_THAT(site_refusal(place, "terrain = 'feet.tif'"), HasSubstr("add terrain_height_unit"));
  const Raster feet = exported(place, "terrain = 'feet.tif'\nterrain_height_unit = 'us-ft'");
  EXPECT_EQ(feet.columns, 244);  // 80 ft
  EXPECT_NEAR(feet.at(6'000'021, 2'100'011), ramp(10, 5) * 0.3048006, 0.003);

  // At 60 degrees north a degree is 55,800 m east and 111,412 m north.
  place.write("grid.asc", ascii_grid(10, 60, 1e-5, ramp));
  EXPECT_THAT(site_refusal(place, "terrain = 'grid.asc'"), HasSubstr("add terrain_unit"));
  const Raster degrees = exported(place, "terrain = 'grid.asc'\nterrain_unit = 'deg'");
  EXPECT_EQ(degrees.columns, 223);
  EXPECT_EQ(degrees.rows, 334);
  EXPECT_LT(degrees.farthest_from(warped_like(place, "grid.asc", degrees)), 0.001);

  place.write("grid.asc", ascii_grid(0, 8'399'738, 1, ramp));
  translate(place, {"-a_srs", "EPSG:3857"}, "web.tif");
  EXPECT_NEAR(exported(place, "terrain = 'web.tif'").columns, 200, 1);
}

TEST(Sites, FromAPngAskForItsScale) {
  Workplace place;
  place.write("grid.asc", ascii_grid(0, 0, 1, [](int, int row) { return row < 15 ? 0 : 65535; }));
  translate(place, {"-ot", "UInt16", "--config", "GDAL_PAM_ENABLED", "NO"}, "map.png");
  EXPECT_THAT(site_refusal(place, "terrain = 'map.png'"), HasSubstr("add terrain_pixel_m"));
  const std::string lines = "terrain = 'map.png'\nterrain_pixel_m = 0.5\n";
  EXPECT_THAT(site_refusal(place, lines), HasSubstr("add terrain_range_m"));
  const Raster built = exported(place, lines + "terrain_range_m = [10, 13]");
  EXPECT_EQ(built.columns, 200);
  EXPECT_NEAR(built.at(0, -5), 10, 1e-4);
  EXPECT_NEAR(built.at(0, 5), 13, 1e-4);
}

TEST(Sites, FromLandXmlGiveCutAndFillAgainstItsDesign) {
  Workplace place;
  place.write("job.xml", landxml);
  EXPECT_THAT(site_refusal(place, "terrain = 'job.xml'"), HasSubstr(R"("Ground", "Pad")"));
  const Raster built = exported(place,
                                "terrain = 'job.xml'\nterrain_name = 'ground'\ncell_m = 0.05\n"
                                "[design]\nsurface = 'job.xml'\nsurface_name = 'Pad'");
  EXPECT_EQ(built.columns, 610);
  EXPECT_NEAR(built.at(2010, 5080), 308 * 0.3048, 0.01);

  // The pad is 40 ft wide, and runs from 1 ft of fill to 3 ft of cut.
  const auto channels = nlohmann::json::parse(place.read("out/summary.json")).at("channels");
  const double cubic_foot_m3 = std::pow(0.3048, 3);
  EXPECT_NEAR(channels["design.cut_m3"]["final"], 40 * 30 * 1.5 * cubic_foot_m3, 1);
  EXPECT_NEAR(channels["design.fill_m3"]["final"], 40 * 10 * 0.5 * cubic_foot_m3, 0.2);
  const Raster cut(place.path("out/cutfill.tif"));
  EXPECT_NEAR(cut.at(2050, 5060), 2 * 0.3048, 0.01);
  EXPECT_TRUE(std::isnan(cut.at(2010, 5060)));
}

TEST(Sites, TakeADesignInTheSameSystemWhicheverAxisItPutsFirst) {
  Workplace place;
  place.write("grid.asc", ascii_grid(674'000, 6'580'000, 1, ramp));
  translate(place, {"-a_srs", "EPSG:3006"}, "north-first.tif");
  translate(place, {"-a_srs", "EPSG:3006", "--config", "GDAL_PAM_ENABLED", "NO"}, "same.asc");
  translate(place, {"-a_srs", "EPSG:25832"}, "other.tif");
  const std::string lines = "terrain = 'north-first.tif'\n[design]\nsurface = ";
  EXPECT_EQ(export_site(place, lines + "'same.asc'").status, 0);
  EXPECT_THAT(site_refusal(place, lines + "'other.tif'"), HasSubstr("coordinate system"));
}

TEST(Sites, TakeTheUnitOfTheirHeightsFromAPrjFile) {
  Workplace place;
  place.write("grid.asc", ascii_grid(500'000, 5'000'000, 1, ramp));
  translate(place, {"-a_srs", "EPSG:26915+6360"}, "feet.asc");
  EXPECT_NEAR(exported(place, "terrain = 'feet.asc'").at(500'010.5, 5'000'005.5),
              ramp(10, 5) * 0.3048006, 0.01);
}

TEST(Sites, ThatHoldDepthsLieBelowTheirDatum) {
  Workplace place;
  place.write("grid.asc", ascii_grid(500'000, 5'000'000, 1, ramp));
  translate(place, {"-a_srs", "EPSG:25832+5715"}, "depths.tif");
  EXPECT_NEAR(exported(place, "terrain = 'depths.tif'").at(500'010.5, 5'000'005.5), -ramp(10, 5),
              0.01);
}

TEST(Sites, FromAPngOfFewGreysAndItsWorldFileReachTheirFullHeight) {
  Workplace place;
  place.write("grid.asc", ascii_grid(0, 0, 1, [](int, int row) { return row < 15 ? 0 : 15; }));
  translate(place, {"-ot", "Byte", "-co", "NBITS=4", "--config", "GDAL_PAM_ENABLED", "NO"},
            "map.png");
  place.write("map.pngw", "1\n0\n0\n-1\n1000.5\n2029.5\n");
  const Raster built = exported(place, "terrain = 'map.png'\nterrain_range_m = [10, 13]");
  EXPECT_NEAR(built.at(1020, 2005), 10, 1e-4);
  EXPECT_NEAR(built.at(1020, 2025), 13, 1e-4);
}

TEST(Sites, AreExportedInASystemThatGeoTiffHasNoKeysFor) {
  Workplace place;
  place.write("grid.asc", ascii_grid(500'000, 5'000'000, 1, ramp));
  translate(place, {"-a_srs", "EPSG:8857"}, "survey.tif");
  EXPECT_THAT(exported(place, "terrain = 'survey.tif'").crs, HasSubstr("Equal Earth"));
}

TEST(Sites, CountATrenchAsItIsDug) {
  Workplace place;
  const auto channels = export_site(place, R"([[design.trench]]
      from_m = [-4, 0]
      to_m = [4, 0]
      width_m = 1
      depth_m = 0.5
      [[pit]]
      at_m = [2, 0]
      size_m = [4, 1]
      depth_m = 0.5)")
                            .json()
                            .at("channels");
  EXPECT_NEAR(channels["design.cut_m3"]["final"], 2, 0.01);
  EXPECT_NEAR(channels["design.done"]["final"], 0.5, 0.001);
}

TEST(Sites, AreReadOnlyFromWholeLocalFilesOfTheListedFormats) {
  Workplace place;
  place.write("grid.asc", ascii_grid(0, 0, 1, hills));
  translate(place, {"-of", "VRT"}, "indirect.tif");
  EXPECT_THAT(site_refusal(place, "terrain = 'indirect.tif'"), HasSubstr("is not a whole GeoTIFF"));
  EXPECT_THAT(site_refusal(place, "terrain = '/vsimem/a.tif'"), HasSubstr("no such file"));
  place.write("short.asc", place.read("grid.asc").substr(0, 3000));
  EXPECT_THAT(site_refusal(place, "terrain = 'short.asc'"), HasSubstr("cut short"));
  place.write("typed.asc", place.read("grid.asc").insert(3000, " n/a "));
  EXPECT_THAT(site_refusal(place, "terrain = 'typed.asc'"), HasSubstr("has 'n/a' where"));
  place.write("short.xml", landxml.substr(0, 300));
  EXPECT_THAT(site_refusal(place, "terrain = 'short.xml'"), HasSubstr("is not whole XML"));
}

}  // namespace
}  // namespace berm
