#include "sim/world_spec.h"
