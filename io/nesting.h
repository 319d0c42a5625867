#pragma once

#include <string_view>

#include "io/input_files.h"

// The parsers of these formats call themselves for each level, and make a node of every value. So
// each file is measured first, and refused with an InputError before it can exhaust the stack or
// the memory.

namespace berm {

inline constexpr int max_nesting = 64;

/// The last character of the string that opens at `start`, in JSON or in TOML.
std::size_t end_of_string(std::string_view text, std::size_t start);

void require_modest_json(std::string_view json);
void require_modest_cbor(std::string_view bytes);
void require_modest_toml(const InputFile& file);

}  // namespace berm
