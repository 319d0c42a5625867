#include "render/terrain/ground_aids.h"

#include <osg/PolygonOffset>

#include "render/gl/convert.h"
#include "render/gl/pass.h"

namespace berm {
namespace {

constexpr double guidance_reach_m = 14;
/// As terrain/grade.frag reads it.
constexpr float no_design_m = 1e6F;

osg::Vec4f corners_of(const Eigen::AlignedBox2d& area_m) {
  return osg::Vec4d(area_m.min().x(), area_m.min().y(), area_m.max().x(), area_m.max().y());
}

osg::ref_ptr<osg::Group> laid_on_ground(const Shaders& shaders, const std::string& fragment,
                                        osg::Group& overlay) {
  osg::ref_ptr group = drawn_with(shaders.program("terrain/aid.vert", fragment), aids_bin);
  osg::StateSet& state = *group->getStateSet();
  state.setAttributeAndModes(new osg::PolygonOffset(-1, -8));
  for (int side = 0; side < 4; ++side)
    state.setMode(GL_CLIP_PLANE0 + side, osg::StateAttribute::ON);
  overlay.addChild(group);
  return group;
}

void lay(osg::Group& aid, const Terrain& terrain, const Eigen::AlignedBox2d& area_m) {
  aid.removeChildren(0, aid.getNumChildren());
  if (area_m.isEmpty()) return;
  set_uniform(*aid.getStateSet(), "area_m", corners_of(area_m));
  for (osg::Node* chunk : terrain.shown_within(area_m)) aid.addChild(chunk);
}

}  // namespace

GroundAids::GroundAids(const Grid& grid, const Shaders& shaders, const Layers& layers)
    : grid_(grid),
      grade_(laid_on_ground(shaders, "terrain/grade.frag", *layers.overlay)),
      target_(laid_on_ground(shaders, "terrain/target.frag", *layers.overlay)),
      design_(make_target(GL_R32F, osg::Texture::NEAREST)) {
  design_->setSourceFormat(GL_RED);
  bind_texture(*grade_->getStateSet(), "design", 0, design_);
}

void GroundAids::sample_design(int tile, const Aids& aids) {
  const int margin = static_cast<int>(guidance_reach_m / grid_.cell_m);
  const int side = tile_side + 2 * margin;
  const Cell first = grid_.first_cell(tile) + Cell{-margin, -margin};
  const Vec2 half_cell_m = Vec2::Constant(grid_.cell_m / 2);
  const osg::ref_ptr image = new osg::Image;
  image->allocateImage(side, side, 1, GL_RED, GL_FLOAT);
  designed_m_.setEmpty();
  for (int row = 0; row < side; ++row) {
    for (int column = 0; column < side; ++column) {
      const Cell cell = first + Cell{column, row};
      const Vec2 at_m = grid_.centre_m(cell);
      const std::optional<double> z_m = grid_.contains(cell) ? aids.design_z_m(at_m) : std::nullopt;
      *reinterpret_cast<float*>(image->data(column, row)) =
          static_cast<float>(z_m.value_or(no_design_m));
      if (z_m) designed_m_.extend(at_m - half_cell_m).extend(at_m + half_cell_m);
    }
  }
  design_->setImage(image);
  set_uniform(*grade_->getStateSet(), "design_grid",
              to_osg(at_height(grid_.centre_m(first) - half_cell_m, 1 / grid_.cell_m)));
  sampled_tile_ = tile;
}

void GroundAids::update(const Terrain& terrain, const Frame& frame, const Aids& aids) {
  const bool guided = aids.design_z_m && frame.seat;
  if (guided) {
    const Vec2 machine_m = frame.machines[*frame.seat].parts.front().translation().head<2>();
    const int tile = grid_.tile_of(grid_.cell_at(machine_m));
    if (sampled_tile_ != tile) sample_design(tile, aids);
    set_uniform(*grade_->getStateSet(), "tolerance_m", static_cast<float>(aids.tolerance_m));
  }
  lay(*grade_, terrain, guided ? designed_m_ : Eigen::AlignedBox2d());

  Eigen::AlignedBox2d ringed_m;
  if (aids.target_m) {
    ringed_m = {aids.target_m->array() - aids.target_radius_m,
                aids.target_m->array() + aids.target_radius_m};
  }
  lay(*target_, terrain, ringed_m);
}

}  // namespace berm
