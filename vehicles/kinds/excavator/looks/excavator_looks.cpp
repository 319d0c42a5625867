#include "vehicles/kinds/excavator/looks/excavator_looks.h"

#include <array>
#include <optional>

#include "sim/frame/looks/person.h"
#include "vehicles/kinds/excavator/looks/arm.h"
#include "vehicles/kinds/excavator/looks/bucket.h"
#include "vehicles/kinds/excavator/looks/cab.h"
#include "vehicles/kinds/excavator/looks/cab_interior.h"
#include "vehicles/kinds/excavator/looks/house.h"
#include "vehicles/kinds/excavator/looks/undercarriage.h"

namespace berm {

namespace {

void add_house_with_cab(Model& model, const ExcavatorShape& shape) {
  add_house(model, shape);
  add_cab(model, shape);
}

void add_operator(Model& model, const HouseShape& house) {
  model.placed(moved(house.eye_m), [&] { add_seated_person(model); });
}

void add_operators_legs(Model& model, const HouseShape& house) {
  model.placed(moved(house.eye_m), [&] { add_seated_legs(model); });
}

/// Adds a barrel or a rod for each cylinder of a set.
template <class AddOne>
void add_abreast(Model& model, const CylinderShape& cylinder, AddOne add_one) {
  for (int i = 0; i < cylinder.count; ++i) {
    model.placed(moved({0, (i - (cylinder.count - 1) / 2.0) * cylinder.spacing_m, 0}),
                 [&] { add_one(model, cylinder, paints::black); });
  }
}

class ExcavatorLooks final : public MachineLooks {
 public:
  ExcavatorLooks(ExcavatorShape shape, Quality quality)
      : MachineLooks(quality), shape_(std::move(shape)), chain_(shape_.undercarriage, blank()) {
    add(excavator_part::undercarriage, Role::body, add_undercarriage, shape_.undercarriage);
    add(excavator_part::house, Role::body, add_house_with_cab, shape_);
    furnish_cab();
    add_arm();
    for (std::size_t side = 0; side < sides_.size(); ++side) add_side(side);
  }

  void animate(const MachinePose& pose, const CabControls& controls) override {
    run_tracks(pose);
    tilt_levers(controls);
    Model hoses = blank();
    add_hoses(hoses, shape_, pose);
    hoses_->reshape(hoses.mesh());
  }

 private:
  using Role = Piece::Role;

  /// What there is on both the left and the right.
  struct Side {
    double sign = 1;
    Piece* track = nullptr;
    Piece* joystick = nullptr;
    Piece* forearm = nullptr;
    Piece* travel_lever = nullptr;
    std::optional<double> run_m{};
  };

  /// From inside, the glass is left out, and all of the operator but legs and forearms.
  void furnish_cab() {
    using enum Piece::Seen;
    using excavator_part::house;
    add(house, Role::no_shadow, add_cab_interior, shape_.house);
    add(house, Role::no_shadow, add_operator, shape_.house).seen = from_outside;
    add(house, Role::no_shadow, add_operators_legs, shape_.house).seen = from_the_seat;
    add(house, Role::glass, add_cab_glass, shape_.house).seen = from_outside;
  }

  void add_arm() {
    namespace part = excavator_part;
    add(part::boom, Role::body, add_boom, shape_);
    add(part::stick, Role::body, add_stick, shape_);
    add(part::bucket, Role::body, add_bucket, shape_);
    add(part::idler, Role::body, add_idler, shape_);
    add(part::link, Role::body, add_bucket_link, shape_);
    hoses_ = &add_empty(part::house, Role::fitting);
    const auto add_ram = [&](std::size_t barrel, std::size_t rod, const CylinderShape& cylinder) {
      add(barrel, Role::body, [&](Model& model) { add_abreast(model, cylinder, add_barrel); });
      add(rod, Role::body, [&](Model& model) { add_abreast(model, cylinder, add_piston_rod); });
    };
    add_ram(part::boom_barrel, part::boom_rod, shape_.boom_cylinder);
    add_ram(part::stick_barrel, part::stick_rod, shape_.stick_cylinder);
    add_ram(part::bucket_barrel, part::bucket_rod, shape_.bucket_cylinder);
  }

  void add_side(std::size_t index) {
    using excavator_part::house;
    Side& side = sides_[index];
    side = {.sign = index == 0 ? 1.0 : -1.0,
            .track = &add_empty(excavator_part::undercarriage, Role::body),
            .joystick = &add(house, Role::no_shadow, add_joystick),
            .forearm = &add(house, Role::no_shadow, add_forearm),
            .travel_lever = &add(house, Role::no_shadow, add_travel_lever)};
    side.track->on_part = Eigen::Translation3d(0, side.sign * shape_.undercarriage.gauge_m / 2, 0);
    side.forearm->seen = Piece::Seen::from_the_seat;
  }

  void run_tracks(const MachinePose& pose) {
    constexpr double least_run_m = 0.002;
    for (std::size_t i = 0; i < sides_.size(); ++i) {
      const double run_m = least_run_m * std::round(pose.track_run_m[i] / least_run_m);
      if (sides_[i].run_m == run_m) continue;
      sides_[i].run_m = run_m;
      sides_[i].track->reshape(chain_.mesh(run_m));
    }
  }

  /// The ISO pattern: back to pull the stick in or to raise the boom, and left to swing left or
  /// curl.
  void tilt_levers(const CabControls& controls) {
    namespace lever = excavator_lever;
    constexpr double throw_rad = 0.35;
    constexpr std::array pulls{lever::stick, lever::boom};
    constexpr std::array leans{lever::swing, lever::bucket};
    constexpr std::array travels{lever::left_track, lever::right_track};
    const auto tilt = [&](std::size_t which, double full_rad, const Vec3& axis) {
      return rotation_3d(full_rad * controls.levers[which], axis);
    };
    const HouseShape& house = shape_.house;
    for (std::size_t i = 0; i < sides_.size(); ++i) {
      const Side& side = sides_[i];
      side.joystick->on_part =
          Eigen::Translation3d(joystick_pivot_m(house, side.sign)) *
          tilt(pulls[controls.sticks_swapped ? 1 - i : i], -throw_rad, Vec3::UnitY()) *
          tilt(leans[i], -throw_rad, Vec3::UnitX());
      side.travel_lever->on_part = Eigen::Translation3d(travel_lever_pivot_m(house, side.sign)) *
                                   tilt(travels[i], throw_rad / 2, Vec3::UnitY());
      const Vec3 elbow_m = house.eye_m + seated_elbow_m.cwiseProduct(Vec3(1, side.sign, 1));
      side.forearm->on_part = looking_at(side.joystick->on_part * joystick_grip_m, elbow_m);
    }
  }

  ExcavatorShape shape_;
  TrackChain chain_;
  Piece* hoses_ = nullptr;
  std::array<Side, 2> sides_;  ///< Left and right.
};

}  // namespace

std::unique_ptr<MachineLooks> make_excavator_looks(const Dimensions& dimensions, Quality quality) {
  return std::make_unique<ExcavatorLooks>(excavator_shape(dimensions), quality);
}

}  // namespace berm
