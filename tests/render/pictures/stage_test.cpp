#include "render/gl/stage.h"

#include <gmock/gmock.h>

#include <stdexcept>

#include "io/folders.h"
#include "render/gl/offscreen.h"
#include "render/gl/pass.h"
#include "render/gl/shaders.h"

namespace berm {
namespace {

class BareStage : public testing::Test {
 protected:
  static constexpr Size size{16, 16};

  static osg::ref_ptr<osg::Geometry> quad_with(const std::string& vertex,
                                               const std::string& fragment) {
    return make_screen_quad(Shaders(data_folder() / "shaders").program(vertex, fragment));
  }

  static GLint setting(GLenum name) {
    GLint value = -1;
    glGetIntegerv(name, &value);
    return value;
  }

  void expect_failure(const std::string& words) {
    EXPECT_THAT([&] { stage.draw(size); },
                testing::ThrowsMessage<std::runtime_error>(testing::HasSubstr(words)));
  }

  OffscreenContext context{size};
  Stage stage;
};

TEST_F(BareStage, ReportsAProgramThatDoesNotLink) {
  // They give `shown` different types.
  stage.camera().addChild(quad_with("sky/dome.vert", "sky/clouds.frag"));
  expect_failure("sky/dome.vert with sky/clouds.frag");
}

TEST_F(BareStage, ReportsATargetThatIsRefused) {
  const osg::ref_ptr pass = make_pass(0);
  pass->attach(osg::Camera::DEPTH_BUFFER, make_target(GL_RGBA8, osg::Texture::NEAREST));
  resize_pass(*pass, size);
  stage.camera().addChild(pass);
  expect_failure("FBO setup failed");
}

TEST_F(BareStage, DrawsExactBytesAndLeavesTheFirstTextureUnitActive) {
  const osg::ref_ptr picture = make_target(GL_RGBA8, osg::Texture::NEAREST);
  picture->setTextureSize(1, 1);
  bind_texture(stage.state(), "picture", 3, picture);
  stage.camera().addChild(quad_with("finish/screen.vert", "finish/scale.frag"));
  stage.draw(size);
  EXPECT_EQ(setting(GL_RED_BITS), 8);
  EXPECT_EQ(setting(GL_DITHER), GL_FALSE);
  EXPECT_EQ(setting(GL_ACTIVE_TEXTURE), GL_TEXTURE0);
}

}  // namespace
}  // namespace berm
