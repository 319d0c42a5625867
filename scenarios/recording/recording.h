#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "scenarios/recording/layout.h"
#include "scenarios/spec/commands.h"
#include "sim/frame/scene.h"

namespace SQLite {
class Database;
}

namespace berm {

struct ScenarioInputs;

/// Whether a path is meant as a recording, by its extension or its first bytes.
bool is_recording(const std::filesystem::path& path);

/// The tables of a recording's file. Any fault in it is an InputError.
class Recording {
 public:
  struct Span {
    Step first = 0;
    Step last = 0;
  };
  struct Checkpoint {
    Step step = 0;
    std::string state;
  };

  explicit Recording(std::filesystem::path path);
  ~Recording();

  [[nodiscard]] int format() const { return format_; }
  [[nodiscard]] const Span& span() const { return span_; }
  /// `kind`, `title`, `recorded` and `solver`; and of a finished one `state_hash` and perhaps
  /// `summary`. Empty if it is not there.
  [[nodiscard]] std::string about(const std::string& name) const;
  [[nodiscard]] Scene scene() const;
  [[nodiscard]] ScenarioInputs inputs() const;
  [[nodiscard]] EventLog events() const;

  /// The chunk that holds a step, and the one after it unless that is the end.
  [[nodiscard]] Span chunk_at(Step step) const;
  /// One of a chunk's tracks, by its column's name.
  [[nodiscard]] std::string track(const Span& chunk, const std::string& name) const;
  /// The coded tiles of a surface at a keyframe.
  [[nodiscard]] std::vector<std::string> tiles(int surface, Step keyframe) const;
  /// The latest up to a step.
  [[nodiscard]] Checkpoint checkpoint(Step step) const;

  /// What was commanded at a step; none from the last step on. Quickest in order.
  std::optional<Commands> commands_at(Step step);

 private:
  [[noreturn]] void refuse(const std::string& cause) const;
  template <class Read>
  void guarded(Read read) const;
  template <class Visit>
  void each_row(const std::string& sql, Visit visit) const;
  [[nodiscard]] std::string blob(const std::string& sql) const;

  std::filesystem::path path_;
  std::unique_ptr<SQLite::Database> database_;
  int format_ = 0;
  Span span_;
  Span commands_span_;
  std::vector<Commands> commands_;
};

}  // namespace berm
