#pragma once

#include <bit>
#include <cstdint>
#include <string>
#include <string_view>

namespace berm {

/// Writes CBOR (RFC 8949) as it goes. Building a tree of JSON first cost a sixth of recording.
class CborWriter {
 public:
  void null() { bytes_ += '\xF6'; }
  void flag(bool value) { bytes_ += value ? '\xF5' : '\xF4'; }
  void natural(std::uint64_t value) { head(Major::natural, value); }
  void whole(std::int64_t value) {
    head(value < 0 ? Major::negative : Major::natural, value < 0 ? ~value : value);
  }
  void real(double value) {
    const auto single = static_cast<float>(value);
    bytes_ += single == value ? '\xFA' : '\xFB';
    if (single == value) return big_endian(std::bit_cast<std::uint32_t>(single), sizeof(single));
    big_endian(std::bit_cast<std::uint64_t>(value), sizeof(value));
  }
  void text(std::string_view value) {
    head(Major::text, value.size());
    bytes_ += value;
  }
  void binary(std::string_view value) {
    head(Major::binary, value.size());
    bytes_ += value;
  }
  /// Its items follow.
  void list(std::size_t items) { head(Major::list, items); }
  /// Its keys and values follow, in turn.
  void map(std::size_t keys) { head(Major::map, keys); }

  [[nodiscard]] const std::string& bytes() const { return bytes_; }

 private:
  enum class Major : std::uint8_t { natural, negative, binary, text, list, map };

  void head(Major major, std::uint64_t value) {
    constexpr unsigned first_size_code = 24;
    const unsigned size = std::bit_ceil((static_cast<unsigned>(std::bit_width(value)) + 7) / 8);
    const auto code = value < first_size_code ? value : first_size_code + std::countr_zero(size);
    bytes_ += static_cast<char>(static_cast<unsigned>(major) << 5U | code);
    if (value >= first_size_code) big_endian(value, size);
  }
  void big_endian(std::uint64_t value, std::size_t size) {
    while (size-- > 0) bytes_ += static_cast<char>(value >> 8 * size);
  }

  std::string bytes_;
};

}  // namespace berm
