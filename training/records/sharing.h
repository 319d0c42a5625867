#pragma once

#include <filesystem>
#include <string_view>

// Whoever may enter a records folder may read all that is in it, and whoever may write to it may
// write to the folders within, whatever the umask of the seat that made them. Nothing here fails
// because a share refuses to change a mode or a group, as SMB does.

namespace berm {

/// Makes a folder, and any above it, each as open as the one that it is in.
void make_shared_folder(const std::filesystem::path& folder);

/// Makes or replaces a file in place, and flushes it to the disk.
void copy_to_share(const std::filesystem::path& from, const std::filesystem::path& to);

/// Replaces a file whole, and flushes it to the disk.
void write_to_share(const std::filesystem::path& path, std::string_view text);

}  // namespace berm
