#pragma once

#include <optional>
#include <string>
#include <vector>

#include "sim/core/stateful.h"
#include "sim/world/world.h"
#include "vehicles/model/machine_model.h"

namespace berm {

/// How an actuator stands and moves. A motor has no stroke.
struct Stroke {
  double extension_m = 0;
  double speed_m_s = 0;  ///< Positive the way that a positive lever moves it.
};

/// What the site tells a machine's own driver.
struct Signals {
  bool horn = false;     ///< From the machine that is loading it.
  bool blocked = false;  ///< Something is in its way.
};

/// A machine of any kind, as the rest of the program reads it. The world must outlive it.
class Machine : public Stateful {
 public:
  /// "" for the seat's.
  [[nodiscard]] const std::string& name() const { return name_; }
  [[nodiscard]] const MachineModel& model() const { return model_; }
  /// As last set, or as it was left before the start.
  [[nodiscard]] const Controls& controls() const { return controls_; }

  /// Before World::step. Any other value is clamped, but a NaN is an InputError.
  void drive(const Controls& controls, const Signals& signals = {});
  /// After it.
  void follow();
  virtual void inject(const Fault& /*fault*/) {}

  [[nodiscard]] Motion motion(Link link) const { return world_->bodies().motion(link); }
  [[nodiscard]] Motion base() const { return motion(model_.base); }
  [[nodiscard]] Motion cab() const { return motion(model_.cab.link); }

  /// Whether a lever's valve is open, with oil to pass through it.
  [[nodiscard]] bool is_worked(LeverIndex lever) const;
  [[nodiscard]] bool is_worked(LeverRole role) const;
  /// Whether it does any work but that of grounding its tool.
  [[nodiscard]] virtual bool is_operating() const = 0;
  [[nodiscard]] virtual Stroke stroke(LeverIndex /*lever*/) const { return {}; }
  /// How its driver, with these levers, means one of its links to move.
  [[nodiscard]] virtual Motion meant_motion(const Levers& levers, Link link) const = 0;

  // Of one with a tool.
  [[nodiscard]] Motion tool_motion() const { return motion(model_.tool->link); }
  /// Where a point of the tool's middle plane is on the site.
  [[nodiscard]] Vec3 on_tool(const Vec2& point_m) const {
    return tool_motion().pose * in_plane(point_m);
  }
  [[nodiscard]] Vec3 tip_m() const { return on_tool(model_.tool->shape.shell.profile_m.front()); }
  /// Loose volume over rated capacity.
  [[nodiscard]] double fill() const {
    return model_.tool->tool->load_m3() / model_.tool->shape.heaped_m3;
  }

  // Of one with a bed.
  [[nodiscard]] Motion bed_motion() const { return motion(model_.bed->link); }
  /// Load over rated payload.
  [[nodiscard]] double payload() const {
    return kilograms(model_.bed->bed->load_g()) / model_.bed->payload_kg;
  }
  /// Whether it stands to be loaded.
  [[nodiscard]] virtual bool in_place() const { return false; }

  /// For pictures, sounds and reports, without its name.
  [[nodiscard]] virtual MachineShape shape() const = 0;
  [[nodiscard]] virtual MachinePose pose() const = 0;
  /// Under its name.
  void add_channels(Channels& channels) const;

 protected:
  Machine(std::string name, World& world, const Controls& controls = {})
      : name_(std::move(name)), world_(&world), controls_(controls) {}

  [[nodiscard]] World& world() const { return *world_; }
  void set_model(MachineModel model) { model_ = std::move(model); }
  void log(std::string kind, std::string detail, const Vec3& at_m) const;

  template <class Archive>
  void serialize_common(Archive& archive) {
    archive(controls_, overturned_);
  }

 private:
  virtual void actuate(const Signals& signals) = 0;
  virtual void measure() {}
  virtual void add_own_channels(Channels& channels) const = 0;

  std::string name_;
  World* world_;
  MachineModel model_;
  Controls controls_;
  bool overturned_ = false;
};

}  // namespace berm
