#include "training/reports/figures.h"

#include <fmt/core.h>

#include <array>

#include "sim/core/channels.h"

namespace berm {
namespace {

struct FigureStyle {
  const char* channel;
  const char* label;
  const char* unit;
  int decimals = 0;
  double scale = 1;

  [[nodiscard]] std::string text(double value) const {
    return fmt::format("{:.{}f}{}", value * scale, decimals, unit);
  }
};

constexpr std::array scored_figures{
    FigureStyle{"design.done", "Job done", "%", 0, 100},
    FigureStyle{"design.overdig_m3", "Over-dig, past the tolerance", " m³", 2},
    FigureStyle{"design.stray_m3", "Dug off the line", " m³", 2},
    FigureStyle{"production.cycles", "Buckets", ""},
    FigureStyle{"production.cycle_s", "Cycle time", " s", 1},
    FigureStyle{"production.fill", "Bucket fill", "%", 0, 100},
    FigureStyle{"production.spill", "Spilt on the way", "%", 1, 100},
    FigureStyle{"production.moved_m3", "Soil moved", " m³", 1},
    FigureStyle{"production.rate_m3_h", "Output", " m³/h"},
    FigureStyle{"production.fuel_l_m3", "Fuel", " l/m³", 2},
    FigureStyle{"handling.combined", "Time with movements combined", "%", 0, 100},
    FigureStyle{"handling.reversals", "Lever reversals", " a minute"},
    FigureStyle{"handling.relief", "Time on relief", "%", 0, 100},
    FigureStyle{"handling.slams", "End-stop slams", ""}};

constexpr std::array work_figures{FigureStyle{"soil.cut_kg", "Bank cut", " t", 1, 0.001},
                                  FigureStyle{"soil.failed_kg", "Bank caved in", " t", 1, 0.001},
                                  FigureStyle{"truck.load_kg", "In the truck", " t", 1, 0.001},
                                  FigureStyle{"design.done", "Job done", "%", 0, 100},
                                  FigureStyle{"production.cycles", "Buckets", ""},
                                  FigureStyle{"production.cycle_s", "Cycle time", " s", 1},
                                  FigureStyle{"production.fill", "Bucket fill", "%", 0, 100},
                                  FigureStyle{"engine.fuel_l", "Fuel used", " l", 2}};

}  // namespace

std::vector<FigureRow> figure_rows(const Assessment& result, const Assessment* par) {
  const bool has_cycles = !result.cycles.empty() || (par != nullptr && !par->cycles.empty());
  std::vector<FigureRow> rows;
  for (const FigureStyle& style : scored_figures) {
    const auto text_of = [&](const Assessment* of) -> std::string {
      if (of == nullptr || !of->figures.contains(style.channel)) return "";
      return style.text(of->figures.at(style.channel));
    };
    const bool applies = has_cycles || !std::string_view(style.channel).starts_with("production.");
    if (applies && !text_of(&result).empty()) {
      rows.push_back({style.label, text_of(&result), text_of(par)});
    }
  }
  return rows;
}

std::vector<FigureRow> work_rows(std::span<const std::string> names,
                                 std::span<const double> values) {
  std::vector<FigureRow> rows;
  for (const FigureStyle& style : work_figures) {
    const auto index = find_channel(names, style.channel);
    if (index && values[*index] != 0) rows.push_back({style.label, style.text(values[*index]), ""});
  }
  return rows;
}

}  // namespace berm
