#pragma once

#include <optional>
#include <string>
#include <vector>

#include "vehicles/controls/controls.h"

namespace berm {

inline constexpr std::string_view time_column = "time_s";

/// One column of a lever trace. It is the time, a lever, or else is passed over.
struct TraceColumn {
  std::string heading;  ///< In lower case.
  std::optional<LeverIndex> lever{};
  /// Its heading does not show it to be harmless, so it is passed over only if it holds no numbers.
  bool may_be_lever = false;
  std::string complaint{};  ///< What to say if it holds them.
};

/// A lever's heading is its name, with or without telemetry's "lever.". Throws an InputError, with
/// no place, for a heading that is used twice or that looks like a mistyped lever.
std::vector<TraceColumn> name_trace_columns(const std::vector<std::string>& headings,
                                            const std::vector<std::string>& levers);

}  // namespace berm
