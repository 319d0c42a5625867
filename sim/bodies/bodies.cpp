#include "sim/bodies/bodies.h"

#include <algorithm>
#include <deque>
#include <numeric>

#include "sim/bodies/impulses.h"
#include "sim/bodies/multibody.h"
#include "sim/core/units.h"

namespace berm {
namespace {

/// A rigid constraint concedes this share of the speed that the change from its guess would give
/// the body alone. That shares a load evenly among constraints that duplicate each other.
constexpr double rigid_softness = 1e-5;
/// For a constraint along which nothing can move.
constexpr double least_mobility_per_kg = 1e-12;

/// The most that a body's mass is moved at once to undo overlaps, and in times the deepest. Faces
/// that meet at a fine angle would otherwise fling out whatever is wedged between them.
constexpr double most_shift_m = 0.1;
constexpr double most_shift_in_depths = 3;

/// Moving bodies that constraints tie together.
struct Island {
  std::vector<int> members;
  std::vector<ConstraintId> ids;
  /// Where each member's speeds begin among the island's, and then how many there are.
  std::vector<int> first{0};
  std::vector<Eigen::MatrixXd> factors;  ///< Of each member's mobility.

  [[nodiscard]] int first_of(int body) const {
    return first[std::ranges::lower_bound(members, body) - members.begin()];
  }
  /// A member's part of something that has a row for each speed.
  template <class Matrix>
  [[nodiscard]] auto rows_of(std::size_t member, Matrix& matrix) const {
    return matrix.middleRows(first[member], first[member + 1] - first[member]);
  }
};

/// Each constraint's speed is given as it was, and as it would become without any of them.
ImpulseProblem pose_problem(const Island& island, std::span<const Constraint> constraints,
                            const Eigen::MatrixXd& jacobians, const Eigen::VectorXd& last_m_s,
                            const Eigen::VectorXd& free_m_s) {
  const Eigen::ArrayXd blank(island.ids.size());
  ImpulseProblem problem{jacobians, blank, blank, blank, blank, blank};
  for (std::size_t member = 0; member < island.members.size(); ++member) {
    // Lazily, since Eigen cuts up the sums of a large product by the size of the processor's cache.
    island.rows_of(member, problem.directions) =
        island.factors[member].transpose().lazyProduct(island.rows_of(member, jacobians));
  }
  for (int i = 0; i < std::ssize(island.ids); ++i) {
    const Constraint& constraint = constraints[island.ids[i]];
    const double mobility =
        std::max(problem.directions.col(i).squaredNorm(), least_mobility_per_kg);
    const double give = constraint.give_m_s_per_n / step_s;
    const double added = std::max(0.0, rigid_softness * mobility - give);
    const double guess = constraint.guess_n * step_s;
    problem.shortfall[i] = constraint.speed_m_s - free_m_s[i] + added * guess;
    problem.softness[i] = give + added;
    problem.lower[i] = constraint.min_n * step_s;
    problem.upper[i] = constraint.max_n * step_s;
    problem.guess[i] =
        guess + (constraint.speed_m_s - last_m_s[i] - give * guess) / (mobility + give);
  }
  return problem;
}

}  // namespace

struct Bodies::System {
  double gravity_m_s2 = earth_gravity_m_s2;
  std::deque<Multibody> bodies;
  std::vector<int> moving;
  /// That of a hinge is a belt with no direction.
  std::vector<Constraint> constraints;
  std::vector<double> forces_n;

  [[nodiscard]] bool moves(const std::optional<Link>& link) const {
    return link && !bodies[link->body].held();
  }

  [[nodiscard]] std::vector<Island> islands(std::span<const Constraint> ties) const {
    // For each moving body, the first of those that it is tied to.
    std::vector<int> leaders(moving.size());
    std::iota(leaders.begin(), leaders.end(), 0);
    const auto leader_of = [&](int body) {
      return leaders[std::ranges::lower_bound(moving, body) - moving.begin()];
    };
    for (const Constraint& tie : ties) {
      if (!moves(tie.link) || !moves(tie.against)) continue;
      const int a = leader_of(tie.link.body);
      const int b = leader_of(tie.against->body);
      if (a != b) std::ranges::replace(leaders, int{std::max(a, b)}, int{std::min(a, b)});
    }

    std::vector<Island> found(moving.size());
    for (const int body : moving) {
      Island& island = found[leader_of(body)];
      island.members.push_back(body);
      island.first.push_back(island.first.back() + bodies[body].freedoms());
    }
    for (ConstraintId id = 0; id < ties.size(); ++id) {
      const std::optional<Link> link = moves(ties[id].link) ? ties[id].link : ties[id].against;
      if (moves(link)) found[leader_of(link->body)].ids.push_back(id);
    }
    std::erase_if(found, [](const Island& island) { return island.members.empty(); });
    return found;
  }

