#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <stdexcept>

#include "io/table.h"
#include "scenarios/spec/script.h"
#include "sim/core/stateful.h"
#include "sim/frame/scene.h"
#include "vehicles/fleet/fleet_spec.h"

namespace berm {

class Fleet;
struct Scenario;

/// What a script may refer to.
struct Setting {
  const FleetSpec* fleet;
  const MachineSetup* machine;  ///< The script's own; may be null.
  Grid site;
  std::vector<FixedCamera> cameras;  ///< The scenario's own.
  bool has_design = false;
};

enum class Progress : std::uint8_t { working, done, given_up };

/// Does jobs through the same controls as a trainee.
class Operator : public Stateful {
 public:
  /// Sets the controls for the coming step, unless the job turns out to be over. It must be given
  /// the same job until then. Throws CannotDo.
  virtual Progress work(const Job& job, const Levers& held, Controls& controls) = 0;
};

/// The operator was asked for something that the machine cannot do from where it stands.
class CannotDo : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// A step that an operator does: its name after `do`, and its reader.
struct JobReader {
  const char* name;
  Job (*read)(const Table& step, const Setting& setting);
};

/// The virtual operator of one kind of machine.
struct OperatorKind {
  std::string_view kind;
  std::span<const JobReader> jobs;
  /// All four must outlive the operator.
  std::unique_ptr<Operator> (*make)(const Machine& machine, const Fleet& fleet, const World& world,
                                    const Scenario& scenario);
};

}  // namespace berm
