#pragma once

#include <cstdint>
#include <deque>
#include <span>

#include "sim/frame/looks/model.h"
#include "sim/frame/machines.h"

namespace berm {

/// One mesh of a machine, and where it is.
struct Piece {
  enum class Role : std::uint8_t {
    body,
    fitting,  ///< Too small to cast a shadow from afar.
    no_shadow,
    glass,
    film,   ///< Dust on glass, as thick as its vertices' dirt.
    decal,  ///< Flat artwork in the x-z plane, read from -y. It is drawn as a picture.
  };
  enum class Seen : std::uint8_t { always, from_outside, from_the_seat };

  SolidMesh mesh;
  Role role = Role::body;
  std::size_t part = 0;
  Pose on_part = Pose::Identity();
  Seen seen = Seen::always;
  bool reshaped = false;  ///< Since the renderer last took its mesh.

  void reshape(SolidMesh other) {
    mesh = std::move(other);
    reshaped = true;
  }
};

/// How the controls and the gauges in a cab stand.
struct CabControls {
  std::span<const double> levers;  ///< As MachineShape::levers.
  bool sticks_swapped = false;     ///< The two joysticks' forward axes have changed hands.
  double engine_rpm = 0;
  double engine_load = 0;  ///< From 0 to 1.
};

/// What a kind of machine gives a renderer. Pieces go with their parts, so only what bends, runs or
/// tilts on a part needs to be animated.
class MachineLooks {
 public:
  MachineLooks(const MachineLooks&) = delete;
  MachineLooks& operator=(const MachineLooks&) = delete;
  virtual ~MachineLooks() = default;

  /// The result may depend on nothing but the arguments, as frames come in any order.
  virtual void animate(const MachinePose& pose, const CabControls& controls) = 0;

  /// All are added by the constructor.
  std::deque<Piece>& pieces() { return pieces_; }

 protected:
  explicit MachineLooks(Quality quality) : quality_(quality) {}

  [[nodiscard]] Model blank() const { return Model(quality_); }

  Piece& add_empty(std::size_t part, Piece::Role role) {
    return pieces_.emplace_back(Piece{.mesh = {}, .role = role, .part = part});
  }

  /// Adds the piece that `add_to(model, arguments...)` makes.
  template <class AddTo, class... Arguments>
  Piece& add(std::size_t part, Piece::Role role, const AddTo& add_to,
             const Arguments&... arguments) {
    Model model = blank();
    add_to(model, arguments...);
    Piece& piece = add_empty(part, role);
    piece.mesh = model.mesh();
    return piece;
  }

 private:
  Quality quality_;
  std::deque<Piece> pieces_;
};

}  // namespace berm
