#include "scenarios/recording/format_1/upgrade.h"

#include <array>
#include <nlohmann/json.hpp>
#include <string>
#include <vector>

namespace berm {

namespace format_1 {
namespace {

using Json = nlohmann::json;

constexpr std::array bodies{"undercarriage", "house", "boom", "stick", "bucket"};
constexpr std::array links{"idler", "link"};
constexpr std::array rams{"boom", "stick", "bucket"};

/// Removes a field, which is null if there was no such machine.
Json take(Json& object, const char* name) {
  Json value = object.value(name, Json());
  object.erase(name);
  return value;
}

/// Names each number or list of numbers by its path, as in "house.cab_m".
void add_dimensions(const Json& value, const std::string& path, Json& dimensions) {
  if (value.is_object()) {
    for (const auto& field : value.items()) {
      add_dimensions(field.value(), path.empty() ? field.key() : path + '.' + field.key(),
                     dimensions);
    }
  } else if (value.is_array()) {
    for (const Json& item : value) add_dimensions(item, path, dimensions);
  } else {
    dimensions[path].push_back(value.is_boolean() ? Json(value.get<bool>() ? 1 : 0) : value);
  }
}

Json machine(const char* name, const char* kind, const std::vector<std::string>& parts,
             const Json& shape) {
  Json dimensions = Json::object();
  add_dimensions(shape, "", dimensions);
  return {{"name", name}, {"kind", kind}, {"dimensions", dimensions}, {"parts", parts}};
}

std::vector<std::string> excavator_parts() {
  std::vector<std::string> parts(bodies.begin(), bodies.end());
  parts.insert(parts.end(), links.begin(), links.end());
  for (const std::string ram : rams) parts.insert(parts.end(), {ram + "_barrel", ram + "_rod"});
  return parts;
}

std::vector<std::string> truck_parts() {
  std::vector<std::string> parts{"body"};
  for (const std::string axle : {"front", "middle", "rear"}) {
    parts.insert(parts.end(), {axle + "_left_wheel", axle + "_right_wheel"});
  }
  return parts;
}

/// A stored pose is its x axis, its y axis and its origin.
Json far_end(const Json& strut) {
  constexpr std::size_t origin = 6;
  Json pose = strut.at("pose");
  for (std::size_t axis = 0; axis < 3; ++axis) {
    pose.at(origin + axis) = pose.at(origin + axis).get<double>() +
                             strut.at("length_m").get<double>() * pose.at(axis).get<double>();
  }
  return pose;
}

Json excavator_pose(const Json& old) {
  Json parts = Json::array();
  for (const char* body : bodies) parts.push_back(old.at(body));
  for (const char* link : links) parts.push_back(old.at(link).at("pose"));
  for (const std::string ram : rams) {
    const Json& strut = old.at(ram + "_cylinder");
    parts.push_back(strut.at("pose"));
    parts.push_back(far_end(strut));
  }
  Json slings = Json::array();
  if (const Json sling = old.value("sling", Json()); !sling.is_null()) slings.push_back(sling);
  return {{"parts", parts}, {"track_run_m", old.at("track_run_m")}, {"slings", slings}};
}

Json truck_pose(const Json& old) {
  Json parts = Json::array();
  parts.push_back(old.at("body"));
  for (const Json& wheel : old.at("wheels")) parts.push_back(wheel);
  return {{"parts", parts}};
}

}  // namespace

void upgrade_scene(Json& scene) {
  Json machines = Json::array();
  if (const Json old = take(scene, "excavator"); !old.is_null()) {
    machines.push_back(machine("", "excavator", excavator_parts(), old));
  }
  if (const Json old = take(scene, "truck"); !old.is_null()) {
    machines.push_back(machine("truck", "truck", truck_parts(), old));
  }
  scene["machines"] = std::move(machines);
}

void upgrade_frame(Json& frame) {
  Json machines = Json::array();
  if (const Json old = take(frame, "excavator"); !old.is_null()) {
    machines.push_back(excavator_pose(old));
    frame["seat"] = 0;
  }
  if (const Json old = take(frame, "truck"); !old.is_null()) machines.push_back(truck_pose(old));
  frame["machines"] = std::move(machines);
}

}  // namespace format_1

}  // namespace berm
