#include <fmt/format.h>
#include <fmt/ranges.h>

#include <nlohmann/json.hpp>

#include "scenarios/checks/baseline.h"
#include "scenarios/files/input_files.h"
#include "scenarios/files/nesting.h"
#include "scenarios/files/output_files.h"
#include "sim/core/input_error.h"

namespace berm {
namespace {

constexpr int baseline_format = 1;

Baseline parse_baseline(const nlohmann::ordered_json& json) {
  if (const int format = json.value("format", 1); format > baseline_format) {
    throw InputError(fmt::format("format {} needs a later release of Berm", format));
  }
  Baseline baseline{steps(json.at("interval_s")),
                    steps(json.at("simulated_s")),
                    json.at("simulated_tolerance_s"),
                    {}};
  constexpr Step longest = Step{1} << 40;
  if (baseline.interval < 1 || baseline.length < 0 ||
      std::max(baseline.interval, baseline.length) > longest) {
    throw InputError("interval_s and simulated_s must be positive times");
  }
  const Step intervals = (baseline.length + baseline.interval - 1) / baseline.interval;
  for (const auto& item : json.at("channels").items()) {
    const auto& channel = baseline.channels.emplace_back(
        Baseline::Channel{item.key(), item.value().at("tolerance"), item.value().at("means")});
    if (channel.tolerance < 0 || std::ssize(channel.means) != intervals) {
      throw InputError(
          fmt::format("{} needs a tolerance of 0 or more, and {} means", channel.name, intervals));
    }
  }
  if (baseline.channels.empty() || intervals == 0) throw InputError("it checks nothing");
  return baseline;
}

}  // namespace

std::filesystem::path baseline_path(const std::filesystem::path& scenario) {
  return std::filesystem::path(scenario).replace_extension(".baseline.json");
}

Baseline read_baseline(const std::filesystem::path& path) {
  const std::string text = read_text(path);
  try {
    require_modest_json(text);
    return parse_baseline(nlohmann::ordered_json::parse(text));
  } catch (const std::exception& error) {
    throw InputError(fmt::format("{}: {}", path.string(), error.what()));
  }
}

// A line for each channel, with its tolerance first, is easy to edit and to compare.
void write_baseline(const std::filesystem::path& path, const Baseline& baseline) {
  std::vector<std::string> lines;
  lines.reserve(baseline.channels.size());
  for (const Baseline::Channel& channel : baseline.channels) {
    // Enough figures for a tolerance that has been edited down to nothing.
    const int figures = channel.tolerance > 0 ? 7 : 17;
    lines.push_back(fmt::format(R"(    {}: {{"tolerance": {:.6g}, "means": [{:.{}g}]}})",
                                nlohmann::json(channel.name).dump(), channel.tolerance,
                                fmt::join(channel.means, ", "), figures));
  }
  update_text(
      path, fmt::format("{{\n  \"format\": {},\n  \"interval_s\": {},\n  \"simulated_s\": {:.3f},\n"
                        "  \"simulated_tolerance_s\": {:g},\n  \"channels\": {{\n{}\n  }}\n}}\n",
                        baseline_format, seconds(baseline.interval), seconds(baseline.length),
                        baseline.length_tolerance_s, fmt::join(lines, ",\n")));
}

}  // namespace berm
