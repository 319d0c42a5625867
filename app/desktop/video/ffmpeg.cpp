#include "app/desktop/video/ffmpeg.h"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <system_error>
#include <utility>

namespace berm {

Ffmpeg::Ffmpeg(std::vector<std::string> arguments) {
  arguments.insert(arguments.begin(), {"ffmpeg", "-v", "error", "-nostdin", "-y"});
  std::vector<char*> words;
  words.reserve(arguments.size() + 1);
  for (std::string& argument : arguments) words.push_back(argument.data());
  words.push_back(nullptr);

  // If it stops early, a write must fail and say so, not end this program in silence.
  std::signal(SIGPIPE, SIG_IGN);
  std::array<int, 2> ends{};
  if (pipe2(ends.data(), O_CLOEXEC) != 0)
    throw std::system_error(errno, std::generic_category(), "pipe");
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, ends[0], STDIN_FILENO);
  const int error = posix_spawnp(&process_, "ffmpeg", &actions, nullptr, words.data(), environ);
  posix_spawn_file_actions_destroy(&actions);
  close(ends[0]);
  if (error != 0) {
    close(ends[1]);
    throw std::system_error(error, std::generic_category(), "video needs the ffmpeg program");
  }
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
  int status = 0;
  return waitpid(process_, &status, 0) == process_ && status == 0;
}

void Ffmpeg::finish() {
  if (!wait()) throw std::runtime_error("ffmpeg could not write the video");
}

}  // namespace berm
