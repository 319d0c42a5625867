#include "training/records/sharing.h"

#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <fstream>
#include <mutex>
#include <sstream>
#include <tuple>

#include "io/output_files.h"

namespace berm {
namespace {

namespace fs = std::filesystem;

constexpr mode_t others_may_not_write = S_IWGRP | S_IWOTH;

/// While this lasts, what the program makes is readable by all. Where modes cannot be changed, this
/// is the only chance.
class UsualUmask {
 public:
  UsualUmask() : lock_(mutex), own_(umask(others_may_not_write)) {
    umask(own_ & others_may_not_write);
  }
  ~UsualUmask() { umask(own_); }
  UsualUmask(const UsualUmask&) = delete;
  UsualUmask& operator=(const UsualUmask&) = delete;

 private:
  static inline std::mutex mutex;
  std::scoped_lock<std::mutex> lock_;
  mode_t own_;
};

/// `bits` are those that its kind of file may have.
void open_up_like_its_folder(const fs::path& path, mode_t bits) {
  struct stat folder{};
  if (stat(fs::absolute(path).parent_path().c_str(), &folder) != 0) return;
  std::ignore = chown(path.c_str(), static_cast<uid_t>(-1), folder.st_gid);
  chmod(path.c_str(), (folder.st_mode | (ACCESSPERMS & ~others_may_not_write)) & bits);
}

/// `name` is the one to give in a message.
void write_shared_file(std::istream& bytes, const fs::path& path, const fs::path& name) {
  fs::remove(path);
  std::ofstream file;
  {
    const UsualUmask readable;
    file.open(path, std::ios::binary);
  }
  require_written(file, name);
  open_up_like_its_folder(path, DEFFILEMODE);
  std::array<char, 1U << 16U> block{};
  while (bytes.read(block.data(), block.size()).gcount() > 0) {
    require_written(file.write(block.data(), bytes.gcount()), name);
  }
  file.close();
  require_written(file, name);
  flush_to_disk(path);
}

}  // namespace

void make_shared_folder(const fs::path& folder) {
  if (folder.empty() || fs::is_directory(folder)) return;
  make_shared_folder(folder.parent_path());
  bool made = false;
  {
    const UsualUmask readable;
    made = fs::create_directory(folder);
  }
  if (made) open_up_like_its_folder(folder, ALLPERMS);
}

// Not std::filesystem::copy_file, which fails if it cannot give the copy the original's mode.
void copy_to_share(const fs::path& from, const fs::path& to) {
  std::ifstream original(from, std::ios::binary);
  write_shared_file(original, to, to);
  if (!original.eof()) throw std::runtime_error("cannot read '" + from.string() + "'");
}

void write_to_share(const fs::path& path, std::string_view text) {
  std::istringstream bytes{std::string(text)};
  const Draft draft(path);
  write_shared_file(bytes, draft.path(), path);
  draft.publish();
}

}  // namespace berm
