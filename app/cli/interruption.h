#pragma once

#include <csignal>

namespace berm {

/// While this lasts, the first Ctrl-C or SIGTERM only asks for a stop. A second one stops at once.
class Interruption {
 public:
  Interruption() {
    struct sigaction once{};
    once.sa_handler = [](int number) { caught = number; };
    once.sa_flags = SA_RESETHAND | SA_RESTART;
    for (const int number : {SIGINT, SIGTERM}) sigaction(number, &once, nullptr);
  }
  ~Interruption() {
    for (const int number : {SIGINT, SIGTERM}) std::signal(number, SIG_DFL);
  }
  Interruption(const Interruption&) = delete;
  Interruption& operator=(const Interruption&) = delete;

  [[nodiscard]] bool asked() const { return caught != 0; }

  /// Dies of the signal, which is how a shell knows to stop the script around the program too.
  void give_way() const { std::raise(caught); }

 private:
  static inline volatile std::sig_atomic_t caught = 0;
};

}  // namespace berm
