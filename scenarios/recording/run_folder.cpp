#include "scenarios/recording/run_folder.h"

#include <fmt/core.h>

#include <array>
#include <utility>

#include "io/file_lock.h"
#include "io/input_guard.h"
#include "io/output_files.h"
#include "scenarios/recording/recording_writer.h"
#include "sim/core/input_error.h"

namespace berm {
namespace {

constexpr const char* lock_name = ".berm-lock";
constexpr const char* unfinished_name = "unfinished-run";

/// With the files that SQLite or a GIS leaves beside them, which would show the old run. The
/// summary is last, so that a folder that has one has all the rest of the same run.
constexpr std::array result_names{"recording.berm-journal",
                                  "recording.berm",
                                  "telemetry.csv",
                                  "grains.csv",
                                  "terrain.tif.aux.xml",
                                  "terrain.tif.ovr",
                                  "terrain.tif",
                                  "spoil.tif.aux.xml",
                                  "spoil.tif.ovr",
                                  "spoil.tif",
                                  "cutfill.tif.aux.xml",
                                  "cutfill.tif.ovr",
                                  "cutfill.tif",
                                  "summary.json"};

/// Whether the folder holds any results. Throws unless they may all be replaced.
bool has_replaceable_results(const std::filesystem::path& folder) {
  bool found = false;
  for (const char* name : result_names) {
    const std::filesystem::path path = folder / name;
    require_not_input(path);
    require_not_folder(path);
    found = found || std::filesystem::exists(std::filesystem::symlink_status(path));
  }
  require_replaceable(folder / "recording.berm");
  return found;
}

}  // namespace

RunFolder::RunFolder(std::filesystem::path folder) : folder_(std::move(folder)) {
  if (std::error_code absent; std::filesystem::is_directory(folder_, absent)) claim();
}

RunFolder::~RunFolder() {
  if (!lock_) return;
  std::error_code ignored;
  // Fails, as it should, while it holds what a stopped run left.
  if (std::filesystem::is_directory(
          std::filesystem::symlink_status(folder_ / unfinished_name, ignored))) {
    std::filesystem::remove(folder_ / unfinished_name, ignored);
  }
  std::filesystem::remove(folder_ / lock_name, ignored);
}

void RunFolder::claim() {
  auto lock = std::make_unique<FileLock>(folder_ / lock_name);
  if (lock->is_taken()) {
    throw InputError(
        fmt::format("another run is writing to '{}'; wait for it to end, or choose another folder",
                    folder_.string()));
  }
  lock_ = std::move(lock);
}

const std::filesystem::path& RunFolder::begin() {
  make_folder(folder_);
  if (!lock_) claim();
  work_ = has_replaceable_results(folder_) ? folder_ / unfinished_name : folder_;
  if (work_ == folder_) return work_;
  if (std::filesystem::is_symlink(work_)) {
    throw InputError(fmt::format("'{}' is a link, and a run needs that name", work_.string()));
  }
  make_folder(work_);
  if (has_replaceable_results(work_)) {
    for (const char* name : result_names) std::filesystem::remove(work_ / name);
  }
  return work_;
}

void RunFolder::publish() const {
  if (work_ == folder_) return;
  std::filesystem::remove(folder_ / result_names.back());
  for (const char* name : result_names) {
    if (std::filesystem::exists(work_ / name)) {
      std::filesystem::rename(work_ / name, folder_ / name);
    } else {
      std::filesystem::remove(folder_ / name);
    }
  }
}

}  // namespace berm
