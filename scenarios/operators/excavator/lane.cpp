#include "scenarios/operators/excavator/lane.h"

#include <algorithm>

#include "scenarios/spec/scenario.h"
#include "sim/core/segment.h"

namespace berm {
namespace {

// In sizes of the bucket.
constexpr double deepest_bite = 0.3;
constexpr double trimming_below = 0.1;  ///< A pass no deeper than this is a grading pass.
constexpr double lead_in = 0.4;
constexpr double clear_of_tracks = 1.2;
constexpr double least_length = 0.8;

/// Out of tolerance and worth a pass, as a share of the bucket's width squared.
constexpr double least_area = 0.12;
constexpr double station_m = 0.1;
constexpr double ramp_rise = 1.1;

/// To the nearest service, seen from above.
double to_marks_m(const Scenario& scenario, const Vec2& point_m) {
  double least_m = std::numeric_limits<double>::infinity();
  for (const Service& service : scenario.services) {
    for (std::size_t leg = 1; leg < service.path_m.size(); ++leg) {
      const Segment marks = Segment{service.path_m[leg - 1], service.path_m[leg]}.in_plan();
      least_m = std::min(least_m, marks.distance_m(at_height(point_m, 0)));
    }
  }
  return least_m;
}

/// Of a ramp down to the nearest floor.
double ramp_z_m(const Design& design, const Relief& found, const Vec2& point_m) {
  double z_m = found.height_at(point_m);
  for (const DesignTrench& trench : design.trenches) {
    const double out_m = std::max(0.0, trench.beyond_m(point_m).maxCoeff());
    z_m = std::min(z_m,
                   trench.floor_z_m(point_m, found) + ramp_rise * std::max(0.0, out_m - station_m));
  }
  return z_m;
}

}  // namespace

Lane::Lane(double bearing, double clear_m, const Outlook& outlook)
    : outlook_(&outlook),
      outward_(heading_vector(bearing)),
      far_m_(outlook.machine().spec().full_reach_m()) {
  const double near_m = outlook.machine().spec().shape.undercarriage.length_m / 2 +
                        clear_of_tracks * outlook.size_m();
  for (int station = 0; far_m_ - station * station_m >= near_m; ++station) {
    sections_.push_back(section_at(point_m(station), clear_m));
  }
  if (sections_.empty()) return;
  // Closing the bucket carries the cut on toward the tracks, so there it is kept shallow.
  double& last_z_m = sections_.back().floor_z_m;
  last_z_m = std::max(
      last_z_m, outlook.machine().base().pose.translation().z() - deepest_bite * outlook.size_m());
  // The teeth can neither dive nor climb more steeply than a ramp.
  const auto limit = [&](std::size_t station, std::size_t beside) {
    double& floor_m = sections_[station].floor_z_m;
    floor_m = std::max(floor_m, sections_[beside].floor_z_m - ramp_rise * station_m);
  };
  for (std::size_t i = 1; i < sections_.size(); ++i) limit(i, i - 1);
  for (std::size_t i = sections_.size() - 1; i > 0; --i) limit(i - 1, i);
}

Vec2 Lane::point_m(int station) const {
  return outlook_->house().translation().head<2>() + (far_m_ - station * station_m) * outward_;
}

bool Lane::in_reach(int station) const {
  return outlook_->can_reach(
      outlook_->machine().spec().tip_m(),
      at_height(point_m(station) + 2 * station_m * outward_, sections_[station].floor_z_m));
}

Lane::Section Lane::section_at(const Vec2& middle_m, double clear_m) const {
  const Scenario& scenario = outlook_->scenario();
  const Design& design = *scenario.design;
  const Relief& found = *outlook_->ground().site().relief;
  // Just inside the bucket's sides, so as not to take the walls that it leaves for high ground.
  const Vec2 across_m = outward_.unitOrthogonal() *
                        (outlook_->shell().width_m - 1.5 * outlook_->ground().grid().cell_m);
  Section section{};
  section.floor_z_m = std::numeric_limits<double>::lowest();
  for (int glance = 0; glance < glances_across; ++glance) {
    const Vec2 at_m = middle_m + (glance / (glances_across - 1.0) - 0.5) * across_m;
    const std::optional<double> z_m = design.height_at(at_m, found);
    section.ground_z_m[glance] = outlook_->ground().height_at(at_m);
    section.wanted_z_m[glance] = z_m.value_or(std::numeric_limits<double>::quiet_NaN());
    // At the foot of a wall, what has fallen in is left.
    if (!design.is_graded(at_m, found))
      section.wanted_z_m[glance] += deepest_bite * outlook_->size_m() / 2;
    if (!design.allows_cut(at_m, found) || to_marks_m(scenario, at_m) < clear_m) {
      section.floor_z_m =
          std::max(section.floor_z_m, std::min(found.height_at(at_m), section.ground_z_m[glance]));
    } else if (z_m) {
      section.floor_z_m = std::max(section.floor_z_m, *z_m);
    }
  }
  // Beyond a shape's end, the floor is whatever ramp leads down to it.
  if (section.floor_z_m == std::numeric_limits<double>::lowest())
    section.floor_z_m = ramp_z_m(design, found, middle_m);
  return section;
}

/// How much the highest ground that the design wants lower would come down.
double Lane::bite_m(int station) const {
  const Section& section = sections_[station];
  const double tolerance_m = outlook_->scenario().design->tolerance_m;
  double sum_m = 0;
  for (int glance = 0; glance < glances_across; ++glance) {
    const double ground_m = section.ground_z_m[glance];
    const double over_m = ground_m - section.floor_z_m;
    if (ground_m > section.wanted_z_m[glance] + tolerance_m && over_m > tolerance_m &&
        section.floor_z_m < section.wanted_z_m[glance] + tolerance_m) {
      sum_m += over_m;
    }
  }
  return sum_m / glances_across;
}

std::optional<Lane::Offer> Lane::offer() const {
  // A speck at the far end must not hide the work that is nearer.
  for (int first = 0; first < std::ssize(sections_); ++first) {
    if (bite_m(first) == 0 || !in_reach(first)) continue;
    std::optional<Offer> found = offer_from(first);
    if (!found || found->high_m2 >= least_area * square(outlook_->shell().width_m)) return found;
  }
  return std::nullopt;
}

std::optional<Lane::Offer> Lane::offer_from(int first) const {
  const double size_m = outlook_->size_m();
  const double width_m = outlook_->shell().width_m;
  const auto stations_in = [&](double sizes) {
    return static_cast<int>(sizes * size_m / station_m);
  };
  // A pass has to run on beyond its work, so the last stations are left for another stand.
  const int count = static_cast<int>(sections_.size()) - stations_in(lead_in);
  const auto cover_m = [&](int station) {
    const Section& section = sections_[station];
    return section.ground_z_m[glances_across / 2] - section.floor_z_m;
  };

  if (first >= count) return std::nullopt;
  Offer offer;
  double deepest_m = 0;
  int last = first;
  // A longer gap, as over a service, leaves the rest for another pass.
  for (int station = first; station < count && station - last <= stations_in(least_length);
       ++station) {
    if (bite_m(station) == 0) continue;
    last = station;
    deepest_m = std::max(deepest_m, bite_m(station));
    offer.gain_m3 += bite_m(station) * width_m * station_m;
    offer.high_m2 += std::min(1.0, bite_m(station) / outlook_->scenario().design->tolerance_m) *
                     width_m * station_m;
  }

  // The teeth go in where the floor, or the ramp to it, meets the ground.
  int from = std::max(0, first - stations_in(lead_in));
  while (from > 0 && cover_m(from) > trimming_below * size_m) --from;
  while (from < first && !in_reach(from)) ++from;
  const int to = std::min(static_cast<int>(sections_.size()) - 1,
                          std::max(last + stations_in(lead_in), from + stations_in(least_length)));
  if (to - from < stations_in(least_length)) return std::nullopt;
  offer.pass = {.from_m = point_m(from),
                .to_m = point_m(to),
                .depth_m = deepest_bite * size_m,
                .grading = deepest_m < trimming_below * size_m};
  for (int station = from; station <= to; ++station)
    offer.pass.floor_z_m.push_back(sections_[station].floor_z_m);
  return offer;
}

}  // namespace berm
