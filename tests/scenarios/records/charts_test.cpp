#include "training/reports/charts.h"

#include <gmock/gmock.h>

#include <map>

namespace berm {
namespace {

using testing::DoubleNear;
using testing::ElementsAre;

/// Keeps what is drawn on it, by style.
struct KeptCanvas final : Canvas {
  void line(std::span<const Vec2> points, Style style) override {
    lines[style].emplace_back(points.begin(), points.end());
  }
  void band(std::span<const Vec2> tops, std::span<const Vec2> bottoms, Style style) override {
    line(tops, style);
    line(bottoms, style);
  }
  void box(const Eigen::AlignedBox2d& rect, Style style) override { boxes[style].push_back(rect); }
  void dot(const Vec2& centre, double /*radius*/, Style style) override {
    dots[style].push_back(centre);
  }
  void text(const Vec2& at, std::string_view words, Style /*style*/, Anchor anchor) override {
    if (anchor == Anchor::right) y_labels[std::stod(std::string(words))] = at.y();
  }

  /// As someone would read it off the labels.
  [[nodiscard]] double value_at(double y_px) const {
    const auto& [low, low_px] = *y_labels.begin();
    const auto& [high, high_px] = *y_labels.rbegin();
    return std::lerp(low, high, (y_px - low_px) / (high_px - low_px));
  }

  std::map<Style, std::vector<std::vector<Vec2>>> lines;
  std::map<Style, std::vector<Eigen::AlignedBox2d>> boxes;
  std::map<Style, std::vector<Vec2>> dots;
  std::map<double, double> y_labels;
};

const Eigen::AlignedBox2d chart_room(Vec2(40, 10), Vec2(700, 200));

TEST(Charts, HaveRoundTicksThatReachBothEndsAtAnyScale) {
  for (const double scale : {1e-6, 0.1, 1.0, 1e7}) {
    std::vector<double> ticks = Axis::rounded(-0.3 * scale, 1.2 * scale, 0, 100, 4).ticks();
    for (double& tick : ticks) tick = std::round(10 * tick / scale);
    EXPECT_THAT(ticks, ElementsAre(-5, 0, 5, 10, 15)) << scale;
  }
  EXPECT_THAT(Axis::exact(0, 6.1, 0, 100, 4).ticks(), ElementsAre(0, 2, 4, 6));
  for (const double level : {0.0, 15'000.0}) {
    EXPECT_TRUE(std::isfinite(Axis::rounded(level, level, 0, 100).px(level))) << "a flat channel";
  }
}

TEST(Charts, OfCyclesStackTheirPhasesToHeightsThatTheLabelsGive) {
  const std::vector<Cycle> cycles{{.dig_s = 6, .carry_s = 3, .dump_s = 2, .return_s = 4},
                                  {.dig_s = 20, .carry_s = 5, .dump_s = 2, .return_s = 6},
                                  {.dig_s = 5, .carry_s = 3, .dump_s = 2}};
  KeptCanvas canvas;
  chart_cycles(canvas, chart_room, CycleFigure::time, cycles, std::span(cycles).first(1), "");
  std::vector<double> totals_s;
  for (const Eigen::AlignedBox2d& top : canvas.boxes[Style::going_back]) {
    EXPECT_TRUE(chart_room.contains(top));
    totals_s.push_back(std::round(100 * canvas.value_at(top.min().y())) / 100);
  }
  EXPECT_THAT(totals_s, ElementsAre(15, 33, 10, 24, 15)) << "each, their mean, and the expert's";
  EXPECT_NEAR(canvas.value_at(canvas.lines[Style::expert].at(0).at(0).y()), 15, 1e-9);
}

TEST(Charts, OfASectionShowTheGradeOnlyWhereThereIsADesign) {
  const Section section{
      "A",
      {0, 0},
      {5, 0},
      {{0, 0, {}}, {0, -1, -1}, {0, -0.5, -1}, {0, -1.02, -1}, {0, -1.5, -1}, {0, -1.5, {}}}};
  KeptCanvas screen;
  chart_section(screen, chart_room, section, 0.05, GradeShown::by_colour, "");
  for (const auto& [style, z_m] :
       {std::pair(Style::high, -0.5), {Style::on_grade, -1.02}, {Style::low, -1.5}}) {
    ASSERT_EQ(screen.lines[style].size(), 1);
    EXPECT_NEAR(screen.value_at(screen.lines[style][0].back().y()), z_m, 1e-6);
  }
  KeptCanvas page;
  chart_section(page, chart_room, section, 0.05, GradeShown::by_band, "");
  const auto& band = page.lines[Style::tolerance];
  ASSERT_EQ(band.size(), 2);
  EXPECT_NEAR(band[0].back().x() - band[0].front().x(), 0.8 * chart_room.sizes().x(), 1e-6)
      << "4 m of the 5";
  EXPECT_THAT((std::array{page.value_at(band[0][0].y()), page.value_at(band[1][0].y())}),
              ElementsAre(DoubleNear(-0.95, 1e-6), DoubleNear(-1.05, 1e-6)));
}

}  // namespace
}  // namespace berm
