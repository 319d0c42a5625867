#pragma once

#include "sim/ground/cell_map.h"
#include "sim/ground/ground.h"
#include "sim/ground/strength.h"

namespace berm {

/// The ground as it lay before the present pass of an edge. The failure wedge has already become
/// grains when the edge reaches it, yet it is the intact ground that sets the resistance.
class FormerGround {
 public:
  explicit FormerGround(const Ground& ground) : ground_(&ground) {}

  /// Call before cutting a cell.
  void remember(Cell cell);
  void forget() { cut_.clear(); }

  [[nodiscard]] double height_at(const Vec2& point_m) const;
  /// Of all that lay above a point.
  [[nodiscard]] Strength strength_above(const Vec3& point_m) const;
  /// Of what lay at the point itself.
  [[nodiscard]] Strength strength_at(const Vec3& point_m) const;

  template <class Archive>
  void serialize(Archive& archive) {
    archive(cut_);
  }

 private:
  struct Column {
    float z_m = 0;
    float loose_m = 0;
    SoilId loose_soil = 0;

    template <class Archive>
    void serialize(Archive& archive) {
      archive(z_m, loose_m, loose_soil);
    }
  };

  [[nodiscard]] Column column(Cell cell) const;

  const Ground* ground_;
  CellMap<Column> cut_;
};

}  // namespace berm
