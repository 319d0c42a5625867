#include "sim/bodies/bodies.h"

#include <Eigen/Cholesky>
#include <algorithm>
#include <deque>
#include <numeric>

#include "sim/bodies/impulses.h"
#include "sim/bodies/multibody.h"
#include "sim/core/units.h"

namespace berm {
namespace {

/// A rigid restraint concedes this share of the speed that the change from its guess would give the
/// body alone. That shares a load evenly among restraints that duplicate each other.
constexpr double rigid_softness = 1e-5;
/// For a restraint along which nothing can move.
constexpr double least_mobility_per_kg = 1e-12;

}  // namespace

struct Bodies::System {
  double gravity_m_s2 = earth_gravity_m_s2;
  std::deque<Multibody> bodies;
  /// That of a hinge is a belt with no direction.
  std::vector<Restraint> restraints;
  std::vector<double> forces_n;

  [[nodiscard]] bool moves(const std::optional<Link>& link) const {
    return link && !bodies[link->body].held();
  }

  /// For each body, the first of those that restraints tie it to.
  [[nodiscard]] std::vector<int> islands() const {
    std::vector<int> island(bodies.size());
    std::iota(island.begin(), island.end(), 0);
    for (const Restraint& restraint : restraints) {
      if (!moves(restraint.link) || !moves(restraint.against)) continue;
      const int a = island[restraint.link.body];
      const int b = island[restraint.against->body];
      if (a != b) std::ranges::replace(island, int{std::max(a, b)}, int{std::min(a, b)});
    }
    return island;
  }

  /// A column for each restraint. `first` says where each body's speeds begin.
  [[nodiscard]] Eigen::MatrixXd jacobians(std::span<const RestraintId> ids,
                                          std::span<const int> first, int size) const {
    Eigen::MatrixXd columns = Eigen::MatrixXd::Zero(size, std::ssize(ids));
    for (int i = 0; i < std::ssize(ids); ++i) {
      const Restraint& restraint = restraints[ids[i]];
      const auto add = [&](const std::optional<Link>& link, const Vec3& direction) {
        if (!moves(link)) return;
        const Multibody& body = bodies[link->body];
        body.add_jacobian(link->index, restraint.point_m, direction,
                          columns.col(i).segment(first[link->body], body.freedoms()));
      };
      add(restraint.link, restraint.direction);
      add(restraint.against, -restraint.direction);
      if (restraint.belt && moves(restraint.link)) {
        columns(first[restraint.link.body] + Multibody::base_freedoms + restraint.belt->hinge, i) +=
            restraint.belt->travel_m_per_rad;
      }
    }
    return columns;
  }

  /// Each restraint's speed is given as it was, and as it would become without any of them.
  [[nodiscard]] ImpulseProblem pose_problem(std::span<const RestraintId> ids,
                                            Eigen::MatrixXd directions,
                                            const Eigen::VectorXd& last_m_s,
                                            const Eigen::VectorXd& free_m_s) const {
    const Eigen::ArrayXd blank(ids.size());
    ImpulseProblem problem{std::move(directions), blank, blank, blank, blank, blank};
    for (int i = 0; i < std::ssize(ids); ++i) {
      const Restraint& restraint = restraints[ids[i]];
      const double mobility =
          std::max(problem.directions.col(i).squaredNorm(), least_mobility_per_kg);
      const double give = restraint.give_m_s_per_n / step_s;
      const double added = std::max(0.0, rigid_softness * mobility - give);
      const double guess = restraint.guess_n * step_s;
      problem.shortfall[i] = restraint.speed_m_s - free_m_s[i] + added * guess;
      problem.softness[i] = give + added;
      problem.lower[i] = restraint.min_n * step_s;
      problem.upper[i] = restraint.max_n * step_s;
      problem.guess[i] =
          guess + (restraint.speed_m_s - last_m_s[i] - give * guess) / (mobility + give);
    }
    return problem;
  }

