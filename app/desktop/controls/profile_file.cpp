#include "app/desktop/controls/profile_file.h"

#include <fmt/core.h>

#include <algorithm>

#include "app/desktop/core/seat_files.h"
#include "io/folders.h"

namespace berm {
namespace {

/// Format 2 added the inputs from looking up on.
constexpr int latest_profile_format = 2;

constexpr std::array<std::string_view, move_count / 2> axis_keys{
    "left_stick_y", "left_stick_x", "right_stick_y", "right_stick_x", "left_pedal", "right_pedal"};

Binding read_binding(const Table& table) {
  constexpr Range numbers{0, 255};
  Binding binding{choice_of<Input>(table, "input", input_names), table.has("button")};
  binding.number = table.whole(binding.button ? "button" : "axis", numbers);
  if (binding.button) return binding;
  binding.rest = table.real("rest", {-1, 1});
  binding.end = table.real("end", {-1, 1});
  constexpr double least_travel = 0.1;
  if (std::abs(binding.end - binding.rest) < least_travel) {
    table.fail("end", fmt::format("'end' must be at least {} from 'rest'", least_travel));
  }
  return binding;
}

Profile read_profile(const Table& file) {
  Profile profile;
  profile.pattern = choice_of(file, "pattern", pattern_names, std::optional(profile.pattern));
  profile.dead_zone = file.real("dead_zone", {0, 0.5}, profile.dead_zone);
  profile.curve = file.real("curve", {0, 1}, profile.curve);
  for (std::size_t axis = 0; axis < axis_keys.size(); ++axis) {
    profile.inverted.at(axis) = file.table("invert").flag(axis_keys.at(axis), false);
  }
  if (file.has("device")) profile.mounts.clear();
  for (const Table& device : file.tables("device")) {
    Mount& mount = profile.mounts.emplace_back(device.text("name"), device.text("identity"));
    if (mount.identity.empty()) device.fail("identity", "a device's identity cannot be empty");
    for (const Table& bind : device.tables("bind")) mount.bindings.push_back(read_binding(bind));
  }
  return profile;
}

/// The earliest that can hold it, so that seats with an earlier release can share it.
int format_for(const Profile& profile) {
  const auto is_new = [](const Binding& binding) { return binding.input >= Input::look_up; };
  const auto has_new = [&](const Mount& mount) {
    return std::ranges::any_of(mount.bindings, is_new);
  };
  return std::ranges::any_of(profile.mounts, has_new) ? latest_profile_format : 1;
}

std::string profile_text(const Profile& profile) {
  std::string text =
      fmt::format("format = {}\npattern = \"{}\"\ndead_zone = {}\ncurve = {}\n\n[invert]\n",
                  format_for(profile), pattern_names.at(static_cast<int>(profile.pattern)),
                  profile.dead_zone, profile.curve);
  for (std::size_t axis = 0; axis < axis_keys.size(); ++axis) {
    text += fmt::format("{} = {}\n", axis_keys.at(axis), profile.inverted.at(axis));
  }
  for (const Mount& mount : profile.mounts) {
    if (mount.identity.empty()) continue;
    text += fmt::format("\n[[device]]\nname = {}\nidentity = {}\nbind = [\n",
                        toml_string(mount.name), toml_string(mount.identity));
    for (const Binding& bound : mount.bindings) {
      text += fmt::format("  {{ input = \"{}\", ", input_names.at(index_of(bound.input)));
      text += bound.button ? fmt::format("button = {} }},\n", bound.number)
                           : fmt::format("axis = {}, rest = {}, end = {} }},\n", bound.number,
                                         bound.rest, bound.end);
    }
    text += "]\n";
  }
  return text;
}

}  // namespace

std::filesystem::path profile_path(const std::string& name) {
  return home_folder() / "controls" / (name + ".toml");
}

std::vector<std::string> profile_names() {
  std::vector<std::string> names;
  for (const std::filesystem::path& path : entries_of(home_folder() / "controls")) {
    if (path.extension() == ".toml") names.push_back(path.stem().string());
  }
  return names;
}

Profile load_profile(const std::string& name) {
  Profile profile;
  read_seat_file(profile_path(name), latest_profile_format,
                 [&](const Table& file) { profile = read_profile(file); });
  return profile;
}

void save_profile(const std::string& name, const Profile& profile) {
  write_seat_file(profile_path(name), profile_text(profile), latest_profile_format, read_profile);
}

}  // namespace berm
