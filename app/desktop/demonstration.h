#pragma once

#include "app/cli/commands.h"

namespace berm {

/// In place of the menu where there is no display: runs the demonstration dig, prints its summary
/// and saves a picture of it.
Exit demonstrate();

}  // namespace berm
