#include "io/encoding.h"

#include <fmt/core.h>

#include <fstream>
#include <string>

#include "sim/core/input_error.h"

namespace berm {

void refuse_wide_text(const std::filesystem::path& path) {
  using namespace std::string_view_literals;
  std::string head(4, ' ');
  std::ifstream(path, std::ios::binary).read(head.data(), std::ssize(head));
  const bool is_utf32 = head == "\xFF\xFE\0\0"sv || head == "\0\0\xFE\xFF"sv;
  const bool is_marked = head.starts_with("\xFF\xFE") || head.starts_with("\xFE\xFF");
  // Without a byte-order mark, every other byte of its first two letters is zero.
  const bool alternates = (head[0] == 0 && head[2] == 0) != (head[1] == 0 && head[3] == 0);
  if (!is_utf32 && !is_marked && !alternates) return;
  throw InputError(fmt::format("'{}' is saved as {} (\"Unicode\"); save it as UTF-8", path.string(),
                               is_utf32 ? "UTF-32" : "UTF-16"));
}

}  // namespace berm
