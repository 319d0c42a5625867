#include "scenarios/operators/excavator/job_file.h"

#include <fmt/core.h>

#include <array>

#include "io/site_points.h"
#include "scenarios/operators/excavator/jobs.h"
#include "vehicles/kinds/kinds.h"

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

void require_length(const Table& step, const Vec2& from_m, const Vec2& to_m) {
  if ((to_m - from_m).norm() < shortest_pass_m)
    step.fail("to_m", "must lie at least 0.1 m from from_m");
}

std::optional<double> optional_angle(const Table& step, Table::Key key, Range range_deg) {
  const std::optional<double> angle_deg = step.optional_real(key, range_deg);
  return angle_deg ? std::optional(radians(*angle_deg)) : std::nullopt;
}

Pass read_pass(const Table& step, const Setting& setting) {
  Pass pass{.from_m = point_on_site(step, "from_m", setting.site),
            .to_m = point_on_site(step, "to_m", setting.site),
            .depth_m = step.optional_real("depth_m", cut_depth_m),
            .to_z_m = step.optional_real("to_z_m", coordinate_range_m),
            .end_z_m = step.optional_real("end_z_m", coordinate_range_m)};
  if (one_of(step, "depth_m", "to_z_m") && pass.end_z_m) {
    step.fail("end_z_m", "goes with to_z_m, not with depth_m");
  }
  require_length(step, pass.from_m, pass.to_m);
  return pass;
}

/// The machine that `into` names, which must have a bed.
std::string read_carrier(const Table& step, const Setting& setting) {
  std::vector<std::string> names;
  for (const MachineSetup& machine : setting.fleet->machines) {
    if (machine.has_bed) names.push_back(machine.name);
  }
  if (names.empty()) {
    step.fail(step.has("into") ? "into" : "do",
              fmt::format("the scenario has no [{}]", default_carrier));
  }
  if (!step.has("into") && (names.size() == 1 || setting.fleet->find(default_carrier) != nullptr)) {
    return names.size() == 1 ? names.front() : default_carrier;
  }
  return names[step.choice("into", names)];
}

/// `into`, or else the other key.
std::optional<std::string> carrier_unless(const Table& step, Table::Key other,
                                          const Setting& setting) {
  if (!one_of(step, "into", other)) return std::nullopt;
  return read_carrier(step, setting);
}

Order read_dig(const Table& step, const Setting& setting) { return {read_pass(step, setting)}; }

Order read_grade(const Table& step, const Setting& setting) {
  Pass pass = read_pass(step, setting);
  pass.grading = true;
  return {pass};
}

Order read_dump(const Table& step, const Setting& setting) {
  if (const auto into = carrier_unless(step, "at_m", setting)) return {DumpJob{}, into};
  return {DumpJob{point_on_site(step, "at_m", setting.site)}};
}

Order read_move(const Table& step, const Setting& setting) {
  return {MoveJob{point_over_site(step, "to_m", setting.site),
                  optional_angle(step, "rake_deg", {-120, 180})}};
}

Order read_drive(const Table& step, const Setting& setting) {
  return {DriveJob{point_on_site(step, "to_m", setting.site),
                   optional_angle(step, "heading_deg", heading_range_deg)}};
}

TrenchLine read_trench_line(const Table& step, const Setting& setting) {
  TrenchLine line{
      point_on_site(step, "from_m", setting.site), point_on_site(step, "to_m", setting.site), {}};
  require_length(step, line.from_m, line.to_m);
  return line;
}

double read_spoil_m(const Table& step, const Setting& setting) {
  const double spoil_m = step.real("spoil_m", {-30, 30});
  if (std::abs(spoil_m) < setting.machine->tool_width_m) {
    step.fail("spoil_m", "the spoil must lie more than a bucket's width from the trench's middle");
  }
  return spoil_m;
}

Order read_trench(const Table& step, const Setting& setting) {
  TrenchJob job{read_trench_line(step, setting), step.real("depth_m", {0.05, cut_depth_m.max})};
  const auto into = carrier_unless(step, "spoil_m", setting);
  if (!into) job.line.spoil_m = read_spoil_m(step, setting);
  return {job, into};
}

Order read_backfill(const Table& step, const Setting& setting) {
  BackfillJob job{read_trench_line(step, setting)};
  job.line.spoil_m = read_spoil_m(step, setting);
  return {job};
}

Order read_load(const Table& step, const Setting& setting) {
  const std::string into = read_carrier(step, setting);
  const double payload = step.real("payload", {0.05, 1.5}, LoadJob{}.payload);
  return {LoadJob{read_pass(step, setting), payload}, into};
}

Order read_excavate(const Table& step, const Setting& setting) {
  if (!setting.has_design) step.fail("do", "this step needs a [design]");
  ExcavateJob job;
  job.clear_m = step.real("clear_m", {0, 20}, job.clear_m);
  const auto into = carrier_unless(step, "spoil_m", setting);
  if (!into) job.spoil_m = point_on_site(step, "spoil_m", setting.site);
  return {job, into};
}

Order read_park(const Table& step, const Setting& setting) {
  return {ParkJob{point_on_site(step, "at_m", setting.site)}};
}

Order read_lift(const Table& step, const Setting& setting) {
  return {LiftJob{point_on_site(step, "at_m", setting.site)}};
}

Order read_place(const Table& step, const Setting& setting) {
  return {PlaceJob{point_on_site(step, "at_m", setting.site)}};
}

template <Order (*read)(const Table&, const Setting&)>
Job as_job(const Table& step, const Setting& setting) {
  return {read(step, setting)};
}

}  // namespace

std::span<const JobReader> excavator_jobs() {
  static constexpr auto readers = std::to_array<JobReader>({{"dig", as_job<read_dig>},
                                                            {"dump", as_job<read_dump>},
                                                            {"grade", as_job<read_grade>},
                                                            {"move", as_job<read_move>},
                                                            {"drive", as_job<read_drive>},
                                                            {"trench", as_job<read_trench>},
                                                            {"backfill", as_job<read_backfill>},
                                                            {"load", as_job<read_load>},
                                                            {"excavate", as_job<read_excavate>},
                                                            {"park", as_job<read_park>},
                                                            {"lift", as_job<read_lift>},
                                                            {"place", as_job<read_place>}});
  return readers;
}

}  // namespace berm
