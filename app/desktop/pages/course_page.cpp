#include <fmt/core.h>

#include "app/desktop/pages/course.h"
#include "app/desktop/pages/pages.h"
#include "training/records/records.h"
#include "training/reports/page.h"

namespace berm {
namespace {

void draw_briefing(Overlay& overlay, const Rect& rect, const Moment& moment) {
  const Exercise& exercise = *moment.exercise;
  Card::fitted(overlay, rect, [&](Card& card) {
    card.heading("Briefing", moment.scene->title);
    card.paragraph(exercise.briefing);
    card.take(0);
    card.heading("Your goal", "");
    card.paragraph(exercise.goal_text, Face::strong);

    std::vector<std::string> failures;
    for (const Rule& rule : exercise.rules) {
      if (rule.fails) failures.push_back(rule.title);
    }
    if (!failures.empty()) {
      card.take(0);
      card.heading("Any of these fails the attempt", "");
      card.list(failures, Ink::danger);
    }
    if (exercise.safety_allowance) {
      card.paragraph(fmt::format("You cannot pass if you lose more than {:g} points for safety.",
                                 *exercise.safety_allowance),
                     Face::body, Ink::quiet);
    }
    card.take(0);
    card.heading("To finish", "");
    card.paragraph("Once the goal is reached, ground the bucket and raise the lock lever.",
                   Face::body, Ink::quiet);

    card.take(0);
    card.facts(std::to_array<std::array<std::string, 2>>(
        {{"Pass mark", score_text(exercise.pass_score)},
         {"Time limit", clock_text(seconds(exercise.time_limit))},
         {"Expert's time", exercise.par ? clock_text(exercise.par->time_s) : "–"},
         {"Coaching", exercise.aids ? count_text(exercise.steps.size(), "step") : "None"}}));
  });
}

MenuPage conditions_page(const PageContext& context) {
  const auto next = std::make_shared<Programme>(context.desk.player.moment().programme);
  next->live = true;
  next->opening = Programme::Opening::at_once;
  const std::string hint =
      "Changed conditions are for practice: they give no pass and no best score.";
  return {"Other conditions", [=] {
            std::vector<MenuRow> rows = condition_rows(next, hint);
            rows.push_back({"Start", "", hint, [=] { context.start(*next); }});
            return rows;
          }};
}

}  // namespace

MenuPage briefing_page(const PageContext& context) {
  const Moment moment = context.desk.player.moment();
  const auto begin = [=](bool live) {
    if (live && moment.in_hand() && moment.frame->step == 0) return context.menu.close();
    context.start(
        {moment.programme.name, moment.programme.options, live, Programme::Opening::at_once});
  };
  const auto rows = [=] {
    return std::vector<MenuRow>{
        {"Start", "", "The clock starts at once.", [=] { begin(true); }},
        {"Show me", "", "Watch an expert do it, with the levers shown.", [=] { begin(false); }},
        context.link("Other conditions", "", "Another machine, world or time of day.",
                     conditions_page),
        context.link("Trainee", context.desk.player.trainee(), "Whose attempt this will be.",
                     trainee_page)};
  };
  return {moment.programme.live ? "Ready?" : "Your turn", rows,
          [=](Overlay& overlay, const Rect& rect) { draw_briefing(overlay, rect, moment); }};
}

MenuPage course_page(const PageContext& context) {
  struct Shown {
    std::vector<Lesson> course;
    std::vector<AttemptRecord> attempts;
    std::vector<MenuRow> rows;
  };
  const auto shown = std::make_shared<Shown>(
      Shown{read_course(context.messages), Records().history(context.desk.player.trainee()), {}});
  std::optional<int> first_not_passed;
  for (const Lesson& lesson : shown->course) {
    const int index = static_cast<int>(shown->rows.size());
    const Assessment* best = lesson.best(shown->attempts);
    if (!first_not_passed && (best == nullptr || !best->passed())) first_not_passed = index;
    const std::string over = fmt::format("Exercise {} of {}", index + 1, shown->course.size());
    shown->rows.push_back(
        {.label = fmt::format("{}.  {}", index + 1, lesson.title()),
         .value = best == nullptr ? "" : score_text(best->score),
         .choose = [context, name = lesson.exercise().name] { context.start({name}); },
         .aside = [&lesson, &attempts = shown->attempts, over](
                      Overlay& overlay,
                      const Rect& rect) { lesson.draw(overlay, rect, over, attempts, true); },
         .value_ink = best == nullptr ? Ink::quiet : verdict_ink(*best)});
  }
  if (shown->rows.empty()) shown->rows.push_back({"No exercises were found"});
  return {.title = "Course",
          .rows = [shown] { return shown->rows; },
          .selected = first_not_passed.value_or(0)};
}

}  // namespace berm
