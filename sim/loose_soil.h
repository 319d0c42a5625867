#pragma once

#include <deque>

#include "sim/exchange/grain_mill.h"
#include "sim/exchange/settling.h"
#include "sim/grains/grain_solver.h"
#include "sim/grains/ground_walls.h"
#include "sim/objects/object.h"
#include "sim/tools/bed.h"
#include "sim/tools/cargo.h"
#include "sim/tools/cutting_edge.h"
#include "sim/tools/plating.h"

namespace berm {

/// The bodies that soil meets. Each has its own wall owner numbers, and the site's ground has 0.
struct Solids {
  std::deque<Tool> tools;
  std::deque<Bed> beds;
  std::deque<Object> objects;

  [[nodiscard]] std::uint16_t next_owner() const {
    return static_cast<std::uint16_t>(1 + tools.size() + 2 * beds.size() + objects.size());
  }

  template <class Visit>
  void for_each_plating(Visit visit) {
    for (Tool& tool : tools) visit(tool.plating());
    for (Bed& bed : beds) visit(bed.plating());
  }

  template <class Archive>
  void serialize(Archive& archive) {
    for (Tool& tool : tools) archive(tool);
    for (Bed& bed : beds) archive(bed);
    for (Object& object : objects) archive(object);
  }
};

/// The grains of a world, through their life: made by the mill, moved among the solids, and
/// settled.
class LooseSoil {
 public:
  LooseSoil(const WorldSpec& spec, Ground& ground);

  [[nodiscard]] GrainSet& grains() { return grains_; }
  [[nodiscard]] const GrainSet& grains() const { return grains_; }
  [[nodiscard]] GrainMill& mill() { return mill_; }
  [[nodiscard]] const GrainMill& mill() const { return mill_; }

  [[nodiscard]] bool asleep() const { return cargo_.asleep(); }

  void move(Solids& solids, const PhaseListener& phase_ended);
  /// Adds to `ceilings` the cells that grains still lie on, which loose ground cannot slide into.
  void settle(Solids& solids, Ceilings& ceilings, Step now);

  void describe(std::vector<Grain>& grains, Step now) const;

  template <class Archive>
  void serialize(Archive& archive) {
    archive(grains_, mill_, solver_, settling_, cargo_);
  }

 private:
  void step_grains(Solids& solids, const PhaseListener& phase_ended);

  Ground* ground_;
  bool settles_;
  GrainSet grains_;
  GrainMill mill_;
  GrainSolver solver_;
  GroundWalls ground_walls_;
  Settling settling_;
  Cargo cargo_;
};

}  // namespace berm
