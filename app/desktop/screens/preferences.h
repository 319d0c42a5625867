#pragma once

#include <string>

#include "app/desktop/core/settings.h"
#include "app/desktop/desk/desk.h"
#include "app/desktop/screens/messages.h"

namespace berm {

/// The seat's settings and controls as the screens change them: each change takes effect and is
/// saved at once. A file that cannot be read or written stops nothing, and is reported.
class Preferences {
 public:
  Preferences(Desk& desk, Messages& messages);

  Settings settings;
  Profile profile;

  /// Takes up the profile of that name.
  void use_profile(const std::string& name);
  /// Takes up a new one, and saves it under that name.
  void add_profile(const std::string& name, const Profile& made);
  /// Applies and saves whatever has been changed since the last time.
  void keep();

 private:
  void save_controls();

  Desk& desk_;
  Messages& messages_;
  Settings kept_settings_;
  Profile kept_profile_;
};

}  // namespace berm
