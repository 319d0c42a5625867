#pragma once

#include <stdexcept>

namespace berm {

/// The user's input or usage is at fault, and the message says how. The program exits with 2.
class InputError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

}  // namespace berm
