#include "io/output_files.h"

#include <fcntl.h>
#include <fmt/core.h>
#include <unistd.h>

#include <cerrno>
#include <fstream>
#include <iomanip>
#include <random>
#include <sstream>
#include <system_error>

#include "io/input_guard.h"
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

std::string unique_tag() { return fmt::format("{:08x}", std::random_device()()); }

void flush_to_disk(const std::filesystem::path& path) {
  const int file = open(path.c_str(), O_RDONLY | O_CLOEXEC);
  // Some network file systems cannot flush a folder, and say so with EINVAL.
  const bool flushed = file >= 0 && (fsync(file) == 0 || errno == EINVAL);
  const int cause = errno;
  if (file >= 0) close(file);
  if (flushed) return;
  throw std::system_error(cause, std::generic_category(), "cannot write '" + path.string() + "'");
}

std::string csv_text(const std::string& text) {
  std::string safe = text.find_first_of("=+-@\t\r") == 0 ? "'" + text : text;
  // Semicolons and tabs too, since some spreadsheets split on them.
  if (safe.find_first_of(",;\t\"\r\n") == std::string::npos) return safe;
  std::ostringstream quoted;
  quoted << std::quoted(safe, '"', '"');
  return quoted.str();
}

void require_written(const std::ostream& file, const std::filesystem::path& path) {
  if (file) return;
  throw std::system_error(errno, std::generic_category(), "cannot write '" + path.string() + "'");
}

Draft::Draft(std::filesystem::path target)
    : target_(std::move(target)),
      path_(target_.parent_path() / (".berm-" + unique_tag() + ".new")) {}

Draft::~Draft() {
  std::error_code published;
  std::filesystem::remove(path_, published);
}

void require_not_folder(const std::filesystem::path& path) {
  if (!std::filesystem::is_directory(path)) return;
  throw InputError(fmt::format("'{}' is a folder", path.string()));
}

void write_text(const std::filesystem::path& path, std::string_view text) {
  require_not_input(path);
  update_text(path, text);
}

void update_text(const std::filesystem::path& path, std::string_view text) {
  namespace fs = std::filesystem;
  require_not_folder(path);
  // A link, or a device such as /dev/stdout, is written through rather than replaced.
  const bool in_place = fs::exists(path) && !fs::is_regular_file(fs::symlink_status(path));
  const Draft draft(path);
  std::ofstream file(in_place ? path : draft.path(), std::ios::binary);
  file << text;
  file.close();
  require_written(file, path);
  if (!in_place) draft.publish();
}

}  // namespace berm
