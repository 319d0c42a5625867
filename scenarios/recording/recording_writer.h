#pragma once

#include <filesystem>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "sim/core/events.h"

namespace SQLite {
class Database;
}

namespace berm {

/// What is added to a recording in one transaction, before it is compressed.
struct Instalment {
  struct Chunk {
    Step first = 0;
    std::string commands, ground, channels, poses, grains;
  };
  struct Tile {
    int surface = 0;
    int number = 0;
    std::string cells;
  };

  Step step = 0;  ///< Of the tiles, the checkpoint and the chunk's end.
  std::map<std::string, std::string> about;
  std::map<std::string, std::string> setting;
  std::optional<Chunk> chunk;
  std::vector<Tile> tiles;
  EventLog events;
  std::optional<std::string> checkpoint;
};

/// Throws an InputError if anything but the recording of a run is there.
void require_replaceable(const std::filesystem::path& path);

/// The file of a recording that is being made. It is whole after every instalment, though the
/// program then crashes or the disk fills.
class RecordingWriter {
 public:
  /// The file appears only once it holds `first`. With `replace` it may take the place of the
  /// recording of a run, and never of anything else.
  RecordingWriter(std::filesystem::path path, const Instalment& first, bool replace);
  ~RecordingWriter();

  void append(const Instalment& instalment);

 private:
  std::filesystem::path path_;
  std::unique_ptr<SQLite::Database> database_;
};

}  // namespace berm
