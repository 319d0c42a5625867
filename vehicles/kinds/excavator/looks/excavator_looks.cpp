#include "vehicles/kinds/excavator/looks/excavator_looks.h"

#include <array>
#include <optional>

#include "sim/frame/looks/person.h"
#include "vehicles/kinds/excavator/looks/arm.h"
#include "vehicles/kinds/excavator/looks/bucket.h"
#include "vehicles/kinds/excavator/looks/cab.h"
#include "vehicles/kinds/excavator/looks/cab_glazing.h"
#include "vehicles/kinds/excavator/looks/cab_interior.h"
#include "vehicles/kinds/excavator/looks/house.h"
#include "vehicles/kinds/excavator/looks/undercarriage.h"
#include "vehicles/looks/cylinders.h"
#include "vehicles/looks/hands.h"

namespace berm {

namespace {

void add_house_with_cab(Model& model, const ExcavatorShape& shape) {
  add_house(model, shape);
  model.smoothly([&] { add_cab(model, shape); });
}

void add_operator(Model& model, const HouseShape& house) {
  model.placed(moved(house.eye_m), [&] { add_seated_person(model); });
}

void add_operators_legs(Model& model, const HouseShape& house) {
  model.placed(moved(house.eye_m), [&] { model.smoothly([&] { add_seated_legs(model); }); });
}

/// Adds a barrel or a rod for each cylinder of a set.
template <class AddOne>
void add_abreast(Model& model, const CylinderShape& cylinder, const Paint& paint, AddOne add_one) {
  for (int i = 0; i < cylinder.count; ++i) {
    model.placed(moved({0, (i - (cylinder.count - 1) / 2.0) * cylinder.spacing_m, 0}),
                 [&] { add_one(model, cylinder, paint); });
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
    add_stickers(excavator_part::house, house_stickers(shape_), Piece::Seen::from_outside);
    add_stickers(excavator_part::boom, boom_stickers(shape_));
    if (blank().detailed()) add_stickers(excavator_part::stick, stick_stickers(shape_));
    for (std::size_t side = 0; side < sides_.size(); ++side) add_side(side);
  }

  void animate(const MachinePose& pose, const CabControls& controls) override {
    run_tracks(pose);
    tilt_levers(controls);
    light_gauges(controls);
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
    Piece* hand = nullptr;
    Piece* forearm = nullptr;
    Piece* travel_lever = nullptr;
    std::optional<double> run_m{};
  };

  template <class AddTo, class... Arguments>
  Piece& add_to_cab(AddTo add_to, const Arguments&... arguments) {
    return add(excavator_part::house, Role::no_shadow,
               [&](Model& model) { model.smoothly([&] { add_to(model, arguments...); }); });
  }

  void add_stickers(std::size_t part, const std::vector<Sticker>& stickers,
                    Piece::Seen seen = Piece::Seen::always) {
    for (const Sticker& sticker : stickers) {
      Piece& piece = add(part, Role::decal, sticker);
      piece.on_part = sticker.on_part;
      piece.seen = seen;
    }
  }

  /// From inside, only dust shows of the glass, and only legs and forearms of the operator.
  void furnish_cab() {
    using enum Piece::Seen;
    using excavator_part::house;
    add(house, Role::no_shadow, add_cab_interior, shape_.house);
    add(house, Role::no_shadow, add_operator, shape_.house).seen = from_outside;
    add(house, Role::no_shadow, add_operators_legs, shape_.house).seen = from_the_seat;
    add(house, Role::glass, add_cab_glass, shape_.house).seen = from_outside;
    add_to_cab(add_glazing_fittings, shape_.house);
    gauges_ = &add_empty(house, Role::no_shadow);
    gauges_->seen = from_the_seat;
    if (!blank().detailed()) return;
    Piece& film = add_empty(house, Role::film);
    film.mesh = cab_glass_film(shape_.house);
    film.seen = from_the_seat;
  }

  void add_arm() {
    namespace part = excavator_part;
    add(part::boom, Role::body, add_boom, shape_);
    add(part::stick, Role::body, add_stick, shape_);
    add(part::bucket, Role::body, add_bucket, shape_);
    add(part::idler, Role::body, add_idler, shape_);
    add(part::link, Role::body, add_bucket_link, shape_);
    if (blank().detailed()) {
      add(part::boom, Role::no_shadow, add_boom_seams, shape_);
      add(part::stick, Role::no_shadow, add_stick_seams, shape_);
      add(part::bucket, Role::no_shadow, add_bucket_seams, shape_);
    }
    const Paint paint = enamel(shape_.paint).with_dirt(0.16F);
    hoses_ = &add_empty(part::house, Role::fitting);
    const auto add_ram = [&](std::size_t barrel, std::size_t rod, const CylinderShape& cylinder) {
      add(barrel, Role::body,
          [&](Model& model) { add_abreast(model, cylinder, paint, add_barrel); });
      add(rod, Role::body,
          [&](Model& model) { add_abreast(model, cylinder, paint, add_piston_rod); });
    };
    add_ram(part::boom_barrel, part::boom_rod, shape_.boom_cylinder);
    add_ram(part::stick_barrel, part::stick_rod, shape_.stick_cylinder);
    add_ram(part::bucket_barrel, part::bucket_rod, shape_.bucket_cylinder);
  }

  void add_side(std::size_t index) {
    const double sign = index == 0 ? 1 : -1;
    Side& side = sides_[index];
    side = {.sign = sign,
            .track = &add_empty(excavator_part::undercarriage, Role::body),
            .joystick = &add_to_cab(add_joystick),
            .hand = &add_to_cab(add_hand_on_joystick, sign),
            .forearm = &add_to_cab(add_sleeve),
            .travel_lever = &add_to_cab(add_travel_lever)};
    side.track->on_part = Eigen::Translation3d(0, side.sign * shape_.undercarriage.gauge_m / 2, 0);
    side.hand->seen = side.forearm->seen = Piece::Seen::from_the_seat;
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
      side.hand->on_part = side.joystick->on_part;
      side.forearm->on_part =
          looking_at(side.hand->on_part * wrist_on_joystick_m(side.sign), elbow_m);
    }
  }

  void light_gauges(const CabControls& controls) {
    constexpr double full_scale_rpm = 2500;
    const auto lamps = [](double share) {
      return static_cast<int>(std::lround(gauge_lamps * std::clamp(share, 0.0, 1.0)));
    };
    const std::pair lit{lamps(controls.engine_rpm / full_scale_rpm), lamps(controls.engine_load)};
    if (std::exchange(lamps_lit_, lit) == lit) return;
    Model gauges = blank();
    add_gauges(gauges, shape_.house, lit.first, lit.second);
    gauges_->reshape(gauges.mesh());
  }

  ExcavatorShape shape_;
  TrackChain chain_;
  Piece* hoses_ = nullptr;
  Piece* gauges_ = nullptr;
  std::optional<std::pair<int, int>> lamps_lit_;
  std::array<Side, 2> sides_;  ///< Left and right.
};

}  // namespace

std::unique_ptr<MachineLooks> make_excavator_looks(const Dimensions& dimensions, Quality quality) {
  return std::make_unique<ExcavatorLooks>(excavator_shape(dimensions), quality);
}

}  // namespace berm
