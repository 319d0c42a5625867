#include "scenarios/files/prop_file.h"

#include <fmt/core.h>

namespace berm {
namespace {

/// Of points, and of the metres that paint, barriers and pipes run, in one scenario.
constexpr double max_prop_pieces = 5000;

Prop read_prop(const Table& table) {
  const std::vector<std::string> kinds{"cone",  "stake", "worker",     "cabin",      "barrier",
                                       "paint", "pipes", "power-line", "street-lamp"};
  Prop prop;
  prop.kind = static_cast<PropKind>(table.choice("kind", kinds));
  if (prop.kind == PropKind::cabin) prop.colour = {0.2F, 0.36F, 0.5F};
  if (prop.kind == PropKind::pipes) prop.colour = {0.64F, 0.63F, 0.6F};
  if (prop.kind == PropKind::street_lamp) prop.colour = street_lamp_colour;
  if (prop.kind == PropKind::power_line) {
    prop.height_m = table.real("height_m", {2, 40}, prop.height_m);
  } else if (prop.kind != PropKind::worker) {
    prop.colour = table.colour("colour", prop.colour);
  }

  if (!prop.runs_between_points()) {
    prop.heading_deg = table.real("heading_deg", heading_range_deg, 0);
    if (!table.has("path_m")) {
      prop.path_m = {table.vec2("at_m", coordinate_range_m)};
      return prop;
    }
    if (table.has("at_m")) table.fail("at_m", "give at_m or path_m, not both");
  }
  prop.path_m = table.vec2s("path_m", coordinate_range_m);
  if (prop.runs_between_points() && prop.path_m.size() < 2) {
    table.fail("path_m", "this kind runs between points, so it needs two or more");
  }
  constexpr double shortest_m = 0.05;
  for (std::size_t i = 1; i < prop.path_m.size(); ++i) {
    if ((prop.path_m[i] - prop.path_m[i - 1]).norm() < shortest_m) {
      table.fail("path_m", fmt::format("points {} and {} are in the same place", i, i + 1));
    }
  }
  return prop;
}

double pieces_of(const Prop& prop) {
  auto pieces = static_cast<double>(prop.path_m.size());
  if (!prop.runs_between_points() || prop.kind == PropKind::power_line) return pieces;
  for (std::size_t i = 1; i < prop.path_m.size(); ++i) {
    pieces += (prop.path_m[i] - prop.path_m[i - 1]).norm();
  }
  return pieces;
}

}  // namespace

std::vector<Prop> read_props(const Table& scenario) {
  std::vector<Prop> props;
  double pieces = 0;
  for (const Table& table : scenario.tables("prop")) {
    pieces += pieces_of(props.emplace_back(read_prop(table)));
    if (pieces > max_prop_pieces) {
      table.fail("kind", fmt::format("a scenario's props may have {} points and metres in all",
                                     max_prop_pieces));
    }
  }
  return props;
}

}  // namespace berm
