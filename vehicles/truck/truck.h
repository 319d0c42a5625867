#pragma once

#include <cstdint>
#include <vector>

#include "sim/world.h"
#include "vehicles/contact/solid.h"
#include "vehicles/truck/truck_spec.h"

namespace berm {

/// A tipper and its driver, who reverses into place, waits with the brakes on, and pulls away at
/// the horn once there is a load. The load is then hauled off and an empty truck comes back.
class Truck {
 public:
  /// The world must outlive it.
  Truck(const TruckSpec& spec, World& world);
  Truck(const Truck&) = delete;
  Truck& operator=(const Truck&) = delete;

  /// Before World::step.
  void drive(bool horn);

  [[nodiscard]] const TruckSpec& spec() const { return spec_; }
  [[nodiscard]] const TruckShape& shape() const { return shape_; }
  [[nodiscard]] const std::vector<Solid>& solids() const { return solids_; }
  [[nodiscard]] const Solid& cab() const { return solids_[0]; }
  [[nodiscard]] const Solid& chassis() const { return solids_[1]; }
  [[nodiscard]] const Bed& bed() const { return *bed_; }
  [[nodiscard]] Motion motion() const { return world_->bodies().motion(body_); }
  [[nodiscard]] bool in_place() const { return errand_ == Errand::waiting; }
  /// Load over rated payload.
  [[nodiscard]] double payload() const { return kilograms(bed_->load_g()) / spec_.payload_kg; }
  /// Whether it stands with so much on that another bucket might overload it.
  [[nodiscard]] bool is_ready_to_leave() const { return in_place() && payload() > 0.9; }

  void add_channels(Channels& channels) const;
  [[nodiscard]] TruckPose pose() const;

  template <class Archive>
  void serialize(Archive& archive) {
    archive(errand_, pace_m_s_, rolled_m_, loads_);
    for (Wheel& wheel : wheels_) archive(wheel.road_z_m);
  }

 private:
  enum class Errand : std::uint8_t { waiting, leaving, reversing };

  struct Wheel {
    Vec3 hub_m;  ///< With the truck empty.
    double empty_n;
    bool steered;
    double road_z_m = std::numeric_limits<double>::infinity();  ///< What it stands on.
  };

  void run_errand(bool horn);
  [[nodiscard]] double steering_rad() const;
  /// Of a wheel's spring from where it is with the truck empty, to meet the ground.
  [[nodiscard]] double compression_m(const Pose& body, const Wheel& wheel) const;
  [[nodiscard]] Vec3 resting_tread_m(const Pose& body, const Wheel& wheel) const;
  void feel_the_road();
  void stand_on_wheel(const Wheel& wheel);

  TruckSpec spec_;
  TruckShape shape_;
  World* world_;
  std::vector<Wheel> wheels_;
  Link body_;
  std::vector<Solid> solids_;
  Bed* bed_;

  Errand errand_;
  double pace_m_s_ = 0;  ///< What the driver asks of the wheels.
  double rolled_m_ = 0;
  int loads_ = 0;
};

}  // namespace berm
