#include "app/desktop/window/screens.h"

#include <chrono>

#include "app/desktop/controls/prompts.h"
#include "app/desktop/screens/cab_display.h"
#include "app/desktop/screens/coaching.h"
#include "app/desktop/screens/instruments.h"
#include "app/desktop/screens/rows.h"
#include "render/gl/device.h"

namespace berm {
namespace {

constexpr double drag_deg_per_unit = 0.2;
constexpr double drag_to_lean_units = 200;
constexpr double hat_deg_s = 70;

Aids aids_for(const Moment& moment, const Preferences& preferences) {
  Aids aids{.sticks_swapped = preferences.profile.pattern == Pattern::backhoe};
  if (moment.guidance() && preferences.settings.grade_colours) {
    aids.design_z_m = [&moment](const Vec2& at_m) {
      return moment.design->height_at(at_m, *moment.scene->site.relief);
    };
    aids.tolerance_m = moment.design->tolerance_m;
  }
  if (const CoachingStep* step = step_in_hand(moment); step != nullptr && step->target) {
    aids.target_m = step->target->at_m.head<2>();
    aids.target_radius_m = std::max(aids.target_radius_m, step->target->within_m);
  }
  return aids;
}

}  // namespace

Screens::Screens(Desk& desk)
    : timeline_(desk.player), desk_(desk), governor_(governor_for_device(gl_device())) {
  if (desk_.player.trainee().empty()) desk_.player.set_trainee(preferences_.settings.trainee);
}

void Screens::pause() {
  if (!menu_.is_open()) menu_.open(main_page(pages_));
  desk_.player.release(run_, false);
  desk_.seat->park(true);
}

void Screens::press_key(SDL_Keycode key, const Moment& moment) {
  Settings& settings = preferences_.settings;
  const std::vector<std::string> cameras = camera_names(*moment.scene, *moment.frame);
  if (key == SDLK_ESCAPE) pause();
  if (key == SDLK_F1) menu_.open(keys_page(pages_));
  if (key == SDLK_F5) {
    desk_.player.change_seats();
    if (!moment.can_change_seats())
      messages_.tell("You can change seats while you work in a free dig with a crew.");
  }
  if (key == SDLK_RETURN) desk_.seat->do_without_missing();
  if (key == SDLK_TAB) settings.cab_display = !settings.cab_display;
  if (key == SDLK_v) settings.rear_view = !settings.rear_view;
  if (key == SDLK_g) settings.grade_colours = !settings.grade_colours;
  if (key == SDLK_HOME) viewpoint_.recentre();
  const auto choose = [&](const std::string& camera) {
    viewpoint_.choose(camera);
    if (!moment.aided() && camera != "cab")
      messages_.tell("This exercise has no aids, so the view stays in the cab.");
  };
  if (key == SDLK_c) choose(stepped(cameras, viewpoint_.name(*moment.scene, *moment.frame), 1));
  if (key >= SDLK_1 && key <= SDLK_9 && key - SDLK_1 < std::ssize(cameras))
    choose(cameras[key - SDLK_1]);
}

void Screens::handle(const Gesture& gesture, const Moment& moment) {
  using enum Gesture::Kind;
  const Vec2 before = pointer_;
  if (gesture.kind == move || gesture.kind == press) pointer_ = overlay_.point_at(gesture.at_px);
  if (gesture.kind == release) dragging_ = false;
  if (gesture.key == SDLK_F11 && !gesture.repeated) preferences_.settings.full_screen ^= true;
  if (gesture.kind == right_drag) {
    if (!menu_.is_open())
      viewpoint_.lean(-overlay_.from_px(gesture.by_px).reverse() / drag_to_lean_units);
    return;
  }
  if (menu_.is_open()) {
    if (gesture.key == SDLK_F1 && !gesture.repeated) return menu_.close();
    return menu_.handle(gesture, pointer_);
  }
  if (desk_.panel == PanelPlace::docked && !gesture.by_device)
    return panel_.handle(gesture, pointer_);
  if (!moment.programme.live && timeline_.handle(gesture, pointer_, moment)) return;
  // In some layouts a shortcut's letter lies on one of the machine's keys: Dvorak's C is a lever.
  if (moment.programme.live && works_machine(gesture.place)) return;
  if (gesture.kind == key && !gesture.repeated) press_key(gesture.key, moment);
  if (gesture.kind == wheel) viewpoint_.zoom(gesture.notches);
  if (gesture.kind == press) dragging_ = true;
  if (gesture.kind == move && dragging_) {
    viewpoint_.turn((pointer_ - before).cwiseProduct(Vec2(1, -1)) * drag_deg_per_unit);
  }
}

void Screens::begin_run(const Moment& moment) {
  using enum Programme::Opening;
  const Programme& programme = moment.programme;
  run_ = moment.run;
  was_in_hand_ = programme.live;
  was_playing_ = false;
  viewpoint_ = Viewpoint(programme.live ? "cab" : "orbit");
  if (programme.camera) viewpoint_.choose(*programme.camera);
  menu_.close();
  const bool briefed = programme.opening == usual && programme.live && moment.exercise;
  const bool debriefed = programme.opening == debrief && moment.result;
  if (briefed || debriefed || programme.opening == menu) pause();
  if (briefed) menu_.open(briefing_page(pages_));
  if (debriefed) menu_.open(debrief_page(pages_, moment.result));
}

/// Making a renderer takes a while, and the run waits for its picture.
bool Screens::prepare_site(const Moment& moment) {
  if (menu_.is_open()) governor_.rest();
  const Quality quality = preferences_.settings.quality.value_or(governor_.quality());
  if (site_ && site_->shows(*moment.scene, quality)) return true;
  desk_.player.release(run_, false);
  site_ = std::make_unique<SiteView>(moment.scene, quality);
  overlay_.box(overlay_.whole(), Ink::dark);
  overlay_.text(overlay_.size() / 2 - Vec2(0, 20), moment.scene->title, Face::title, Ink::text,
                Align::centre);
  overlay_.text(overlay_.size() / 2 + Vec2(0, 20), "Preparing the site…", Face::body, Ink::accent,
                Align::centre);
  return false;
}

/// Opens the page that follows the end of an attempt or of a demonstration.
void Screens::follow_run(const Moment& moment) {
  const bool over = moment.programme.live && moment.result;
  if (std::exchange(was_in_hand_, moment.in_hand()) && over) {
    menu_.close();
    pause();
    menu_.open(debrief_page(pages_, moment.result));
  }
  const bool shown = moment.exercise && moment.programme.opening == Programme::Opening::at_once &&
                     !moment.from_recording;
  if (std::exchange(was_playing_, moment.playing) && moment.at_end() && shown && !menu_.is_open()) {
    pause();
    menu_.open(briefing_page(pages_));
  }
}

bool Screens::draw(Size size, double elapsed_s) {
  trainee_watch_.follow(desk_.player, preferences_.settings, messages_, elapsed_s);
  const Moment moment = desk_.player.moment();
  overlay_.begin(size, preferences_.settings.surround.screens);
  if (run_ != moment.run) begin_run(moment);
  if (!prepare_site(moment)) {
    overlay_.end();
    return false;
  }

  follow_run(moment);
  viewpoint_.keep_in_cab(!moment.aided() && moment.frame->seat);
  panel_.follow(moment);
  for (const Gesture& gesture : desk_.gestures.take())
    messages_.reporting("", [&] { handle(gesture, moment); });
  // An attempt that is over leaves nothing to go back to.
  if (moment.programme.live && moment.result) pause();
  messages_.reporting("", [&] { menu_.update(); });
  preferences_.keep();
  desk_.typing = menu_.is_open() || desk_.panel == PanelPlace::docked;
  desk_.seat->park(menu_.is_open() || !moment.programme.live || moment.paused_by_instructor);
  if (menu_.is_open()) desk_.player.release(run_, false);
  show_run(moment, size, elapsed_s);
  overlay_.end();
  desk_.player.release(run_, !menu_.is_open());
  return true;
}

Camera Screens::aim(const Moment& moment, Size size, double elapsed_s) {
  const Scene& scene = *moment.scene;
  const Frame& frame = *moment.frame;
  // Before and after a run, the menu stands in front of the whole machine.
  if (menu_.is_open() && moment.programme.live &&
      ((frame.step == 0 && moment.aided()) || moment.result))
    return preferences_.settings.surround.fitted(backdrop_camera(scene, frame), size);
  const bool in_cab = viewpoint_.name(scene, frame) == "cab";
  std::optional<Head> head;
  if (moment.programme.live) {
    const auto seat = desk_.seat.lock();
    if (!in_cab) viewpoint_.turn(seat->look() * hat_deg_s * elapsed_s);
    seat->set_view_deg(in_cab ? viewpoint_.turned_deg() : 0);
    head = seat->head();
  }
  Camera camera = viewpoint_.camera(scene, *moment.cabs, frame, preferences_.settings, head, size);
  desk_.ears.set({camera.pose, in_cab, preferences_.settings.volume});
  return camera;
}

void Screens::show_site(const Moment& moment, const Camera& camera, Size size,
                        const std::optional<Rect>& rear_view) {
  const Settings& settings = preferences_.settings;
  Aids aids = aids_for(moment, preferences_);
  aids.covered = overlay_.covered();
  aids.screens = settings.surround.screens;
  const auto pixels = static_cast<double>(screen_size(size, aids.screens).pixels());
  if (!settings.quality) aids.scene_pixels = governor_.pixels(pixels);

  const auto start = std::chrono::steady_clock::now();
  const bool moved = site_->draw(overlay_, moment.frame, camera, std::move(aids), size, rear_view);
  if (!moved || settings.quality) return;
  // The time between pictures would not do: it is held to the display's, and hides what is spare.
  finish_drawing();
  governor_.observe(std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count(),
                    pixels);
}

void Screens::show_run(const Moment& moment, Size size, double elapsed_s) {
  const Settings& settings = preferences_.settings;
  const Seat seat = desk_.seat.copy();
  const bool covered = menu_.is_open();
  const bool docked = !covered && desk_.panel == PanelPlace::docked;
  Rect room(Vec2::Constant(edge_margin), overlay_.size().array() - edge_margin);
  if (!covered && !moment.programme.live) room.max().y() -= Timeline::height + 10;
  if (docked) room.min().x() += Panel::menu_width;
  const bool rear_view = settings.rear_view && !covered && !docked;
  const Camera camera = aim(moment, size, elapsed_s);

  if (covered) {
    menu_.draw(overlay_, on_a_device(seat, Input::horn).value_or("Enter"),
               on_a_device(seat, Input::lock).value_or("Esc"));
    // Twin sticks cannot work the menu until they have been told apart.
    Rect beside(room.min() + Vec2(MenuStyle().width, 0), room.max());
    if (const auto notice = seat.notice();
        notice && seat.mounting().asked() && !desk_.guide->has_value())
      draw_banner(overlay_, beside, *notice, Ink::accent);
  } else {
    draw_target(overlay_, camera, moment);
    draw_instruments(overlay_, room, moment, seat, settings, !docked || !moment.aided());
    if (!moment.programme.live) timeline_.draw(overlay_, moment);
  }
  if (docked) {
    panel_.draw(overlay_);
    // Without aids the trainee's own clock stays in that corner.
    if (moment.aided())
      panel_.draw_readings(overlay_, moment,
                           {room.min(), room.max() - Vec2(0, cab_display_size.y() + 8)});
  }

  show_site(moment, camera, size,
            rear_view ? std::optional(rear_view_rect(room, moment)) : std::nullopt);

  for (const std::string& text : desk_.player.take_messages()) messages_.tell(text);
  constexpr double between_instruments = 76;
  messages_.draw(overlay_,
                 {covered ? (MenuStyle().width + overlay_.size().x()) / 2
                          : room.center().x() + between_instruments,
                  room.max().y() - (docked ? cab_display_size.y() + 8 : 0)},
                 elapsed_s);
}

void Screens::draw_panel_window(Size size) {
  if (!panel_overlay_) panel_overlay_.emplace(Panel::window_size);
  Overlay& overlay = *panel_overlay_;
  overlay.begin(size);
  for (const Gesture& gesture : desk_.panel_gestures.take()) {
    const bool pointing =
        gesture.kind == Gesture::Kind::move || gesture.kind == Gesture::Kind::press;
    if (pointing) panel_pointer_ = overlay.from_px(gesture.at_px);
    panel_.handle(gesture, panel_pointer_);
  }
  overlay.box({Vec2::Zero(), overlay.size()}, Ink::slate);
  const Moment moment = desk_.player.moment();
  panel_.follow(moment);
  panel_.draw(overlay);
  panel_.draw_readings(overlay, moment,
                       {Vec2::Constant(edge_margin), overlay.size().array() - edge_margin});
  overlay.end();
}

}  // namespace berm
