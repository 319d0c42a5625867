#pragma once

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <filesystem>
#include <system_error>

namespace berm {

/// Held until this is destroyed or the program dies, unless another holds it already.
class FileLock {
 public:
  /// Makes the file if need be, or throws.
  explicit FileLock(const std::filesystem::path& path)
      : file_(open(path.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, DEFFILEMODE)) {
    if (file_ < 0) {
      throw std::system_error(errno, std::generic_category(),
                              "cannot write '" + path.string() + "'");
    }
    held_ = flock(file_, LOCK_EX | LOCK_NB) == 0;
    // A holder that ends deletes the file, and the next may have made another by now.
    struct stat status{};
    taken_ = held_ ? fstat(file_, &status) == 0 && status.st_nlink == 0 : errno == EWOULDBLOCK;
  }
  ~FileLock() { close(file_); }
  FileLock(const FileLock&) = delete;
  FileLock& operator=(const FileLock&) = delete;

  [[nodiscard]] bool held() const { return held_; }
  /// By another. On a file system with no locks it is neither held nor taken.
  [[nodiscard]] bool is_taken() const { return taken_; }

 private:
  int file_;
  bool held_ = false;
  bool taken_ = false;
};

}  // namespace berm
