#include "app/desktop/core/settings.h"

#include <fmt/core.h>

#include "app/desktop/core/seat_files.h"
#include "io/folders.h"

namespace berm {
namespace {

constexpr int settings_format = 1;

std::filesystem::path settings_path() { return home_folder() / "settings.toml"; }

Settings read_settings(const Table& file) {
  Settings settings;
  settings.trainee = file.text("trainee", settings.trainee);
  settings.profile = file.text("profile", settings.profile);
  if (file.has("quality")) settings.quality = choice_of<Quality>(file, "quality", quality_names);
  Surround& surround = settings.surround;
  surround.screens = file.flag("three_screens", false) ? 3 : 1;
  surround.angle_deg =
      file.real("screen_angle_deg", {Surround::least_angle_deg, Surround::most_angle_deg},
                surround.angle_deg);
  settings.units = choice_of(file, "units", units_names, std::optional(settings.units));
  settings.volume = file.real("volume", {0, 1}, settings.volume);
  for (const Switch& option : setting_switches) {
    settings.*option.value = file.flag(option.key, settings.*option.value);
  }
  return settings;
}

}  // namespace

Settings load_settings() {
  Settings settings;
  read_seat_file(settings_path(), settings_format,
                 [&](const Table& file) { settings = read_settings(file); });
  return settings;
}

void save_settings(const Settings& settings) {
  std::string text =
      fmt::format("format = {}\ntrainee = {}\nprofile = {}\nunits = \"{}\"\nvolume = {}\n",
                  settings_format, toml_string(settings.trainee), toml_string(settings.profile),
                  units_names.at(static_cast<int>(settings.units)), settings.volume);
  if (settings.quality) {
    text +=
        fmt::format("quality = \"{}\"\n", quality_names.at(static_cast<int>(*settings.quality)));
  }
  if (settings.surround != Surround()) {
    text += fmt::format("three_screens = {}\nscreen_angle_deg = {}\n",
                        settings.surround.screens > 1, settings.surround.angle_deg);
  }
  for (const Switch& option : setting_switches) {
    text += fmt::format("{} = {}\n", option.key, settings.*option.value);
  }
  write_seat_file(settings_path(), text, settings_format, read_settings);
}

}  // namespace berm
