#pragma once

#include <vector>

#include "sim/core/events.h"
#include "sim/exchange/grain_mill.h"
#include "sim/ground/ceilings.h"
#include "sim/ground/cell_map.h"
#include "sim/ground/slip.h"
#include "sim/ground/standing_faces.h"
#include "sim/ground/toe_search.h"

namespace berm {

/// Tests the faces of the ground, and brings down as grains those that cannot stand. A surveyed
/// face stands as it was found, however steep, until a load, spoil or a cut comes near.
class Caving {
 public:
  explicit Caving(std::uint64_t seed) : seed_(seed) {}

  /// A face is propped for as long as a tool or grains stand against it, as `ceilings` tells.
  void step(Ground& ground, std::span<const Surcharge> loads, const Ceilings& ceilings,
            GrainMill& mill, Step now, EventLog& events);

  [[nodiscard]] Grams failed() const { return failed_; }
  [[nodiscard]] const StandingFaces& standing() const { return standing_; }

  template <class Archive>
  void serialize(Archive& archive) {
    archive(fresh_, standing_, surveyed_, failed_, last_fall_, draws_);
  }

 private:
  /// Cells, each at most once, to be drawn at random.
  class Pool {
   public:
    [[nodiscard]] std::size_t size() const { return cells_.size(); }
    void add(Cell cell);
    Cell draw(std::uint64_t luck);

    template <class Archive>
    void serialize(Archive& archive) {
      archive(cells_);
      if constexpr (Archive::is_loading::value) {
        members_.clear();
        for (const Cell cell : cells_) members_[cell] = true;
      }
    }

   private:
    std::vector<Cell> cells_;
    CellMap<bool> members_;
  };

  /// What one step works with, and what it has done so far.
  struct Round;

  void test_fresh(Round& round);
  void test_standing(Round& round);
  void test_surveyed(Round& round);
  void test(Cell toe, Round& round);
  /// Returns the volume that fell.
  double bring_down(Ground& ground, const Slip& slip, GrainMill& mill);

  std::uint64_t seed_;
  Pool fresh_;  ///< Steep cells that have changed since they were last tested.
  StandingFaces standing_;
  ToeSearch surveyed_;
  Grams failed_ = 0;
  std::optional<Step> last_fall_;
  std::uint64_t draws_ = 0;
  std::vector<Cell> undercut_;
};

}  // namespace berm
