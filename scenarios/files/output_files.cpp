#include "scenarios/files/output_files.h"

#include <fmt/core.h>

#include <cerrno>
#include <fstream>
#include <system_error>

#include "sim/core/input_error.h"

namespace berm {

void make_folder(const std::filesystem::path& folder) {
  std::error_code error;
  if (!folder.empty()) std::filesystem::create_directories(folder, error);
  if (error) {
    throw InputError(
        fmt::format("cannot make the folder '{}': {}", folder.string(), error.message()));
  }
}

void require_written(const std::ostream& file, const std::filesystem::path& path) {
  if (file) return;
  throw std::system_error(errno, std::generic_category(), "cannot write '" + path.string() + "'");
}

void write_text(const std::filesystem::path& path, std::string_view text) {
  namespace fs = std::filesystem;
  // A link, or a device such as /dev/stdout, is written through rather than replaced.
  const bool in_place = fs::exists(path) && !fs::is_regular_file(fs::symlink_status(path));
  const fs::path draft = in_place ? path : fs::path(path.string() + ".new");
  std::ofstream file(draft, std::ios::binary);
  file << text << std::flush;
  if (!in_place && !file) {
    const int cause = errno;
    std::error_code ignored;
    fs::remove(draft, ignored);
    errno = cause;
  }
  require_written(file, path);
  if (!in_place) fs::rename(draft, path);
}

}  // namespace berm
