#pragma once

#include <array>

#include "vehicles/hydraulics/hydraulics.h"
#include "vehicles/kinds/excavator/statics.h"
#include "vehicles/model/machine.h"
#include "vehicles/rigging/sling.h"
#include "vehicles/running_gear/track.h"

namespace berm {

/// A hydraulic excavator on tracks.
class Excavator final : public Machine {
 public:
  Excavator(std::string name, ExcavatorSpec spec, const ExcavatorStart& start, World& world);

  void inject(const Fault& fault) override { hydraulics_.inject(fault); }
  [[nodiscard]] bool is_operating() const override;
  [[nodiscard]] Stroke stroke(LeverIndex lever) const override;
  [[nodiscard]] Motion meant_motion(const Levers& levers, Link link) const override;

  [[nodiscard]] const ExcavatorSpec& spec() const { return spec_; }
  [[nodiscard]] const ArmLinkage& linkage() const { return linkage_; }
  [[nodiscard]] const ExcavatorLinks& links() const { return links_; }
  [[nodiscard]] const Engine& engine() const { return engine_; }
  [[nodiscard]] const Hydraulics& hydraulics() const { return hydraulics_; }
  [[nodiscard]] const std::array<Track, 2>& tracks() const { return tracks_; }
  [[nodiscard]] const Tool& bucket() const { return *bucket_; }
  [[nodiscard]] const Sling& sling() const { return sling_; }

  /// Of the part that a function moves.
  [[nodiscard]] Motion part(Function function) const;
  [[nodiscard]] double angle_rad(Function function) const;
  [[nodiscard]] double rate_rad_s(Function function) const;
  [[nodiscard]] ArmAngles arm_angles() const;
  [[nodiscard]] Anchorage anchorage(Function function) const;
  [[nodiscard]] Statics statics() const { return {inertias_, links_, world().bodies()}; }
  /// What ISO 10567 allows at a point of the bucket, as the machine stands now.
  [[nodiscard]] double rated_load_kg(const Vec3& point_m) const;
  /// What the bucket holds and the sling carries, over the rated load.
  [[nodiscard]] double lift_ratio() const;

  [[nodiscard]] MachineShape shape() const override;
  [[nodiscard]] MachinePose pose() const override;

  void transfer(cereal::BinaryOutputArchive& archive) override;
  void transfer(cereal::BinaryInputArchive& archive) override;

 private:
  void actuate(const Signals& signals) override;
  void measure() override;
  void add_own_channels(Channels& channels) const override;
  [[nodiscard]] MachineModel make_model() const;

  template <class Archive>
  void transfer_state(Archive& archive) {
    serialize_common(archive);
    archive(engine_, hydraulics_, tracks_[0], tracks_[1], sling_);
  }

  ExcavatorSpec spec_;
  ArmLinkage linkage_;
  ExcavatorInertias inertias_;
  ExcavatorLinks links_;
  ColliderId collider_;
  Tool* bucket_;

  Engine engine_;
  Hydraulics hydraulics_;
  std::array<Track, 2> tracks_;  ///< Left and right.
  Sling sling_;
};

}  // namespace berm
