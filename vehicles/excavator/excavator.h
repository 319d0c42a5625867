#pragma once

#include <algorithm>
#include <array>
#include <limits>

#include "sim/world.h"
#include "vehicles/excavator/sling.h"
#include "vehicles/excavator/statics.h"
#include "vehicles/tracks/track.h"

namespace berm {

/// A hydraulic excavator in a world, which must outlive it.
class Excavator {
 public:
  Excavator(ExcavatorSpec spec, const ExcavatorStart& start, World& world);
  Excavator(const Excavator&) = delete;
  Excavator& operator=(const Excavator&) = delete;

  void inject(const Fault& fault) { hydraulics_.inject(fault); }
  /// Before World::step.
  void drive(const Controls& controls);
  /// After it.
  void follow();

  [[nodiscard]] const ExcavatorSpec& spec() const { return spec_; }
  [[nodiscard]] const ArmLinkage& linkage() const { return linkage_; }
  [[nodiscard]] const ExcavatorLinks& links() const { return links_; }
  [[nodiscard]] const ExcavatorSolids& solids() const { return solids_; }
  [[nodiscard]] const Engine& engine() const { return engine_; }
  [[nodiscard]] const Hydraulics& hydraulics() const { return hydraulics_; }
  [[nodiscard]] const std::array<Track, 2>& tracks() const { return tracks_; }
  [[nodiscard]] const Tool& bucket() const { return *bucket_; }
  [[nodiscard]] const Sling& sling() const { return sling_; }
  /// As last set.
  [[nodiscard]] const Controls& controls() const { return controls_; }

  [[nodiscard]] Motion undercarriage() const;
  /// Of the part that a function moves.
  [[nodiscard]] Motion part(Function function) const;
  [[nodiscard]] double angle_rad(Function function) const;
  [[nodiscard]] double rate_rad_s(Function function) const;
  [[nodiscard]] ArmAngles arm_angles() const;
  [[nodiscard]] Anchorage anchorage(Function function) const;
  /// Where a point of the bucket's middle plane is on the site.
  [[nodiscard]] Vec3 on_bucket(const Vec2& point_m) const;
  [[nodiscard]] Vec3 tip_m() const { return on_bucket(spec_.tip_m()); }
  /// Loose volume over rated capacity.
  [[nodiscard]] double fill() const { return bucket_->load_m3() / spec_.shape.bucket.heaped_m3; }
  [[nodiscard]] Statics statics() const { return {inertias_, links_, world_->bodies()}; }
  /// What ISO 10567 allows at a point of the bucket, as the machine stands now.
  [[nodiscard]] double rated_load_kg(const Vec3& point_m) const;
  /// What the bucket holds and the sling carries, over the rated load.
  [[nodiscard]] double lift_ratio() const;

  void add_channels(Channels& channels) const;
  [[nodiscard]] ExcavatorPose pose() const;

  template <class Archive>
  void serialize(Archive& archive) {
    archive(controls_, engine_, hydraulics_, tracks_[0], tracks_[1], sling_, overturned_);
  }

 private:
  void notice_overturning();

  ExcavatorSpec spec_;
  World* world_;
  ArmLinkage linkage_;
  ExcavatorInertias inertias_;
  ExcavatorLinks links_;
  ExcavatorSolids solids_;
  Tool* bucket_;

  Controls controls_;
  Engine engine_;
  Hydraulics hydraulics_;
  std::array<Track, 2> tracks_;  ///< Left and right.
  Sling sling_;
  bool overturned_ = false;
};

/// The least height of a bucket's plates above the ground. `on_site` places a point of its profile,
/// at a distance to the left of its middle.
template <class OnSite>
double height_above_ground_m(const ShellShape& shell, const Ground& ground, OnSite on_site) {
  double gap_m = std::numeric_limits<double>::infinity();
  for (const Vec2& on_bucket_m : shell.profile_m) {
    for (const double across : {-0.5, 0.0, 0.5}) {
      const Vec3 point_m = on_site(on_bucket_m, across * shell.width_m);
      gap_m = std::min(gap_m, point_m.z() - ground.height_at(point_m.head<2>()));
    }
  }
  return gap_m;
}

}  // namespace berm
