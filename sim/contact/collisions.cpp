#include "sim/contact/collisions.h"

#include <algorithm>
#include <limits>

namespace berm {
namespace {

constexpr Step knock_steps = steps_per_second;

/// None for the ground and the boundary.
std::optional<ColliderKind> kind_of(const Colliders& colliders, SolidId solid) {
  if (solid.collider < 0) return std::nullopt;
  return colliders[solid.collider].kind;
}

bool is_routine(const Colliders& colliders, Duty duty, SolidId other) {
  if (other == Contacts::ground) return duty != Duty::housing;
  return kind_of(colliders, other) == ColliderKind::load && duty >= Duty::handling;
}

std::string label_of(const Colliders& colliders, SolidId solid) {
  if (solid == Contacts::boundary) return "the edge of the site";
  if (solid == Contacts::ground) return "ground";
  const std::string& machine = colliders[solid.collider].name;
  return (machine.empty() ? machine : machine + ' ') + colliders[solid].name;
}

}  // namespace

bool is_hit_too(std::span<const Event> events, const Event& event) {
  return event.kind == "collision" && std::ranges::any_of(events, [&](const Event& other) {
           return (other.kind == "prop-hit" || other.kind == "worker-hit") &&
                  other.step == event.step && other.at_m == event.at_m;
         });
}

void Collisions::follow(const Contacts& contacts, std::span<const GroundContact> on_ground,
                        const Colliders& colliders, Step now, EventLog& events) {
  blows_.clear();
  for (const auto& [pair, contact] : contacts.all()) {
    if (contact.force_n() <= 0) continue;
    // Between two machines, the collision is that of the one which moved into the other.
    Knock knock{pair.first, pair.second, contact.approach_m_s(), contact.point_m(),
                contact.force_n()};
    const auto is_machine = [&](SolidId solid) {
      return kind_of(colliders, solid) == ColliderKind::machine;
    };
    if (is_machine(knock.other) &&
        (!is_machine(knock.own) || knock.approach_m_s[1] > knock.approach_m_s[0])) {
      std::swap(knock.own, knock.other);
      knock.approach_m_s.reverseInPlace();
    }
    if (!is_machine(knock.own) || is_routine(colliders, colliders[knock.own].duty, knock.other)) {
      continue;
    }
    log(knock, colliders, now, events);
  }
  for (const auto& [solid, point_m, force_n, approach_m_s] : on_ground) {
    if (is_routine(colliders, colliders[solid].duty, Contacts::ground)) continue;
    log({solid, Contacts::ground, {approach_m_s, 0}, point_m, force_n}, colliders, now, events);
  }
}

bool Collisions::is_new_hit(const Knock& knock, const Colliders& colliders, Step now) {
  if (knock.other.collider < 0) return false;
  const Collider& other = colliders[knock.other.collider];
  if (!other.whole) return false;
  Step& again_from = hit_again_from_[{knock.own.collider, *other.whole}];
  const bool is_new = now >= again_from;
  again_from =
      other.kind == ColliderKind::person ? now + knock_steps : std::numeric_limits<Step>::max();
  return is_new;
}

void Collisions::log(const Knock& knock, const Colliders& colliders, Step now, EventLog& events) {
  const ColliderId machine = knock.own.collider;
  const std::optional<ColliderKind> kind = kind_of(colliders, knock.other);
  const auto report = [&](const char* event, bool names_other = true) {
    const std::string against = names_other ? " against " + label_of(colliders, knock.other) : "";
    events.push_back({now, event, label_of(colliders, knock.own) + against, knock.point_m,
                      colliders[machine].name});
  };
  const bool is_hard = !kind || *kind < ColliderKind::light_prop;
  const bool is_hit = is_new_hit(knock, colliders, now);
  if (is_hit || (is_hard && now >= quiet_from_[machine])) report("collision");
  if (is_hit) kind == ColliderKind::person ? report("worker-hit", false) : report("prop-hit");
  if (is_hit && kind == ColliderKind::structure) report("structure-hit");
  if (!is_hard) return;

  const auto feel = [&](ColliderId by, double speed_m_s) {
    quiet_from_[by] = now + knock_steps;
    if (knock.other == Contacts::boundary) return;
    Blow& blow = blows_[by];
    blow = {std::max(blow.speed_m_s, speed_m_s), blow.force_n + knock.force_n};
  };
  feel(machine, knock.approach_m_s[0]);
  if (kind == ColliderKind::machine && knock.other.collider != machine) {
    feel(knock.other.collider, knock.approach_m_s[1]);
  }
}

Blow Collisions::blow(ColliderId machine) const {
  const auto found = blows_.find(machine);
  return found != blows_.end() ? found->second : Blow{};
}

}  // namespace berm
