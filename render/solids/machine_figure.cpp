#include "render/solids/machine_figure.h"

#include <utility>

#include "render/solids/coat_uniforms.h"
#include "sim/core/channels.h"
#include "sim/core/units.h"

namespace berm {

MachineFigure::MachineFigure(const MachineShape& shape, std::span<const std::string> channel_names,
                             Workshop& workshop)
    : shape_(shape),
      workshop_(workshop),
      looks_(shape.make_looks(shape.dimensions, workshop.quality())),
      rpm_channel_(find_channel(channel_names, shape.channel("engine.speed_rpm"))),
      load_channel_(find_channel(channel_names, shape.channel("engine.load"))),
      slings_(workshop.add(workshop.model())) {
  for (const std::string& lever : shape.levers) {
    lever_channels_.push_back(find_channel(channel_names, shape.channel("lever." + lever)));
  }
  for (const Exposure& exposure : shape.exposures) coats_[exposure.part] = new osg::StateSet;
  for (const Piece& piece : looks_->pieces()) parts_.push_back(add(piece));
}

Part MachineFigure::add(const Piece& piece) {
  if (piece.role == Piece::Role::decal) return workshop_.add_decal(piece.mesh);
  // A coat is laid out in the frame of the part, which a fitting may not share.
  const auto coats = coats_.find(piece.part);
  if (coats == coats_.end() ||
      (piece.role != Piece::Role::body && piece.role != Piece::Role::no_shadow))
    return workshop_.add(piece.mesh, role_of(piece), Workshop::Skin::worn);
  Part part = workshop_.add(piece.mesh, role_of(piece), Workshop::Skin::coated);
  part.node()->setStateSet(coats->second);
  return part;
}

Workshop::Role MachineFigure::role_of(const Piece& piece) const {
  using enum Workshop::Role;
  if (piece.role == Piece::Role::glass) return glass;
  if (piece.role == Piece::Role::film) return film;
  if (piece.role == Piece::Role::no_shadow || piece.role == Piece::Role::decal) return no_shadow;
  return occupied_ || piece.role == Piece::Role::fitting ? near_work : anywhere;
}

void MachineFigure::set_occupied(bool occupied) {
  if (std::exchange(occupied_, occupied) == occupied) return;
  for (std::size_t i = 0; i < parts_.size(); ++i)
    workshop_.cast_as(parts_[i], role_of(looks_->pieces()[i]));
}

void MachineFigure::update(const MachinePose& pose, std::span<const double> channels,
                           const Vec3& eye_m, bool sticks_swapped) {
  const auto value = [&](const std::optional<std::size_t>& channel) {
    return channel && *channel < channels.size() ? channels[*channel] : 0;
  };
  std::vector<double> levers;
  levers.reserve(lever_channels_.size());
  for (const std::optional<std::size_t>& channel : lever_channels_)
    levers.push_back(value(channel));
  looks_->animate(pose, {levers, sticks_swapped, value(rpm_channel_), value(load_channel_)});
  for (const auto& [part, state] : coats_) set_coats(*state, shape_, pose, part);

  const std::optional<SeatShape>& seat = shape_.seat;
  const bool inside = seat && seat->cab_m.contains(pose.parts[seat->part].inverse() * eye_m);
  const Piece::Seen hidden = inside ? Piece::Seen::from_outside : Piece::Seen::from_the_seat;
  for (std::size_t i = 0; i < parts_.size(); ++i) {
    Piece& piece = looks_->pieces()[i];
    if (std::exchange(piece.reshaped, false)) parts_[i].reshape(piece.mesh);
    parts_[i].place(pose.parts[piece.part] * piece.on_part);
    parts_[i].show(piece.seen != hidden);
  }
  hang_slings(pose);
}

/// A chain hangs in a curve when it is slack.
void MachineFigure::hang_slings(const MachinePose& pose) {
  slings_.show(!pose.slings.empty());
  if (pose.slings.empty()) return;
  const Vec3 origin_m = pose.slings.front().hook_m;
  Model model = workshop_.model();
  for (const SlingPose& sling : pose.slings) {
    const Vec3 hook_m = sling.hook_m - origin_m;
    const Vec3 span_m = sling.eye_m - sling.hook_m;
    const double sag_m =
        std::sqrt(std::max(square(sling.length_m) - span_m.squaredNorm(), 0.0)) / 2;
    const Vec3 middle_m = hook_m + span_m / 2 + Vec3(0.01, 0, -sag_m);
    model.in(paints::orange).tube({hook_m, middle_m, hook_m + span_m}, 0.02, sling.length_m);
  }
  slings_.reshape(model.mesh());
  slings_.place(Pose(Eigen::Translation3d(origin_m)));
}

}  // namespace berm
