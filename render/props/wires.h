#pragma once

#include <functional>
#include <span>

#include "sim/core/events.h"
#include "sim/frame/looks/model.h"
#include "sim/frame/props.h"

namespace berm {

/// A wire as it is strung now, and as it was at the start.
struct StrungWire {
  Wire now;
  Wire first;
};

/// The wires of a site. One that a "wire-down" has torn falls, and hangs in two from its poles.
void add_wires(Model& model, std::span<const StrungWire> wires, const EventLog& events, Step now,
               double gravity_m_s2, const std::function<double(const Vec2&)>& ground_z_m);

}  // namespace berm
