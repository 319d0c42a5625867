#include "vehicles/kinds/excavator/looks/undercarriage.h"

#include <algorithm>

#include "sim/core/units.h"

namespace berm {
namespace {

const Paint frame_paint = paints::charcoal.with_dirt(0.45F);
const Paint shoe_paint{{0.33F, 0.29F, 0.26F}, 0.4F, 0.3F, 0.62F};

/// From the axle of an idler or a sprocket to the tips of the shoes round it.
double end_radius_m(const UndercarriageShape& shape) {
  return std::clamp((shape.length_m - shape.roller_base_m) / 2, 0.3 * shape.track_height_m,
                    shape.track_height_m / 2);
}

// In end radii.
constexpr double grouser = 0.07;
constexpr double chain = 0.3;  ///< From a grouser's tip to the face that the rollers run on.

void add_track_frame(Model& model, const UndercarriageShape& shape) {
  const double radius_m = end_radius_m(shape);
  const double end_m = shape.roller_base_m / 2;
  const double half_m = 0.45 * radius_m;
  const auto section = [&](double x_m) {
    return Ring{{x_m, -half_m, 0.58 * radius_m},
                {x_m, half_m, 0.58 * radius_m},
                {x_m, half_m, 1.2 * radius_m},
                {x_m, 0, 1.45 * radius_m},
                {x_m, -half_m, 1.2 * radius_m}};
  };
  model.in(frame_paint).loft({section(0.75 * radius_m - end_m), section(end_m - 0.75 * radius_m)});
  model.box({end_m - radius_m, -0.85 * half_m, 0.8 * radius_m},
            {end_m + 0.2 * radius_m, 0.85 * half_m, 1.2 * radius_m}, 0.015);
  model.box({-end_m, -0.9 * half_m, 0.6 * radius_m},
            {radius_m - end_m, -0.4 * half_m, 1.4 * radius_m});
  model.in(paints::worn_steel)
      .pin({end_m, radius_m}, -0.45 * half_m, 0.45 * half_m, (1.04 - chain) * radius_m);

  const double roller_m = 0.22 * radius_m;
  const int rollers = std::max(3, static_cast<int>(shape.roller_base_m / (1.15 * radius_m)));
  for (int roller = 0; roller < rollers; ++roller) {
    const double x_m = (end_m - 1.15 * radius_m) * (2.0 * roller / (rollers - 1) - 1);
    const Vec2 axle_m(x_m, chain * radius_m + roller_m);
    model.in(paints::worn_steel).pin(axle_m, -0.92 * half_m, 0.92 * half_m, 1.15 * roller_m);
    if (model.detailed())
      model.in(frame_paint).pin(axle_m, -1.08 * half_m, 1.08 * half_m, 0.55 * roller_m);
  }
  for (const double x_m : {-0.36 * end_m, 0.36 * end_m}) {
    const Vec2 axle_m(x_m, shape.track_height_m - chain * radius_m - 0.8 * roller_m);
    model.in(paints::worn_steel).pin(axle_m, -0.7 * half_m, 0.7 * half_m, 0.85 * roller_m);
    if (!model.detailed()) continue;
    model.in(frame_paint)
        .box({x_m - roller_m, -half_m, radius_m}, {x_m + roller_m, -0.7 * half_m, axle_m.y()});
    // A step.
    model.box({1.5 * x_m - 0.4 * radius_m, half_m, radius_m},
              {1.5 * x_m + 0.4 * radius_m, shape.shoe_m / 2, 1.07 * radius_m});
  }
}

void add_shoe(Model& model, const UndercarriageShape& shape, double pitch_m) {
  const double radius_m = end_radius_m(shape);
  const double tall_m = grouser * radius_m;
  const double half_m = 0.48 * pitch_m;
  Outline side{{half_m, -1.5 * tall_m}, {-half_m, -1.5 * tall_m}};
  if (model.detailed()) {
    for (const double bar : {-0.8, 0.0, 0.8}) {
      for (const Vec2& at : {Vec2(-0.2, -1), Vec2(-0.1, 0), Vec2(0.1, 0), Vec2(0.2, -1)}) {
        side.emplace_back((bar + at.x()) * half_m, at.y() * tall_m);
      }
    }
  } else {
    side.emplace_back(-0.5 * half_m, 0);
  }
  model.in(shoe_paint).prism(side, -shape.shoe_m / 2, shape.shoe_m / 2);
  if (!model.detailed()) return;
  model.in(paints::worn_steel)
      .box({-half_m, -0.24 * radius_m, -chain * radius_m}, {half_m, 0.24 * radius_m, -tall_m});
  model.in(paints::steel)
      .pin({half_m, -0.7 * chain * radius_m}, -0.28 * radius_m, 0.28 * radius_m, 0.06 * radius_m);
}

void add_sprocket(Model& model, double radius_m) {
  const int teeth = model.detailed() ? 21 : 7;
  Outline rim;
  for (int i = 0; i < 2 * teeth; ++i) {
    rim.emplace_back(radius_m * (i % 2 == 0 ? 0.86 : 0.72) * heading_vector(pi * i / teeth));
  }
  model.in(paints::worn_steel).prism(rim, -0.08 * radius_m, 0.08 * radius_m);
  model.in(frame_paint).pin(Vec2::Zero(), -0.55 * radius_m, 0.55 * radius_m, 0.48 * radius_m);
  if (!model.detailed()) return;
  constexpr int bolts = 10;
  for (int bolt = 0; bolt < bolts; ++bolt) {
    model.in(paints::steel)
        .pin(0.38 * radius_m * heading_vector(2 * pi * bolt / bolts), -0.59 * radius_m,
             0.59 * radius_m, 0.035 * radius_m);
  }
}

/// Adds a copy whose x axis is turned to a direction in the side view.
void append_turned(SolidMesh& whole, const SolidMesh& piece, const Vec2& at_m,
                   const Vec2& direction) {
  const Eigen::Matrix3f turn =
      rotation_3d(-bearing_rad(direction), Vec3::UnitY()).matrix().cast<float>();
  const Vec3f offset_m = across(at_m, 0).cast<float>();
  const auto first = static_cast<SolidMesh::Index>(whole.vertices.size());
  for (SolidVertex vertex : piece.vertices) {
    vertex.at_m = turn * vertex.at_m + offset_m;
    vertex.normal = turn * vertex.normal;
    whole.add(vertex);
  }
  for (const SolidMesh::Index corner : piece.corners) whole.corners.push_back(first + corner);
}

}  // namespace

void add_undercarriage(Model& model, const UndercarriageShape& shape) {
  const double side_m = shape.gauge_m / 2;
  model.mirrored(
      [&] { model.placed(moved({0, side_m, 0}), [&] { add_track_frame(model, shape); }); });

  // The car body is an X whose legs slope down to the track frames.
  const double ring_m = 0.56 * side_m;
  const double deck_z_m = std::lerp(shape.clearance_m, shape.top_z_m, 0.72);
  const double radius_m = end_radius_m(shape);
  model.in(frame_paint)
      .box({-1.1 * ring_m, -ring_m, shape.clearance_m}, {1.1 * ring_m, ring_m, deck_z_m}, 0.05);
  const auto leg_section = [&](double x_m, double y_m, double low_m, double high_m) {
    const double half_m = 0.42 * ring_m;
    return Ring{{x_m - half_m, y_m, low_m},
                {x_m + half_m, y_m, low_m},
                {x_m + half_m, y_m, high_m},
                {x_m - half_m, y_m, high_m}};
  };
  model.mirrored([&] {
    for (const double way : {-1.0, 1.0}) {
      model.loft({leg_section(way * 0.6 * ring_m, 0.7 * ring_m, shape.clearance_m, deck_z_m - 0.01),
                  leg_section(way * 1.25 * ring_m, side_m, 0.75 * radius_m, 1.25 * radius_m)});
    }
  });
  model.in(paints::black).rod({0, 0, deck_z_m}, {0, 0, shape.top_z_m + 0.05}, ring_m);
  model.splash(shape.track_height_m, 0, 0.2F);
}

TrackChain::TrackChain(const UndercarriageShape& shape, const Model& blank) {
  const double radius_m = end_radius_m(shape);
  const double end_m = shape.roller_base_m / 2;
  sprocket_m_ = {{-end_m, radius_m}, radius_m};
  const double top_m = shape.track_height_m - radius_m;
  constexpr int loop_sides = 48;
  loop_m_ = belt({sprocket_m_,
                  {{end_m, radius_m}, radius_m},
                  {{-0.36 * end_m, top_m}, radius_m},
                  {{0.36 * end_m, top_m}, radius_m}},
                 loop_sides);
  std::ranges::reverse(loop_m_);
  distances_m_.push_back(0);
  for (std::size_t i = 0; i < loop_m_.size(); ++i) {
    distances_m_.push_back(distances_m_.back() +
                           (loop_m_[(i + 1) % loop_m_.size()] - loop_m_[i]).norm());
  }
  shoes_ = static_cast<int>(distances_m_.back() / (0.48 * radius_m));

  Model shoe = blank;
  add_shoe(shoe, shape, distances_m_.back() / shoes_);
  shoe_ = shoe.mesh();
  Model sprocket = blank;
  add_sprocket(sprocket, radius_m);
  sprocket_ = sprocket.mesh();
}

Vec2 TrackChain::along_loop(double distance_m) const {
  const double round_m =
      distance_m - distances_m_.back() * std::floor(distance_m / distances_m_.back());
  const auto next = std::upper_bound(distances_m_.begin() + 1, distances_m_.end() - 1, round_m);
  const auto index = static_cast<std::size_t>(next - distances_m_.begin());
  const double share = (round_m - *(next - 1)) / (*next - *(next - 1));
  return loop_m_[index - 1] + share * (loop_m_[index % loop_m_.size()] - loop_m_[index - 1]);
}

SolidMesh TrackChain::mesh(double run_m) const {
  const double pitch_m = distances_m_.back() / shoes_;
  SolidMesh whole;
  for (int shoe = 0; shoe < shoes_; ++shoe) {
    const Vec2 rear_m = along_loop(run_m + shoe * pitch_m);
    const Vec2 front_m = along_loop(run_m + (shoe + 1) * pitch_m);
    append_turned(whole, shoe_, (rear_m + front_m) / 2, front_m - rear_m);
  }
  append_turned(whole, sprocket_, sprocket_m_.centre, heading_vector(-run_m / sprocket_m_.radius));
  return whole;
}

}  // namespace berm
