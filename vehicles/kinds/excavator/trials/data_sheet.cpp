#include "vehicles/kinds/excavator/trials/data_sheet.h"

#include <fmt/core.h>

#include <array>
#include <nlohmann/json.hpp>
#include <set>

#include "vehicles/kinds/excavator/machine_file.h"
#include "vehicles/kinds/excavator/trials/lift_chart.h"
#include "vehicles/kinds/excavator/trials/spec_sheet.h"

namespace berm {
namespace {

/// How a brochure prints a figure whose key has this ending.
struct PrintedUnit {
  std::string_view ending;
  std::string_view name;
  double scale;
  int decimals;
};

constexpr std::array printed_units{
    PrintedUnit{"_n_m", "kN m", 1e-3, 1}, PrintedUnit{"_m_s", "km/h", 3.6, 2},
    PrintedUnit{"_m", "m", 1, 2},         PrintedUnit{"_m3", "m3", 1, 2},
    PrintedUnit{"_s", "s", 1, 2},         PrintedUnit{"_n", "kN", 1e-3, 1},
    PrintedUnit{"_kg", "kg", 1, 0},       PrintedUnit{"_kpa", "kPa", 1, 1},
    PrintedUnit{"_rpm", "rpm", 1, 1}};

std::string sheet_text(const SpecSheet& sheet) {
  std::string text;
  for (const SheetFigure& figure : sheet) {
    const PrintedUnit& unit = *std::ranges::find_if(
        printed_units, [&](const PrintedUnit& each) { return figure.key.ends_with(each.ending); });
    text += fmt::format("{:<30}{:>8.{}f} {}\n", figure.label, figure.value * unit.scale,
                        unit.decimals, unit.name);
  }
  return text;
}

std::string chart_text(const std::vector<LiftPoint>& chart) {
  std::set<double> radii_m;
  std::set<double, std::greater<>> heights_m;
  for (const LiftPoint& point : chart) {
    radii_m.insert(point.radius_m);
    heights_m.insert(point.height_m);
  }
  std::string text =
      "Rated lift at the hook (ISO 10567), kg over the front and the side; * hydraulic limit\n"
      " height";
  for (const double radius_m : radii_m) text += fmt::format("{:>13.1f} m ", radius_m);
  for (const double height_m : heights_m) {
    text += fmt::format("\n{:>5.1f} m", height_m);
    for (const double radius_m : radii_m) {
      const auto point = std::ranges::find_if(chart, [&](const LiftPoint& each) {
        return each.radius_m == radius_m && each.height_m == height_m;
      });
      if (point == chart.end()) {
        text += fmt::format("{:16}", "");
        continue;
      }
      const auto entry = [&](double rated_kg) {
        const bool hydraulic = rated_kg == rated_lift_kg(INFINITY, point->hydraulic_kg);
        return fmt::format("{:>6.0f}{}", std::floor(rated_kg / 10) * 10, hydraulic ? '*' : ' ');
      };
      text += "  " + entry(point->front_kg()) + entry(point->side_kg());
    }
  }
  return text + '\n';
}

std::string sheet_json(const std::string& title, const std::string& bucket, const SpecSheet& sheet,
                       const std::vector<LiftPoint>& chart) {
  nlohmann::ordered_json json{{"format", 1}, {"title", title}, {"bucket", bucket}};
  for (const SheetFigure& figure : sheet) json[figure.key] = figure.value;
  json["lift_chart"] = nlohmann::ordered_json::array();
  for (const LiftPoint& point : chart) {
    json["lift_chart"].push_back({{"radius_m", point.radius_m},
                                  {"height_m", point.height_m},
                                  {"front_kg", point.front_kg()},
                                  {"side_kg", point.side_kg()},
                                  {"front_tipping_kg", point.front_tipping_kg},
                                  {"side_tipping_kg", point.side_tipping_kg},
                                  {"hydraulic_kg", point.hydraulic_kg}});
  }
  return json.dump(2) + '\n';
}

}  // namespace

DataSheet measure_excavator(const Table& file, const std::string& tool, const Soil& travel_soil) {
  const std::string bucket = tool.empty() ? bucket_names(file).front() : tool;
  const ExcavatorSpec spec = read_machine(file, bucket);
  file.reject_unknown_keys();
  const SpecSheet sheet = measure_sheet(spec, travel_soil);
  const std::vector<LiftPoint> chart = measure_lift_chart(spec);
  return {.text = fmt::format("{}, with its {} bucket\n\n{}\n{}", spec.title, bucket,
                              sheet_text(sheet), chart_text(chart)),
          .json = sheet_json(spec.title, bucket, sheet, chart)};
}

}  // namespace berm