  void step_island(std::span<const int> members, std::span<const RestraintId> ids) {
    std::vector<int> first(bodies.size());
    int size = 0;
    for (const int member : members) {
      first[member] = size;
      size += bodies[member].freedoms();
    }
    Eigen::VectorXd last_speeds(size);
    Eigen::VectorXd free_speeds(size);
    Eigen::MatrixXd inverse_mass = Eigen::MatrixXd::Zero(size, size);
    for (const int member : members) {
      Multibody& body = bodies[member];
      const int at = first[member];
      last_speeds.segment(at, body.freedoms()) = body.speeds();
      body.accelerate(gravity_m_s2);
      free_speeds.segment(at, body.freedoms()) = body.speeds();
      body.inverse_mass(inverse_mass.block(at, at, body.freedoms(), body.freedoms()));
    }

    const Eigen::MatrixXd scale = inverse_mass.llt().matrixL();
    const Eigen::MatrixXd columns = jacobians(ids, first, size);
    // Lazily, since Eigen cuts up the sums of a large product by the size of the processor's cache.
    const ImpulseSolution solution = solve_impulses(
        pose_problem(ids, scale.transpose().lazyProduct(columns), columns.transpose() * last_speeds,
                     columns.transpose() * free_speeds));

    const Eigen::VectorXd changes = scale * solution.speed_changes;
    for (const int member : members) bodies[member].move(&changes[first[member]]);
    for (int i = 0; i < std::ssize(ids); ++i) forces_n[ids[i]] = solution.impulses[i] / step_s;
  }
};

Bodies::Bodies(double gravity_m_s2) : system_(std::make_unique<System>()) {
  system_->gravity_m_s2 = gravity_m_s2;
}

Bodies::~Bodies() = default;

Link Bodies::add(const Inertia& inertia, const Pose& pose, std::span<const Hinge> hinges) {
  system_->bodies.emplace_back(inertia, pose, hinges);
  return {.body = static_cast<int>(system_->bodies.size()) - 1};
}

void Bodies::hold(int body, bool held) { system_->bodies[body].hold(held); }

Motion Bodies::motion(Link link) const { return system_->bodies[link.body].motion(link.index); }

double Bodies::angle_rad(Link link) const {
  return system_->bodies[link.body].angle_rad(link.index);
}

double Bodies::rate_rad_s(Link link) const {
  return system_->bodies[link.body].speeds()[Multibody::base_freedoms + link.index];
}

void Bodies::push(Link link, const Vec3& force_n, const Vec3& point_m, const Vec3& torque_n_m) {
  system_->bodies[link.body].push(link.index, force_n, point_m, torque_n_m);
}

RestraintId Bodies::restrain(const Restraint& restraint) {
  system_->restraints.push_back(restraint);
  return system_->restraints.size() - 1;
}

RestraintId Bodies::restrain_hinge(const HingeRestraint& restraint) {
  return restrain({.link = restraint.link,
                   .direction = Vec3::Zero(),
                   .speed_m_s = restraint.speed_m_s,
                   .min_n = restraint.min_n,
                   .max_n = restraint.max_n,
                   .give_m_s_per_n = restraint.give_m_s_per_n,
                   .guess_n = restraint.guess_n,
                   .belt = Belt{restraint.link.index, restraint.lever_m}});
}

void Bodies::carry(Link link, double mass_kg, const Vec3& point_m) {
  if (mass_kg <= 0) return;
  const Multibody& body = system_->bodies[link.body];
  const Vec3 falling_m_s2 =
      Vec3(0, 0, -system_->gravity_m_s2) - body.centripetal_m_s2(link.index, point_m);
  const Vec3 free_m_s = body.motion(link.index).velocity_at(point_m) + falling_m_s2 * step_s;
  for (int axis = 0; axis < 3; ++axis) {
    restrain({.link = link,
              .point_m = point_m,
              .direction = Vec3::Unit(axis),
              .speed_m_s = free_m_s[axis],
              .min_n = -std::numeric_limits<double>::infinity(),
              .give_m_s_per_n = step_s / mass_kg});
  }
}

void Bodies::step() {
  System& system = *system_;
  const std::vector<int> island = system.islands();
  std::vector<std::vector<int>> members(island.size());
  std::vector<std::vector<RestraintId>> ids(island.size());
  for (int body = 0; body < std::ssize(island); ++body) {
    if (!system.bodies[body].held()) members[island[body]].push_back(body);
  }
  for (RestraintId id = 0; const Restraint& restraint : system.restraints) {
    const std::optional<Link> moving =
        system.moves(restraint.link) ? restraint.link : restraint.against;
    if (system.moves(moving)) ids[island[moving->body]].push_back(id);
    ++id;
  }
  system.forces_n.assign(system.restraints.size(), 0);
  for (std::size_t i = 0; i < island.size(); ++i) {
    if (!members[i].empty()) system.step_island(members[i], ids[i]);
  }
  system.restraints.clear();
}

double Bodies::force_n(RestraintId restraint) const { return system_->forces_n.at(restraint); }

double Bodies::energy_j() const {
  double total_j = 0;
  for (const Multibody& body : system_->bodies) total_j += body.energy_j(system_->gravity_m_s2);
  return total_j;
}

std::vector<double> Bodies::state() const {
  std::vector<double> values;
  for (const Multibody& body : system_->bodies) body.save(values);
  return values;
}

void Bodies::restore(const std::vector<double>& state) {
  std::span<const double> rest = state;
  for (Multibody& body : system_->bodies) rest = body.restore(rest);
}

}  // namespace berm
