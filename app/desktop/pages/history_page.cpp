#include <fmt/core.h>

#include "app/desktop/pages/course.h"
#include "app/desktop/pages/pages.h"
#include "app/desktop/screens/overlay_canvas.h"
#include "app/desktop/screens/rows.h"
#include "training/records/records.h"
#include "training/records/versions.h"
#include "training/reports/charts.h"
#include "training/reports/page.h"

namespace berm {
namespace {

using Attempts = std::vector<AttemptRecord>;

/// Those whose scores compare with one, the earliest first.
Curve comparable(const Attempts& attempts, const Assessment& with) {
  Curve curve;
  for (const AttemptRecord& attempt : attempts) {
    const std::optional<Assessment>& other = attempt.assessment;
    if (other && other->exercise == with.exercise && other->version == with.version &&
        other->machine == with.machine) {
      curve.push_back(&*other);
    }
  }
  std::ranges::reverse(curve);
  return curve;
}

/// The score or the time of each attempt, with a ring round the chosen one.
void draw_curve(Overlay& overlay, const Rect& room, const Curve& curve, const Assessment& chosen,
                double Assessment::* figure) {
  const bool is_score = figure == &Assessment::score;
  double top = is_score ? 100 : 0;
  for (const Assessment* result : curve) top = std::max(top, result->*figure);
  const Rect plot(room.min() + Vec2(48, 8), room.max() - Vec2(36, 22));
  OverlayCanvas canvas(overlay);
  const Chart chart(
      canvas,
      Axis::exact(0.5, static_cast<double>(curve.size()) + 0.5, plot.min().x(), plot.max().x()),
      Axis::rounded(0, top, plot.max().y(), plot.min().y(), 6));
  chart.rule_y(is_score ? "" : " s");
  chart.number_x(curve.size());
  if (is_score) chart.level(chosen.pass_score, Style::pass_mark, "Pass");
  chart_attempts(chart, curve, figure, 5);
  const auto place = std::ranges::find(curve, &chosen) - curve.begin() + 1;
  overlay.ring(chart.px({static_cast<double>(place), chosen.*figure}), 10, 1, Ink::text, 2);
}

void draw_attempt(Overlay& overlay, const Rect& rect, const Attempts& attempts,
                  const AttemptRecord& attempt) {
  const std::string over = attempt.when() + "  ·  " + attempt.outcome();
  if (!attempt.assessment) {
    return Card::fitted(overlay, rect, [&](Card& card) {
      card.heading(over, attempt.title);
      card.paragraph(attempt.damage.empty() ? "It lasted " + clock_text(attempt.length_s) + "."
                                            : attempt.damage);
    });
  }
  Card card(overlay, rect);
  card.heading(over, attempt.title);
  const Curve curve = comparable(attempts, *attempt.assessment);
  card.heading("Score, attempt by attempt", "");
  draw_curve(overlay, card.take(270), curve, *attempt.assessment, &Assessment::score);
  card.heading("Time taken", "");
  draw_curve(overlay, card.take(160), curve, *attempt.assessment, &Assessment::time_s);
  Vec2 legend = card.take(12).min() + Vec2(48, 6);
  for (const auto& [style, label] : {std::pair{Style::passed, "Passed"},
                                     {Style::missed, "Not passed"},
                                     {Style::uncounted, "Does not count"}}) {
    legend.x() += draw_legend_entry(overlay, legend, ink_of(style), label);
  }
}

void open_debrief(const PageContext& context, const AttemptRecord& attempt) {
  if (attempt.has_replay) {
    return context.start(
        {.name = attempt.recording, .live = false, .opening = Programme::Opening::debrief});
  }
  const Result scores{.record = attempt, .again = {attempt.assessment->exercise}};
  context.menu.open(debrief_page(context, std::make_shared<Result>(scores)));
}

MenuPage reassign_page(const PageContext& context, const AttemptRecord& attempt) {
  Asking asking{"Whose was it?", "type a name", "The attempt moves to that trainee's history."};
  for (const Trainee& trainee : Records().trainees()) {
    if (trainee.name != attempt.trainee)
      asking.choices.push_back({trainee.name, trainee.class_name, asking.hint});
  }
  return text_page(context.menu, asking, [=](const std::string& name) {
    Records().add(name);
    Records().reassign(attempt, name);
    context.messages.tell("The attempt is now " + name + "'s.");
    context.menu.back();
  });
}

MenuPage attempt_page(const PageContext& context, const AttemptRecord& attempt,
                      const Aside& aside) {
  std::vector<MenuRow> rows;
  if (attempt.assessment)
    rows.push_back({"Debrief", "", "", [=] { open_debrief(context, attempt); }});
  if (attempt.has_replay) {
    rows.push_back({"Watch the replay", "", "You can take over from any moment.",
                    [=] { context.start({.name = attempt.recording, .live = false}); }});
  }
  rows.push_back({"Reassign", "", "If someone else was in the seat.",
                  [=] { context.menu.open(reassign_page(context, attempt)); }});
  rows.push_back({"Delete", "", "", [=] {
                    context.menu.open(confirming_page(context.menu, "Delete the attempt",
                                                      "Its score and its replay go for good.",
                                                      [=] { Records().remove(attempt); }));
                  }});
  return {attempt.when(), [rows] { return rows; }, aside};
}

std::vector<MenuRow> history_rows(const PageContext& context, const std::string& trainee) {
  const auto attempts = std::make_shared<const Attempts>(Records().history(trainee));
  std::vector<MenuRow> rows;
  InstalledVersions versions;
  for (const AttemptRecord& attempt : *attempts) {
    const Aside aside = [attempts, &attempt](Overlay& overlay, const Rect& rect) {
      draw_attempt(overlay, rect, *attempts, attempt);
    };
    rows.push_back(
        {.label = attempt.title + (attempt.scripted               ? " (scripted)"
                                   : versions.is_earlier(attempt) ? " (earlier version)"
                                                                  : ""),
         .value = attempt.assessment ? score_text(attempt.assessment->score) : attempt.outcome(),
         .hint = attempt.waiting ? "It waits on this seat until the records can be reached."
                                 : attempt.when(),
         .choose = [context, &attempt,
                    aside] { context.menu.open(attempt_page(context, attempt, aside)); },
         .aside = aside,
         .value_ink = attempt.assessment ? verdict_ink(*attempt.assessment) : Ink::quiet});
  }
  if (rows.empty())
    rows.push_back({"No attempts yet", "", "Every attempt is recorded, and will be listed here."});
  return rows;
}

}  // namespace

MenuPage history_page(const PageContext& context, const std::string& trainee) {
  const auto rows = std::make_shared<std::vector<MenuRow>>();
  return {.title = trainee,
          .rows = [rows] { return *rows; },
          .enter = [=] { *rows = history_rows(context, trainee); }};
}

}  // namespace berm
