#include "scenarios/charts/plot_sheet.h"

namespace berm {
namespace {

constexpr double sheet_width = 900;
constexpr double sheet_height = 480;
constexpr double plot_left = 80;
constexpr double plot_right = sheet_width - 24;
constexpr double plot_top = 84;
constexpr double plot_bottom = sheet_height - 48;
constexpr double text_pitch = 22;

constexpr const char* sheet_style = R"(
text { font: 13px sans-serif; fill: currentColor; }
.middle { text-anchor: middle; } .end { text-anchor: end; }
path { fill: none; stroke: currentColor; stroke-width: 1.5; }
circle { fill: currentColor; opacity: 0.8; }
.paper { fill: #fff; stroke: none; }
.label, .tag { color: #333; }
.rule { color: #e4e4e4; stroke-width: 1; }
.moment { color: #333; stroke-width: 1; stroke-dasharray: 4 4; }
.band { fill: #3b6ea5; fill-opacity: 0.25; stroke: none; }
.on-grade { fill: #4e9e40; fill-opacity: 0.15; stroke: none; }
.baseline { color: #3b6ea5; } .run { color: #d1492e; }
.series-1 { color: #1f5fa8; } .series-2 { color: #d1492e; } .series-3 { color: #2e8b57; }
.series-4 { color: #8a4fb0; } .series-5 { color: #c98a00; } .series-6 { color: #008b9a; }
.series-7 { color: #555; }
)";

}  // namespace

PlotSheet::PlotSheet(const std::string& title, const Eigen::AlignedBox2d& range,
                     const std::string& x_label)
    : drawing_(sheet_width, sheet_height, title),
      chart_(drawing_, Axis::rounded(range.min().x(), range.max().x(), plot_left, plot_right),
             Axis::rounded(range.min().y(), range.max().y(), plot_bottom, plot_top)),
      key_px_(plot_left) {
  drawing_.stand_alone(sheet_style);
  drawing_.box(0, 0, sheet_width, sheet_height, "paper");
  drawing_.text({plot_left, text_pitch}, title, Style::label, Anchor::left);
  drawing_.text({(plot_left + plot_right) / 2, sheet_height - 14}, x_label, Style::label,
                Anchor::centre);
  chart_.rule_x();
  chart_.rule_y();
  chart_.label_x();
}

void PlotSheet::remark(const std::string& words) {
  drawing_.text({plot_left, 2 * text_pitch}, words, Style::label, Anchor::left);
}

void PlotSheet::add_to_key(const std::string& words, Style style) {
  constexpr double letter_px = 8;
  drawing_.text({key_px_, 3 * text_pitch}, words, style, Anchor::left);
  key_px_ += letter_px * static_cast<double>(words.size() + 2);
}

}  // namespace berm
