#pragma once

#include <filesystem>
#include <memory>

namespace SQLite {
class Database;
}

namespace berm {

/// Opens a recording that anyone may have made, to read it. A finished one takes no lock and is
/// never written, so it may lie on a network share. Throws an InputError or an SQLite::Exception.
std::unique_ptr<SQLite::Database> open_to_read(const std::filesystem::path& path);

}  // namespace berm
