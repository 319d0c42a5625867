#include "app/desktop/cab/cab_reader.h"

#include <fmt/core.h>

#include <algorithm>

#include "io/names.h"
#include "scenarios/files/cab_file.h"
#include "scenarios/files/rule_file.h"
#include "sim/core/channels.h"
#include "vehicles/kinds/kinds.h"

namespace berm {
namespace {

// As many as there is room for.
constexpr std::size_t most_gauges = 6;
constexpr std::size_t most_lamps = 4;
constexpr std::size_t most_charts = 4;

LeverLayout::Lever read_lever(const Table& table, const LeverLayout& others) {
  const std::vector<std::string> moves(input_names.begin(), input_names.begin() + move_count);
  const auto way = [&](Table::Key key) {
    return LeverLayout::Way{control_of(table, key), table.table(key).text("label")};
  };
  LeverLayout::Lever lever{table.text("name"), {}, way("positive"), way("negative")};
  std::optional<std::size_t> move;
  for (std::size_t pattern = 0; pattern < pattern_names.size(); ++pattern) {
    const std::string_view key = pattern_names.at(pattern);
    move = table.choice(key, moves, move);
    const auto input = static_cast<Input>(*move);
    if (const LeverLayout::Way* taken = others.way_of(static_cast<Pattern>(pattern), input)) {
      table.fail(key, fmt::format("in the {} pattern, {} is '{}' already", key, moves[*move],
                                  taken->label));
    }
    lever.moves.at(pattern) = input;
  }
  return lever;
}

LeverLayout read_layout(const Table& file, std::span<const std::string> levers) {
  const Table help = file.table("help");
  LeverLayout layout{{}, help.text("work", ""), help.text("pattern", ""), help.text("pedals", "")};
  for (const Table& table : lever_tables(file, levers)) {
    layout.levers.push_back(read_lever(table, layout));
  }
  return layout;
}

/// Finds one machine's channels, by the names that they have without its own before them.
class ChannelFinder {
 public:
  /// With no list of the unrecorded, a channel that is missing is an error.
  ChannelFinder(const Scene& scene, const MachineShape& machine,
                std::vector<std::string>* unrecorded)
      : names_(scene.channel_names), machine_(machine), unrecorded_(unrecorded) {}

  [[nodiscard]] ChannelRef named(const std::string& own_name, const std::string& where) const {
    const std::string name = machine_.channel(own_name);
    if (unrecorded_ == nullptr) return {require_channel(names_, name, where)};
    const std::optional<std::size_t> index = find_channel(names_, name);
    if (!index && std::ranges::count(*unrecorded_, name) == 0) unrecorded_->push_back(name);
    return {index};
  }

  [[nodiscard]] ChannelRef required(const Table& table, Table::Key key) const {
    return named(table.text(key), table.where(key));
  }

  [[nodiscard]] ChannelRef optional(const Table& table, Table::Key key) const {
    return table.has(key) ? required(table, key) : ChannelRef();
  }

  [[nodiscard]] std::vector<ChannelRef> list(const Table& table, Table::Key key) const {
    std::vector<ChannelRef> channels;
    if (!table.has(key)) return channels;
    for (const std::string& name : table.texts(key))
      channels.push_back(named(name, table.where(key)));
    return channels;
  }

  [[nodiscard]] VectorRef vector(const Table& table, Table::Key key) const {
    if (!table.has(key)) return {};
    const std::vector<ChannelRef> axes = list(table, key);
    if (axes.size() != 3) table.fail(key, fmt::format("'{}' takes three channels: x, y, z", key));
    return {{axes[0], axes[1], axes[2]}};
  }

  [[nodiscard]] Indicator indicator(const Table& table) const {
    const Condition when = read_condition(table.table("when"));
    return {table.text("text"), named(when.channel, when.where), when};
  }

 private:
  std::span<const std::string> names_;
  const MachineShape& machine_;
  std::vector<std::string>* unrecorded_;
};

Cab::Gauge read_gauge(const Table& table, const ChannelFinder& find) {
  Cab::Gauge gauge;
  gauge.label = table.text("label");
  gauge.channel = find.required(table, "channel");
  gauge.unit =
      static_cast<GaugeUnit>(table.choice("unit", {"m", "kg", "MPa", "L", "rpm", "deg", "share"}));
  if (table.has("bar")) {
    const Table bar = table.table("bar");
    gauge.bar = bar.has("channel") ? find.required(bar, "channel") : gauge.channel;
    gauge.bar_full = bar.real("full", {1e-9, 1e9});
  }
  gauge.red_at_stall = table.flag("red_at_stall", false);
  if (table.has("relabel")) gauge.relabel = find.indicator(table.table("relabel"));
  if (table.has("warning")) gauge.warning = find.indicator(table.table("warning"));
  return gauge;
}

Cab::Sound read_sound(const Table& table, const ChannelFinder& find) {
  return {.engine_rpm = find.optional(table, "engine_rpm"),
          .engine_load = find.optional(table, "engine_load"),
          .pump_flow = find.optional(table, "pump_flow"),
          .pump_mpa = find.optional(table, "pump_mpa"),
          .relief_flow = find.optional(table, "relief_flow"),
          .slew_rpm = find.optional(table, "slew_rpm"),
          .horn = find.optional(table, "horn"),
          .tracks_m_s = find.list(table, "tracks_m_s"),
          .travel_alarm = find.list(table, "travel_alarm")};
}

Cab load_cab(const MachineShape& machine, const ChannelFinder& find) {
  const Table file = open_cab_file(machine.kind);
  Cab cab;
  cab.layout = read_layout(file, machine.levers);
  for (const std::string& lever : machine.levers) {
    cab.levers.push_back(find.named("lever." + lever, file.where("lever")));
  }
  if (!machine.levers.empty()) {
    cab.finish = read_instruction(file.table("finish"), control_names(file, machine.levers));
  }
  for (const Table& gauge : file.tables("gauge", most_gauges)) {
    cab.gauges.push_back(read_gauge(gauge, find));
  }
  for (const Table& lamp : file.tables("lamp", most_lamps)) {
    const std::size_t colour = lamp.choice("colour", {"red", "amber", "green"});
    cab.lamps.push_back({find.indicator(lamp), static_cast<Cab::Lamp::Colour>(colour)});
  }
  cab.charts = find.list(file, "charts");
  if (cab.charts.size() > most_charts)
    file.fail("charts", fmt::format("there is room for {} charts", most_charts));
  const Table tool = file.table("tool");
  cab.tool = {find.vector(tool, "edge_m"), find.vector(tool, "force_n"),
              find.optional(tool, "load_kg")};
  if (!machine.beds.empty()) cab.bed_load_kg = find.required(file.table("bed"), "load_kg");
  cab.gaze_deg = find.optional(file.table("head"), "gaze_deg");
  cab.turning_rpm = find.optional(file.table("head"), "turning_rpm");
  cab.sound = read_sound(file.table("sound"), find);
  file.reject_unknown_keys();
  return cab;
}

}  // namespace

Cabs load_cabs(const Scene& scene, SceneSource source) {
  Cabs cabs;
  std::vector<std::string>* unrecorded =
      source == SceneSource::recording ? &cabs.unrecorded : nullptr;
  for (const MachineShape& machine : scene.machines) {
    cabs.machines.push_back(load_cab(machine, {scene, machine, unrecorded}));
  }
  return cabs;
}

LeverLayout default_lever_layout() {
  const MachineSetup machine = read_machine_entry(Table::parse({}), Site().grid, default_machine);
  return read_layout(open_cab_file(machine.kind), machine.lever_names());
}

}  // namespace berm
