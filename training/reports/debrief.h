#pragma once

#include <filesystem>
#include <functional>
#include <string>

#include "training/records/attempt_record.h"

namespace berm {

struct Frame;
struct Scene;

/// Gives the bytes of a JPEG, 16 wide to 9 high, or none if it cannot draw. It sees only one scene.
using PictureSource = std::function<std::string(const Scene&, const Frame&)>;

/// One offline, printable page about a recording: any run, scored or not, finished or cut short,
/// and even one whose replay has been pruned. Without pictures it draws plan views. Throws an
/// InputError if the recording is damaged.
std::string debrief_html(const AttemptRecord& attempt, const PictureSource& pictures = {});

void write_debrief(const std::filesystem::path& recording, const std::filesystem::path& page,
                   const PictureSource& pictures = {});

}  // namespace berm
