#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "sim/frame/coats.h"
#include "sim/frame/grid.h"
#include "sim/frame/seat.h"
#include "sim/frame/shapes.h"
#include "sim/frame/surface.h"

namespace berm {

class MachineLooks;
enum class Quality : std::uint8_t;

/// A kind's own measurements, by name. A recording keeps them, so a name never changes its meaning.
using Dimensions = std::map<std::string, std::vector<double>>;

struct PartPoint {
  std::size_t part = 0;
  Vec3 at_m = Vec3::Zero();
};

/// A ball that a camera keeps in view.
struct Focus {
  PartPoint centre;
  double radius_m = 1;
};

/// A bucket or a blade, in the frame of its part.
struct MountedTool {
  std::size_t part = 0;
  ToolShape shape;
  Focus close_up;

  /// The middle of its cutting edge.
  [[nodiscard]] PartPoint tip() const { return {part, in_plane(shape.shell.profile_m.front())}; }
};

/// Its part has its origin at the middle of the floor.
struct MountedBed {
  std::size_t part = 0;
  ShellShape shell;
  Grid load_grid;  ///< Of the heightfield in it, whose bare floor is z = 0.
};

struct Lamp {
  std::size_t part = 0;
  Pose pose = Pose::Identity();  ///< It shines along its x axis.
};

struct SoundSource {
  std::string name;  ///< "engine", "pumps" or "running-gear".
  PartPoint place;
};

/// Something that hides the sky from the ground under it, as a rectangle.
struct ContactShadow {
  std::vector<PartPoint> points;  ///< It lies amid these, at the height of the lowest.
  std::size_t turns_with = 0;     ///< The part whose x and y axes its sides follow.
  Vec2 size_m = Vec2::Zero();
};

/// A plan shows the convex hull of the points.
struct PlanOutline {
  enum class Fill : std::uint8_t { body, linkage, steel, glass, bed };

  Fill fill = Fill::body;
  std::vector<PartPoint> points;
};

/// A machine of any kind, as pictures, sounds and reports read it. A `part` is an index into
/// `parts`. Every part has y to the machine's left.
struct MachineShape {
  std::string name;  ///< Empty for the scenario's [machine].
  std::string kind;
  Dimensions dimensions;            ///< The kind makes all that follows from these.
  std::vector<std::string> parts;   ///< The first stands on the ground, with x forward.
  std::vector<std::string> levers;  ///< Each has the channel lever.NAME.
  std::size_t tracks = 0;

  /// The machine at work. Its part faces the work, and `reach_m` is from that part's origin.
  Focus overview;
  double reach_m = 0;

  std::optional<SeatShape> seat;
  std::vector<MountedTool> tools;  ///< The one that the operator watches first.
  std::vector<MountedBed> beds;
  std::vector<Lamp> lamps;
  std::vector<SoundSource> sounds;
  std::vector<PartPoint> exhausts;
  std::vector<Exposure> exposures;  ///< At most an inside and an outside to a part.
  std::vector<ContactShadow> contact_shadows;
  std::vector<PlanOutline> plan;     ///< The lowest first.
  std::vector<PartPoint> side_line;  ///< Along the linkage, to the pin of the first tool.

  /// Builds its meshes, which only a renderer asks for.
  std::unique_ptr<MachineLooks> (*make_looks)(const Dimensions&, Quality) = nullptr;

  [[nodiscard]] std::string channel(const std::string& own_name) const {
    return name.empty() ? own_name : name + '.' + own_name;
  }
};

/// A load on a hook, in the site's axes.
struct SlingPose {
  Vec3 hook_m = Vec3::Zero();
  Vec3 eye_m = Vec3::Zero();
  double length_m = 0;  ///< Slack when the two are nearer than this.
};

struct MachinePose {
  std::vector<Pose> parts;            ///< As MachineShape::parts.
  std::vector<double> track_run_m{};  ///< How far each track's chain has run forward.
  std::vector<SlingPose> slings{};
  std::vector<Surface> loads{};  ///< As MachineShape::beds.
  std::vector<Coat> coats{};     ///< As MachineShape::exposures; any that is missing is clean.

  [[nodiscard]] Vec3 locate(const PartPoint& point) const { return parts[point.part] * point.at_m; }
};

}  // namespace berm
