#pragma once

#include "scenarios/spec/operator.h"
#include "vehicles/fleet/fleet.h"
#include "vehicles/kinds/excavator/excavator.h"

namespace berm {

/// What the virtual operator sees from the cab at one step. "The plane" is that of the arm: radius
/// and height in the frame of the house.
class Outlook {
 public:
  /// `carrier` is the machine that the job loads, or null.
  Outlook(const Excavator& machine, const Machine* carrier, const Fleet& fleet, const World& world,
          const Scenario& scenario);

  [[nodiscard]] const Excavator& machine() const { return *machine_; }
  [[nodiscard]] const Machine& carrier() const { return *carrier_; }
  /// Whether it stands with so much on that another bucket might overload it.
  [[nodiscard]] bool is_carrier_full() const {
    return carrier_->in_place() && carrier_->payload() > 0.9;
  }
  [[nodiscard]] const World& world() const { return *world_; }
  /// For its drawings and its marks on the ground.
  [[nodiscard]] const Scenario& scenario() const { return *scenario_; }
  [[nodiscard]] const Ground& ground() const { return world_->ground(); }
  [[nodiscard]] const Pose& house() const { return house_; }
  [[nodiscard]] const ArmAngles& angles() const { return angles_; }
  [[nodiscard]] const Vec3& rates_rad_s() const { return rates_rad_s_; }
  [[nodiscard]] const ShellShape& shell() const { return machine().spec().shape.bucket.shell; }
  /// The bucket's tip radius. Distances and speeds are judged against it, to suit any machine.
  [[nodiscard]] double size_m() const { return machine().spec().tip_m().norm(); }

  /// Where a point of the site would be in the plane, once the house had swung to it.
  [[nodiscard]] Vec2 in_plane_m(const Vec3& point_m) const;
  [[nodiscard]] double swing_to_rad(const Vec3& point_m) const;
  /// Of a point of the bucket, in the plane.
  [[nodiscard]] Vec2 place_m(const Vec2& on_bucket_m) const;
  [[nodiscard]] Vec2 velocity_m_s(const Vec2& on_bucket_m) const;
  /// Its velocity for each of the arm's rates.
  [[nodiscard]] Eigen::Matrix<double, 2, 3> jacobian(const Vec2& on_bucket_m) const;

  /// The rake is the slope of the bucket's floor against the horizon: 0 is flat, and positive puts
  /// the teeth down.
  [[nodiscard]] double rake_rad() const { return angles_.sum() - attitude_for(0); }
  [[nodiscard]] double attitude_for(double rake_rad) const;
  /// The rake at which the opening is level.
  [[nodiscard]] double carrying_rake_rad() const;
  /// How far the bucket hangs below its pivot at a rake.
  [[nodiscard]] double underside_m(double rake_rad) const;

  /// The top of the ground, or of any machine with a bed that stands on it.
  [[nodiscard]] double obstacle_z_m(const Vec2& point_m) const;
  [[nodiscard]] bool can_reach(const Vec2& on_bucket_m, const Vec3& point_m) const;
  /// Throws CannotDo otherwise. `what` names the point.
  void require_reach(const Vec2& on_bucket_m, const Vec3& point_m, std::string_view what) const;
  [[nodiscard]] bool is_still() const;

 private:
  struct Carrier {
    const MachineModel* model;
    Pose bed;
    Pose into_bed;
  };

  const Excavator* machine_;
  const Machine* carrier_;
  std::vector<Carrier> carriers_;
  const World* world_;
  const Scenario* scenario_;
  Pose house_;
  ArmAngles angles_;
  Vec3 rates_rad_s_;
};

}  // namespace berm
