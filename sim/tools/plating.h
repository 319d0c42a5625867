#pragma once

#include <span>

#include "sim/frame/scene.h"
#include "sim/grains/grain_frame.h"
#include "sim/grains/wall_contact.h"
#include "sim/tools/carry_back.h"
#include "sim/tools/reaction.h"
#include "sim/tools/shell.h"
#include "sim/tools/wedge_contact.h"

namespace berm {

/// A shell on a link, as grains meet it: it holds them, and feels them.
class Plating {
 public:
  /// Soil sticks in a shell that has a `heaped_m3`.
  Plating(const ShellShape& shape, Link link, std::uint16_t owner, const Site& site,
          const Bodies& bodies, double heaped_m3 = 0);

  [[nodiscard]] const Shell& shell() const { return shell_; }
  [[nodiscard]] Link link() const { return link_; }
  [[nodiscard]] std::uint16_t owner() const { return owner_; }
  [[nodiscard]] const Sweep& sweep() const { return sweep_; }
  [[nodiscard]] const Reaction& reaction() const { return reaction_; }
  [[nodiscard]] double gravity_m_s2() const { return gravity_m_s2_; }
  /// Of the grains in and heaped on it, as loose soil.
  [[nodiscard]] double load_m3() const { return load_m3_; }

  [[nodiscard]] const CarryBack& carry_back() const { return carry_back_; }

  void before_bodies(Bodies& bodies);
  void after_bodies(const Bodies& bodies);

  void find_walls(const GrainSet& grains, GrainRange range, std::vector<WallContact>& walls) const;
  /// The same for grains that are already reaching in its frame.
  void find_walls(const GrainSet& grains, const Spheres& spheres, const GrainFrame& frame,
                  std::vector<WallContact>& walls) const;
  /// While part of a load sleeps its contacts do not bear it, so it acts only as the mass that it
  /// is.
  void set_riding(bool riding) { riding_ = riding; }
  void set_wedge(const WedgeContact& wedge) {
    wedge_ = wedge;
    along_cut_ = wedge.along * wedge.along.normalized().transpose();
  }
  /// Takes the reaction of one of its contacts, after the grains step.
  void feel(GrainSet& grains, const WallContact& wall);
  /// Puts back any grain that went through the steel, and weighs the load. A grain is the load
  /// of one container, the first to put its owner among the `holders`.
  void after_grains(GrainSet& grains, std::span<const Record> places_before,
                    std::span<std::uint16_t> holders);
  /// In place of all that, while its load sleeps.
  void ride() { reaction_.finish(reaction_.load(), Eigen::Matrix3d::Identity()); }
  /// Before the grains step: lets soil stick to it, or fall off.
  void adhere_or_shed(GrainSet& grains);

  template <class Archive>
  void serialize(Archive& archive) {
    archive(sweep_.to, reaction_, load_m3_, carry_back_);
  }

 private:
  Shell shell_;
  Link link_;
  std::uint16_t owner_;
  double gravity_m_s2_;
  std::array<float, max_soils> friction_{};
  std::array<float, max_soils> m3_per_g_{};
  Sweep sweep_;
  Reaction reaction_;
  double load_m3_ = 0;
  CarryBack carry_back_;

  // Within one step.
  bool riding_ = false;
  WedgeContact wedge_;
  Eigen::Matrix3d along_cut_ = Eigen::Matrix3d::Zero();  ///< Projects a force.
};

}  // namespace berm
