#pragma once

#include <span>
#include <string_view>

#include "io/table.h"
#include "sim/core/soil.h"
#include "sim/frame/grid.h"
#include "sim/frame/machines.h"
#include "vehicles/model/data_sheet.h"
#include "vehicles/model/machine_setup.h"

namespace berm {

/// Turns a short file of dimensions into a machine.
struct MachineKind {
  std::string_view name;
  /// `entry` is the table of the scenario that places it.
  MachineSetup (*read)(const Table& file, const Table& entry, const Grid& site);
  /// Null for a kind that has no files: its one model bears its name, and its few dimensions are
  /// keys of the entry.
  DataSheet (*measure)(const Table& file, const std::string& tool, const Soil& travel_soil);
  MachineShape (*describe)(const Dimensions& dimensions);
  std::span<const char* const> events{};  ///< Those that only machines of this kind log.
};

std::span<const MachineKind> machine_kinds();

/// That which a machine file names in `kind`; without one, the first.
const MachineKind& kind_of(const Table& file);

/// The machine of an entry, whose `model` is as given if it names none.
MachineSetup read_machine_entry(const Table& entry, const Grid& site,
                                const std::optional<std::string>& usual_model);

/// A machine made again from what a recording keeps of it, without a name. Throws InputError if the
/// kind is unknown or the dimensions cannot be drawn.
MachineShape describe_machine(const std::string& kind, const Dimensions& dimensions);

inline constexpr const char* default_machine = "excavator-22t";
/// The table that asks for a machine with a bed in one word. It is that machine's model and name.
inline constexpr const char* default_carrier = "truck";

}  // namespace berm
