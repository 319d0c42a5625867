#pragma once

// The library's one header: see docs/library.md. Only this and what it includes are installed.

#include "scenarios/recording/playback.h"
#include "scenarios/recording/recorder.h"
#include "scenarios/simulation/results.h"
#include "scenarios/simulation/simulation.h"
#include "scenarios/simulation/summary.h"
#include "sim/core/input_error.h"
#include "sim/core/portable_math.h"
#include "training/runs/open.h"
