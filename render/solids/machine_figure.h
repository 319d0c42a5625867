#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "render/solids/workshop.h"
#include "sim/frame/looks/machine_looks.h"

namespace berm {

/// Draws the looks of a machine of any kind. It keeps references to the shape and the workshop.
class MachineFigure {
 public:
  MachineFigure(const MachineShape& shape, std::span<const std::string> channel_names,
                Workshop& workshop);

  /// The sharp shadow map follows the seat's machine, so that one is left out of the other map.
  void set_occupied(bool occupied);
  void update(const MachinePose& pose, std::span<const double> channels, const Vec3& eye_m,
              bool sticks_swapped);

 private:
  [[nodiscard]] Workshop::Role role_of(const Piece& piece) const;
  Part add(const Piece& piece);
  void hang_slings(const MachinePose& pose);

  const MachineShape& shape_;
  Workshop& workshop_;
  std::unique_ptr<MachineLooks> looks_;
  std::vector<std::optional<std::size_t>> lever_channels_;
  std::optional<std::size_t> rpm_channel_;
  std::optional<std::size_t> load_channel_;
  std::map<std::size_t, osg::ref_ptr<osg::StateSet>> coats_;  ///< By part of the machine.
  std::vector<Part> parts_;                                   ///< As the pieces.
  Part slings_;
  bool occupied_ = false;
};

}  // namespace berm
