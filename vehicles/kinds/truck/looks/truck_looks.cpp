#include "vehicles/kinds/truck/looks/truck_looks.h"

#include <vector>

#include "sim/core/units.h"
#include "vehicles/kinds/truck/looks/truck_meshes.h"

namespace berm {

namespace {

class TruckLooks final : public MachineLooks {
 public:
  TruckLooks(const TruckShape& shape, Quality quality) : MachineLooks(quality) {
    add(truck_part::body, Piece::Role::body, add_truck, shape);
    add(truck_part::body, Piece::Role::glass, add_truck_glass, shape);
    for (const Sticker& sticker : truck_stickers(shape))
      add(truck_part::body, Piece::Role::decal, sticker).on_part = sticker.on_part;
    for (std::size_t wheel = truck_part::first_wheel; wheel < truck_part::names.size(); ++wheel) {
      add(wheel, Piece::Role::body, add_wheel, shape);
      mountings_.push_back(&add(truck_part::body, Piece::Role::fitting, add_wheel_mounting, shape));
    }
  }

  void animate(const MachinePose& pose, const CabControls& /*controls*/) override {
    const Pose to_body = pose.parts[truck_part::body].inverse();
    for (std::size_t i = 0; i < mountings_.size(); ++i) {
      const Vec3 hub_m = to_body * pose.parts[truck_part::first_wheel + i].translation();
      mountings_[i]->on_part =
          Eigen::Translation3d(hub_m) * rotation_3d(hub_m.y() > 0 ? 0 : pi, Vec3::UnitZ());
    }
  }

 private:
  std::vector<Piece*> mountings_;
};

}  // namespace

std::unique_ptr<MachineLooks> make_truck_looks(const Dimensions& dimensions, Quality quality) {
  return std::make_unique<TruckLooks>(truck_shape(dimensions), quality);
}

}  // namespace berm
