#pragma once

#include <array>

namespace berm {

inline constexpr const char* truck_arrives = "truck-arrives";
inline constexpr const char* truck_leaves = "truck-leaves";
inline constexpr std::array truck_events{truck_arrives, truck_leaves};

}  // namespace berm
