#include "sim/props/props.h"

#include "sim/contact/narrow_phase.h"

namespace berm {

void Props::set_out(std::span<const Prop> props) {
  std::vector<PropPiece> pieces = pieces_of(props);
  pieces.push_back({.prop = props.size(), .kind = PropKind::worker});
  ColliderId whole = 0;
  for (std::size_t i = 0; i < pieces.size(); ++i) {
    const bool goes_on =
        i > 0 && pieces[i].prop == pieces[i - 1].prop && pieces[i].point == pieces[i - 1].point;
    if (!goes_on) whole = colliders_->size();
    pieces_.emplace_back(pieces[i], whole, *ground_, *bodies_, *colliders_);
    if (pieces[i].kind == PropKind::worker) people_.push_back(i);
  }
  move_walker(std::nullopt);

  for (std::size_t i = 0; i < pieces.size(); ++i) {
    if (!pieces[i].ends_span()) continue;
    const ColliderId span = colliders_->size();
    for (const Wire& wire :
         wires_between(bodies_->motion(pieces_[i - 1].link()).pose,
                       bodies_->motion(pieces_[i].link()).pose, pieces[i].length_m)) {
      const Link link = bodies_->add({}, Pose::Identity());
      bodies_->hold(link.body, true);
      Collider collider = wire_collider(wire, link);
      collider.whole = span;
      wires_.push_back({colliders_->add(std::move(collider)), i, wire.point_m(0.5)});
    }
  }
}

void Props::move_walker(const std::optional<Pose>& pose) {
  if (is_walker_down()) return;
  const PropBody& walker = pieces_.back();
  const bool was_present = colliders_->is_present(walker.collider());
  colliders_->set_present(walker.collider(), pose.has_value());
  if (!pose) return;
  was_present ? footsteps_.follow(*pose) : footsteps_.stand(*pose);
  bodies_->place(walker.link().body, *pose);
  colliders_->refit(walker.collider());
}

double Props::walker_clearance_m(const Pose& pose, double within_m) const {
  const ColliderId walker = pieces_.back().collider();
  const std::optional<Clearance> least =
      colliders_->clearance((*colliders_)[walker].solids.front().shape, pose, within_m,
                            [&](ColliderId other) { return other != walker; });
  return least ? least->gap_m : within_m;
}

std::vector<Vec2> Props::people_m() const {
  std::vector<Vec2> places_m;
  for (const std::size_t person : people_) {
    const PropBody& piece = pieces_[person];
    if (!colliders_->is_present(piece.collider())) continue;
    const Vec3 middle_m = (*colliders_)[piece.collider()].solids.front().shape.bounds_m().center();
    places_m.emplace_back((bodies_->motion(piece.link()).pose * middle_m).head<2>());
  }
  return places_m;
}

PropBody* Props::piece_of(ColliderId collider) {
  const std::ptrdiff_t index = pieces_.empty() ? -1 : collider - pieces_.front().collider();
  return index >= 0 && index < std::ssize(pieces_) ? &pieces_[index] : nullptr;
}

std::vector<PropBody*> Props::awake() {
  std::vector<PropBody*> found;
  for (const int body : bodies_->moving()) {
    for (const ColliderId collider : colliders_->of_body(body)) {
      if (PropBody* piece = piece_of(collider)) found.push_back(piece);
    }
  }
  return found;
}

bool Props::disturb(ColliderId touched, SolidId by) {
  // A pole that only leans takes its wires with it.
  if ((*colliders_)[touched].kind == ColliderKind::wire) {
    const PropBody* other = piece_of(by.collider);
    return other == nullptr || !other->is_rooted();
  }
  PropBody* piece = piece_of(touched);
  if (piece == nullptr) return true;
  if (piece == &pieces_.back() && !is_walker_down()) {
    // The walker is not felled by brushing against something that stands still.
    constexpr double felling_m_s = 0.05;
    const Solid& solid = (*colliders_)[by];
    if (travel_m(solid.shape.bounds_m(), bodies_->motion(solid.link)) < felling_m_s * step_s) {
      return false;
    }
  }
  piece->wake(*bodies_);
  return true;
}

void Props::hold_roots() {
  for (const PropBody* piece : awake()) piece->hold_root(*bodies_);
}

void Props::drop_wire(ColliderId wire, const Vec3& at_m, Step now, EventLog& events) {
  if (!colliders_->is_present(wire)) return;
  colliders_->set_present(wire, false);
  events.push_back({now, "wire-down", "", at_m});
}

void Props::drop_wires_of(const PropBody& pole, Step now, EventLog& events) {
  for (const Strung& wire : wires_) {
    if (&pieces_[wire.far_pole] != &pole && &pieces_[wire.far_pole - 1] != &pole) continue;
    drop_wire(wire.collider, wire.middle_m, now, events);
  }
}

void Props::follow(const Contacts& contacts, Step now, EventLog& events) {
  // Each sleeper looks at the ground about once a second. The walker is last, and needs no look.
  const std::size_t watching = pieces_.size() - (pieces_.empty() || is_walker_down() ? 0 : 1);
  for (std::size_t i = now % steps_per_second; i < watching; i += steps_per_second) {
    pieces_[i].watch_ground(*ground_, *colliders_, *bodies_);
  }

  const std::vector<PropBody*> stirring = awake();
  for (PropBody* piece : stirring) {
    piece->follow(*colliders_, *bodies_);
    if (piece->is_rooted() || !colliders_->is_anchored(piece->collider())) continue;
    colliders_->set_anchored(piece->collider(), false);
    drop_wires_of(*piece, now, events);
  }
  for (const auto& [pair, contact] : contacts.all()) {
    if (pair.second.collider < 0) continue;
    for (const auto& [own, other] : {pair, SolidPair(pair.second, pair.first)}) {
      if ((*colliders_)[own.collider].kind == ColliderKind::wire && contact.force_n() > 0) {
        drop_wire(own.collider, contact.point_m(), now, events);
      }
      PropBody* piece = piece_of(own.collider);
      if (piece != nullptr && !bodies_->is_held((*colliders_)[other].link.body)) {
        piece->keep_awake_with(piece_of(other.collider));
      }
    }
  }
  for (PropBody* piece : stirring) piece->sleep_if_quiet(*ground_, *colliders_, *bodies_);
}

void Props::describe(Frame& frame) const {
  if (pieces_.empty()) return;
  for (std::size_t i = 0; i + 1 < pieces_.size(); ++i) {
    if (pieces_[i].has_moved()) frame.props.push_back({i, bodies_->motion(pieces_[i].link()).pose});
  }
  if (colliders_->is_present(pieces_.back().collider())) {
    frame.workers.push_back(bodies_->motion(pieces_.back().link()).pose);
    if (!is_walker_down()) frame.feet.push_back(footsteps_.feet(*ground_));
  }
}

}  // namespace berm
