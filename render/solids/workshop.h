#pragma once

#include <array>
#include <osg/MatrixTransform>

#include "render/gl/batch.h"
#include "render/gl/layers.h"
#include "render/gl/shaders.h"
#include "sim/frame/looks/model.h"

namespace berm {

/// A model in the scene. Copies are the same part.
class Part {
 public:
  explicit Part(const SolidMesh& mesh);

  void place(const Pose& pose);
  void show(bool shown);
  void reshape(const SolidMesh& mesh) { batch_.fill(mesh); }

  [[nodiscard]] osg::Node* node() const { return node_; }

 private:
  Batch batch_;
  osg::ref_ptr<osg::MatrixTransform> node_ = new osg::MatrixTransform;
};

/// Puts machines, props and other made things into the scene, all in one material.
class Workshop {
 public:
  enum class Role : std::uint8_t {
    near_work,  ///< Always within the sharp shadow map.
    anywhere,
    no_shadow,
    glass,
    film,
  };

  /// How an opaque part shows its age.
  enum class Skin : std::uint8_t {
    weathered,  ///< By the site's dust.
    worn,
    coated,  ///< Worn, and under the soil that set_coats() describes.
  };

  Workshop(const Shaders& shaders, Quality quality, const Layers& layers);

  [[nodiscard]] Quality quality() const { return quality_; }
  [[nodiscard]] Model model() const { return Model(quality_); }
  void show_glass(bool shown) {
    show(*glass_, shown);
    show(*film_, shown);
    show(*decals_, shown);
  }

  Part add(const SolidMesh& mesh, Role role, Skin skin = Skin::weathered);
  /// See Decal.
  Part add_decal(const SolidMesh& artwork);
  Part add(const Model& model, Role role = Role::near_work) { return add(model.mesh(), role); }

  /// Changes the shadow maps that an opaque part is drawn in.
  void cast_as(const Part& part, Role role) const;

  /// Adds the model that `add_to(model, arguments...)` makes.
  template <class AddTo, class... Arguments>
  Part build(Role role, AddTo add_to, const Arguments&... arguments) {
    Model made = model();
    add_to(made, arguments...);
    return add(made, role);
  }

 private:
  Quality quality_;
  Layers layers_;
  std::array<osg::ref_ptr<osg::Group>, 3> opaque_;  ///< By Skin.
  osg::ref_ptr<osg::Group> glass_;
  osg::ref_ptr<osg::Group> film_;
  osg::ref_ptr<osg::Group> decals_;
};

}  // namespace berm
