#pragma once

#include <memory>
#include <optional>

#include "app/desktop/instructor/panel.h"
#include "app/desktop/pages/pages.h"
#include "app/desktop/screens/timeline.h"
#include "app/desktop/screens/trainee_watch.h"
#include "app/desktop/screens/viewpoint.h"
#include "render/core/governor.h"

namespace berm {

/// All that the windows show. An OpenGL context must be current throughout its life.
class Screens {
 public:
  explicit Screens(Desk& desk);

  /// Acts on what the user has done since the last picture, and draws the next. Returns whether it
  /// shows the site, and not a notice that the site is being prepared.
  bool draw(Size size, double elapsed_s);
  /// The same for the instructor's own window.
  void draw_panel_window(Size size);
  /// Pauses, as for a window that cannot be seen.
  void pause();

  [[nodiscard]] const Menu& menu() const { return menu_; }
  [[nodiscard]] const Panel& panel() const { return panel_; }
  [[nodiscard]] const Viewpoint& viewpoint() const { return viewpoint_; }
  /// The text of the last picture.
  [[nodiscard]] const std::string& words() const { return overlay_.words(); }
  /// The same of the instructor's own window, once that has been drawn.
  [[nodiscard]] const std::string& panel_words() const { return panel_overlay_.value().words(); }

 private:
  void begin_run(const Moment& moment);
  bool prepare_site(const Moment& moment);
  void follow_run(const Moment& moment);
  void handle(const Gesture& gesture, const Moment& moment);
  void press_key(SDL_Keycode key, const Moment& moment);
  Camera aim(const Moment& moment, Size size, double elapsed_s);
  void show_site(const Moment& moment, const Camera& camera, Size size,
                 const std::optional<Rect>& rear_view);
  void show_run(const Moment& moment, Size size, double elapsed_s);

  Vec2 pointer_ = Vec2::Zero();
  Vec2 panel_pointer_ = Vec2::Zero();
  Overlay overlay_;
  std::optional<Overlay> panel_overlay_;
  Timeline timeline_;
  Desk& desk_;
  Messages messages_;
  Preferences preferences_{desk_, messages_};
  TraineeWatch trainee_watch_;
  Governor governor_;  ///< In charge while no quality has been chosen.
  std::unique_ptr<SiteView> site_;
  Menu menu_;
  PageContext pages_{desk_, menu_, preferences_, messages_, site_};
  Panel panel_{desk_};
  Viewpoint viewpoint_;
  int run_ = 0;
  bool was_in_hand_ = false;
  bool was_playing_ = false;
  bool dragging_ = false;
};

}  // namespace berm
