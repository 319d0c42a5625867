#pragma once

#include <vector>

#include "sim/ground/bearing_capacity.h"
#include "sim/ground/ground.h"
#include "vehicles/running_gear/undercarriage_shape.h"

namespace berm {

/// The soil under one roller's share of a track.
struct Support {
  double load_n = 0;  ///< Negative across a gap, as if the spring reached over it.
  double stiffness_n_m = 0;
  double area_m2 = 0;     ///< In contact.
  double gripped_m2 = 0;  ///< Within reach of the grousers.
  double yield_m = 0;     ///< The most that any of it has been pushed past its strength.
  Cell deepest;
};

/// The flat underside of one track, divided among its rollers. The soil springs back a little from
/// a load, and yields past what it bears at that sinkage, which leaves the rut.
class Footprint {
 public:
  static constexpr int rollers = 8;

  /// `side` is 1 for the left track and -1 for the right.
  Footprint(const UndercarriageShape& shape, double side);

  /// As ISO 16754 has it: the rollers' base, and 35% of what overhangs.
  static double ground_length_m(const UndercarriageShape& shape);
  /// Ground that stands higher than this above the underside is a wall beside the track.
  static double step_height_m(const UndercarriageShape& shape);

  /// In the undercarriage's frame, from the rear.
  [[nodiscard]] Vec3 roller_m(int roller) const;
  [[nodiscard]] Support support(const Ground& ground, const Pose& undercarriage, int roller) const;

  /// What a cell bears as a part of the ground under this track.
  [[nodiscard]] BearingPressure bearing(const Ground& ground, Cell cell, double depth_m) const;

  /// Leaves the track's print, as deep as the soil has yielded. Soil packs down under the track's
  /// mean pressure; a high spot that bears more is squeezed out to the side. Ground that
  /// sinks further than it can pack heaves up beside the track.
  void press(Ground& ground, const Pose& undercarriage, double load_n);

  template <class Archive>
  void serialize(Archive& archive) {
    archive(squeezed_);
  }

 private:
  /// How far a cell has sunk in all, which the ground does not know of soil that has left it.
  struct Squeezed {
    Cell cell;
    double sunk_m = 0;

    template <class Archive>
    void serialize(Archive& archive) {
      archive(cell, sunk_m);
    }
  };

  [[nodiscard]] double sunk_m(const Ground& ground, Cell cell) const;
  void heave_beside(Ground& ground, const Pose& undercarriage, double volume_m3) const;

  UndercarriageShape shape_;
  double y_m_;
  std::vector<Squeezed> squeezed_;  ///< Of the cells now under the track, row by row.
};

/// Where an undercarriage rests with its weight borne.
Pose rest_on_tracks(const Ground& ground, const UndercarriageShape& shape, const Vec2& at_m,
                    double heading_rad, double weight_n);

}  // namespace berm
