#include <gmock/gmock.h>

#include "tests/support/as_built.h"

// Surveys by others, which are not part of the project.

namespace berm {
namespace {

const std::string sites = BERM_SOURCE "/../shared/sites/";

TEST(RealSites, TakeFiveFullBuckets) {
  Workplace place;
  audit_five_buckets(place, {"--set", "site.terrain=" + sites + "marsyard2021_hm.tif"});
}

TEST(RealSites, ExportWithinAMillimetreOfGdal) {
  struct Case {
    const char* file;
    const char* window;
    int columns;
    int rows;
  };
  for (const Case& site :
       {Case{"marsyard2021_hm.tif", "", 470, 470}, Case{"kootenai_1m.asc", "", 500, 370},
        Case{"lidar_1m_dem.tif", "cell_m = 0.5", 800, 800},
        Case{"gz_dem_unfinished.tif", "size_m = [60, 40]\nterrain_centre = [-12.28, -37.1]", 600,
             400}}) {
    Workplace place;
    const std::string survey = sites + site.file;
    ASSERT_EQ(export_site(place, "terrain = '" + survey + "'\n" + site.window).status, 0);
    const Raster built(place.path("out/terrain.tif"));
    EXPECT_EQ(built.columns, site.columns);
    EXPECT_EQ(built.rows, site.rows);
    EXPECT_LT(built.farthest_from(warped_like(place, survey, built)), 0.001) << site.file;
  }
}

TEST(RealSites, ThatLackSomethingSayWhatToAdd) {
  Workplace place;
  for (const auto& [file, key] :
       {std::pair("gz_dem_unfinished.tif", "size_m"), std::pair("subdivision.xml", "terrain_name"),
        std::pair("heightmap_16bit.png", "terrain_pixel_m")}) {
    EXPECT_THAT(export_site(place, "terrain = '" + sites + file + "'").err,
                testing::HasSubstr(key));
  }
}

TEST(RealSites, InLandXmlPassThroughTheirSurveyedPoints) {
  Workplace place;
  const std::string lines = "'\nterrain_name = 'EG'\ncell_m = 1";
  ASSERT_EQ(export_site(place, "terrain = '" + sites + "subdivision.xml" + lines).status, 0);
  // Its second point: northing 1379.4, easting 312.7, at 230 ft.
  EXPECT_NEAR(Raster(place.path("out/terrain.tif")).at(312.7, 1379.4), 230 * 0.3048, 0.1);
}

}  // namespace
}  // namespace berm
