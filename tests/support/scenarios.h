#pragma once

#include <string>

namespace berm {

/// One quick bucket into a truck, in coarse grains.
inline const std::string one_bucket = R"(
[site]
grain_m = 0.12
[machine]
model = "excavator-22t"
[truck]
at_m = [0, 7]
[[script]]
do = "caption"
text = "One bucket"
[[script]]
do = "dig"
from_m = [8, 0]
to_m = [5, 0]
depth_m = 0.4
[[script]]
do = "dump"
into = "truck"
[[script]]
do = "levers"
for_s = 1.3
)";

/// A blade through loam for two seconds, with no machine.
inline const std::string blade_cut = R"(duration_s = 2
[[blade]]
edge_m = [-1, 0, -0.2]
width_m = 0.6
rake_deg = 45
velocity_m_s = [0.3, 0, 0]
)";

}  // namespace berm
