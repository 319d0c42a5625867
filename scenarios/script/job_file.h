#pragma once

#include <span>

#include "scenarios/script/script_file.h"

namespace berm {

/// A step that the virtual operator does: its name after `do`, and its reader.
struct JobReader {
  const char* name;
  Job (*read)(const Table& step, const Setting& setting);
};

std::span<const JobReader> job_readers();

}  // namespace berm
