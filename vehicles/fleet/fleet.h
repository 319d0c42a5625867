#pragma once

#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "vehicles/fleet/fleet_spec.h"
#include "vehicles/model/machine.h"

namespace berm {

/// The machines on a site, and what passes between them. The world must outlive it.
class Fleet {
 public:
  Fleet(const FleetSpec& spec, World& world);

  /// In the order of the specification.
  [[nodiscard]] const std::vector<std::unique_ptr<Machine>>& machines() const { return machines_; }
  [[nodiscard]] std::optional<std::size_t> index_of(std::string_view name) const;
  /// Null if there is none.
  [[nodiscard]] const Machine* find(std::string_view name) const;
  [[nodiscard]] const Machine* seat() const { return find(""); }
  /// Whose horn a machine with a bed heeds: the last to bring a tool over it, or else the seat's.
  [[nodiscard]] const Machine* loader_of(const Machine& carrier) const;

  void inject(std::size_t machine, const Fault& fault) { machines_[machine]->inject(fault); }
  /// Before World::step, with the controls of each machine.
  void drive(std::span<const Controls> controls);
  /// After it.
  void follow();

  void add_channels(Channels& channels) const;
  void describe(Scene& scene) const;
  void describe(Frame& frame) const;

  template <class Archive>
  void serialize(Archive& archive) {
    for (const std::unique_ptr<Machine>& machine : machines_) machine->transfer(archive);
    for (std::string& loader : loaders_) archive(loader);
  }

 private:
  void notice_loaders();

  const World* world_;
  std::vector<std::unique_ptr<Machine>> machines_;
  std::vector<std::string> loaders_;  ///< For each machine, by name.
};

}  // namespace berm
