#include "sim/frame/posed.h"

namespace berm {

std::vector<PosedMachine> machines_of(const Scene& scene, const Frame& frame) {
  std::vector<PosedMachine> machines;
  machines.reserve(frame.machines.size());
  for (const MachinePose& pose : frame.machines) {
    machines.push_back({scene.machines.at(machines.size()), pose});
  }
  return machines;
}

std::optional<PosedMachine> seat_machine(const Scene& scene, const Frame& frame) {
  if (!frame.seat) return std::nullopt;
  return PosedMachine{scene.machines.at(*frame.seat), frame.machines.at(*frame.seat)};
}

std::vector<PosedTool> tools_of(const Scene& scene, const Frame& frame) {
  std::vector<PosedTool> tools;
  for (const auto& [shape, pose] : machines_of(scene, frame)) {
    for (const MountedTool& tool : shape.tools)
      tools.push_back({tool.shape, pose.parts[tool.part]});
  }
  return tools;
}

std::vector<PosedBed> beds_of(const Scene& scene, const Frame& frame) {
  std::vector<PosedBed> beds;
  for (const auto& [shape, pose] : machines_of(scene, frame)) {
    for (std::size_t i = 0; i < shape.beds.size(); ++i) {
      beds.push_back({shape.beds[i], pose.parts[shape.beds[i].part], pose.loads.at(i)});
    }
  }
  return beds;
}

std::vector<Grid> surface_grids(const Scene& scene) {
  std::vector grids{scene.site.grid};
  for (const MachineShape& machine : scene.machines) {
    for (const MountedBed& bed : machine.beds) grids.push_back(bed.load_grid);
  }
  return grids;
}

std::vector<Surface> surfaces_of(const Frame& frame) {
  std::vector<Surface> surfaces{frame.ground};
  for (const MachinePose& machine : frame.machines) {
    surfaces.insert(surfaces.end(), machine.loads.begin(), machine.loads.end());
  }
  return surfaces;
}

}  // namespace berm
