#pragma once

#include <deque>

#include "sim/exchange/grain_mill.h"
#include "sim/exchange/settling.h"
#include "sim/grains/grain_solver.h"
#include "sim/grains/ground_walls.h"
#include "sim/objects/embedment.h"
#include "sim/objects/object.h"
#include "sim/tools/bed.h"
#include "sim/tools/bodywork.h"
#include "sim/tools/cargo.h"
#include "sim/tools/cutting_edge.h"
#include "sim/tools/plating.h"

namespace berm {

/// The bodies that soil meets.
struct Solids {
  /// What feels the contacts of a wall owner. The site's ground is owner 0, and feels nothing.
  struct Owner {
    Plating* plating = nullptr;
    Object* object = nullptr;
    Bodywork* bodywork = nullptr;
  };

  std::deque<Tool> tools;
  std::deque<Bed> beds;
  std::deque<Object> objects;
  std::deque<Bodywork> bodywork;
  std::vector<Owner> owners{Owner{}};

  [[nodiscard]] std::uint16_t next_owner() const {
    return static_cast<std::uint16_t>(owners.size());
  }

  [[nodiscard]] bool tool_holds_up(const Vec3& point_m) const {
    return std::any_of(tools.begin(), tools.end(),
                       [&](const Tool& tool) { return tool.holds_up(point_m); });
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
    for (Bodywork& part : bodywork) archive(part);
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

  [[nodiscard]] std::size_t awake() const;

  /// Lets a tool's load sleep.
  void add_cargo(Tool& tool);
  void move(Solids& solids, const PhaseListener& phase_ended);
  /// Adds to `ceilings` the cells that grains still lie on, which loose ground cannot slide into.
  void settle(Solids& solids, Ceilings& ceilings, Step now);

  void describe(std::vector<Grain>& grains, Step now) const;

  template <class Archive>
  void serialize(Archive& archive) {
    archive(grains_, mill_, solver_, settling_);
    for (Cargo& cargo : cargoes_) archive(cargo);
  }

 private:
  /// Whether there are grains, and every one is in a load that is wholly asleep.
  [[nodiscard]] bool all_ride() const;
  void absorb_crushed(const Solids& solids, const Ceilings& ceilings,
                      const BerthFinder& berth_under, Step now);
  void step_grains(Solids& solids, const PhaseListener& phase_ended);

  Ground* ground_;
  bool settles_;
  GrainSet grains_;
  GrainMill mill_;
  GrainSolver solver_;
  GroundWalls ground_walls_;
  Settling settling_;
  std::vector<Cargo> cargoes_;

  // Within one step.
  std::vector<const WallContact*> on_ground_;
  std::vector<bool> on_bodywork_;       ///< By grain, whether that presses on it.
  std::vector<std::uint16_t> holders_;  ///< By grain, the owner whose load it is, or 0.
};

}  // namespace berm
