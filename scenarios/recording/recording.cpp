#include "scenarios/recording/recording.h"

#include <SQLiteCpp/SQLiteCpp.h>
#include <fmt/core.h>
#include <sqlite3.h>

#include <algorithm>
#include <fstream>
#include <iomanip>

#include "io/names.h"
#include "scenarios/recording/command_track.h"
#include "scenarios/recording/format_1/commands.h"
#include "scenarios/recording/open_database.h"
#include "scenarios/recording/packing.h"
#include "scenarios/recording/stored_setting.h"
#include "scenarios/spec/scenario.h"
#include "sim/core/input_error.h"

namespace berm {
namespace {

using Row = SQLite::Statement;

bool is_sqlite(const std::filesystem::path& path) {
  std::string head;
  if (std::error_code absent; std::filesystem::is_regular_file(path, absent))
    std::ifstream(path) >> std::setw(6) >> head;
  return head == "SQLite";
}

}  // namespace

bool is_recording(const std::filesystem::path& path) {
  return lower_case(path.extension().string()) == ".berm" || is_sqlite(path);
}

template <class Read>
void Recording::guarded(Read read) const {
  try {
    read();
  } catch (const SQLite::Exception& error) {
    const int code = error.getErrorCode();
    if (code == SQLITE_NOTADB) refuse("is not a recording");
    const bool is_unreadable =
        code == SQLITE_CANTOPEN || code == SQLITE_BUSY || code == SQLITE_READONLY;
    refuse(fmt::format("{}: {}", is_unreadable ? "cannot be read" : "is damaged or cut short",
                       error.what()));
  }
}

template <class Visit>
void Recording::each_row(const std::string& sql, Visit visit) const {
  guarded([&] {
    for (Row row(*database_, sql); row.executeStep();) visit(row);
  });
}

void Recording::refuse(const std::string& cause) const {
  throw InputError(fmt::format("'{}' {}", path_.string(), cause));
}

Recording::Recording(std::filesystem::path path) : path_(std::move(path)) {
  require_file(path_);
  guarded([&] { database_ = open_to_read(path_); });
  each_row("PRAGMA application_id", [&](const Row& row) {
    if (row.getColumn(0).getInt() != recording_application_id) refuse("is not a recording");
  });
  each_row("PRAGMA user_version", [&](const Row& row) {
    format_ = row.getColumn(0).getInt();
    if (format_ < 1) refuse("is damaged: it has no format");
    if (format_ <= recording_format) return;
    refuse(
        fmt::format("is of format {}, which needs a later release of Berm; this one reads up to {}",
                    format_, recording_format));
  });
  each_row(
      "SELECT (SELECT min(first_step) FROM chunk), last_step FROM chunk "
      "ORDER BY first_step DESC LIMIT 1",
      [&](const Row& row) { span_ = {row.getColumn(0).getInt64(), row.getColumn(1).getInt64()}; });
  constexpr Step longest = Step{366} * 86'400 * steps_per_second;
  if (span_.first < 0 || span_.last < span_.first || span_.last > longest) {
    refuse("is damaged: its steps are out of order");
  }
}

Recording::~Recording() = default;

std::string Recording::blob(const std::string& sql) const {
  std::optional<std::string> bytes;
  each_row(sql, [&](const Row& row) { bytes = decompress(row.getColumn(0).getString()); });
  if (!bytes) damaged("a part of it is missing");
  return *bytes;
}

std::string Recording::about(const std::string& name) const {
  std::string value;
  each_row("SELECT name, value FROM about", [&](const Row& row) {
    if (row.getColumn(0).getString() == name) value = row.getColumn(1).getString();
  });
  return value;
}

Scene Recording::scene() const {
  return unpack_scene(blob("SELECT bytes FROM setting WHERE name = 'scene'"), format_);
}

ScenarioInputs Recording::inputs() const {
  return unpack_inputs(blob("SELECT bytes FROM setting WHERE name = 'inputs'"));
}

EventLog Recording::events() const {
  EventLog events;
  each_row(fmt::format("SELECT step, kind, detail, x_m, y_m, z_m, {} FROM event ORDER BY number",
                       format_ == 1 ? format_1::event_machine : "machine"),
           [&](const Row& row) {
             const auto real = [&](int column) { return row.getColumn(column).getDouble(); };
             events.push_back({row.getColumn(0).getInt64(), row.getColumn(1).getString(),
                               row.getColumn(2).getString(), Vec3(real(3), real(4), real(5))});
             if (!row.isColumnNull(6)) events.back().machine = row.getColumn(6).getString();
           });
  return events;
}

Recording::Span Recording::chunk_at(Step step) const {
  const Step inside = std::max(span_.first, std::min(step, span_.last - 1));
  const Step first = inside - (inside - span_.first) % chunk_steps;
  return {first, std::min(first + chunk_steps, span_.last)};
}

std::string Recording::track(const Span& chunk, const std::string& name) const {
  return blob(fmt::format("SELECT {} FROM chunk WHERE first_step = {}", name, chunk.first));
}

std::vector<std::string> Recording::tiles(int surface, Step keyframe) const {
  std::vector<std::string> tiles;
  each_row(
      fmt::format("SELECT cells FROM tile WHERE (surface, number, step) IN (SELECT surface, "
                  "number, max(step) FROM tile WHERE surface = {} AND step <= {} GROUP BY number)",
                  surface, keyframe),
      [&](const Row& row) { tiles.push_back(decompress(row.getColumn(0).getString())); });
  return tiles;
}

Recording::Checkpoint Recording::checkpoint(Step step) const {
  const Step inside = std::clamp(step, span_.first, span_.last);
  const Step at = inside - (inside - span_.first) % checkpoint_steps;
  return {at, blob(fmt::format("SELECT state FROM checkpoint WHERE step = {}", at))};
}

std::optional<Commands> Recording::commands_at(Step step) {
  if (step < span_.first || step >= span_.last) return std::nullopt;
  if (step < commands_span_.first || step >= commands_span_.last) {
    const Span chunk = chunk_at(step);
    commands_ = unpack_commands(track(chunk, "commands"), format_);
    if (std::ssize(commands_) < chunk.last - chunk.first) damaged("levers are missing");
    commands_span_ = chunk;
  }
  return commands_[step - commands_span_.first];
}

}  // namespace berm
