#pragma once

#include "app/desktop/desk/desk.h"
#include "app/desktop/instructor/strip_charts.h"
#include "app/desktop/screens/menu.h"

namespace berm {

/// The instructor's panel: a menu of acts, and a column of readings. It lies over the trainee's
/// picture, or fills a window of its own.
class Panel {
 public:
  static constexpr double menu_width = 340;
  /// With the readings beside the menu.
  static inline const Vec2 window_size{660, 720};

  explicit Panel(Desk& desk);

  /// `at` is where the pointer is.
  void handle(const Gesture& gesture, const Vec2& at);
  /// Even while it is put away, so that it opens on what has just happened.
  void follow(const Moment& moment) { charts_.read(moment); }
  void draw(Overlay& overlay);
  /// The score, charts and deductions, down the right of `room`. An attempt without aids has none,
  /// since a trainee can open the panel too.
  void draw_readings(Overlay& overlay, const Moment& moment, const Rect& room);

  [[nodiscard]] const Menu& menu() const { return menu_; }

 private:
  std::vector<MenuRow> acts();
  MenuPage fault_page(const LeverLayout& layout);
  [[nodiscard]] MenuRow daylight_row(const char* label, const Moment& moment, const char* kind,
                                     const std::vector<std::string>& choices, const char* unit);
  void log(const std::string& kind, const std::string& detail = "") const;

  Desk& desk_;
  Menu menu_;
  StripCharts charts_;
  int rewind_s_ = 10;
  Fault fault_{FaultKind::drift};
};

}  // namespace berm
