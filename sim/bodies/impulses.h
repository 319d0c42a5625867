#pragma once

#include <Eigen/Core>

namespace berm {

/// Bounded impulses on a system whose speeds are scaled so that its mass matrix is the identity.
/// Impulse i changes the speeds by `directions.col(i)` for each unit. Within its bounds it takes
/// the value at which the speed that it still lacks equals `softness[i]` times the impulse.
struct ImpulseProblem {
  Eigen::MatrixXd directions;
  Eigen::ArrayXd shortfall;  ///< Of each speed before any impulse.
  Eigen::ArrayXd softness;   ///< Above 0.
  Eigen::ArrayXd lower;
  Eigen::ArrayXd upper;
  Eigen::ArrayXd guess;  ///< Only says which impulses are likely to end on a bound.
};

struct ImpulseSolution {
  Eigen::VectorXd speed_changes;
  Eigen::ArrayXd impulses;
};

/// Solves it exactly, by Newton's method on the speeds, of which a machine has only a dozen.
/// Gauss-Seidel sweeps over the impulses converge too slowly when a light bucket is caught between
/// a heavy machine and the ground: the arm creeps and chatters.
ImpulseSolution solve_impulses(const ImpulseProblem& problem);

}  // namespace berm
