#pragma once

#include "app/cli/commands.h"

namespace berm {

/// The bare `berm`.
Action declare_start(CLI::App& program);
Action declare_play(CLI::App& command);
Action declare_watch(CLI::App& command);
Action declare_controls(CLI::App& command);

}  // namespace berm
