#pragma once

#include <string>

// The names of trainees and classes are any text that a person may type.

namespace berm {

inline constexpr int max_name_letters = 64;

/// Whoever sits at a seat without giving a name.
inline constexpr const char* guest_name = "Guest";

/// Trimmed, with single spaces and composed accents. Throws an InputError that says why if it is
/// empty, too long, not UTF-8, or holds control characters.
std::string tidy_name(const std::string& typed);

/// Whatever the letter case, the spacing, or the way that accents are encoded.
bool same_name(const std::string& a, const std::string& b);

/// Alphabetical, with Åsa among the As.
bool name_before(const std::string& a, const std::string& b);

/// Fit for any file system, with %2F for a slash and so on. Different names stay different.
std::string name_to_file(const std::string& name);
std::string name_from_file(const std::string& file_name);

}  // namespace berm
