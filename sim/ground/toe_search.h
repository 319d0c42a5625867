#pragma once

#include <deque>
#include <optional>
#include <set>

#include "sim/ground/ground.h"

namespace berm {

/// Looks for the toes of surveyed slopes round the ground that has been worked, nearest first and a
/// little at a time, so that the size of a survey costs nothing.
class ToeSearch {
 public:
  /// One step's worth of looking.
  void step(const Ground& ground);
  /// The lowest toe of one block.
  std::optional<Cell> take();

  template <class Archive>
  void serialize(Archive& archive) {
    archive(worked_tiles_, listed_, waiting_, toes_);
  }

 private:
  void list_round(const Grid& grid, int tile);
  void search(const Ground& ground, int tile);

  std::size_t worked_tiles_ = 0;  ///< Whose surroundings have been listed.
  std::set<int> listed_;
  std::deque<int> waiting_;  ///< The listed tiles that are still to be searched.
  std::deque<Cell> toes_;
};

}  // namespace berm
