#pragma once

#include <array>
#include <optional>
#include <string_view>

#include "sim/core/events.h"
#include "sim/frame/sky.h"

namespace berm {

struct NamedHour {
  std::string_view name;
  double hour = 0;
};

inline constexpr std::array<NamedHour, 5> named_hours{
    {{"dawn", 6.5}, {"noon", 12}, {"day", 14.5}, {"dusk", 17.5}, {"night", 20}}};

inline constexpr double least_visibility_m = 20;

/// Of one of the named hours in any letter case, or of a time such as "17:30".
std::optional<double> hour_of(std::string_view time_of_day);

/// The sun rises at 6 and sets at 18, on a great circle through where it stands at noon.
Vec3 sun_at(const Vec3& to_noon_sun, double hour);

/// What an instructor can change of a sky during a run.
struct Daylight {
  Vec3 to_sun = Vec3::UnitZ();
  double visibility_m = 0;

  friend bool operator==(const Daylight&, const Daylight&) = default;
};

/// After the latest "light" and "visibility" events. One whose detail is no time of day or no
/// distance, such as an empty one, puts back the sky's own.
Daylight daylight_after(const Sky& sky, const EventLog& events);

}  // namespace berm
