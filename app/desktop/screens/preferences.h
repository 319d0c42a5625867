#pragma once

#include <string>
#include <vector>

#include "app/desktop/settings.h"
#include "app/desktop/window/desk.h"

namespace berm {

/// The seat's settings and controls as the screens change them: each change takes effect and is
/// saved at once. A file that cannot be read or written stops nothing, and is reported.
class Preferences {
 public:
  explicit Preferences(Desk& desk);

  Settings settings;
  Profile profile;

  /// Takes up the profile of that name.
  void use_profile(const std::string& name);
  /// Takes up a new one, and saves it under that name.
  void add_profile(const std::string& name, const Profile& made);
  /// Applies and saves whatever has been changed since the last time.
  void keep();

  std::vector<std::string> take_messages() { return std::exchange(messages_, {}); }

 private:
  void save_controls();
  void reporting(std::string_view outcome, const std::function<void()>& action);

  Desk& desk_;
  Settings kept_settings_;
  Profile kept_profile_;
  std::vector<std::string> messages_;
};

}  // namespace berm
