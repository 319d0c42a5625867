#include "app/desktop/screens/preferences.h"

#include "app/desktop/controls/profile_file.h"

namespace berm {

Preferences::Preferences(Desk& desk, Messages& messages) : desk_(desk), messages_(messages) {
  messages_.reporting("The usual settings are in use, and the file is kept: ",
                      [&] { settings = load_settings(); });
  kept_settings_ = settings;
  use_profile(settings.profile);
  desk_.screens = settings.surround.screens;
  desk_.full_screen = settings.full_screen;
}

void Preferences::use_profile(const std::string& name) {
  settings.profile = name;
  profile = {};
  messages_.reporting("The usual controls are in use, and the file is kept: ",
                      [&] { profile = load_profile(name); });
  kept_profile_ = profile;
  desk_.seat->set_profile(profile);
}

void Preferences::add_profile(const std::string& name, const Profile& made) {
  settings.profile = name;
  profile = made;
  save_controls();
}

void Preferences::save_controls() {
  kept_profile_ = profile;
  desk_.seat->set_profile(profile);
  messages_.reporting("The controls were not saved: ",
                      [&] { save_profile(settings.profile, profile); });
}

void Preferences::keep() {
  if (profile != kept_profile_) save_controls();
  if (std::exchange(kept_settings_, settings) != settings) {
    desk_.screens = settings.surround.screens;
    desk_.full_screen = settings.full_screen;
    messages_.reporting("The settings were not saved: ", [&] { save_settings(settings); });
  }
}

}  // namespace berm
