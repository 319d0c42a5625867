#pragma once

#include <optional>

#include "vehicles/contact/collisions.h"
#include "vehicles/excavator/excavator.h"
#include "vehicles/fleet_spec.h"
#include "vehicles/truck/truck.h"

namespace berm {

/// The vehicles on a site, and what passes between them. The world must outlive it.
class Fleet {
 public:
  Fleet(const FleetSpec& spec, World& world);

  void inject(const Fault& fault);
  /// Before World::step.
  void drive(const Controls& controls);
  /// After it.
  void follow();

  [[nodiscard]] const std::optional<Excavator>& excavator() const { return excavator_; }
  [[nodiscard]] const std::optional<Truck>& truck() const { return truck_; }
  [[nodiscard]] const Collisions& collisions() const { return collisions_; }
  /// As last set, or as the machine was left before the start.
  [[nodiscard]] Controls controls() const {
    return excavator_ ? excavator_->controls() : Controls{};
  }

  void add_channels(Channels& channels) const;
  void describe(Scene& scene) const;
  void describe(Frame& frame) const;

  template <class Archive>
  void serialize(Archive& archive) {
    if (excavator_) archive(*excavator_);
    if (truck_) archive(*truck_);
    archive(collisions_);
  }

 private:
  void watch_for_collisions();

  World* world_;
  std::optional<Excavator> excavator_;
  std::optional<Truck> truck_;
  Collisions collisions_;
};

}  // namespace berm
