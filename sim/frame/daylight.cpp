#include "sim/frame/daylight.h"

#include <algorithm>
#include <cctype>
#include <charconv>
#include <iomanip>
#include <sstream>

#include "sim/core/latest_event.h"
#include "sim/core/portable_math.h"

namespace berm {

std::optional<double> hour_of(std::string_view time_of_day) {
  const auto lowered = [](unsigned char letter) { return std::tolower(letter); };
  for (const NamedHour& named : named_hours) {
    if (std::ranges::equal(time_of_day, named.name, {}, lowered)) return named.hour;
  }
  std::istringstream stream{std::string(time_of_day)};
  std::tm clock{};
  if (!(stream >> std::get_time(&clock, "%H:%M")) || !(stream >> std::ws).eof()) return {};
  return clock.tm_hour + clock.tm_min / 60.0;
}

Vec3 sun_at(const Vec3& to_noon_sun, double hour) {
  const Vec3 sunset = to_noon_sun.cross(Vec3::UnitZ()).normalized();
  const double past_noon_rad = (hour / 12 - 1) * pi;
  return to_noon_sun * portable::cos(past_noon_rad) + sunset * portable::sin(past_noon_rad);
}

Daylight daylight_after(const Sky& sky, const EventLog& events) {
  Daylight daylight{sky.to_sun, sky.visibility_m};
  if (const Event* light = latest_event(events, "light")) {
    if (const auto hour = hour_of(light->detail)) daylight.to_sun = sun_at(sky.to_noon_sun, *hour);
  }
  if (const Event* visibility = latest_event(events, "visibility")) {
    const std::string& text = visibility->detail;
    double visibility_m = 0;
    std::from_chars(text.data(), text.data() + text.size(), visibility_m);
    if (visibility_m > 0) daylight.visibility_m = std::max(visibility_m, least_visibility_m);
  }
  return daylight;
}

}  // namespace berm
