#pragma once

#include <random>
#include <string>

namespace berm {

/// Spoils valid files, the same way for the same seed.
class Mutator {
 public:
  explicit Mutator(unsigned seed) : random_(seed) {}

  std::size_t below(std::size_t end) { return random_() % end; }

  /// A few changes to numbers, lines or letters. Most leave the syntax whole, to get past it.
  std::string text(std::string text);
  /// A few changes to bytes.
  std::string bytes(std::string bytes);

 private:
  void change_number(std::string& text);
  void change_line(std::string& text);
  void change_bytes(std::string& bytes);

  std::mt19937 random_;
};

}  // namespace berm
