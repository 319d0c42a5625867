#pragma once

#include <span>
#include <string>

#include "tests/solids/hulls.h"
#include "vehicles/fleet/fleet.h"

namespace berm {

/// One rigid part of something on a site.
struct RigidPart {
  std::string name;
  Link link;
  std::vector<Hull> hulls;
  bool is_machine = false;
  std::optional<Link> pinned_to{};
};

/// Every machine, boulder, pipe and prop, built from its dimensions and not from its solids.
std::vector<RigidPart> parts_on_site(const Fleet& fleet, const World& world,
                                     std::span<const Prop> props);

}  // namespace berm
