#pragma once

#include <vector>

#include "sim/exchange/grain_mill.h"
#include "sim/objects/object_shapes.h"

namespace berm {

/// The ground's hold on a boulder or a pipe, whether that lies on it or deep in it. Each part of
/// the skin is borne from below, and resisted sideways and upward, with no more than the soil can
/// give.
class Embedment {
 public:
  /// How much of the skin is under the ground.
  struct Cover {
    double of_top = 0;  ///< As seen from above.
    double of_skin = 0;
  };

  Embedment(const ObjectSpec& spec, Link link, double cell_m);

  [[nodiscard]] Cover cover(const Ground& ground, const Pose& pose) const;

  /// Before the bodies step.
  void constrain(const Ground& ground, Bodies& bodies);
  /// After it.
  void feel(const Bodies& bodies);
  /// Once the object has left its seat, the ground over it and in its way becomes grains, which
  /// `shift` keeps out of it. Returns the mass that was bank.
  Grams plough(const Pose& pose, Ground& ground, GrainMill& mill, const Shifter& shift);

  template <class Archive>
  void serialize(Archive& archive) {
    archive(seat_, borne_n_, ahead_);
  }

 private:
  struct Survey;
  struct Row {
    ConstraintId id;
    Vec3 direction;
    std::optional<std::size_t> bears{};  ///< The part of the skin, if it is a support.
  };

  [[nodiscard]] Survey survey(const Ground& ground, const Motion& motion) const;
  /// These return the share of the soil's strength that a pipe's own lets it use.
  double resist_sideways(const Survey& found, std::size_t way, const Ground& ground,
                         Bodies& bodies);
  double resist_lifting(const Survey& found, const Ground& ground, Bodies& bodies);
  void bear(const Survey& found, std::size_t part, double share, const Ground& ground,
            Bodies& bodies);
  [[nodiscard]] double usable_share(double held_n) const;
  void add_row(const Vec3& point_m, const Vec3& direction, double min_n, double max_n,
               Bodies& bodies);

  Skin skin_;
  Link link_;
  double thickness_m_;
  double length_m_;
  double plastic_moment_n_m_;
  Pose seat_;                    ///< Where the ground last fitted it.
  std::vector<double> borne_n_;  ///< By part, in the last step.
  Vec2 ahead_ = Vec2::UnitX();   ///< The first of the four ways in which it is resisted sideways.
  std::vector<Row> rows_;        ///< Within one step.
};

}  // namespace berm
