#pragma once

#include <string>

#include "sim/core/input_error.h"

namespace berm {

/// The message of the InputError that `action` throws.
template <class Action>
std::string input_error_of(Action action) {
  try {
    action();
  } catch (const InputError& error) {
    return error.what();
  }
  return "(accepted)";
}

}  // namespace berm
