#include "sim/bodies/impulses.h"

#include <Eigen/Cholesky>
#include <algorithm>
#include <cmath>
#include <limits>

namespace berm {
namespace {

using Eigen::ArrayXd;
using Eigen::Index;
using Eigen::VectorXd;

constexpr int most_iterations = 100;
constexpr int most_line_trials = 40;
/// A step is taken once the cost's slope along it has fallen to this share.
constexpr double line_tolerance = 1e-4;
/// Scaled speeds are in root joules, so this is a few nanometres a second for a machine.
constexpr double negligible_change = 1e-7;

/// The speed changes minimise a convex, piecewise quadratic cost. Each piece is a choice of which
/// impulses lie on a bound.
class Newton {
 public:
  explicit Newton(const ImpulseProblem& problem)
      : problem_(problem), stiffness_(problem.softness.inverse()) {}

  ImpulseSolution solve() {
    VectorXd changes = minimum_of_piece(problem_.guess);
    ArrayXd piece = problem_.guess;
    ArrayXd wanted = unbounded_impulses(changes);
    bool at_minimum_of_piece = true;
    for (int iteration = 0; iteration < most_iterations; ++iteration) {
      if (at_minimum_of_piece && same_piece(piece, wanted)) break;
      piece = wanted;
      const VectorXd step = minimum_of_piece(piece) - changes;
      if (step.norm() < negligible_change) break;
      const double length = step_length(changes, step, wanted);
      at_minimum_of_piece = length == 1;
      changes += length * step;
      wanted = unbounded_impulses(changes);
    }
    return {changes, wanted.max(problem_.lower).min(problem_.upper)};
  }

 private:
  [[nodiscard]] bool is_free(Index i, double impulse) const {
    return impulse > problem_.lower[i] && impulse < problem_.upper[i];
  }
  [[nodiscard]] double bounded(Index i, double impulse) const {
    return std::min(std::max(impulse, problem_.lower[i]), problem_.upper[i]);
  }
  [[nodiscard]] ArrayXd unbounded_impulses(const VectorXd& changes) const {
    return (problem_.shortfall - (problem_.directions.transpose() * changes).array()) * stiffness_;
  }

  [[nodiscard]] bool same_piece(const ArrayXd& a, const ArrayXd& b) const {
    for (Index i = 0; i < a.size(); ++i) {
      if (bounded(i, a[i]) != bounded(i, b[i]) && !(is_free(i, a[i]) && is_free(i, b[i]))) {
        return false;
      }
    }
    return true;
  }

  VectorXd minimum_of_piece(const ArrayXd& impulses) {
    const Index size = problem_.directions.rows();
    hessian_.setIdentity(size, size);
    VectorXd load = VectorXd::Zero(size);
    for (Index i = 0; i < impulses.size(); ++i) {
      const auto direction = problem_.directions.col(i);
      if (!is_free(i, impulses[i])) {
        load += bounded(i, impulses[i]) * direction;
        continue;
      }
      load += stiffness_[i] * problem_.shortfall[i] * direction;
      for (Index column = 0; column < size; ++column) {
        const double weight = stiffness_[i] * direction[column];
        if (weight == 0) continue;
        for (Index row = column; row < size; ++row)
          hessian_(row, column) += weight * direction[row];
      }
    }
    return Eigen::LLT<Eigen::Ref<Eigen::MatrixXd>>(hessian_).solve(load);
  }

  /// Where the cost's slope along a step is zero: Newton's method again, kept inside a bracket.
  [[nodiscard]] double step_length(const VectorXd& changes, const VectorXd& step,
                                   const ArrayXd& wanted) const {
    const ArrayXd along = problem_.directions.transpose() * step;
    const double start = changes.dot(step);
    const double mass = step.squaredNorm();
    const auto slope_and_curvature = [&](double length) {
      double slope = start + length * mass;
      double curvature = mass;
      for (Index i = 0; i < along.size(); ++i) {
        const double impulse = wanted[i] - length * along[i] * stiffness_[i];
        slope -= along[i] * bounded(i, impulse);
        if (is_free(i, impulse)) curvature += along[i] * along[i] * stiffness_[i];
      }
      return std::pair{slope, curvature};
    };

    const double flat_enough = line_tolerance * std::abs(slope_and_curvature(0).first);
    double low = 0;
    double high = std::numeric_limits<double>::infinity();
    double length = 1;
    for (int trial = 0; trial < most_line_trials; ++trial) {
      const auto [slope, curvature] = slope_and_curvature(length);
      if (std::abs(slope) <= flat_enough) return length;
      (slope < 0 ? low : high) = length;
      length -= slope / curvature;
      if (length <= low || length >= high) length = std::isinf(high) ? 2 * low : (low + high) / 2;
    }
    return low;
  }

  const ImpulseProblem& problem_;
  ArrayXd stiffness_;
  Eigen::MatrixXd hessian_;
};

}  // namespace

ImpulseSolution solve_impulses(const ImpulseProblem& problem) { return Newton(problem).solve(); }

}  // namespace berm
