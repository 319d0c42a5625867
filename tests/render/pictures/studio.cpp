#include "tests/render/pictures/studio.h"

#include <algorithm>

#include "io/folders.h"
#include "render/gl/device.h"
#include "sim/core/random.h"
#include "tests/support/scratch_folder.h"
#include "training/runs/open.h"

namespace berm {

Vec3 Shot::ray(int column, int row) const {
  const Size size = picture.size;
  const Vec2 offset = Vec2(size.width / 2.0 - column - 0.5, size.height / 2.0 - row - 0.5) /
                      camera.focal_px(size.height);
  return camera.pose.linear() * Vec3(1, offset.x(), offset.y());
}

Vec3 Shot::soil_point_m(int column, int row) const {
  return camera.pose.translation() + soil_depth_m.at(column, row) * ray(column, row);
}

std::optional<Eigen::Vector2i> Shot::pixel_of(const Vec3& point_m) const {
  const Size size = picture.size;
  const Vec3 seen_m = camera.pose.inverse() * point_m;
  const Vec2 at = Vec2(size.width, size.height) / 2 -
                  seen_m.tail<2>() / seen_m.x() * camera.focal_px(size.height);
  if (seen_m.x() <= 0 || at.minCoeff() < 0 || at.x() >= size.width || at.y() >= size.height)
    return {};
  return at.cast<int>();
}

const Rgb& Shot::colour_at(const Vec3& point_m) const {
  const Eigen::Vector2i pixel = pixel_of(point_m).value();
  return picture.at(pixel.x(), pixel.y());
}

void Shot::for_soil_pixels(const std::function<void(int, int)>& visit) const {
  for (int row = 0; row < soil_depth_m.size.height; ++row) {
    for (int column = 0; column < soil_depth_m.size.width; ++column) {
      if (soil_depth_m.at(column, row) > 0) visit(column, row);
    }
  }
}

int Shot::soil_pixels() const {
  int count = 0;
  for_soil_pixels([&](int, int) { ++count; });
  return count;
}

Studio::Studio(const Scene& scene, Quality quality, Size largest)
    : context_(largest), renderer_(scene, data_folder() / "shaders", quality) {}

Shot Studio::shoot(const Frame& frame, const Camera& camera, View view, Size size,
                   const Aids& aids) {
  renderer_.draw(frame, camera, size, view, aids);
  return {camera, read_picture(size), renderer_.soil_depth_m()};
}

std::unique_ptr<Simulation> simulation_of(const std::string& text) {
  ScratchFolder folder;
  return std::make_unique<Simulation>(load_scenario(folder.write("scene.toml", text)));
}

bool run_until(Simulation& simulation, const std::function<bool()>& holds) {
  while (!holds()) {
    const std::optional<Commands> commands = simulation.scripted();
    if (!commands) return false;
    simulation.step(*commands);
  }
  return true;
}

Scene plain_scene() {
  std::string text;
  for (const std::string soil : {"loam", "sand", "clay", "gravel"}) {
    text +=
        "[[site.layer]]\nsoil = '" + soil + "'\n" + (soil == "gravel" ? "" : "thickness_m = 0.6\n");
  }
  Scene scene = simulation_of("format = 1\n[site]\nsize_m = [40, 40]\n" + text)->scene();
  scene.sky = {};
  scene.site.scenery = Scenery::desert;
  return scene;
}

SoilId soil_named(const Scene& scene, const std::string& name) {
  return static_cast<SoilId>(std::ranges::find(scene.site.soils, name, &Soil::name) -
                             scene.site.soils.begin());
}

double TestHeap::height_at(const Vec2& point_m) const {
  return (radius_m - point_m.norm()) * std::tan(radians(34));
}

Frame TestHeap::as_grains() const {
  Frame frame;
  frame.grains =
      packed_grains({Vec3(-radius_m, -radius_m, 0.035), Vec3::Constant(radius_m)}, soil,
                    [&](const Vec3& at_m) { return at_m.z() < height_at(at_m.head<2>()); });
  return frame;
}

Frame TestHeap::as_ground(const Grid& grid) const {
  std::map<int, std::shared_ptr<SurfaceTile>> tiles;
  for (int y = 0; y < grid.rows; ++y) {
    for (int x = 0; x < grid.columns; ++x) {
      const auto z_m = static_cast<float>(height_at(grid.centre_m({x, y})));
      if (z_m <= 0) continue;
      auto& tile = tiles[grid.tile_of({x, y})];
      if (!tile) tile = std::make_shared<SurfaceTile>();
      const int index = Grid::index_in_tile({x, y});
      tile->z_m[index] = tile->loose_m[index] = z_m;
      tile->finish[index] = {.soil = soil, .mark = Mark::spoil};
    }
  }
  Frame frame;
  frame.ground.insert(tiles.begin(), tiles.end());
  return frame;
}

std::vector<Grain> packed_grains(const Box& box_m, SoilId soil,
                                 const std::function<bool(const Vec3&)>& inside) {
  // A jostled face-centred lattice that fills 0.6 of the space.
  constexpr double pitch_m = 0.0531;
  const Eigen::Vector3i counts = (box_m.sizes() / pitch_m).cast<int>().array() + 1;
  std::vector<Grain> grains;
  for (int node = 0; node < counts.prod(); ++node) {
    const Eigen::Vector3i index(node % counts.x(), node / counts.x() % counts.y(),
                                node / counts.head<2>().prod());
    const Vec3 jostle_m =
        0.012 * Vec3(random_signed(node, 0), random_signed(node, 1), random_signed(node, 2));
    const Vec3 at_m = box_m.min() + pitch_m * index.cast<double>() + jostle_m;
    if (index.sum() % 2 != 0 || !inside(at_m)) continue;
    grains.push_back({.id = static_cast<std::uint32_t>(node),
                      .at_m = at_m.cast<float>(),
                      .radius_m = 0.035F,
                      .mass_g = 480,
                      .soil = soil});
  }
  return grains;
}

Vec3 light_of(const Rgb& colour) {
  return (Vec3(colour[0], colour[1], colour[2]) / 255).unaryExpr([](double value) {
    return value <= 0.04045 ? value / 12.92 : std::pow((value + 0.055) / 1.055, 2.4);
  });
}

double colour_difference(const Vec3& first, const Vec3& second) {
  const auto lab = [](const Vec3& light) {
    Eigen::Matrix3d to_xyz;
    to_xyz << 0.4124, 0.3576, 0.1805, 0.2126, 0.7152, 0.0722, 0.0193, 0.1192, 0.9505;
    const Vec3 f = (to_xyz * light).cwiseQuotient(to_xyz * Vec3::Ones()).unaryExpr([](double t) {
      return t > 0.008856 ? std::cbrt(t) : 7.787 * t + 4.0 / 29;
    });
    return Vec3(116 * f.y() - 16, 500 * (f.x() - f.y()), 200 * (f.y() - f.z()));
  };
  return (lab(first) - lab(second)).norm();
}

double median(std::vector<double> values) {
  const auto middle = values.begin() + std::ssize(values) / 2;
  std::ranges::nth_element(values, middle);
  return values.at(middle - values.begin());
}

}  // namespace berm
