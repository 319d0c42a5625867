#include "app/desktop/video/ffmpeg.h"

#include <fcntl.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <system_error>
#include <utility>

#include "app/cli/child.h"

namespace berm {

Ffmpeg::Ffmpeg(std::vector<std::string> arguments) {
  arguments.insert(arguments.begin(), {"ffmpeg", "-v", "error", "-nostdin", "-y"});

  // If it stops early, a write must fail and say so, not end this program in silence.
  std::signal(SIGPIPE, SIG_IGN);
  std::array<int, 2> ends{};
  if (pipe2(ends.data(), O_CLOEXEC) != 0)
    throw std::system_error(errno, std::generic_category(), "pipe");
  const std::optional<pid_t> child = start_child(std::move(arguments), [&](auto* actions) {
    posix_spawn_file_actions_adddup2(actions, ends[0], STDIN_FILENO);
  });
  close(ends[0]);
  if (!child) {
    close(ends[1]);
    throw std::runtime_error("video needs the ffmpeg program, which is not installed");
  }
  process_ = *child;
  input_ = fdopen(ends[1], "wb");
}

void Ffmpeg::write(std::span<const std::byte> bytes) {
  if (std::fwrite(bytes.data(), 1, bytes.size(), input_) != bytes.size()) {
    throw std::runtime_error("ffmpeg stopped before the end of the video");
  }
}

bool Ffmpeg::wait() {
  if (input_ == nullptr) return true;
  std::fclose(std::exchange(input_, nullptr));
  return wait_for_child(process_) == 0;
}

void Ffmpeg::finish() {
  if (!wait()) throw std::runtime_error("ffmpeg could not write the video");
}

}  // namespace berm
