#include "tests/support/as_built.h"

#include <fmt/core.h>
#include <gdal.h>
#include <gmock/gmock.h>

#include <algorithm>
#include <cmath>
#include <numeric>

namespace berm {
namespace {

/// The bucket's fill while it is carried: at the middle of each swing to the left.
std::vector<double> fills_carried(std::map<std::string, std::vector<double>>& telemetry) {
  constexpr double past_the_cut_deg = 45;
  const std::vector<double>& swing_deg = telemetry["swing.angle_deg"];
  std::vector<double> fills;
  for (std::size_t i = 1; i < swing_deg.size(); ++i) {
    if (swing_deg[i - 1] < past_the_cut_deg && swing_deg[i] >= past_the_cut_deg) {
      fills.push_back(telemetry["bucket.fill"][i]);
    }
  }
  return fills;
}

}  // namespace

Raster::Raster(const std::string& path) {
  GDALAllRegister();
  GDALDatasetH dataset = GDALOpen(path.c_str(), GA_ReadOnly);
  if (dataset == nullptr) throw std::runtime_error("cannot open " + path);
  columns = GDALGetRasterXSize(dataset);
  rows = GDALGetRasterYSize(dataset);
  GDALGetGeoTransform(dataset, map.data());
  crs = GDALGetProjectionRef(dataset);
  values.resize(columns * rows);
  EXPECT_EQ(GDALRasterIO(GDALGetRasterBand(dataset, 1), GF_Read, 0, 0, columns, rows, values.data(),
                         columns, rows, GDT_Float64, 0, 0),
            CE_None);
  GDALClose(dataset);
}

double Raster::at(double x, double y) const {
  return values.at(static_cast<int>((y - map[3]) / map[5]) * columns +
                   static_cast<int>((x - map[0]) / map[1]));
}

double Raster::farthest_from(const Raster& other) const {
  double farthest = 0;
  for (std::size_t i = 0; i < values.size(); ++i) {
    const double apart = std::abs(values[i] - other.values.at(i));
    farthest = std::isnan(apart) ? HUGE_VAL : std::max(farthest, apart);
  }
  return farthest;
}

Raster warped_like(Workplace& place, const std::string& survey, const Raster& like) {
  const auto text = [](auto number) { return fmt::format("{}", number); };
  const auto& map = like.map;
  const Outcome warp =
      place.run({"gdalwarp", "-overwrite", "-r", "bilinear", "-ot", "Float32", "-te", text(map[0]),
                 text(map[3] + like.rows * map[5]), text(map[0] + like.columns * map[1]),
                 text(map[3]), "-ts", text(like.columns), text(like.rows), survey, "warped.tif"});
  EXPECT_EQ(warp.status, 0) << warp.err;
  return Raster(place.path("warped.tif"));
}

Outcome export_site(Workplace& place, const std::string& site_lines) {
  place.write("site.toml", "duration_s = 0\n[site]\n" + site_lines);
  return place.berm({"run", "site.toml", "--out", "out", "--json"});
}

void audit_five_buckets(Workplace& place, const Words& more_arguments) {
  const auto run = [&](Words arguments) {
    arguments.insert(arguments.end(), more_arguments.begin(), more_arguments.end());
    const Outcome outcome = place.berm(arguments);
    EXPECT_EQ(outcome.status, 0) << outcome.out << outcome.err;
  };
  run({"run", "demonstration", "--out", "before", "--set", "duration_s=0"});
  run({"run", "demonstration", "--out", "out"});

  auto telemetry = place.read_csv("out/telemetry.csv");
  EXPECT_THAT(telemetry.at("soil.lost_kg"), testing::Each(0));
  const std::vector<double> fills = fills_carried(telemetry);
  EXPECT_THAT(fills,
              testing::AllOf(testing::SizeIs(5), testing::Each(testing::DoubleNear(1, 0.2))));

  constexpr double bank_kg_m3 = 2020;
  constexpr double loose_kg_m3 = bank_kg_m3 / 1.26;
  const Raster before(place.path("before/terrain.tif"));
  const Raster after(place.path("out/terrain.tif"));
  const Raster spoil(place.path("out/spoil.tif"));
  const double cell_m2 = -after.map[1] * after.map[5];
  double dug_kg = 0;
  double loose_kg = 0;
  for (std::size_t i = 0; i < after.values.size(); ++i) {
    dug_kg += (before.values[i] - after.values[i] + spoil.values[i]) * cell_m2 * bank_kg_m3;
    loose_kg += spoil.values[i] * cell_m2 * loose_kg_m3;
  }
  const std::vector<double> grains_kg = place.read_csv("out/grains.csv")["mass_kg"];
  loose_kg += std::accumulate(grains_kg.begin(), grains_kg.end(), 0.0);
  EXPECT_GT(dug_kg, 5 * 0.8 * 1.19 * loose_kg_m3);
  EXPECT_NEAR(loose_kg, dug_kg, 0.01 * dug_kg);
  testing::Test::RecordProperty("fills", testing::PrintToString(fills));
  testing::Test::RecordProperty("mass", fmt::format("{:.1f} kg of {:.1f}", loose_kg, dug_kg));
}

}  // namespace berm
