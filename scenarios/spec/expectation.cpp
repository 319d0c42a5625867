#include "scenarios/spec/expectation.h"

#include <array>
#include <vector>

#include "io/names.h"
#include "io/table.h"
#include "vehicles/kinds/kinds.h"

namespace berm {
namespace {

constexpr std::array measure_names{"final", "min", "max", "mean", "count"};

}  // namespace

const char* name_of(Measure measure) { return measure_names.at(static_cast<std::size_t>(measure)); }

std::string read_event_kind(const Table& table) {
  std::vector<std::string> kinds{"cave-in",        "collision", "deduction", "end-stop",
                                 "fault",          "gave-up",   "goal",      "prop-hit",
                                 "service-strike", "tip-over",  "worker",    "worker-hit",
                                 "structure-hit",  "wire-down"};
  for (const MachineKind& machine : machine_kinds()) {
    kinds.insert(kinds.end(), machine.events.begin(), machine.events.end());
  }
  return kinds[table.choice("event", kinds)];
}

Expectation read_expectation(const Table& expect) {
  Expectation expectation;
  if (expect.has("event")) {
    if (expect.has("channel")) expect.fail("event", "expect a channel or an event, not both");
    expectation.subject = read_event_kind(expect);
    expectation.of = Measure::count;
    if (expect.has("machine")) expectation.machine = lower_case(expect.text("machine"));
    expectation.where = expect.where("event");
  } else {
    expectation.subject = expect.text("channel");
    expectation.of = static_cast<Measure>(
        expect.choice("of", {measure_names.begin(), measure_names.end() - 1}, 0));
    expectation.where = expect.where("channel");
  }
  expectation.from = steps(expect.real("from_s", time_range_s, 0));
  if (const auto to_s =
          expect.optional_real("to_s", {seconds(expectation.from), time_range_s.max})) {
    expectation.to = steps(*to_s);
  }
  expectation.min = expect.optional_real("min", any_number);
  const Range above_min{expectation.min.value_or(any_number.min), any_number.max};
  expectation.max = expect.optional_real("max", above_min);
  if (!expectation.min && !expectation.max) {
    expect.reject_own_unknown_keys();
    expect.fail({}, "an expectation needs min or max");
  }
  return expectation;
}

}  // namespace berm
