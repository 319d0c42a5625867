#pragma once

#include <sys/types.h>

#include <cstdio>
#include <span>
#include <string>
#include <vector>

namespace berm {

/// One run of the ffmpeg program, with no shell between. Its own messages go to stderr.
class Ffmpeg {
 public:
  /// Throws if it is not installed.
  explicit Ffmpeg(std::vector<std::string> arguments);
  Ffmpeg(const Ffmpeg&) = delete;
  Ffmpeg& operator=(const Ffmpeg&) = delete;
  ~Ffmpeg() { wait(); }

  /// To its standard input.
  void write(std::span<const std::byte> bytes);
  /// Throws if it failed.
  void finish();

 private:
  bool wait();

  pid_t process_ = 0;
  std::FILE* input_ = nullptr;
};

}  // namespace berm
