#pragma once

#include <span>
#include <string>

#include "sim/frame/machines.h"

namespace berm {

/// Copies a kind's measurements to or from Dimensions, so that the kind lists them only once.
/// Reading leaves alone a field that is not there, and throws InputError for one that is unusable.
class DimensionArchive {
 public:
  static DimensionArchive writing(Dimensions& to) { return {to, &to}; }
  static DimensionArchive reading(const Dimensions& from) { return {from, nullptr}; }

  /// A length that cannot be nothing.
  void size(const std::string& name, double& length_m);
  /// One that can.
  void offset(const std::string& name, double& length_m);
  void count(const std::string& name, int& value, int most);

  void operator()(const std::string& name, Vec2& point_m);
  void operator()(const std::string& name, Vec3& point_m);
  void operator()(const std::string& name, Vec3f& colour);
  void operator()(const std::string& name, Box& box_m);
  void operator()(const std::string& name, Grid& grid);
  void operator()(const std::string& name, ShellShape& shell);
  void operator()(const std::string& name, ToolShape& tool);

 private:
  DimensionArchive(const Dimensions& from, Dimensions* to) : from_(from), to_(to) {}

  void numbers(const std::string& name, std::span<double> values, double least, double most);
  void profile(const std::string& name, std::vector<Vec2>& points_m);

  const Dimensions& from_;
  Dimensions* to_;
};

}  // namespace berm
