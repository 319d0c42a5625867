#include "scenarios/recording/packing.h"

#include <zstd.h>

#include <array>
#include <memory>
#include <stdexcept>
#include <utility>

#include "sim/core/input_error.h"

namespace berm {

void damaged(std::string_view cause) {
  throw InputError("the recording is damaged: " + std::string(cause));
}

std::string compress(std::string_view bytes) {
  thread_local const std::unique_ptr<ZSTD_CCtx, decltype(&ZSTD_freeCCtx)> context(ZSTD_createCCtx(),
                                                                                  ZSTD_freeCCtx);
  ZSTD_CCtx_setParameter(context.get(), ZSTD_c_compressionLevel, 1);
  // Most of the gain is from coding small numbers in few bits, so only long repeats are looked for.
  ZSTD_CCtx_setParameter(context.get(), ZSTD_c_minMatch, 7);
  ZSTD_CCtx_setParameter(context.get(), ZSTD_c_hashLog, 9);
  ZSTD_CCtx_setParameter(context.get(), ZSTD_c_checksumFlag, 1);
  std::string packed(ZSTD_compressBound(bytes.size()), '\0');
  const std::size_t size =
      ZSTD_compress2(context.get(), packed.data(), packed.size(), bytes.data(), bytes.size());
  if (ZSTD_isError(size) != 0) throw std::runtime_error(ZSTD_getErrorName(size));
  packed.resize(size);
  return packed;
}

std::string decompress(std::string_view bytes) {
  constexpr unsigned long long max_bytes = 1ULL << 31U;
  const unsigned long long size = ZSTD_getFrameContentSize(bytes.data(), bytes.size());
  // No block packs into fewer than four bytes, so a frame that claims more is lying.
  if (size > max_bytes || size > (bytes.size() / 4 + 1) * ZSTD_BLOCKSIZE_MAX)
    damaged("a block has no valid size");
  std::string plain(size, '\0');
  const std::size_t result = ZSTD_decompress(plain.data(), size, bytes.data(), bytes.size());
  if (ZSTD_isError(result) != 0) damaged(ZSTD_getErrorName(result));
  return plain;
}

std::string ColumnWriter::take() {
  std::string bytes;
  for (Column& column : columns_) {
    std::array<char, longest> size{};
    bytes.append(size.data(), append(size.data(), static_cast<std::int64_t>(column.size)));
    bytes.append(column.bytes.data(), std::exchange(column.size, 0));
  }
  return bytes;
}

ColumnReader::ColumnReader(std::string_view bytes, std::size_t columns) : columns_(columns) {
  for (std::string_view& column : columns_) {
    const auto size = static_cast<std::size_t>(next(bytes));
    column = bytes.substr(0, size);
    bytes.remove_prefix(column.size());
  }
}

int ColumnReader::get_index(std::size_t column, std::int64_t end) {
  const std::int64_t index = get(column);
  if (index < 0 || index >= end) damaged("a number is out of range");
  return static_cast<int>(index);
}

std::int64_t ColumnReader::next(std::string_view& bytes) {
  std::uint64_t bits = 0;
  for (unsigned shift = 0; shift < 64 && !bytes.empty(); shift += 7) {
    const auto byte = static_cast<std::uint8_t>(bytes.front());
    bytes.remove_prefix(1);
    bits |= static_cast<std::uint64_t>(byte & 0x7FU) << shift;
    if (byte < 0x80) return static_cast<std::int64_t>((bits >> 1U) ^ -(bits & 1U));
  }
  damaged("a column ends early");
}

}  // namespace berm
