#include "vehicles/kinds/excavator/trials/spec_sheet.h"

#include "sim/core/portable_math.h"
#include "vehicles/kinds/excavator/trials/proving_ground.h"

namespace berm {
namespace {

constexpr double longest_stroke_s = 120;
constexpr double at_stop_m = 0.002;
/// Slow enough that the arm does not spring past where it would rest.
constexpr double creeping_lever = 0.5;
constexpr double run_up_s = 8;

/// Runs a cylinder until `arrived`, or to its stop. Returns the time taken.
double stroke(ProvingGround& trial, Function joint, double lever,
              const std::function<bool()>& arrived) {
  const Step start = trial.world().now();
  const double stop_m = lever > 0 ? trial.machine().linkage().cylinder(joint).stroke_m : 0;
  while (std::abs(trial.machine().anchorage(joint).extension_m - stop_m) > at_stop_m &&
         seconds(trial.world().now() - start) < longest_stroke_s && !arrived()) {
    trial.step(pulling(joint, lever));
  }
  return seconds(trial.world().now() - start);
}

class Surveyor {
 public:
  Surveyor(const ExcavatorSpec& spec, const Soil& travel_soil)
      : spec_(spec),
        linkage_(spec.shape),
        plinth_(plinth_site(spec.shape)),
        level_(level_site(travel_soil)),
        stretched_(linkage_.limited({0, linkage_.highest()[1], 0})),
        raised_(linkage_.highest()) {}

  SpecSheet measure() {
    weigh();
    envelope();
    forces();
    stroke_times();
    swing();
    travel();
    return sheet_;
  }

 private:
  [[nodiscard]] ProvingGround posed(const ArmAngles& arm) const {
    return {spec_, plinth_, {.arm_rad = arm}};
  }

  void weigh() {
    ProvingGround trial(spec_, level_);
    trial.run({}, 2);
    const auto& [left, right] = trial.machine().tracks();
    const double weight_n = left.load_n() + right.load_n();
    sheet_.push_back({"mass_kg", "Operating mass", weight_n / level_.site.gravity_m_s2});
    sheet_.push_back({"ground_pressure_kpa", "Ground pressure",
                      weight_n / (left.area_m2() + right.area_m2()) / 1000});
    sheet_.push_back({"bucket_m3", "Bucket, heaped", spec_.shape.bucket.heaped_m3});
  }

  /// The greatest of some measure of the tip's place, through a stroke.
  [[nodiscard]] double greatest(const ArmAngles& from, Function joint, double way,
                                const std::function<double(const Vec3&)>& measure) const {
    ProvingGround trial = posed(from);
    double most = measure(trial.machine().tip_m());
    stroke(trial, joint, way * creeping_lever, [&] {
      constexpr double past_m = 0.1;
      const double now = measure(trial.machine().tip_m());
      most = std::max(most, now);
      return now < most - past_m;
    });
    return most;
  }

  void envelope() {
    const auto depth_m = [](const Vec3& tip_m) { return -tip_m.z(); };
    const auto height_m = [](const Vec3& tip_m) { return tip_m.z(); };
    const auto at_ground_m = [](const Vec3& tip_m) { return tip_m.z() < 0 ? tip_m.x() : 0; };
    const ArmAngles lowered(linkage_.lowest()[0], stretched_[1], stretched_[2]);
    const ArmAngles aloft(raised_[0], stretched_[1], stretched_[2]);
    sheet_.push_back(
        {"dig_depth_m", "Digging depth", greatest(lowered, Function::stick, 1, depth_m)});
    sheet_.push_back(
        {"reach_m", "Reach at ground level", greatest(aloft, Function::boom, -1, at_ground_m)});
    sheet_.push_back({"cutting_height_m", "Cutting height",
                      greatest({0, raised_[1], raised_[2]}, Function::boom, 1, height_m)});
    sheet_.push_back(
        {"loading_height_m", "Loading height", -greatest(raised_, Function::bucket, 1, depth_m)});
  }

