#include <fmt/core.h>

#include "app/desktop/pages/course.h"
#include "app/desktop/pages/pages.h"
#include "training/records/records.h"

namespace berm {
namespace {

/// What can be done with the run that is open.
std::vector<MenuRow> run_rows(const PageContext& context, const Moment& moment) {
  Player& player = context.desk.player;
  const Programme& programme = moment.programme;
  const bool recorded = moment.from_recording;
  const bool begun = !programme.live || moment.frame->step > 0;
  std::vector<MenuRow> rows;
  if (begun && (moment.in_hand() || !programme.live)) {
    rows.push_back({"Resume", "", "", [=] { context.menu.close(); }});
  }
  if (moment.can_change_seats()) {
    rows.push_back(
        {"Change seats", "F5", "Work the next machine on this site.", [&player, context] {
           player.change_seats();
           context.menu.close();
         }});
  }
  if (moment.result) {
    rows.push_back(context.link(
        "Debrief", "", "",
        [result = moment.result](const PageContext& from) { return debrief_page(from, result); }));
  } else if (moment.exercise && !recorded && (!begun || !programme.live)) {
    rows.push_back(context.link(begun ? "Try it yourself" : "Briefing", "", "", briefing_page));
  } else if (moment.exercise && programme.live) {
    rows.push_back(
        {"End the attempt", "", "It is scored as it stands.", [&player] { player.end_attempt(); }});
  }
  if (!programme.live) {
    rows.push_back({"Take over from here", "",
                    "Carry on live from this moment. It will not count as a pass.",
                    [&player, context] {
                      player.take_over();
                      context.menu.close();
                    }});
  }
  if (begun && !moment.result) {
    rows.push_back({"Restart", "", "From untouched ground.", [=] {
                      context.start({programme.name, programme.options, programme.live && !recorded,
                                     Programme::Opening::at_once});
                    }});
  }
  return rows;
}

/// The first exercise that the trainee has yet to pass.
Aside next_lesson(const PageContext& context) {
  const std::string trainee = context.desk.player.trainee();
  const std::vector<Lesson> course = read_course(context.messages);
  const std::vector<AttemptRecord> attempts = Records().history(trainee);
  const auto is_passed = [&](const Lesson& lesson) {
    const Assessment* best = lesson.best(attempts);
    return best != nullptr && best->passed();
  };
  if (course.empty()) return {};
  const auto next = std::ranges::find_if_not(course, is_passed);
  const std::string over =
      fmt::format("{} has passed {} of {}{}", trainee, std::ranges::count_if(course, is_passed),
                  course.size(), next == course.end() ? "" : ". Next comes");
  return [lesson = next == course.end() ? course.back() : *next, over, attempts](Overlay& overlay,
                                                                                 const Rect& rect) {
    lesson.draw(overlay, rect, over, attempts, false);
  };
}

}  // namespace

MenuPage main_page(const PageContext& context) {
  const Moment moment = context.desk.player.moment();
  // Read only when it is to be seen: the records may be far away, and pausing must never wait.
  const auto next = std::make_shared<std::optional<Aside>>();
  const auto rows = [=] {
    std::vector<MenuRow> all = run_rows(context, moment);
    const std::string trainee = context.desk.player.trainee();
    all.push_back(context.link("Course", "", "The exercises, from starting up to the assessment.",
                               course_page));
    all.back().aside = [=](Overlay& overlay, const Rect& rect) {
      if (!*next) *next = next_lesson(context);
      if (**next) (**next)(overlay, rect);
    };
    all.insert(
        all.end(),
        {context.link("Free dig", "",
                      "Alone or with a crew, with any machine, world and time of day.",
                      free_dig_page),
         context.link("Instructor", "", "The instructor's panel, trainees and classes.",
                      instructor_page),
         context.link("Trainee", trainee, "Who is in the seat.", trainee_page),
         context.link("History", "", "This trainee's attempts and learning curves.",
                      [trainee](const PageContext& from) { return history_page(from, trainee); }),
         context.link("Controls", "",
                      "The pattern, the feel of the sticks, and setting up sticks and pedals.",
                      controls_page),
         context.link("Settings", "", "Picture, sound and units.", settings_page),
         context.link("Keys", "", "Every key and gamepad button.", keys_page),
         {"Quit", "", "", [=] { context.desk.closing = true; }}});
    return all;
  };
  const bool welcome =
      moment.programme.opening == Programme::Opening::menu && moment.frame->step == 0;
  return {.title = welcome ? "Welcome" : moment.scene->title, .rows = rows, .enter = [next] {
            next->reset();
          }};
}

MenuPage instructor_page(const PageContext& context) {
  const auto show_panel = [=](PanelPlace place) {
    context.desk.panel = place;
    context.menu.close();
  };
  return {"Instructor", [=] {
            return std::vector<MenuRow>{
                {"Panel on this screen", "F9",
                 "The keyboard then works the panel, and only sticks move the machine.",
                 [=] { show_panel(PanelPlace::docked); }},
                {"Panel in its own window", "Shift+F9",
                 "For a second screen. No key pressed in it moves the machine.",
                 [=] { context.desk.panel = PanelPlace::window; }},
                context.link("Trainees and classes", "",
                             "Add, rename and delete; class tables and reports.", classes_page)};
          }};
}

}  // namespace berm
