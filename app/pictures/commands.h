#pragma once

#include "app/cli/bench/benchmarks.h"
#include "app/cli/commands.h"

namespace berm {

Action declare_render(CLI::App& command);

Figures bench_sky(const RunOptions& options);
Figures bench_low_frames(const RunOptions& options);
Figures bench_light_change(const RunOptions& options);
Figures bench_high_frames(const RunOptions& options);
Figures bench_first_frame(const RunOptions& options);
Figures bench_window(const RunOptions& options);

}  // namespace berm
