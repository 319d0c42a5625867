#include "scenarios/script/trace_columns.h"

#include <algorithm>
#include <array>

#include "io/names.h"
#include "sim/core/input_error.h"

namespace berm {
namespace {

constexpr std::string_view telemetry_prefix = "lever.";

bool is_telemetry_lever(const std::string& heading) {
  return heading.starts_with(telemetry_prefix);
}

std::optional<LeverIndex> lever_headed(std::string heading,
                                       const std::vector<std::string>& levers) {
  if (is_telemetry_lever(heading)) heading.erase(0, telemetry_prefix.size());
  std::ranges::replace_if(heading, [](char letter) { return letter == ' ' || letter == '-'; }, '_');
  const auto found = std::ranges::find(levers, heading);
  if (found == levers.end()) return std::nullopt;
  return found - levers.begin();
}

bool heads_remarks(const std::string& heading) {
  constexpr std::array words{"note", "remark", "comment"};
  return std::ranges::any_of(words, [&](const char* word) { return heading.starts_with(word); });
}

/// "stere", "steer (%)" and "levers.steer" are near "steer". The channel "steer.angle_deg" is not.
bool is_near(const std::string& heading, const std::string& lever) {
  const std::size_t dot = heading.rfind('.');
  const std::string last = dot == std::string::npos ? heading : heading.substr(dot + 1);
  return typing_distance(last, lever) <= 1 ||
         typing_distance(heading, std::string(telemetry_prefix) + lever) <= 2 ||
         (dot == std::string::npos && heading.find(lever) != std::string::npos);
}

}  // namespace

std::vector<TraceColumn> name_trace_columns(const std::vector<std::string>& headings,
                                            const std::vector<std::string>& levers) {
  if (std::ranges::count(headings, time_column) > 1) throw InputError("'time_s' heads two columns");
  std::vector<TraceColumn> columns;
  columns.reserve(headings.size());
  for (const std::string& heading : headings)
    columns.push_back({heading, lever_headed(heading, levers)});

  std::vector<std::string> missing;
  for (LeverIndex lever = 0; lever < levers.size(); ++lever) {
    const auto count = std::ranges::count(columns, lever, &TraceColumn::lever);
    if (count > 1) throw InputError("'" + levers[lever] + "' heads two columns");
    if (count == 0) missing.emplace_back(levers[lever]);
  }

  const bool is_telemetry = std::ranges::any_of(headings, is_telemetry_lever);
  for (TraceColumn& column : columns) {
    const std::string& heading = column.heading;
    if (column.lever || heading == time_column || heads_remarks(heading)) continue;
    column.complaint = heading.empty()
                           ? "a column of numbers has no heading"
                           : "there is no lever '" + heading + "'" + did_you_mean(heading, missing);
    const auto is_meant = [&](const std::string& lever) { return is_near(heading, lever); };
    if (is_telemetry_lever(heading) || std::ranges::any_of(missing, is_meant)) {
      throw InputError(column.complaint);
    }
    const bool is_channel =
        is_telemetry &&
        (missing.empty() || heading.find('.') != std::string::npos || heading == "horn");
    // As pandas and R write the numbers of the rows.
    const bool is_index = heading.empty() && &column == &columns.front();
    column.may_be_lever = !is_channel && !is_index;
  }
  return columns;
}

}  // namespace berm
