#include "scenarios/script/job_file.h"

#include <array>

#include "scenarios/files/site_file.h"

namespace berm {
namespace {

constexpr double shortest_pass_m = 0.1;
constexpr Range cut_depth_m{0, 30};

/// Exactly one of two keys. Returns whether it is the first.
bool one_of(const Table& step, Table::Key first, Table::Key second) {
  const bool has_first = step.has(first);
  if (has_first == step.has(second)) {
    if (!has_first) step.reject_own_unknown_keys();
    step.fail(second, "give either " + std::string(first) + " or " + std::string(second));
  }
  return has_first;
}

Pass read_pass(const Table& step, const Setting& setting) {
  Pass pass{.from_m = point_on_site(step, "from_m", setting.site),
            .to_m = point_on_site(step, "to_m", setting.site),
            .depth_m = step.optional_real("depth_m", cut_depth_m),
            .to_z_m = step.optional_real("to_z_m", coordinate_range_m)};
  one_of(step, "depth_m", "to_z_m");
  if ((pass.to_m - pass.from_m).norm() < shortest_pass_m) {
    step.fail("to_m", "must lie at least 0.1 m from from_m");
  }
  return pass;
}

void require_truck(const Table& step, Table::Key key, const Setting& setting) {
  if (!setting.fleet->truck) step.fail(key, "the scenario has no [truck]");
}

/// `into = "truck"`, or else the other key. Returns whether it is the truck.
bool goes_into_truck(const Table& step, Table::Key other, const Setting& setting) {
  if (!one_of(step, "into", other)) return false;
  std::ignore = step.choice("into", {"truck"});
  require_truck(step, "into", setting);
  return true;
}

Job read_dig(const Table& step, const Setting& setting) { return read_pass(step, setting); }

Job read_grade(const Table& step, const Setting& setting) {
  Pass pass = read_pass(step, setting);
  pass.grading = true;
  return pass;
}

Job read_dump(const Table& step, const Setting& setting) {
  if (goes_into_truck(step, "at_m", setting)) return DumpJob{};
  return DumpJob{point_on_site(step, "at_m", setting.site)};
}

}  // namespace

std::span<const JobReader> job_readers() {
  static constexpr std::array readers{JobReader{"dig", read_dig}, JobReader{"dump", read_dump},
                                      JobReader{"grade", read_grade}};
  return readers;
}

}  // namespace berm
