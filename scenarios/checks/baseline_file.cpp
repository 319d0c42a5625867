#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "io/input_files.h"
#include "io/nesting.h"
#include "io/output_files.h"
#include "scenarios/checks/baseline.h"
#include "sim/core/input_error.h"

namespace berm {
namespace {

constexpr int baseline_format = 2;

Baseline::Channel parse_channel(const std::string& name, const nlohmann::ordered_json& json,
                                Step intervals) {
  Baseline::Channel channel{name, json.at("tolerance"), json.at("means")};
  if (channel.tolerance < 0 || std::ssize(channel.means) != intervals) {
    throw InputError(
        fmt::format("{} needs a tolerance of 0 or more, and {} means", name, intervals));
  }
  if (!json.contains("deviations")) return channel;
  Baseline::Noise noise{json.at("deviations"), json.at("run_mean"), json.at("run_deviation")};
  if (std::ssize(noise.deviations) != intervals || std::ranges::min(noise.deviations) < 0 ||
      noise.run_deviation < 0) {
    throw InputError(fmt::format("{} needs {} deviations of 0 or more", name, intervals));
  }
  channel.noise = std::move(noise);
  return channel;
}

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
  if (json.at("channels").empty() || intervals == 0) throw InputError("it checks nothing");
  for (const auto& item : json.at("channels").items()) {
    baseline.channels.push_back(parse_channel(item.key(), item.value(), intervals));
  }
  baseline.state_hash = json.value("state_hash", "");
  if (json.contains("operator_seed"))
    baseline.operator_seed = json.at("operator_seed").get<std::uint64_t>();
  baseline.runs = json.value("runs", 1);
  baseline.length_deviation_s = json.value("simulated_deviation_s", 0.0);
  const double in_step_s = json.value("in_step_s", 0.0);
  if (baseline.length_deviation_s < 0 || in_step_s < 0 || in_step_s > seconds(2 * longest)) {
    throw InputError("simulated_deviation_s and in_step_s must be times of 0 or more");
  }
  baseline.in_step = steps(in_step_s) / baseline.interval;
  baseline.drop_noise_where_lowered();
  return baseline;
}

// A line for each channel, with its tolerance first, is easy to edit and to compare.
std::string line_of(const Baseline::Channel& channel) {
  // Enough figures for a tolerance that has been edited down to nothing.
  const int figures = channel.tolerance > 0 ? 7 : 17;
  std::string line = fmt::format(R"(    {}: {{"tolerance": {:.6g}, "means": [{:.{}g}])",
                                 nlohmann::json(channel.name).dump(), channel.tolerance,
                                 fmt::join(channel.means, ", "), figures);
  if (const auto& noise = channel.noise) {
    line += fmt::format(R"(, "deviations": [{:.3g}], "run_mean": {:.7g}, "run_deviation": {:.3g})",
                        fmt::join(noise->deviations, ", "), noise->run_mean, noise->run_deviation);
  }
  return line + '}';
}

}  // namespace

std::filesystem::path baseline_path(const std::filesystem::path& scenario) {
  return std::filesystem::path(scenario).replace_extension(baseline_ending);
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

void write_baseline(const std::filesystem::path& path, const Baseline& baseline) {
  std::vector<std::string> lines(baseline.channels.size());
  std::ranges::transform(baseline.channels, lines.begin(), line_of);
  constexpr const char* layout = R"({{
  "format": {},
  "state_hash": "{}",
  "runs": {},{}
  "interval_s": {},
  "in_step_s": {:.3f},
  "simulated_s": {:.3f},
  "simulated_tolerance_s": {:g},
  "simulated_deviation_s": {:.3g},
  "channels": {{
{}
  }}
}}
)";
  const std::string hands = baseline.operator_seed
                                ? fmt::format("\n  \"operator_seed\": {},", *baseline.operator_seed)
                                : "";
  update_text(path, fmt::format(layout, baseline_format, baseline.state_hash, baseline.runs, hands,
                                seconds(baseline.interval),
                                seconds(static_cast<Step>(baseline.in_step) * baseline.interval),
                                seconds(baseline.length), baseline.length_tolerance_s,
                                baseline.length_deviation_s, fmt::join(lines, ",\n")));
}

}  // namespace berm
