#pragma once

#include "app/cli/commands.h"

namespace berm {

Action declare_render(CLI::App& command);

}  // namespace berm
