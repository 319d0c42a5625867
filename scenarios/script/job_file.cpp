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

Job read_move(const Table& step, const Setting& setting) {
  return MoveJob{point_over_site(step, "to_m", setting.site),
                 optional_angle(step, "rake_deg", {-120, 180})};
}

Job read_drive(const Table& step, const Setting& setting) {
  return DriveJob{point_on_site(step, "to_m", setting.site),
                  optional_angle(step, "heading_deg", heading_range_deg)};
}

TrenchLine read_trench_line(const Table& step, const Setting& setting) {
  TrenchLine line{
      point_on_site(step, "from_m", setting.site), point_on_site(step, "to_m", setting.site), {}};
  require_length(step, line.from_m, line.to_m);
  return line;
}

double read_spoil_m(const Table& step, const Setting& setting) {
  const double spoil_m = step.real("spoil_m", {-30, 30});
  if (std::abs(spoil_m) < setting.fleet->excavator->shape.bucket.shell.width_m) {
    step.fail("spoil_m", "the spoil must lie more than a bucket's width from the trench's middle");
  }
  return spoil_m;
}

Job read_trench(const Table& step, const Setting& setting) {
  TrenchJob job{read_trench_line(step, setting), step.real("depth_m", {0.05, cut_depth_m.max})};
  if (!goes_into_truck(step, "spoil_m", setting)) job.line.spoil_m = read_spoil_m(step, setting);
  return job;
}

Job read_backfill(const Table& step, const Setting& setting) {
  BackfillJob job{read_trench_line(step, setting)};
  job.line.spoil_m = read_spoil_m(step, setting);
  return job;
}

Job read_load(const Table& step, const Setting& setting) {
  require_truck(step, "do", setting);
  const double payload = step.real("payload", {0.05, 1.5}, LoadJob{}.payload);
  return LoadJob{read_pass(step, setting), payload};
}

Job read_excavate(const Table& step, const Setting& setting) {
  if (!setting.has_design) step.fail("do", "this step needs a [design]");
  ExcavateJob job;
  job.clear_m = step.real("clear_m", {0, 20}, job.clear_m);
  if (!goes_into_truck(step, "spoil_m", setting))
    job.spoil_m = point_on_site(step, "spoil_m", setting.site);
  return job;
}

Job read_park(const Table& step, const Setting& setting) {
  return ParkJob{point_on_site(step, "at_m", setting.site)};
}

Job read_lift(const Table& step, const Setting& setting) {
  return LiftJob{point_on_site(step, "at_m", setting.site)};
}

Job read_place(const Table& step, const Setting& setting) {
  return PlaceJob{point_on_site(step, "at_m", setting.site)};
}

}  // namespace

std::span<const JobReader> job_readers() {
  static constexpr auto readers = std::to_array<JobReader>({{"dig", read_dig},
                                                            {"dump", read_dump},
                                                            {"grade", read_grade},
                                                            {"move", read_move},
                                                            {"drive", read_drive},
                                                            {"trench", read_trench},
                                                            {"backfill", read_backfill},
                                                            {"load", read_load},
                                                            {"excavate", read_excavate},
                                                            {"park", read_park},
                                                            {"lift", read_lift},
                                                            {"place", read_place}});
  return readers;
}

}  // namespace berm
