#pragma once

#include <filesystem>
#include <iosfwd>
#include <string_view>

namespace berm {

/// Makes a folder and any above it, or throws an InputError that says why not.
void make_folder(const std::filesystem::path& folder);

/// Replaces a file whole, or throws and leaves it as it was.
void write_text(const std::filesystem::path& path, std::string_view text);

/// Throws, with the system's reason, if writing to a stream has failed.
void require_written(const std::ostream& file, const std::filesystem::path& path);

}  // namespace berm
