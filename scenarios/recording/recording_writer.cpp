#include "scenarios/recording/recording_writer.h"

#include <SQLiteCpp/SQLiteCpp.h>
#include <fcntl.h>
#include <fmt/core.h>

#include <cerrno>
#include <cstdio>
#include <system_error>

#include "io/output_files.h"
#include "scenarios/recording/layout.h"
#include "scenarios/recording/packing.h"
#include "scenarios/recording/recording.h"
#include "sim/core/input_error.h"

namespace berm {
namespace {

/// Bytes to be kept compressed.
struct Blob {
  const std::string& bytes;
};

void bind_value(SQLite::Statement& statement, int index, const Blob& blob) {
  const std::string packed = compress(blob.bytes);
  statement.bind(index, packed.data(), static_cast<int>(packed.size()));
}

void bind_value(SQLite::Statement& statement, int index, const auto& value) {
  statement.bind(index, value);
}

void insert(SQLite::Database& database, const char* sql, const auto&... values) {
  SQLite::Statement statement(database, sql);
  int index = 0;
  (bind_value(statement, ++index, values), ...);
  statement.exec();
}

void insert_all(SQLite::Database& database, const Instalment& instalment) {
  for (const auto& [name, value] : instalment.about) {
    insert(database, "INSERT INTO about VALUES(?, ?)", name, value);
  }
  for (const auto& [name, bytes] : instalment.setting) {
    insert(database, "INSERT INTO setting VALUES(?, ?)", name, Blob{bytes});
  }
  if (const auto& chunk = instalment.chunk) {
    insert(database, "INSERT OR REPLACE INTO chunk VALUES(?, ?, ?, ?, ?, ?, ?)", chunk->first,
           instalment.step, Blob{chunk->commands}, Blob{chunk->ground}, Blob{chunk->channels},
           Blob{chunk->poses}, Blob{chunk->grains});
  }
  for (const Instalment::Tile& tile : instalment.tiles) {
    insert(database, "INSERT INTO tile VALUES(?, ?, ?, ?)", tile.surface, tile.number,
           instalment.step, Blob{tile.cells});
  }
  for (const Event& event : instalment.events) {
    insert(database, "INSERT INTO event VALUES(NULL, ?, ?, ?, ?, ?, ?, iif(?, ?, NULL))",
           event.step, event.kind, event.detail, event.at_m.x(), event.at_m.y(), event.at_m.z(),
           event.machine ? 1 : 0, event.machine.value_or(""));
  }
  if (instalment.checkpoint) {
    insert(database, "INSERT INTO checkpoint VALUES(?, ?)", instalment.step,
           Blob{*instalment.checkpoint});
  }
}

/// Closes the file, since SQLite does not allow one to be renamed while it is open.
void create_recording(const std::filesystem::path& path, const Instalment& first) {
  SQLite::Database database(path.string(), SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE);
  database.exec(fmt::format(
      "PRAGMA page_size = 16384; PRAGMA journal_mode = OFF; BEGIN; PRAGMA application_id = {}; "
      "PRAGMA user_version = {}; {}",
      recording_application_id, recording_format, recording_schema));
  insert_all(database, first);
  database.exec("COMMIT");
}

[[noreturn]] void cannot_record(const std::filesystem::path& path, const std::exception& error) {
  throw std::runtime_error(fmt::format("cannot write '{}': {}", path.string(), error.what()));
}

[[noreturn]] void refuse_taken(const std::filesystem::path& path) {
  throw InputError(
      fmt::format("'{}' is there already, and only the recording of an earlier run may be replaced",
                  path.string()));
}

/// Looks and moves in one act where it can, as seats that share a folder may pick the same name.
void move_unless_taken(const std::filesystem::path& from, const std::filesystem::path& to) {
  if (renameat2(AT_FDCWD, from.c_str(), AT_FDCWD, to.c_str(), RENAME_NOREPLACE) == 0) return;
  if (errno != EINVAL) throw std::system_error(errno, std::generic_category());
  std::filesystem::create_hard_link(from, to);  // NFS has no such rename.
  std::filesystem::remove(from);
}

}  // namespace

void require_replaceable(const std::filesystem::path& path) {
  if (!std::filesystem::exists(path) || Recording(path).about("kind") == "run") return;
  refuse_taken(path);
}

RecordingWriter::RecordingWriter(std::filesystem::path path, const Instalment& first, bool replace)
    : path_(std::move(path)) {
  const std::filesystem::path target = std::filesystem::absolute(path_);
  const bool taken = std::filesystem::exists(target);
  if (taken && !replace) refuse_taken(path_);
  require_replaceable(path_);
  try {
    const Draft draft(target);
    create_recording(draft.path(), first);
    if (taken) std::filesystem::remove(target);
    move_unless_taken(draft.path(), target);
    // SQLite would take a journal left by an earlier file of this name for this one's.
    std::filesystem::remove(journal_of(target));
    constexpr int wait_for_readers_ms = 10'000;
    database_ = std::make_unique<SQLite::Database>(target.string(), SQLite::OPEN_READWRITE,
                                                   wait_for_readers_ms);
    database_->exec("PRAGMA synchronous = NORMAL; PRAGMA cache_size = 16");
  } catch (const std::runtime_error& error) {
    cannot_record(path_, error);
  }
}

RecordingWriter::~RecordingWriter() = default;

void RecordingWriter::append(const Instalment& instalment) {
  try {
    SQLite::Transaction transaction(*database_);
    insert_all(*database_, instalment);
    transaction.commit();
  } catch (const SQLite::Exception& error) {
    cannot_record(path_, error);
  }
}

}  // namespace berm
