#pragma once

#include <filesystem>
#include <iosfwd>
#include <string>
#include <string_view>

namespace berm {

/// Makes a folder and any above it, or throws an InputError that says why not.
void make_folder(const std::filesystem::path& folder);

/// A name beside a file, under which to write what will replace it. A draft that is never published
/// is deleted.
class Draft {
 public:
  explicit Draft(std::filesystem::path target);
  ~Draft();
  Draft(const Draft&) = delete;
  Draft& operator=(const Draft&) = delete;

  [[nodiscard]] const std::filesystem::path& path() const { return path_; }
  void publish() const { std::filesystem::rename(path_, target_); }

 private:
  std::filesystem::path target_;
  std::filesystem::path path_;
};

/// Replaces a file whole, or throws and leaves it as it was. Refuses what an InputGuard protects.
void write_text(const std::filesystem::path& path, std::string_view text);

/// The same for a file that a command reads in order to bring it up to date, such as a baseline.
void update_text(const std::filesystem::path& path, std::string_view text);

/// Throws an InputError if a folder stands where a file is to go.
void require_not_folder(const std::filesystem::path& path);

/// Eight random hexadecimal digits, for a name that no other program or seat will pick.
std::string unique_tag();

/// Returns once a file, or a folder's list of names, would outlast a power cut.
void flush_to_disk(const std::filesystem::path& path);

/// A user's text as a field of a CSV file, which no spreadsheet will take for a formula.
std::string csv_text(const std::string& text);

/// Throws, with the system's reason, if writing to a stream has failed.
void require_written(const std::ostream& file, const std::filesystem::path& path);

}  // namespace berm
