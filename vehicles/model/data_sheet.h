#pragma once

#include <string>

namespace berm {

/// A machine's brochure figures, measured by running it.
struct DataSheet {
  std::string text;
  std::string json;
};

}  // namespace berm
