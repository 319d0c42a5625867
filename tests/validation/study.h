#pragma once

#include <limits>
#include <string>
#include <vector>

namespace berm {

/// One measured quantity over a range of cases, with the bounds that it must keep.
class Study {
 public:
  struct Band {
    double min;
    double max;
  };
  /// For a quantity that is reported and not judged. It has no plot.
  static constexpr Band unbounded{-std::numeric_limits<double>::infinity(),
                                  std::numeric_limits<double>::infinity()};

  Study(std::string name, std::string x_label, std::string y_label, Band band)
      : name_(std::move(name)),
        x_label_(std::move(x_label)),
        y_label_(std::move(y_label)),
        band_(band) {}

  /// Prints the case, marked if it is out of bounds.
  void add(const std::string& series, double x, double y, const std::string& about = "");

  [[nodiscard]] const std::string& name() const { return name_; }
  [[nodiscard]] bool passed() const;
  /// Of a Markdown table: quantity, cases, range, bounds and verdict.
  [[nodiscard]] std::string row() const;
  [[nodiscard]] std::string svg() const;

 private:
  struct Point {
    std::string series;
    double x;
    double y;
  };

  [[nodiscard]] bool holds(double y) const { return y >= band_.min && y <= band_.max; }

  std::string name_;
  std::string x_label_;
  std::string y_label_;
  Band band_;
  std::vector<Point> points_;
};

}  // namespace berm
