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
  struct Column {
    std::vector<char> bytes;
    std::size_t size = 0;
  };

 public:
  explicit ColumnWriter(std::size_t columns) : columns_(columns) {}

  /// Writes to one column, which it has to itself for as long as it lasts.
  class Pen {
   public:
    /// With room for this many values.
    Pen(ColumnWriter& writer, std::size_t column, std::size_t values)
        : column_(writer.columns_[column]) {
      const std::size_t room = column_.size + values * longest;
      if (column_.bytes.size() < room) column_.bytes.resize(2 * room);
      end_ = column_.bytes.data() + column_.size;
    }
    ~Pen() { column_.size = end_ - column_.bytes.data(); }
    Pen(const Pen&) = delete;
    Pen& operator=(const Pen&) = delete;

    void put(std::int64_t value) { end_ = append(end_, value); }

   private:
    Column& column_;
    char* end_;
  };

  void put(std::size_t column, std::int64_t value) { Pen(*this, column, 1).put(value); }

  /// Hands over what has been put, and starts again.
  std::string take();

 private:
  static constexpr std::size_t longest = 10;  ///< Bytes of one number.

  /// Zigzag, then seven bits a byte. Returns the new end.
  static char* append(char* end, std::int64_t value) {
    auto bits = (static_cast<std::uint64_t>(value) << 1U) ^ static_cast<std::uint64_t>(value >> 63);
    for (; bits >= 0x80; bits >>= 7U) *end++ = static_cast<char>(bits | 0x80U);
    *end++ = static_cast<char>(bits);
    return end;
  }

  std::vector<Column> columns_;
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