  /// ISO 6015: at the tip and along its arc, where the cylinder has most leverage, with no weight.
  [[nodiscard]] double digging_force_n(Function joint) const {
    constexpr int positions = 100;
    const int index = index_of(joint);
    ArmAngles arm = linkage_.limited({0, -pi / 2, 0});
    for (int position = 1; position < positions; ++position) {
      const double angle_rad = std::lerp(linkage_.lowest()[index], linkage_.highest()[index],
                                         static_cast<double>(position) / positions);
      if (std::abs(linkage_.lever_m(joint, angle_rad)) >
          std::abs(linkage_.lever_m(joint, arm[index]))) {
        arm[index] = angle_rad;
      }
    }
    WorldSpec weightless = plinth_;
    weightless.site.gravity_m_s2 = 1e-3;
    ProvingGround trial(spec_, weightless, {.arm_rad = arm});
    return trial.stall(pulling(joint, 1), [&] {
      trial.anchor();
      for (const Function other : arm_functions) {
        if (other != joint) trial.block(other);
      }
      const Excavator& machine = trial.machine();
      const Vec3 radius_m = machine.tip_m() - machine.part(joint).pose.translation();
      return trial.tether(machine.links().moved_by.bucket, machine.tip_m(),
                          radius_m.cross(Vec3::UnitY()).normalized());
    });
  }

  void forces() {
    sheet_.push_back({"bucket_force_n", "Bucket digging force", digging_force_n(Function::bucket)});
    sheet_.push_back({"stick_force_n", "Stick digging force", digging_force_n(Function::stick)});
  }

  void stroke_times() {
    const auto never = [] { return false; };
    const auto time = [&](ProvingGround& trial, Function joint, double lever, const char* key,
                          const char* label, const std::function<bool()>& arrived) {
      sheet_.push_back({key, label, stroke(trial, joint, lever, arrived)});
      trial.run({}, 1);
    };
    ArmAngles grounded = raised_;
    const Vec2 tip_m = linkage_.locate({0, raised_[1], raised_[2]}, spec_.tip_m());
    const Vec2& foot_m = spec_.shape.house.boom_pin_m;
    const double foot_z_m = foot_m.y() + spec_.shape.undercarriage.top_z_m;
    grounded[0] = -portable::asin(std::min(1.0, foot_z_m / (tip_m - foot_m).norm())) -
                  bearing_rad(tip_m - foot_m);
    ProvingGround boom = posed(grounded);
    time(boom, Function::boom, 1, "boom_raise_s", "Boom raise, from the ground", never);
    time(boom, Function::boom, -1, "boom_lower_s", "Boom lower, to the ground",
         [&] { return boom.machine().tip_m().z() < 0; });
    ProvingGround arm = posed(raised_);
    time(arm, Function::stick, 1, "stick_in_s", "Stick in", never);
    time(arm, Function::stick, -1, "stick_out_s", "Stick out", never);
    time(arm, Function::bucket, 1, "bucket_curl_s", "Bucket curl", never);
    time(arm, Function::bucket, -1, "bucket_dump_s", "Bucket dump", never);
  }

  void swing() {
    ProvingGround trial(spec_, level_);
    const double torque_n_m = trial.stall(pulling(Function::swing, 1), [&] {
      trial.anchor();
      return trial.block(Function::swing);
    });
    trial.run(pulling(Function::swing, 1), run_up_s);
    sheet_.push_back(
        {"swing_rpm", "Swing speed", trial.machine().rate_rad_s(Function::swing) / rad_s_per_rpm});
    sheet_.push_back({"swing_torque_n_m", "Swing torque", torque_n_m});
  }

  void travel() {
    ProvingGround trial(spec_, level_);
    Controls ahead{.levers = levers_at({.left_track = 1, .right_track = 1})};
    const double pull_n = trial.stall(ahead, [&] {
      return trial.tether(trial.machine().links().undercarriage,
                          trial.machine().base().pose.translation(), -Vec3::UnitX());
    });
    for (const bool fast : {false, true}) {
      ahead.fast_travel = fast;
      trial.run(ahead, run_up_s / 2);
      sheet_.push_back({fast ? "fast_travel_m_s" : "slow_travel_m_s",
                        fast ? "Travel speed, fast" : "Travel speed, slow",
                        trial.machine().base().velocity_m_s.x()});
    }
    sheet_.push_back({"drawbar_pull_n", "Drawbar pull", pull_n});
  }

  const ExcavatorSpec& spec_;
  ArmLinkage linkage_;
  WorldSpec plinth_;
  WorldSpec level_;
  ArmAngles stretched_;  ///< Stick out and bucket in line with it.
  ArmAngles raised_;     ///< Boom up, stick out and bucket open.
  SpecSheet sheet_;
};

}  // namespace

SpecSheet measure_sheet(const ExcavatorSpec& spec, const Soil& travel_soil) {
  return Surveyor(spec, travel_soil).measure();
}

}  // namespace berm
