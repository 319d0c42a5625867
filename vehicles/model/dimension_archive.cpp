#include "vehicles/model/dimension_archive.h"

#include <cmath>

#include <algorithm>

#include "sim/core/input_error.h"

namespace berm {

namespace {

constexpr double least_size_m = 0.001;
constexpr double greatest_size_m = 100;

[[noreturn]] void refuse_dimension(const std::string& name) {
  throw InputError("a machine has an impossible " + name);
}

}  // namespace

void DimensionArchive::numbers(const std::string& name, std::span<double> values, double least,
                               double most) {
  if (to_ != nullptr) return (*to_)[name].assign(values.begin(), values.end());
  if (const auto found = from_.find(name); found != from_.end()) {
    if (found->second.size() != values.size()) refuse_dimension(name);
    std::ranges::copy(found->second, values.begin());
  }
  for (const double value : values) {
    if (std::isnan(value) || value < least || value > most) refuse_dimension(name);
  }
}

void DimensionArchive::size(const std::string& name, double& length_m) {
  numbers(name, {&length_m, 1}, least_size_m, greatest_size_m);
}

void DimensionArchive::offset(const std::string& name, double& length_m) {
  numbers(name, {&length_m, 1}, -greatest_size_m, greatest_size_m);
}

void DimensionArchive::count(const std::string& name, int& value, int most) {
  double number = value;
  numbers(name, {&number, 1}, 0, most);
  value = static_cast<int>(number);
}

void DimensionArchive::operator()(const std::string& name, Vec2& point_m) {
  numbers(name, {point_m.data(), 2}, -greatest_size_m, greatest_size_m);
}

void DimensionArchive::operator()(const std::string& name, Vec3& point_m) {
  numbers(name, {point_m.data(), 3}, -greatest_size_m, greatest_size_m);
}

void DimensionArchive::operator()(const std::string& name, Vec3f& colour) {
  Vec3 shares = colour.cast<double>();
  numbers(name, {shares.data(), 3}, 0, 1);
  colour = shares.cast<float>();
}

void DimensionArchive::operator()(const std::string& name, Box& box_m) {
  Eigen::Matrix<double, 6, 1> corners_m;
  corners_m << box_m.min(), box_m.max();
  numbers(name, {corners_m.data(), 6}, -greatest_size_m, greatest_size_m);
  box_m = Box(corners_m.head<3>(), corners_m.tail<3>());
  if (box_m.isEmpty()) refuse_dimension(name);
}

void DimensionArchive::operator()(const std::string& name, Grid& grid) {
  constexpr int most_cells = 10'000;
  count(name + ".columns", grid.columns, most_cells);
  count(name + ".rows", grid.rows, most_cells);
  size(name + ".cell_m", grid.cell_m);
}

void DimensionArchive::profile(const std::string& name, std::vector<Vec2>& points_m) {
  constexpr std::size_t most_points = 100;
  const auto found = from_.find(name);
  if (to_ == nullptr && found != from_.end())
    points_m.assign(found->second.size() / 2, Vec2::Zero());
  if (points_m.size() < 2 || points_m.size() > most_points) refuse_dimension(name);

  std::vector<double> flat_m;
  for (const Vec2& point_m : points_m) flat_m.insert(flat_m.end(), {point_m.x(), point_m.y()});
  numbers(name, flat_m, -greatest_size_m, greatest_size_m);
  for (std::size_t i = 0; i < points_m.size(); ++i)
    points_m[i] = {flat_m[2 * i], flat_m[2 * i + 1]};
}

void DimensionArchive::operator()(const std::string& name, ShellShape& shell) {
  profile(name + ".profile_m", shell.profile_m);
  size(name + ".width_m", shell.width_m);
  size(name + ".plate_m", shell.plate_m);
  int side_plates = shell.side_plates ? 1 : 0;
  count(name + ".side_plates", side_plates, 1);
  shell.side_plates = side_plates == 1;
}

void DimensionArchive::operator()(const std::string& name, ToolShape& tool) {
  constexpr int most_teeth = 100;
  constexpr double greatest_m3 = 1e5;
  (*this)(name + ".shell", tool.shell);
  count(name + ".teeth", tool.teeth, most_teeth);
  offset(name + ".tooth_length_m", tool.tooth_length_m);
  offset(name + ".tooth_width_m", tool.tooth_width_m);
  offset(name + ".tip_thickness_m", tool.tip_thickness_m);
  numbers(name + ".heaped_m3", {&tool.heaped_m3, 1}, -greatest_m3, greatest_m3);
}

}  // namespace berm
