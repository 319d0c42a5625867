#include "vehicles/kinds/kinds.h"

#include <array>

#include "io/names.h"
#include "sim/core/input_error.h"
#include "vehicles/kinds/excavator/excavator_description.h"
#include "vehicles/kinds/excavator/machine_file.h"
#include "vehicles/kinds/excavator/trials/data_sheet.h"
#include "vehicles/kinds/truck/truck_description.h"
#include "vehicles/kinds/truck/truck_events.h"
#include "vehicles/kinds/truck/truck_file.h"

namespace berm {

std::span<const MachineKind> machine_kinds() {
  static constexpr std::array kinds{
      MachineKind{
          .name = "excavator",
          .read = read_excavator,
          .measure = measure_excavator,
          .describe =
              [](const Dimensions& kept) { return describe_excavator(excavator_shape(kept)); }},
      MachineKind{
          .name = "truck",
          .read = read_truck,
          .measure = nullptr,
          .describe = [](const Dimensions& kept) { return describe_truck(truck_shape(kept)); },
          .events = truck_events}};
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

MachineShape describe_machine(const std::string& kind, const Dimensions& dimensions) {
  for (const MachineKind& known : machine_kinds()) {
    if (known.name == kind) return known.describe(dimensions);
  }
  throw InputError("a machine is of a kind that this release does not know: " + kind);
}

}  // namespace berm
