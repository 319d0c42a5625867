#include "vehicles/kinds/kinds.h"

#include <array>

#include "io/names.h"
#include "vehicles/kinds/excavator/machine_file.h"
#include "vehicles/kinds/excavator/trials/data_sheet.h"
#include "vehicles/kinds/truck/truck_file.h"

namespace berm {

std::span<const MachineKind> machine_kinds() {
  static constexpr std::array kinds{MachineKind{"excavator", read_excavator, measure_excavator},
                                    MachineKind{"truck", read_truck, nullptr}};
  return kinds;
}

const MachineKind& kind_of(const Table& file) {
  std::vector<const MachineKind*> kinds;
  std::vector<std::string> names;
  for (const MachineKind& kind : machine_kinds()) {
    if (kind.measure == nullptr) continue;
    kinds.push_back(&kind);
    names.emplace_back(kind.name);
  }
  return *kinds[file.choice("kind", names, 0)];
}

MachineSetup read_machine_entry(const Table& entry, const Grid& site,
                                const std::optional<std::string>& usual_model) {
  const std::string model = lower_case(entry.text("model", usual_model));
  for (const MachineKind& kind : machine_kinds()) {
    if (kind.measure == nullptr && kind.name == model) return kind.read(entry, entry, site);
  }
  const Table file = entry.open("model", Kind::machine, usual_model);
  return kind_of(file).read(file, entry, site);
}

}  // namespace berm
