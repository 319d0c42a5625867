#pragma once

#include <cstdint>
#include <vector>

#include "vehicles/kinds/truck/truck_spec.h"
#include "vehicles/model/machine.h"

namespace berm {

/// A tipper and its driver, who reverses into place, waits with the brakes on, and pulls away at
/// the horn once there is a load. The load is then hauled off and an empty truck comes back.
class Truck final : public Machine {
 public:
  Truck(std::string name, const TruckSpec& spec, World& world);

  [[nodiscard]] bool is_operating() const override { return !in_place(); }
  [[nodiscard]] bool in_place() const override { return errand_ == Errand::waiting; }
  [[nodiscard]] Motion meant_motion(const Levers& levers, Link link) const override;

  [[nodiscard]] const TruckSpec& spec() const { return spec_; }
  [[nodiscard]] MachineShape shape() const override;
  [[nodiscard]] MachinePose pose() const override;

  void transfer(cereal::BinaryOutputArchive& archive) override;
  void transfer(cereal::BinaryInputArchive& archive) override;

 private:
  enum class Errand : std::uint8_t { waiting, leaving, reversing };

  struct Wheel {
    Vec3 hub_m;  ///< With the truck empty.
    double empty_n;
    bool steered;
    double road_z_m = std::numeric_limits<double>::infinity();  ///< What it stands on.
  };

  void actuate(const Signals& signals) override;
  void add_own_channels(Channels& channels) const override;
  [[nodiscard]] MachineModel make_model(ColliderId collider) const;

  template <class Archive>
  void transfer_state(Archive& archive) {
    serialize_common(archive);
    archive(errand_, pace_m_s_, rolled_m_, loads_);
    for (Wheel& wheel : wheels_) archive(wheel.road_z_m);
  }

  /// To the end of the errand.
  [[nodiscard]] double way_left_m() const;
  /// With nothing in its way; negative in reverse.
  [[nodiscard]] double wanted_pace_m_s() const;
  void run_errand(const Signals& signals);
  [[nodiscard]] double steering_rad() const;
  /// Of a wheel's spring from where it is with the truck empty, to meet the ground.
  [[nodiscard]] double compression_m(const Pose& body, const Wheel& wheel) const;
  [[nodiscard]] Vec3 resting_tread_m(const Pose& body, const Wheel& wheel) const;
  [[nodiscard]] Pose wheel_pose(const Pose& body, const Wheel& wheel) const;
  void feel_the_road();
  void stand_on_wheel(const Wheel& wheel);

  TruckSpec spec_;
  TruckShape shape_;
  std::vector<Wheel> wheels_;
  Link body_;
  Bed* bed_;

  Errand errand_;
  double pace_m_s_ = 0;  ///< What the driver asks of the wheels.
  double rolled_m_ = 0;
  int loads_ = 0;
};

}  // namespace berm