  /// A column for each of an island's constraints.
  [[nodiscard]] Eigen::MatrixXd jacobians(const Island& island,
                                          std::span<const Constraint> ties) const {
    Eigen::MatrixXd columns = Eigen::MatrixXd::Zero(island.first.back(), std::ssize(island.ids));
    for (int i = 0; i < std::ssize(island.ids); ++i) {
      const Constraint& constraint = ties[island.ids[i]];
      const auto add = [&](const std::optional<Link>& link, const Vec3& direction) {
        if (!moves(link)) return;
        const Multibody& body = bodies[link->body];
        body.add_jacobian(link->index, constraint.point_m, direction,
                          columns.col(i).segment(island.first_of(link->body), body.freedoms()));
      };
      add(constraint.link, constraint.direction);
      add(constraint.against, -constraint.direction);
      if (constraint.belt && moves(constraint.link)) {
        const int hinges = island.first_of(constraint.link.body) + Multibody::base_freedoms;
        columns(hinges + constraint.belt->hinge, i) += constraint.belt->travel_m_per_rad;
      }
    }
    return columns;
  }

  void step_island(Island& island) {
    Eigen::VectorXd last_speeds(island.first.back());
    Eigen::VectorXd free_speeds(island.first.back());
    for (std::size_t member = 0; member < island.members.size(); ++member) {
      Multibody& body = bodies[island.members[member]];
      island.rows_of(member, last_speeds) = body.speeds();
      body.accelerate(gravity_m_s2);
      island.rows_of(member, free_speeds) = body.speeds();
      island.factors.push_back(body.mobility_factor());
    }

    const Eigen::MatrixXd columns = jacobians(island, constraints);
    const ImpulseSolution solution =
        solve_impulses(pose_problem(island, constraints, columns, columns.transpose() * last_speeds,
                                    columns.transpose() * free_speeds));

    for (std::size_t member = 0; member < island.members.size(); ++member) {
      bodies[island.members[member]].move(island.factors[member] *
                                          island.rows_of(member, solution.speed_changes));
    }
    for (int i = 0; i < std::ssize(island.ids); ++i) {
      forces_n[island.ids[i]] = solution.impulses[i] / step_s;
    }
  }

