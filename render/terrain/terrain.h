#pragma once

#include <map>
#include <optional>
#include <osg/Group>

#include "render/core/quality.h"
#include "render/gl/batch.h"
#include "render/terrain/chunk.h"
#include "render/terrain/landscape.h"
#include "render/terrain/skyline.h"

namespace berm {

/// How much the shader of a part of a chunk has to do, from most to least.
enum class GroundKind : std::uint8_t { worked, untouched, distant };

/// A heightfield as chunks of mesh, each as fine as its distance calls for. A chunk is made when it
/// is first needed, and again only when the cells under it change.
class Terrain {
 public:
  /// A site with no strata is a machine's bed, and has no landscape round it.
  Terrain(Site site, Quality quality);

  /// The eye is in the heightfield's own frame.
  void update(const Surface& surface, const Vec3& eye_m, double focal_px, const Vec3& to_light);

  [[nodiscard]] osg::Group* ground(GroundKind kind) const {
    return grounds_[static_cast<std::size_t>(kind)];
  }
  [[nodiscard]] osg::Group* stones() const { return stones_; }
  /// The faces that are turned from the light. The rest can cast no shadow.
  [[nodiscard]] osg::Group* casters() const { return casters_; }

  /// The chunks of ground in the last update that reach into an area.
  [[nodiscard]] std::vector<osg::Node*> shown_within(const Eigen::AlignedBox2d& wanted_m) const;

  /// How many chunks the last update had to make and upload.
  [[nodiscard]] int chunks_made() const { return chunks_made_; }

 private:
  struct Made {
    Batch worked;
    Batch unworked;
    Batch stones;
    Batch casters;
    Mesh<BareVertex> scenery;         ///< All of `unworked`, if the chunk is off the site.
    Mesh<BareVertex> slopes;          ///< The faces that some light could leave in shade.
    std::optional<Vec3f> cast_for{};  ///< The light that `casters` were chosen for.
    bool shown = false;
  };

  void forget_changed(const Surface& surface);
  [[nodiscard]] bool is_worked(const Chunk& chunk) const;
  [[nodiscard]] Eigen::AlignedBox2d area_m(const Chunk& chunk) const;
  [[nodiscard]] bool is_on_site(const Chunk& chunk) const;
  [[nodiscard]] bool needs_finer(const Chunk& chunk, double pixel_m) const;
  [[nodiscard]] Made make(const Chunk& chunk) const;
  void show(const Chunk& chunk, double pixel_m);
  void choose_casters(Made& made) const;
  void hide_behind_hills(const Vec3& eye_m);

  Site site_;
  Vec3f to_light_ = Vec3f::UnitZ();
  Quality quality_;
  std::optional<Landscape> landscape_;
  std::vector<Chunk> roots_;
  Surface surface_;
  std::map<Chunk, Made> made_;
  std::optional<Skyline> skyline_;
  std::vector<Chunk> scenery_;  ///< That the skyline was made of.
  int chunks_made_ = 0;
  std::array<osg::ref_ptr<osg::Group>, 3> grounds_{new osg::Group, new osg::Group, new osg::Group};
  osg::ref_ptr<osg::Group> stones_ = new osg::Group;
  osg::ref_ptr<osg::Group> casters_ = new osg::Group;
};

}  // namespace berm
