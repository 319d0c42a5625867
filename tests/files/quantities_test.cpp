#include <fmt/core.h>
#include <gmock/gmock.h>

#include <random>

#include "scenarios/simulation/simulation.h"
#include "tests/support/input_errors.h"
#include "tests/support/scratch_folder.h"
#include "training/runs/open.h"

namespace berm {
namespace {

using testing::HasSubstr;

constexpr double one_per_cent = 0.01;

/// Draws the same shapes with any standard library.
class Dice {
 public:
  double between(double least, double most) {
    return least + (most - least) * static_cast<double>(bits_()) / std::mt19937::max();
  }
  /// As many from one cell to two as from ten to twenty.
  double width_m(double cell_m) { return cell_m * std::exp2(between(0, 4.5)); }
  /// Along the cells and across their corners, as well as anywhere.
  double heading_deg() { return bits_() % 2 == 0 ? 45 * (bits_() % 8) : between(0, 360); }

 private:
  std::mt19937 bits_{1};
};

class DesignVolumes : public testing::Test {
 protected:
  Simulation set_out(const std::string& scenario) {
    return Simulation(load_scenario(folder_.write("job.toml", scenario)));
  }

  ScratchFolder folder_;
  Dice dice_;
};

TEST_F(DesignVolumes, OfAPitOrTrenchAreItsGeometryAtAnyWidthHeadingAndBatter) {
  for (int trial = 0; trial < 150; ++trial) {
    const double cell_m = std::array{0.1, 0.15, 0.25}[trial % 3];
    const double length_m = dice_.width_m(cell_m);
    const double width_m = dice_.width_m(cell_m);
    const double depth_m = dice_.between(0.05, 1.5);
    const double wall_deg = trial % 2 == 0 ? 90 : dice_.between(40, 89);
    const std::string scenario = fmt::format(
        "site = {{size_m = [13, 13], cell_m = {}, slope_deg = {}}}\n[[design.pit]]\n"
        "at_m = [{}, {}]\nsize_m = [{}, {}]\nheading_deg = {}\ndepth_m = {}\nwall_deg = {}",
        cell_m, trial % 5 * 5, dice_.between(0, 0.3), dice_.between(0, 0.3), length_m, width_m,
        dice_.heading_deg(), depth_m, wall_deg);
    const double batter_m = depth_m / std::tan(radians(wall_deg));
    const double prismoid_m3 = depth_m * (length_m * width_m + (length_m + width_m) * batter_m +
                                          4 * batter_m * batter_m / 3);
    const Simulation site = set_out(scenario);
    EXPECT_NEAR(site.channel("design.cut_m3"), prismoid_m3, one_per_cent * prismoid_m3) << scenario;
    EXPECT_LT(site.channel("design.fill_m3"), 1e-6) << scenario;
  }
}

TEST_F(DesignVolumes, OfTrenchesThatFallCrossOrAreFilledAreTheirGeometry) {
  for (int trial = 0; trial < 20; ++trial) {
    const double width_m = trial == 0 ? 0.1 : dice_.width_m(0.1);
    const Vec2 along = heading_vector(radians(trial == 0 ? 0 : dice_.heading_deg()));
    const auto trench = [&](const Vec2& way, const std::string& section) {
      return fmt::format(
          "[[design.trench]]\nfrom_m = [{}, {}]\nto_m = [{}, {}]\nwidth_m = {}\n{}\n", -4 * way.x(),
          -4 * way.y(), 4 * way.x(), 4 * way.y(), width_m, section);
    };
    const std::string site = "site.size_m = [12, 12]\n";
    const double plan_m2 = 8 * width_m;
    const Simulation falling = set_out(site + trench(along, "depth_m = 0.5\nend_depth_m = 1.5"));
    EXPECT_NEAR(falling.channel("design.cut_m3"), plan_m2, one_per_cent * plan_m2);
    EXPECT_EQ(falling.channel("design.done"), 0) << width_m << " m wide, and not yet dug";
    EXPECT_NEAR(set_out(site + trench(along, "z_m = 0.5")).channel("design.fill_m3"), plan_m2 / 2,
                one_per_cent * plan_m2 / 2);
    const double crossed_m3 = 2 * plan_m2 + (plan_m2 - width_m * width_m);
    EXPECT_NEAR(
        set_out(site + trench(along, "depth_m = 2") + trench(along.unitOrthogonal(), "depth_m = 1"))
            .channel("design.cut_m3"),
        crossed_m3, one_per_cent * crossed_m3);
  }
}

TEST_F(DesignVolumes, OfANarrowStripOfLandXmlAreItsGeometry) {
  for (int trial = 0; trial < 20; ++trial) {
    const double width_m = dice_.width_m(0.1);
    const Vec2 along = heading_vector(radians(dice_.heading_deg()));
    std::string points;
    int id = 0;
    for (const Vec2& corner : {Vec2(-4, 0), Vec2(4, 0), Vec2(4, width_m), Vec2(-4, width_m)}) {
      const Vec2 at_m = corner.x() * along + corner.y() * along.unitOrthogonal();
      points +=
          fmt::format("<P id='{}'>{} {} {}</P>", ++id, at_m.y(), at_m.x(), corner.x() / 8 - 1);
    }
    folder_.write("strip.xml",
                  "<LandXML><Units><Metric linearUnit='meter'/></Units><Surfaces><Surface>"
                  "<Definition><Pnts>" +
                      points +
                      "</Pnts><Faces><F>1 2 3</F><F>1 4 3</F></Faces>"
                      "</Definition></Surface></Surfaces></LandXML>");
    EXPECT_NEAR(
        set_out("site.size_m = [12, 12]\ndesign.surface = 'strip.xml'").channel("design.cut_m3"),
        8 * width_m, one_per_cent * 8 * width_m);
  }
}

TEST_F(DesignVolumes, OfANarrowStripOfARasterAreItsGeometryAtAnySizeOfPixel) {
  for (int trial = 0; trial < 40; ++trial) {
    const double cell_m = std::array{0.1, 0.25}[trial / 2 % 2];
    const double pixel_m = trial < 4 ? cell_m : cell_m * std::exp2(dice_.between(-2, 1.5));
    const Vec2 across = heading_vector(radians(dice_.heading_deg()));
    const double width_m = cell_m + pixel_m + dice_.between(0, 0.2);
    const int side = static_cast<int>(8 / pixel_m);
    const Vec2 corner_m(dice_.between(-4.2, -4), dice_.between(-4.2, -4));
    std::string grid =
        fmt::format("ncols {0}\nnrows {0}\nxllcorner {1}\nyllcorner {2}\ncellsize {3}\n", side,
                    corner_m.x(), corner_m.y(), pixel_m);
    double strip_m3 = 0;
    for (int i = 0; i < side * side; ++i) {
      const int row = side - 1 - i / side;
      const Vec2 at_m = corner_m + pixel_m * Vec2(i % side + 0.5, row + 0.5);
      const bool is_dug = at_m.norm() < 2.5 && std::abs(at_m.dot(across)) < width_m / 2;
      grid += is_dug ? "-1 " : trial % 2 == 0 ? "0 " : "-9999 ";
      strip_m3 += is_dug ? pixel_m * pixel_m : 0;
    }
    folder_.write("strip.asc", grid);
    const Simulation site = set_out(fmt::format(
        "site = {{size_m = [10, 10], cell_m = {}}}\ndesign.surface = 'strip.asc'", cell_m));
    EXPECT_NEAR(site.channel("design.cut_m3"), strip_m3, one_per_cent * strip_m3)
        << "pixels of " << pixel_m << " m on cells of " << cell_m << ", trial " << trial;
  }
}

TEST_F(DesignVolumes, AreNoneWhereARoughSurveyIsItsOwnDesign) {
  for (const int side : {13, 97}) {
    std::string grid = fmt::format("ncols {0}\nnrows {0}\nxllcorner 0\nyllcorner 0\ncellsize {1}\n",
                                   side, 4.0 / side);
    for (int i = 0; i < side * side; ++i) grid += fmt::format("{:.2f} ", dice_.between(0, 0.2));
    folder_.write("rough.asc", grid);
    const Simulation site = set_out("site.terrain = 'rough.asc'\ndesign.surface = 'rough.asc'");
    EXPECT_LT(site.channel("design.cut_m3") + site.channel("design.fill_m3"), 1e-4) << side;
  }
}

class DesignUnits : public DesignVolumes {
 protected:
  /// Squares of 20 units a side, one unit apart in height.
  DesignUnits() {
    for (const auto& [name, z] : {std::pair("ground.asc", 100), std::pair("design.asc", 99)}) {
      folder_.write(name, fmt::format("ncols 2\nnrows 2\nxllcorner 5000\nyllcorner 7000\n"
                                      "cellsize 10\n{0} {0}\n{0} {0}\n",
                                      z));
    }
  }

