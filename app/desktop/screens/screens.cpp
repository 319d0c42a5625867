#include "app/desktop/screens/screens.h"

#include <iostream>

#include "app/desktop/screens/cab_display.h"
#include "app/desktop/screens/lever_diagram.h"
#include "render/gl/device.h"

namespace berm {
namespace {

constexpr double edge_margin = 16;
constexpr double drag_deg_per_unit = 0.2;
constexpr double hat_deg_s = 70;
constexpr double message_s = 8;

/// Centred at the top. Returns where the next may start.
double draw_banner(Overlay& overlay, double top, const SeatNotice& notice, Ink ink) {
  const double width = std::max(overlay.measure(notice.title, Face::figure).x(),
                                overlay.measure(notice.detail, Face::body).x()) +
                       48;
  const Vec2 size(width, notice.detail.empty() ? 44 : 70);
  const double middle = overlay.size().x() / 2;
  overlay.box(rect_at({middle - width / 2, top}, size), Ink::sheet, 10);
  overlay.text({middle, top + 22}, notice.title, Face::figure, ink, Align::centre);
  overlay.text({middle, top + 50}, notice.detail, Face::body, Ink::text, Align::centre);
  return top + size.y() + 8;
}

}  // namespace

Screens::Screens(Desk& desk) : timeline_(desk.player), desk_(desk) {
  if (desk_.player.trainee().empty()) desk_.player.set_trainee(preferences_.settings.trainee);
}

void Screens::press_key(SDL_Keycode key, const Moment& moment) {
  const PageContext context{desk_, menu_, preferences_};
  Settings& settings = preferences_.settings;
  const std::vector<std::string> cameras = camera_names(*moment.scene);
  if (key == SDLK_ESCAPE) menu_.open(main_page(context));
  if (key == SDLK_F1) menu_.open(keys_page(context));
  if (key == SDLK_RETURN) desk_.seat->do_without_missing();
  if (key == SDLK_TAB) settings.cab_display = !settings.cab_display;
  if (key == SDLK_v) settings.rear_view = !settings.rear_view;
  if (key == SDLK_HOME) viewpoint_.recentre();
  if (key == SDLK_c)
    viewpoint_.choose(stepped(cameras, viewpoint_.name(*moment.scene, *moment.frame), 1));
  if (key >= SDLK_1 && key <= SDLK_9 && key - SDLK_1 < std::ssize(cameras))
    viewpoint_.choose(cameras[key - SDLK_1]);
}

void Screens::handle(const Gesture& gesture, const Moment& moment) {
  using enum Gesture::Kind;
  const Vec2 before = pointer_;
  if (gesture.kind == move || gesture.kind == press) pointer_ = overlay_.from_px(gesture.at_px);
  if (gesture.kind == release) dragging_ = false;
  if (gesture.key == SDLK_F11 && !gesture.repeated) preferences_.settings.full_screen ^= true;
  if (menu_.is_open()) {
    if (gesture.key == SDLK_F1 && !gesture.repeated) return menu_.close();
    return menu_.handle(gesture, pointer_);
  }
  if (!moment.programme.live && timeline_.handle(gesture, pointer_, moment)) return;
  if (gesture.kind == key && !gesture.repeated) press_key(gesture.key, moment);
  if (gesture.kind == wheel) viewpoint_.zoom(gesture.notches);
  if (gesture.kind == press) dragging_ = true;
  if (gesture.kind == move && dragging_) {
    viewpoint_.turn((pointer_ - before).cwiseProduct(Vec2(1, -1)) * drag_deg_per_unit);
  }
}

void Screens::draw(Size size, double elapsed_s) {
  const Moment moment = desk_.player.moment();
  const Quality quality = preferences_.settings.quality.value_or(quality_for_device(gl_device()));
  overlay_.begin(size);
  if (run_ != moment.run || (site_ && site_->quality() != quality)) {
    // Making a renderer takes a while, so first say so. The run waits for its first picture.
    if (run_ != moment.run) viewpoint_ = Viewpoint(moment.programme.live ? "cab" : "orbit");
    run_ = moment.run;
    site_.reset();
    overlay_.box({Vec2::Zero(), overlay_.size()}, Ink::dark);
    overlay_.text(overlay_.size() / 2 - Vec2(0, 20), moment.scene->title, Face::title, Ink::text,
                  Align::centre);
    overlay_.text(overlay_.size() / 2 + Vec2(0, 20), "Preparing the site…", Face::body, Ink::accent,
                  Align::centre);
    overlay_.end();
    return;
  }
  if (!site_) site_ = std::make_unique<SiteView>(moment.scene, quality);

  for (const Gesture& gesture : desk_.gestures.take()) handle(gesture, moment);
  menu_.update();
  preferences_.keep();
  desk_.seat->park(menu_.is_open() || !moment.programme.live);
  if (menu_.is_open()) desk_.player.release(run_, false);
  show_run(moment, size, elapsed_s);
  draw_messages(elapsed_s);
  overlay_.end();
  desk_.player.release(run_, !menu_.is_open());
}

void Screens::show_run(const Moment& moment, Size size, double elapsed_s) {
  const Settings& settings = preferences_.settings;
  if (moment.programme.live && !menu_.is_open())
    viewpoint_.turn(desk_.seat->look() * hat_deg_s * elapsed_s);
  const Camera camera = viewpoint_.camera(*moment.scene, *moment.frame, settings);
  desk_.ears.set(
      {camera.pose, viewpoint_.name(*moment.scene, *moment.frame) == "cab", settings.volume});
  site_->draw(overlay_, moment.frame, camera, size, settings.rear_view && !menu_.is_open());
  if (menu_.is_open()) {
    menu_.draw(overlay_);
  } else {
    draw_instruments(moment);
  }
}

void Screens::draw_instruments(const Moment& moment) {
  const Settings& settings = preferences_.settings;
  const bool live = moment.programme.live;
  const bool has_machine = moment.frame->excavator.has_value();
  const double bottom = overlay_.size().y() - edge_margin - (live ? 0 : Timeline::height + 10);
  if (has_machine && settings.cab_display) {
    draw_cab_display(overlay_, Vec2(overlay_.size().x() - edge_margin, bottom) - cab_display_size,
                     moment, settings.units);
  }
  if (has_machine && settings.lever_diagram) {
    const Pattern pattern = preferences_.profile.pattern;
    const Vec2 size = lever_diagram_size + Vec2(0, live ? 28 : 0);
    const Vec2 corner(edge_margin, bottom - size.y());
    const Inputs inputs = live
                              ? Inputs(desk_.seat->inputs())
                              : inputs_of(pattern, Readings(*moment.scene, *moment.frame).levers());
    overlay_.panel(rect_at(corner, size));
    draw_lever_diagram(overlay_, corner, pattern, inputs, live);
    constexpr auto keys = std::to_array<std::array<std::string_view, 2>>(
        {{"↑↓←→", "Travel"}, {"Shift", "Fine"}, {"C", "Camera"}, {"F1", "Keys"}, {"Esc", "Menu"}});
    if (live) overlay_.hints(corner + Vec2(12, size.y() - 19), keys);
  }

  double top = edge_margin;
  const std::optional<SeatNotice> notice = desk_.seat->notice();
  if (live && notice) top = draw_banner(overlay_, top, *notice, Ink::accent);
  if (!live) {
    top = draw_caption(overlay_, *moment.frame, top);
    timeline_.draw(overlay_, moment);
  }
  for (const std::string& warning : read_warnings(moment))
    top = draw_banner(overlay_, top, {warning, ""}, Ink::danger);
}

void Screens::draw_messages(double elapsed_s) {
  // A slow first picture must not use up the time to read them.
  for (Message& message : messages_) message.left_s -= std::min(elapsed_s, 0.25);
  std::erase_if(messages_, [](const Message& message) { return message.left_s < 0; });
  for (const auto& texts : {desk_.player.take_messages(), preferences_.take_messages()}) {
    for (const std::string& text : texts) {
      std::cerr << text << '\n';
      messages_.push_back({text, message_s});
    }
  }
  constexpr double most_width = 420;
  const Vec2 padding(12, 8);
  double top = edge_margin;
  for (const Message& message : messages_) {
    const Vec2 size = overlay_.measure(message.text, Face::small, most_width) + 2 * padding;
    const Vec2 corner(overlay_.size().x() - edge_margin - size.x(), top);
    overlay_.box(rect_at(corner, size), Ink::sheet, 8);
    overlay_.paragraph(corner + padding, most_width, message.text, Face::small, Ink::text);
    top += size.y() + 6;
  }
}

}  // namespace berm
