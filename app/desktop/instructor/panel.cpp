#include "app/desktop/instructor/panel.h"

#include <fmt/core.h>

#include "app/desktop/screens/coaching.h"
#include "app/desktop/screens/rows.h"
#include "sim/core/latest_event.h"

namespace berm {
namespace {

std::string spaced(std::string_view name) {
  std::string text(name);
  std::ranges::replace_if(text, [](char letter) { return letter == '-' || letter == '_'; }, ' ');
  return text;
}

}  // namespace

Panel::Panel(Desk& desk) : desk_(desk), menu_({"I N S T R U C T O R", menu_width, 14, 104}) {}

void Panel::log(const std::string& kind, const std::string& detail) const {
  desk_.player.instruct({.events = {{0, kind, detail}}});
}

MenuPage Panel::fault_page(const LeverLayout& layout) {
  std::vector<std::string> levers;
  levers.reserve(layout.levers.size());
  for (const LeverLayout::Lever& lever : layout.levers) levers.push_back(spaced(lever.name));
  if (fault_.lever >= levers.size()) fault_.lever = 0;
  return {"Fault", [this, levers] {
            constexpr std::array kinds{FaultKind::drift, FaultKind::burst_hose,
                                       FaultKind::stuck_valve};
            const auto inject = [this](const Fault& fault) {
              desk_.player.instruct({.faults = {fault}});
              menu_.back();
            };
            return std::vector<MenuRow>{
                {"Inject it", "", "The trainee is not told.", [=, this] { inject(fault_); }},
                {"Kind",
                 spaced(name_of(fault_.kind)),
                 "A leak lets the load creep down; a burst hose drops it.",
                 {},
                 [=, this](int way) { fault_.kind = stepped(kinds, fault_.kind, way); }},
                {"Function",
                 levers.at(fault_.lever),
                 "",
                 {},
                 [this, count = levers.size()](int way) {
                   fault_.lever = (fault_.lever + count + way) % count;
                 }},
                {"Repair it", "", "Puts that function right.",
                 [=, this] { inject({FaultKind::none, fault_.lever}); }}};
          }};
}

MenuRow Panel::daylight_row(const char* label, const Moment& moment, const char* kind,
                            const std::vector<std::string>& choices, const char* unit) {
  const Event* latest = latest_event(*moment.frame->events, kind);
  return {label, latest == nullptr ? "as written" : latest->detail + unit,
          "It changes only the picture.", [=, this] {
            std::vector<MenuRow> rows;
            rows.reserve(choices.size());
            for (const std::string& choice : choices) {
              rows.push_back({choice + unit, "", "", [=, this] {
                                log(kind, choice);
                                menu_.back();
                              }});
            }
            menu_.open({label, [rows] { return rows; }});
          }};
}

std::vector<MenuRow> Panel::acts() {
  Player& player = desk_.player;
  const Moment moment = player.moment();
  const auto retry = [&player, moment] {
    const Programme& again = moment.result ? moment.result->again : moment.programme;
    const bool live = moment.result || !moment.from_recording;
    player.open({again.name, again.options, live, Programme::Opening::at_once});
  };
  if (!moment.in_hand()) {
    return {{"Start an attempt", "", "The rest of the panel works during one.", retry}};
  }
  const bool paused = moment.paused_by_instructor;
  std::vector<MenuRow> rows{
      {paused ? "Resume" : "Pause", "", paused ? "What you do now takes effect on resuming." : "",
       [&player, paused] { player.pause(!paused); }},
      {"Rewind", fmt::format("{} s", rewind_s_),
       "Enter goes back and pauses. The attempt then gives no pass and no best score.",
       [this] { desk_.player.rewind(steps(rewind_s_)); },
       [this](int way) { rewind_s_ = stepped(std::array{10, 30, 60}, rewind_s_, way); }},
      {"Retry from the start", "", "This attempt is kept as it stands.", retry},
      {"Fault", "", "Drift, a burst hose or a stuck valve.",
       [this, moment] {
         if (const Cab* cab = moment.cab()) menu_.open(fault_page(cab->layout));
       }},
      {"Send in a worker", "", "Someone walks up to the machine and away again.",
       [this] { log("worker"); }},
      daylight_row("Light", moment, "light", hour_names(), ""),
      daylight_row("Visibility", moment, "visibility", {"5000", "500", "150", "60", "30"}, " m"),
      {"Add a note", "", "It appears in the debrief, with its time.",
       [this] {
         menu_.open(text_page(menu_, {"Note", "type it", "Enter adds it."},
                              [this](const std::string& text) { log("note", text); }));
       }},
      {"Chart",
       charts_.chosen(),
       "Choose the channel of the last chart.",
       {},
       [this, moment](int way) {
         charts_.choose(stepped(moment.scene->channel_names, charts_.chosen(), way), moment);
       }}};
  if (moment.exercise)
    rows.push_back(
        {"End the attempt", "", "It is scored as it stands.", [&player] { player.end_attempt(); }});
  return rows;
}

void Panel::handle(const Gesture& gesture, const Vec2& at) {
  if (!menu_.is_open()) menu_.open({"", [this] { return acts(); }});
  menu_.handle(gesture, at);
  // Going back from the first page puts the panel away, unless it has a window of its own.
  if (!menu_.is_open() && desk_.panel == PanelPlace::docked && gesture.key == SDLK_ESCAPE)
    desk_.panel = PanelPlace::hidden;
}

void Panel::draw(Overlay& overlay) {
  if (!menu_.is_open()) menu_.open({"", [this] { return acts(); }});
  menu_.retitle(desk_.player.trainee());
  menu_.draw(overlay);
}

void Panel::draw_readings(Overlay& overlay, const Moment& moment, const Rect& room) {
  Vec2 corner(room.max().x() - score_width, room.min().y());
  if (moment.in_hand() && !moment.aided()) {
    overlay.paragraph(
        corner, score_width,
        "This exercise has no aids, so the score and the charts are hidden until the attempt ends.",
        Face::body, Ink::quiet);
    return;
  }
  if (moment.exercise) {
    draw_score(overlay, corner, moment, false);
    corner.y() += score_height + 8;
  }
  corner.y() += charts_.draw(overlay, corner, score_width, moment) + 8;
  if (!moment.exercise) return;
  constexpr double tallest_entry = 56;
  draw_deductions(overlay, corner, moment, 0,
                  static_cast<int>((room.max().y() - corner.y()) / tallest_entry), false);
}

}  // namespace berm
