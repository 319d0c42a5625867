#include <fmt/core.h>

#include "app/desktop/pages/course.h"
#include "app/desktop/pages/pages.h"
#include "app/desktop/screens/chart.h"
#include "app/desktop/screens/rows.h"
#include "scenarios/records/records.h"
#include "scenarios/records/versions.h"
#include "scenarios/reports/page.h"

namespace berm {
namespace {

using Attempts = std::vector<AttemptRecord>;

/// Those whose scores compare with one, the earliest first.
std::vector<const AttemptRecord*> comparable(const Attempts& attempts, const Assessment& with) {
  std::vector<const AttemptRecord*> curve;
  for (const AttemptRecord& attempt : attempts) {
    const std::optional<Assessment>& other = attempt.assessment;
    if (other && other->exercise == with.exercise && other->version == with.version &&
        other->machine == with.machine) {
      curve.push_back(&attempt);
    }
  }
  std::ranges::reverse(curve);
  return curve;
}

/// One figure of each attempt, joined through those that count.
void draw_curve(Overlay& overlay, const Rect& room, std::span<const AttemptRecord* const> curve,
                const AttemptRecord& chosen, const std::function<double(const Assessment&)>& figure,
                bool is_score) {
  double top = is_score ? 100 : 0;
  for (const AttemptRecord* attempt : curve) top = std::max(top, figure(*attempt->assessment));
  const Rect plot(room.min() + Vec2(48, 8), room.max() - Vec2(36, 22));
  const Chart chart(overlay, plot, {Vec2::Zero(), Vec2(1, top)});
  chart.rule_heights(is_score ? "" : " s");
  if (is_score) chart.mark_height(chosen.assessment->pass_score, "Pass", Ink::good);

  const auto count = static_cast<double>(curve.size());
  const auto place = [&](std::size_t nth) {
    return Vec2((static_cast<double>(nth) + 0.5) / count, figure(*curve[nth]->assessment));
  };
  std::vector<Vec2> joined;
  for (std::size_t nth = 0; nth < curve.size(); ++nth) {
    if (curve[nth]->counts()) joined.push_back(place(nth));
  }
  chart.trace(joined, Ink::accent, 2);
  const std::size_t labelled_every = curve.size() / 20 + 1;
  for (std::size_t nth = 0; nth < curve.size(); ++nth) {
    const Vec2 at = chart.at(place(nth));
    if (curve[nth] == &chosen) overlay.ring(at, 10, 1, Ink::text, 2);
    overlay.disc(at, 5, verdict_ink(*curve[nth]->assessment));
    if (nth % labelled_every == 0)
      overlay.text({at.x(), plot.max().y() + 14}, std::to_string(nth + 1), Face::small, Ink::quiet,
                   Align::centre);
  }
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
  const auto curve = comparable(attempts, *attempt.assessment);
  card.heading("Score, attempt by attempt", "");
  draw_curve(overlay, card.take(270), curve, attempt, &Assessment::score, true);
  card.heading("Time taken", "");
  draw_curve(overlay, card.take(160), curve, attempt, &Assessment::time_s, false);
  Vec2 legend = card.take(12).min() + Vec2(48, 6);
  for (const auto& [ink, label] : {std::pair{Ink::good, "Passed"},
                                   {Ink::danger, "Not passed"},
                                   {Ink::quiet, "Does not count"}}) {
    legend.x() += draw_legend_entry(overlay, legend, ink, label);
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
