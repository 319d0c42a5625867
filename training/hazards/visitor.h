#pragma once

#include <cstdint>

#include "vehicles/fleet/fleet.h"

namespace berm {

/// Someone who walks into the reach of the seat's machine, stands a while and leaves. They come in
/// only once the operator has had them in view, and keep out of the machine's way, holes and other
/// machines.
class Visitor {
 public:
  Visitor() = default;
  Visitor(const Fleet& fleet, const World& world);

  /// One step. False once they have gone.
  bool walk(const Fleet& fleet, const World& world);

  [[nodiscard]] const Vec2& at_m() const { return at_m_; }
  [[nodiscard]] Pose pose(const Ground& ground) const;

  template <class Archive>
  void serialize(Archive& archive) {
    archive(at_m_, facing_rad_, stage_, stage_s_, seen_s_);
  }

 private:
  enum class Stage : std::uint8_t { coming, standing, leaving };

  void go_to(Stage stage);
  void come(const Fleet& fleet, const World& world, const Vec2& inward, double share_of_reach);
  void leave(const Fleet& fleet, const World& world, const Vec2& outward);
  void stride(const Vec2& way);

  Vec2 at_m_ = Vec2::Zero();
  double facing_rad_ = 0;
  Stage stage_ = Stage::coming;
  double stage_s_ = 0;
  double seen_s_ = 0;
};

}  // namespace berm
