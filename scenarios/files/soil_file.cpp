#include "scenarios/files/soil_file.h"

#include <fmt/core.h>

#include <algorithm>

#include "io/names.h"

namespace berm {
namespace {

constexpr int max_soil_bases = 16;

void read_surface(const Table& table, SoilSurface& surface) {
  const auto read = [&](Table::Key key, Range range, auto& value) {
    if (table.has(key)) value = table.real(key, range);
  };
  // Any of Bekker's three figures asks for his law, and Wong's loam gives the others.
  constexpr double loam_kphi = 2471;
  if (table.has("sinkage_exponent") || table.has("kc"))
    surface.kphi = surface.kphi.value_or(loam_kphi);
  read("sinkage_exponent", {0.1, 2}, surface.sinkage_exponent);
  read("kc", {0, 1e4}, surface.kc);
  read("kphi", {1, 1e6}, surface.kphi);
  read("cohesion_kpa", {0, 500}, surface.cohesion_kpa);
  read("friction_deg", {0, 55}, surface.friction_deg);
  read("shear_modulus_m", {0.001, 0.2}, surface.shear_modulus_m);
}

void read_look(const Table& table, SoilLook& look) {
  const auto read = [&](Table::Key key, float& share) {
    share = static_cast<float>(table.real(key, {0, 1}, share));
  };
  look.colour = table.colour("colour", look.colour);
  look.stone_colour = table.colour("stone_colour", look.stone_colour);
  read("stones", look.stones);
  read("clods", look.clods);
  read("wetness", look.wetness);
  read("dust", look.dust);
}

/// Without a base, every figure of the report is required.
Soil read_report(const Table& table, const std::optional<Soil>& base) {
  Soil soil = base.value_or(Soil{});
  const auto read = [&](Table::Key key, Range range, double& value) {
    value = table.real(key, range, base ? std::optional(value) : std::nullopt);
  };
  read("density_kg_m3", {300, 5000}, soil.density_kg_m3);
  read("friction_deg", {0, 55}, soil.friction_deg);
  read("cohesion_kpa", {0, 2000}, soil.cohesion_kpa);
  read("tool_friction_deg", {0, 45}, soil.tool_friction_deg);
  read("adhesion_kpa", {0, 500}, soil.adhesion_kpa);
  read("swell", {1, 2}, soil.swell);
  read("repose_deg", {10, 55}, soil.repose_deg);
  // What was measured on the base says nothing of a soil of another strength.
  if (base &&
      (soil.cohesion_kpa != base->cohesion_kpa || soil.friction_deg != base->friction_deg)) {
    soil.surface = {};
  }
  read_surface(table.table("surface"), soil.surface);
  read_look(table.table("look"), soil.look);
  return soil;
}

void limit_bases(const Table& table, int depth) {
  if (depth > max_soil_bases) table.fail("base", "these soils are each other's base, in a loop");
}

Soil read_soil_file(const Table& file, int depth) {
  file.require_format(1);
  if (!file.has("base")) return read_report(file, std::nullopt);
  limit_bases(file, depth);
  return read_report(file, read_soil_file(file.open("base", Kind::soil), depth + 1));
}

}  // namespace

Soil load_soil(const std::string& name) { return read_soil_file(Table::load(Kind::soil, name), 0); }

SoilBook::SoilBook(const Table& scenario) {
  const Table soils = scenario.table("soil");
  for (const std::string& name : soils.keys()) {
    if (!own_.emplace(lower_case(name), soils.table(name)).second) {
      soils.fail(name, fmt::format("two soils are named '{}'; names ignore case", name));
    }
  }
  for (const auto& soil : own_) static_cast<void>(read_own(soil.first, 0));
}

Soil SoilBook::find(const Table& table, Table::Key key, const std::string& name, int depth) const {
  if (own_.contains(lower_case(name))) return read_own(lower_case(name), depth);
  return read_soil_file(table.open(key, Kind::soil, name), depth);
}

Soil SoilBook::read_own(const std::string& name, int depth) const {
  const Table& table = own_.at(name);
  limit_bases(table, depth);
  const std::string base = table.text("base", name);
  if (lower_case(base) != name) return read_report(table, find(table, "base", base, depth + 1));
  // [soil.clay] amends the built-in clay.
  const std::vector<std::string> built_in = list_names(Kind::soil);
  if (!table.has("base") && std::ranges::count(built_in, name, lower_case) == 0) {
    return read_report(table, std::nullopt);
  }
  return read_report(table, read_soil_file(table.open("base", Kind::soil, name), depth));
}

SoilId SoilBook::use(const Table& table, const std::optional<std::string>& fallback) {
  return use_named(table, "soil", table.text("soil", fallback));
}

SoilId SoilBook::use_named(const Table& table, Table::Key key, const std::string& given) {
  const std::string name = lower_case(given);
  const auto index = std::ranges::find(in_use_, name, &Soil::name) - in_use_.begin();
  if (index == std::ssize(in_use_)) {
    if (index == max_soils) table.fail(key, fmt::format("a site has at most {} soils", max_soils));
    in_use_.push_back(find(table, key, given, 0));
    in_use_.back().name = name;
  }
  return static_cast<SoilId>(index);
}

}  // namespace berm
