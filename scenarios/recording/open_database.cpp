#include "scenarios/recording/open_database.h"

#include <SQLiteCpp/SQLiteCpp.h>
#include <fmt/core.h>
#include <sqlite3.h>

#include <fstream>

#include "scenarios/recording/layout.h"
#include "sim/core/input_error.h"

namespace berm {
namespace {

std::unique_ptr<SQLite::Database> open_defended(const std::filesystem::path& path, int access,
                                                const char* parameters = "") {
  constexpr int wait_for_writer_ms = 10'000;
  std::string uri = "file://";
  for (const char letter : path.string()) {
    const bool is_special = letter == '%' || letter == '?' || letter == '#';
    uri += is_special ? fmt::format("%{:02X}", letter) : std::string(1, letter);
  }
  auto database = std::make_unique<SQLite::Database>(uri + parameters, access | SQLite::OPEN_URI,
                                                     wait_for_writer_ms);
  // SQLite's advice for files from others. Their views, triggers and virtual tables are off, and
  // their generated columns may call only functions that have no side effects.
  sqlite3_db_config(database->getHandle(), SQLITE_DBCONFIG_DEFENSIVE, 1, nullptr);
  for (const int feature : {SQLITE_DBCONFIG_TRUSTED_SCHEMA, SQLITE_DBCONFIG_ENABLE_VIEW,
                            SQLITE_DBCONFIG_ENABLE_TRIGGER}) {
    sqlite3_db_config(database->getHandle(), feature, 0, nullptr);
  }
  sqlite3_drop_modules(database->getHandle(), nullptr);
  database->exec("PRAGMA cell_size_check = ON");
  return database;
}

/// A journal that ends in its magic number names another file, which SQLite deletes on rolling
/// back.
bool names_another_file(const std::filesystem::path& journal) {
  constexpr std::string_view magic = "\xd9\xd5\x05\xf9\x20\xa1\x63\xd7";
  std::string end(magic.size(), '\0');
  std::ifstream(journal, std::ios::binary)
      .seekg(-std::ssize(end), std::ios::end)
      .read(end.data(), std::ssize(end));
  return end == magic;
}

}  // namespace

std::unique_ptr<SQLite::Database> open_to_read(const std::filesystem::path& path) {
  // SQLite looks for the journal beside the file itself, and not beside a link to it.
  const std::filesystem::path file = std::filesystem::canonical(path);
  const std::filesystem::path journal = journal_of(file);
  std::error_code absent;
  if (std::filesystem::exists(journal, absent)) {
    if (!std::filesystem::is_regular_file(journal) || names_another_file(journal)) {
      throw InputError(fmt::format("'{}' is not a recording's journal", journal.string()));
    }
    // To write where it may be, so that SQLite can undo a second that a crash cut short.
    return open_defended(file, SQLite::OPEN_READWRITE);
  }
  try {
    auto database = open_defended(file, SQLite::OPEN_READONLY, "?immutable=1");
    const bool finished =
        SQLite::Statement(*database, "SELECT 1 FROM about WHERE name = 'state_hash'").executeStep();
    if (finished && !std::filesystem::exists(journal, absent)) return database;
  } catch (const SQLite::Exception&) {
    // Ignored: it may have been caught half way through being written.
  }
  return open_defended(file, SQLite::OPEN_READONLY);
}

}  // namespace berm
