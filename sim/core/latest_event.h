#pragma once

#include <algorithm>
#include <string_view>

#include "sim/core/events.h"

namespace berm {

/// Null if there is none of that kind.
inline const Event* latest_event(const EventLog& events, std::string_view kind) {
  const auto found = std::ranges::find(events.rbegin(), events.rend(), kind, &Event::kind);
  return found == events.rend() ? nullptr : &*found;
}

}  // namespace berm
