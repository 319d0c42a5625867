#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "io/table.h"
#include "sim/core/soil.h"

namespace berm {

/// By a built-in name or a path.
Soil load_soil(const std::string& name);

/// Finds the soils that a scenario names, and numbers those in use.
class SoilBook {
 public:
  /// Reads every [soil.NAME] of the scenario.
  explicit SoilBook(const Table& scenario);

  /// The soil that a table's `soil` key names.
  SoilId use(const Table& table, const std::optional<std::string>& fallback = {});
  /// The soil of a name, which `key` gives if the table has it.
  SoilId use_named(const Table& table, Table::Key key, const std::string& given);

  [[nodiscard]] const std::vector<Soil>& in_use() const { return in_use_; }

 private:
  [[nodiscard]] Soil find(const Table& table, Table::Key key, const std::string& name,
                          int depth) const;
  [[nodiscard]] Soil read_own(const std::string& name, int depth) const;

  std::map<std::string, Table> own_;  ///< By lower-case name.
  std::vector<Soil> in_use_;
};

}  // namespace berm
