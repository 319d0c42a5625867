#include "render/props/people.h"

#include "sim/core/units.h"
#include "sim/frame/posed.h"

namespace berm {
namespace {

/// A quarter of the air at sea level, as at 12 km.
constexpr double breathable_kg_m3 = 0.3;
/// Farther off, nobody can be seen to move.
constexpr double still_beyond_m = 90;

/// A recording of the first release has no feet, so the stride goes by the ground covered.
Feet feet_in_stride(const Pose& walker) {
  constexpr double stride_m = 1.3;
  const auto foot = [&](double outward, double phase) {
    const double cycle = walker.translation().dot(walker.linear().col(0)) / stride_m + phase;
    const double swung = 2 * (cycle - std::floor(cycle));
    return Pose(Eigen::Translation3d(stride_m * (0.25 - 0.5 * std::abs(swung - 1)), 0.1 * outward,
                                     0.09 * std::max(std::sin(pi * swung), 0.0)));
  };
  return {foot(1, 0), foot(-1, 0.5)};
}

}  // namespace

PeopleFigures::PeopleFigures(const Scene& scene, Workshop& workshop)
    : scene_(scene), workshop_(workshop) {
  const Outfit outfit =
      scene.sky.air_density_kg_m3 < breathable_kg_m3 ? Outfit::pressure_suit : Outfit::site_clothes;
  for (std::size_t segment = 0; segment < segment_kinds; ++segment) {
    Model model = workshop.model();
    add_segment(model, static_cast<Segment>(segment), outfit);
    segments_.push_back(model.mesh());
  }
}

SolidMesh PeopleFigures::mesh_of(const BodyPosture& posture) const {
  SolidMesh whole;
  for (const auto& [segment, place] : segments_of(posture)) {
    const SolidMesh& mesh = segments_[static_cast<std::size_t>(segment)];
    const Eigen::Matrix3f turn = place.linear().cast<float>();
    const Vec3f shift_m = place.translation().cast<float>();
    const auto first = static_cast<SolidMesh::Index>(whole.vertices.size());
    for (SolidVertex vertex : mesh.vertices) {
      vertex.at_m = turn * vertex.at_m + shift_m;
      vertex.normal = turn * vertex.normal;
      whole.add(vertex);
    }
    for (const SolidMesh::Index corner : mesh.corners) whole.corners.push_back(first + corner);
    if (turn.determinant() < 0) {
      std::reverse(whole.corners.end() - std::ssize(mesh.corners), whole.corners.end());
    }
  }
  return whole;
}

Situation PeopleFigures::situation_of(const Frame& frame, const Pose& pose) const {
  Situation situation{.time_s = seconds(frame.step)};
  const Pose from_site = pose.inverse();
  for (const PosedMachine& machine : machines_of(scene_, frame)) {
    for (const PlanOutline& outline : machine.shape.plan) {
      for (const PartPoint& point : outline.points) {
        const Vec3 part_m = from_site * machine.pose.locate(point);
        if (situation.nearest_part_m &&
            situation.nearest_part_m->head<2>().squaredNorm() <= part_m.head<2>().squaredNorm()) {
          continue;
        }
        situation.nearest_part_m = part_m;
        situation.operator_m =
            from_site * (machine.shape.seat ? machine.cab() * machine.shape.seat->cab_m.center()
                                            : machine.base() * Vec3(0, 0, 2));
      }
    }
  }
  return situation;
}

void PeopleFigures::update(const Frame& frame, std::span<const Pose> standing, const Vec3& eye_m) {
  const std::size_t count = standing.size() + frame.workers.size();
  while (people_.size() < count) {
    people_.push_back({workshop_.add(workshop_.model(), Workshop::Role::anywhere)});
  }
  for (std::size_t i = 0; i < people_.size(); ++i) {
    Person& person = people_[i];
    person.part.show(i < count);
    if (i >= count) continue;
    const bool walks = i >= standing.size();
    const std::size_t walker = i - standing.size();
    const Pose& pose = walks ? frame.workers[walker] : standing[i];
    person.part.place(pose);

    const bool is_down = pose.linear()(2, 2) < 0.95;
    if (is_down || (pose.translation() - eye_m).norm() > still_beyond_m) {
      if (!std::exchange(person.is_at_rest, true)) person.part.reshape(mesh_of(posture_in({})));
      continue;
    }
    Situation situation = situation_of(frame, pose);
    situation.habits = i;
    if (walks && walker < frame.feet.size()) {
      situation.feet = {pose.inverse() * frame.feet[walker].left,
                        pose.inverse() * frame.feet[walker].right};
    } else if (walks) {
      situation.feet = feet_in_stride(pose);
    }
    person.part.reshape(mesh_of(posture_in(situation)));
    person.is_at_rest = false;
  }
}

}  // namespace berm
