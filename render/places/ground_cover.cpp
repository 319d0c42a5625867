#include "render/places/ground_cover.h"

#include <osg/Texture2D>

#include "render/core/colour.h"
#include "render/gl/pass.h"
#include "render/gl/texture_units.h"
#include "render/places/draws.h"
#include "render/places/field_plan.h"
#include "render/places/painter.h"
#include "render/sky/maps.h"
#include "sim/core/units.h"
#include "sim/frame/street.h"

namespace berm {
namespace {

const Vec3f pasture_colour(0.315F, 0.365F, 0.2F);

Vec3f crop_colour(FieldPlan::Crop crop) {
  static const std::array<Vec3f, 7> colours{
      pasture_colour,        {0.41F, 0.46F, 0.25F}, {0.57F, 0.5F, 0.31F}, {0.5F, 0.48F, 0.34F},
      {0.37F, 0.31F, 0.24F}, {0.55F, 0.54F, 0.24F}, {0.14F, 0.22F, 0.11F}};
  return colours.at(static_cast<std::size_t>(crop));
}

/// Blades of grass, as a factor on a field's colour with 1 at a half. Alpha is the same for the
/// chippings in asphalt.
Painter paint_turf() {
  Painter painter(512);
  Draws draws(1);
  painter.rectangle({0, 0}, {1, 1}, ink({0.3F, 0.27F, 0.3F}));
  for (int tuft = 0; tuft < 9000; ++tuft) {
    const Vec2 root{draws.between(0, 1), draws.between(0, 1)};
    const double lean_rad = draws.within(pi);
    const double vigour = draws.between(0.8, 1.15);
    const Vec3f hue = draws.chance(0.12)
                          ? Vec3f(1.45F, 1.15F, 1.5F)
                          : blend({0.85F, 1, 0.85F}, {1.1F, 1, 1}, draws.between(0, 1));
    for (int blade = 0; blade < 3; ++blade) {
      const Vec2 way = heading_vector(lean_rad + draws.within(1.3));
      const Vec2 tip = root + vigour * draws.between(0.014, 0.04) * way;
      const double height = vigour * draws.between(0.3, 1.3);
      painter.stroke(root + 0.003 * way, tip, 0.0017, 0.001, ink(hue, 0.14 + 0.5 * height), height);
    }
  }
  painter.mottle(8, 8, 0.22, 1);
  const Ink to_half = 0.5F / painter.mean();
  painter.each([&](const Vec2&, const Ink& was) {
    Ink texel = was * to_half;
    texel[3] =
        static_cast<float>(draws.chance(0.06) ? draws.between(0.6, 1) : draws.between(0.3, 0.65));
    return texel;
  });
  return painter;
}

/// The square roots of the fields' linear colours, with the hedges between them.
Painter paint_fields(const FieldPlan& plan, Quality quality) {
  Painter painter(quality == Quality::low ? 512 : 1024);
  const auto root_of = [](const Vec3f& srgb) -> Vec3f { return linear_colour(srgb).cwiseSqrt(); };
  const auto for_each_field = [&](auto paint_field) {
    for (int y = -FieldPlan::extent; y <= FieldPlan::extent; ++y) {
      for (int x = -FieldPlan::extent; x <= FieldPlan::extent; ++x) {
        std::array<Vec2, 4> corners = plan.corners_m({x, y});
        for (Vec2& corner : corners) corner = corner.cwiseQuotient(plan.size_m());
        paint_field(Cell{x, y}, corners);
      }
    }
  };
  painter.rectangle({0, 0}, {1, 1}, ink(root_of(pasture_colour)));
  for_each_field([&](Cell field, const std::array<Vec2, 4>& corners) {
    const double tone = field == Cell{0, 0} ? 1 : 1 + 0.1 * random_signed(field.x, field.y);
    painter.polygon(corners, ink(root_of(crop_colour(FieldPlan::crop(field))), tone));
  });
  const Ink hedge = ink(root_of(crop_colour(FieldPlan::Crop::wood)));
  for_each_field([&](Cell field, const std::array<Vec2, 4>& corners) {
    // Far ones are as wide as a hedge and its trees look from a low eye.
    const double radius = std::min(std::hypot(field.x, field.y), 9.0) / plan.size_m().minCoeff();
    if (std::max(std::abs(field.x), std::abs(field.y)) < 2) return;
    for (const int corner : {1, 3})
      painter.stroke(corners[0], corners[corner], radius, radius, hedge);
  });
  return painter;
}

osg::ref_ptr<osg::Texture2D> cover_texture(osg::Image* image, Quality quality) {
  osg::ref_ptr texture = repeating_texture(image);
  texture->setFilter(osg::Texture::MIN_FILTER, quality == Quality::low
                                                   ? osg::Texture::LINEAR_MIPMAP_NEAREST
                                                   : osg::Texture::LINEAR_MIPMAP_LINEAR);
  return texture;
}

}  // namespace

void define_ground_cover(Shaders& shaders, const Site& site) {
  shaders.define("TURF", has_turf(site.scenery) ? 1 : 0);
  shaders.define("STREET", site.scenery == Scenery::street ? 1 : 0);
  shaders.define("ORTHOPHOTO", site.picture ? 1 : 0);
  const auto constant = [&](const char* name, const Vec2& xy, double z = 0) {
    shaders.constant(name, osg::Vec3d(xy.x(), xy.y(), z));
  };
  const Vec3f pasture = linear_colour(pasture_colour);
  shaders.constant("pasture", osg::Vec3f(pasture.x(), pasture.y(), pasture.z()));
  constant("fields_m", FieldPlan(site).size_m());

  const Street street(site.grid);
  shaders.constant("kerb_m", street.kerb_m());
  shaders.constant("kerb_face_m", site.grid.cell_m / 2);
  shaders.constant("street_half_m", street.half_width_m());
  shaders.constant("street_end_m", site.grid.size_m().x() / 2 + FieldPlan::street_runs_on_m);
  constant("first_lantern_m", street.lamp(0).path_m.front() - Vec2(0, lantern_m.x()),
           lantern_m.z());
  shaders.constant("lamp_spacing_m", Street::lamp_spacing_m);

  if (!site.picture) return;
  const Orthophoto& photo = *site.picture;
  Eigen::Affine2d from_uv = Eigen::Affine2d::Identity();
  from_uv.affine() << photo.across_m, photo.down_m, photo.top_left_m;
  const Eigen::Affine2d to_uv = from_uv.inverse();
  constant("photo_u", to_uv.linear().row(0), to_uv.translation().x());
  constant("photo_v", to_uv.linear().row(1), to_uv.translation().y());
  constant("photo_m", {photo.across_m.norm(), photo.down_m.norm()},
           photo.across_m.norm() / photo.width);
  constant("site_half_m", site.grid.size_m() / 2);
}

void set_ground_cover(osg::StateSet& state, const Site& site, Quality quality) {
  if (has_turf(site.scenery)) {
    static const osg::ref_ptr turf = paint_turf().image();
    bind_texture(state, "turf", ground_cover_unit, cover_texture(turf, quality));
    bind_texture(state, "field_map", ground_map_unit,
                 cover_texture(paint_fields(FieldPlan(site), quality).image(), quality));
  }
  if (!site.picture) return;
  const osg::ref_ptr image = new osg::Image;
  image->allocateImage(site.picture->width, site.picture->height, 1, GL_RGBA, GL_UNSIGNED_BYTE);
  std::ranges::copy(site.picture->rgba, image->data());
  const osg::ref_ptr photo = cover_texture(image, quality);
  photo->setWrap(osg::Texture::WRAP_S, osg::Texture::CLAMP_TO_EDGE);
  photo->setWrap(osg::Texture::WRAP_T, osg::Texture::CLAMP_TO_EDGE);
  bind_texture(state, "orthophoto", orthophoto_unit, photo);
}

}  // namespace berm
