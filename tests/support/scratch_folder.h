#pragma once

#include <filesystem>
#include <fstream>
#include <string>

#include "io/temporary_folder.h"

namespace berm {

class ScratchFolder : public TemporaryFolder {
 public:
  /// Returns the file's path.
  std::string write(const std::string& name, const std::string& text) {
    std::filesystem::create_directories(std::filesystem::path(path(name)).parent_path());
    std::ofstream(path(name), std::ios::binary) << text;
    return path(name);
  }
};

}  // namespace berm
