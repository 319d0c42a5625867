#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace berm {

/// Throws the InputError of a recording that cannot be read.
[[noreturn]] void damaged(std::string_view cause);

/// zstd, with a checksum.
std::string compress(std::string_view bytes);
std::string decompress(std::string_view bytes);

/// Columns of whole numbers, small ones in one byte. Like values sit together, which is what makes
/// them compress.
class ColumnWriter {
 public:
  explicit ColumnWriter(std::size_t columns) : columns_(columns) {}

  void put(std::size_t column, std::int64_t value) { append(columns_[column], value); }

  /// Hands over what has been put, and starts again.
  std::string take();

 private:
  /// Zigzag, then seven bits a byte.
  static void append(std::string& bytes, std::int64_t value) {
    auto bits = (static_cast<std::uint64_t>(value) << 1U) ^ static_cast<std::uint64_t>(value >> 63);
    for (; bits >= 0x80; bits >>= 7U) bytes.push_back(static_cast<char>(bits | 0x80U));
    bytes.push_back(static_cast<char>(bits));
  }

  std::vector<std::string> columns_;
};

class ColumnReader {
 public:
  /// `bytes` must outlive this.
  ColumnReader(std::string_view bytes, std::size_t columns);

  std::int64_t get(std::size_t column) { return next(columns_[column]); }
  /// A value that must lie from 0 up to, but not at, `end`.
  int get_index(std::size_t column, std::int64_t end);

 private:
  static std::int64_t next(std::string_view& bytes);

  std::vector<std::string_view> columns_;
};

}  // namespace berm
