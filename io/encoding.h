#pragma once

#include <filesystem>

namespace berm {

/// Throws an InputError that names the encoding if a file begins as UTF-16 or UTF-32 text does.
/// Windows saves those as "Unicode". No picture, raster or recording begins so.
void refuse_wide_text(const std::filesystem::path& path);

}  // namespace berm