  double cut_m3(const std::string& site_lines, const std::string& design_lines = "") {
    return set_out("[site]\nterrain = 'ground.asc'\n" + site_lines +
                   "\n[design]\nsurface = 'design.asc'\n" + design_lines)
        .channel("design.cut_m3");
  }

  const std::string in_feet_ = R"(LOCAL_CS["Yard",UNIT["Foot",0.3048]])";
  const double cubic_feet_m3_ = 400 * foot_m * foot_m * foot_m;
};

TEST_F(DesignUnits, AreTheTerrainsUnlessItsOwnAreGiven) {
  EXPECT_NEAR(cut_m3(""), 400, 4);
  EXPECT_NEAR(cut_m3("terrain_height_unit = 'ft'"), 400 * foot_m, 1);
  const std::string feet = "terrain_unit = 'ft'\nterrain_height_unit = 'ft'";
  EXPECT_NEAR(cut_m3(feet), cubic_feet_m3_, 0.1);
  EXPECT_NEAR(cut_m3(feet, "surface_unit = 'ft'"), cubic_feet_m3_, 0.1);
  EXPECT_NEAR(cut_m3("", "surface_height_unit = 'ft'"), 400 * (100 - 99 * foot_m), 280);
  folder_.write("ground.prj", in_feet_);
  EXPECT_NEAR(cut_m3("terrain_height_unit = 'ft'"), cubic_feet_m3_, 0.1);
  folder_.write("design.prj", in_feet_);
  EXPECT_NEAR(cut_m3("terrain_height_unit = 'ft'"), cubic_feet_m3_, 0.1);
}

TEST_F(DesignUnits, AreAskedForWhereTheyCannotBeKnown) {
  folder_.write("design.prj", in_feet_);
  EXPECT_THAT(input_error_of([&] { cut_m3(""); }), HasSubstr("add surface_height_unit"));
  EXPECT_THAT(input_error_of([&] { cut_m3("", "surface_height_unit = 'ft'"); }),
              HasSubstr("add terrain_unit"));
  EXPECT_NEAR(cut_m3("terrain_unit = 'ft'\nterrain_height_unit = 'ft'"), cubic_feet_m3_, 0.1);
  folder_.write("design.prj", "State plane, in feet");
  EXPECT_THAT(input_error_of([&] { cut_m3(""); }), HasSubstr("not a coordinate system"));
}

}  // namespace
}  // namespace berm
