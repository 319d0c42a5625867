#pragma once

#include <filesystem>
#include <memory>

namespace berm {

class FileLock;

/// The folder of `berm run --out`, held by one run at a time. If it has earlier results, the new
/// ones are made in a folder within it, and take their place only once they are all there.
class RunFolder {
 public:
  /// Throws an InputError if another run is using it. Makes nothing yet.
  explicit RunFolder(std::filesystem::path folder);
  ~RunFolder();

  /// Call once the inputs have been read. Gives the folder to write in, or throws an InputError if
  /// a result would replace an input, a folder or the recording of an attempt.
  const std::filesystem::path& begin();

  /// Call once every file has been written and closed.
  void publish() const;

 private:
  void claim();

  std::filesystem::path folder_;
  std::filesystem::path work_;
  std::unique_ptr<FileLock> lock_;
};

}  // namespace berm
