#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>

#include "render/cameras/surround.h"
#include "render/core/quality.h"
#include "training/records/trainee_names.h"

namespace berm {

enum class Units : std::uint8_t { metric, us };
inline constexpr std::array<std::string_view, 2> units_names{"metric", "us"};

/// A seat's choices, kept in BERM_HOME/settings.toml.
struct Settings {
  std::string trainee = guest_name;
  std::string profile = "default";
  std::optional<Quality> quality{};  ///< Without one, it looks after itself.
  Surround surround{};
  Units units = Units::metric;
  double volume = 0.8;
  bool full_screen = false;
  bool cab_display = true;
  bool lever_diagram = true;
  bool grade_colours = true;
  bool follow_bucket = true;
  bool seat_motion = true;
  bool rear_view = false;

  friend bool operator==(const Settings&, const Settings&) = default;
};

/// A setting that is on or off.
struct Switch {
  bool Settings::* value;
  std::string_view key;
  std::string_view label;
  std::string_view hint;
};

inline constexpr std::array<Switch, 7> setting_switches{{
    {&Settings::full_screen, "full_screen", "Full screen", "F11 does the same."},
    {&Settings::cab_display, "cab_display", "Cab display",
     "Gauges and the side section. Tab does the same."},
    {&Settings::lever_diagram, "lever_diagram", "Lever diagram",
     "What each stick and key does, and where it is now."},
    {&Settings::grade_colours, "grade_colours", "Cut and fill colours",
     "Red ground is to be cut, green is on grade and blue is too low. G does the same."},
    {&Settings::follow_bucket, "follow_bucket", "Follow the bucket",
     "From the cab, the view tilts down or up to keep the bucket in sight."},
    {&Settings::seat_motion, "seat_motion", "Seat motion",
     "The view leans a little as the cab turns and the machine digs."},
    {&Settings::rear_view, "rear_view", "Rear view",
     "The monitor's rear camera, enlarged. V does the same."},
}};

/// The defaults if there is no file. Throws InputError if it is damaged.
Settings load_settings();
void save_settings(const Settings& settings);

}  // namespace berm
