#pragma once

#include <deque>
#include <memory>
#include <optional>

#include "app/desktop/screens/pages.h"
#include "app/desktop/screens/site_view.h"
#include "app/desktop/screens/timeline.h"
#include "app/desktop/screens/viewpoint.h"

namespace berm {

/// All that the window shows. An OpenGL context must be current throughout its life.
class Screens {
 public:
  explicit Screens(Desk& desk);

  /// Acts on what the user has done since the last picture, and draws the next.
  void draw(Size size, double elapsed_s);

 private:
  struct Message {
    std::string text;
    double left_s = 0;
  };

  void handle(const Gesture& gesture, const Moment& moment);
  void press_key(SDL_Keycode key, const Moment& moment);
  void show_run(const Moment& moment, Size size, double elapsed_s);
  void draw_instruments(const Moment& moment);
  void draw_messages(double elapsed_s);

  Vec2 pointer_ = Vec2::Zero();
  Overlay overlay_;
  Timeline timeline_;
  Desk& desk_;
  Preferences preferences_{desk_};
  Menu menu_;
  Viewpoint viewpoint_;
  std::unique_ptr<SiteView> site_;
  std::deque<Message> messages_;
  int run_ = 0;
  bool dragging_ = false;
};

}  // namespace berm