  /// Moves the members as if they had stood still, and then met the constraints for a step.
  void shift_island(Island& island, std::span<const Constraint> ties) {
    double deepest_m = 0;
    for (const ConstraintId id : island.ids) {
      deepest_m = std::max(deepest_m, ties[id].speed_m_s * step_s);
    }
    if (deepest_m <= 0) return;
    for (const int body : island.members) island.factors.push_back(bodies[body].mobility_factor());
    const Eigen::VectorXd still = Eigen::VectorXd::Zero(std::ssize(island.ids));
    const ImpulseSolution solution =
        solve_impulses(pose_problem(island, ties, jacobians(island, ties), still, still));

    const double most_m = std::min(most_shift_m, most_shift_in_depths * deepest_m);
    for (std::size_t member = 0; member < island.members.size(); ++member) {
      Multibody& body = bodies[island.members[member]];
      const Eigen::VectorXd scaled = island.rows_of(member, solution.speed_changes);
      const double shift_m = scaled.norm() * step_s / std::sqrt(body.mass_kg());
      body.shift(island.factors[member] * scaled * (most_m / std::max(shift_m, most_m)));
    }
  }
};

Bodies::Bodies(double gravity_m_s2) : system_(std::make_unique<System>()) {
  system_->gravity_m_s2 = gravity_m_s2;
}

Bodies::~Bodies() = default;

Link Bodies::add(const Inertia& inertia, const Pose& pose, std::span<const Hinge> hinges) {
  system_->bodies.emplace_back(inertia, pose, hinges);
  system_->moving.push_back(static_cast<int>(system_->bodies.size()) - 1);
  return {.body = system_->moving.back()};
}

void Bodies::hold(int body, bool held) {
  if (held == is_held(body)) return;
  system_->bodies[body].hold(held);
  std::vector<int>& moving = system_->moving;
  const auto place = std::ranges::lower_bound(moving, body);
  held ? moving.erase(place) : moving.insert(place, body);
}

bool Bodies::is_held(int body) const { return system_->bodies[body].held(); }

const std::vector<int>& Bodies::moving() const { return system_->moving; }

void Bodies::place(int body, const Pose& pose) {
  hold(body, true);
  system_->bodies[body].place(pose);
}

bool Bodies::are_joined(Link first, Link second) const {
  if (first.body != second.body) return false;
  const auto [inner, outer] = std::minmax(first.index, second.index);
  return inner == outer || system_->bodies[first.body].parent(outer) == inner;
}

const Motion& Bodies::motion(Link link) const {
  return system_->bodies[link.body].motion(link.index);
}

double Bodies::angle_rad(Link link) const {
  return system_->bodies[link.body].angle_rad(link.index);
}

double Bodies::rate_rad_s(Link link) const {
  return system_->bodies[link.body].speeds()[Multibody::base_freedoms + link.index];
}

void Bodies::push(Link link, const Vec3& force_n, const Vec3& point_m, const Vec3& torque_n_m) {
  system_->bodies[link.body].push(link.index, force_n, point_m, torque_n_m);
}

ConstraintId Bodies::constrain(const Constraint& constraint) {
  system_->constraints.push_back(constraint);
  return system_->constraints.size() - 1;
}

ConstraintId Bodies::constrain_hinge(const HingeConstraint& constraint) {
  return constrain({.link = constraint.link,
                    .direction = Vec3::Zero(),
                    .speed_m_s = constraint.speed_m_s,
                    .min_n = constraint.min_n,
                    .max_n = constraint.max_n,
                    .give_m_s_per_n = constraint.give_m_s_per_n,
                    .guess_n = constraint.guess_n,
                    .belt = Belt{constraint.link.index, constraint.lever_m}});
}

void Bodies::carry(Link link, double mass_kg, const Vec3& point_m) {
  if (mass_kg <= 0) return;
  const Multibody& body = system_->bodies[link.body];
  const Vec3 falling_m_s2 =
      Vec3(0, 0, -system_->gravity_m_s2) - body.centripetal_m_s2(link.index, point_m);
  const Vec3 free_m_s = body.motion(link.index).velocity_at(point_m) + falling_m_s2 * step_s;
  for (int axis = 0; axis < 3; ++axis) {
    constrain({.link = link,
               .point_m = point_m,
               .direction = Vec3::Unit(axis),
               .speed_m_s = free_m_s[axis],
               .min_n = -std::numeric_limits<double>::infinity(),
               .give_m_s_per_n = step_s / mass_kg});
  }
}

void Bodies::step() {
  System& system = *system_;
  system.forces_n.assign(system.constraints.size(), 0);
  for (Island& island : system.islands(system.constraints)) system.step_island(island);
  system.constraints.clear();
}

void Bodies::separate(std::span<const Overlap> overlaps) {
  std::vector<Constraint> ties;
  ties.reserve(overlaps.size());
  for (const Overlap& overlap : overlaps) {
    ties.push_back(
        {overlap.link, overlap.against, overlap.point_m, overlap.normal, overlap.depth_m / step_s});
  }
  for (Island& island : system_->islands(ties)) system_->shift_island(island, ties);
}

double Bodies::force_n(ConstraintId constraint) const { return system_->forces_n.at(constraint); }

double Bodies::energy_j() const {
  double total_j = 0;
  for (const Multibody& body : system_->bodies) total_j += body.energy_j(system_->gravity_m_s2);
  return total_j;
}

double Bodies::energy_j(int body) const {
  return system_->bodies[body].energy_j(system_->gravity_m_s2);
}

double Bodies::mass_kg(int body) const { return system_->bodies[body].mass_kg(); }

std::vector<double> Bodies::state() const {
  std::vector<double> values;
  for (const Multibody& body : system_->bodies) body.save(values);
  return values;
}

void Bodies::restore(const std::vector<double>& state) {
  std::span<const double> rest = state;
  system_->moving.clear();
  for (int body = 0; body < std::ssize(system_->bodies); ++body) {
    rest = system_->bodies[body].restore(rest);
    if (!is_held(body)) system_->moving.push_back(body);
  }
}

}  // namespace berm
