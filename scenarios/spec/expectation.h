#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "sim/core/units.h"

namespace berm {

enum class Measure : std::uint8_t { final, min, max, mean, count };

/// An [[expect]] line: bounds on a channel, or on how many events of a kind there are.
struct Expectation {
  std::string subject;  ///< The channel, or with Measure::count the kind of event.
  Measure of = Measure::final;
  Step from = 0;
  std::optional<Step> to;
  std::optional<double> min;
  std::optional<double> max;
  std::string where;                     ///< File and line.
  std::optional<std::string> machine{};  ///< Counts only the events about this one.
};

class Table;
Expectation read_expectation(const Table& expect);
/// The key `event`. A mistyped kind would never happen, and so would go unnoticed.
std::string read_event_kind(const Table& table);

const char* name_of(Measure measure);

}  // namespace berm
