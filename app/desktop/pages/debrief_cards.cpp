#include "app/desktop/pages/debrief_cards.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "app/desktop/pages/course.h"
#include "app/desktop/screens/overlay_canvas.h"
#include "scenarios/charts/chart.h"
#include "training/reports/charts.h"
#include "training/reports/page.h"

namespace berm {
namespace {

constexpr std::array skill_titles{"Safety", "Quality", "Production", "Handling"};

std::string verdict_reason(const Assessment& assessment) {
  if (!assessment.caveats.empty()) {
    return fmt::format("It was {}, so it is neither a pass nor a best score.",
                       fmt::join(assessment.caveats, " and "));
  }
  const auto failure = std::ranges::find(assessment.deductions, true, &Deduction::fails);
  if (failure != assessment.deductions.end())
    return failure->rule + ": this fails an attempt, whatever the score.";
  return fmt::format("{}The pass mark is {}.",
                     assessment.goal_reached ? "" : "The goal was not reached. ",
                     score_text(assessment.pass_score));
}

void draw_dial(Overlay& overlay, const Rect& room, const Assessment& assessment) {
  const double radius = room.sizes().y() / 2 - 10;
  const Vec2 centre = room.min() + Vec2::Constant(radius + 10);
  const Ink ink = verdict_ink(assessment);
  overlay.ring(centre, radius, 1, Ink::well, 10);
  overlay.ring(centre, radius, assessment.score / 100, ink, 10);
  const Vec2 mark = heading_vector(2 * pi * (assessment.pass_score / 100 - 0.25));
  overlay.line(std::array<Vec2, 2>{centre + (radius - 10) * mark, centre + (radius + 10) * mark},
               Ink::text, 2.5);
  overlay.text(centre, score_text(assessment.score), Face::score, Ink::text, Align::centre);

  const Vec2 beside = centre + Vec2(radius + 40, -24);
  const char* verdict = assessment.passed()          ? "Passed"
                        : assessment.caveats.empty() ? "Not passed"
                                                     : "Does not count";
  overlay.text(beside, verdict, Face::title, ink);
  overlay.paragraph(beside + Vec2(0, 26), room.max().x() - beside.x(), verdict_reason(assessment),
                    Face::body, Ink::quiet);
}

void draw_skills(Overlay& overlay, Card& card, const Assessment& assessment) {
  std::array<double, skill_titles.size()> lost{};
  for (const Deduction& deduction : assessment.deductions)
    lost.at(static_cast<int>(deduction.skill)) += deduction.points;
  const double most = std::max(100 - assessment.pass_score, std::ranges::max(lost));
  for (std::size_t skill = 0; skill < lost.size(); ++skill) {
    const Rect row = card.take(14);
    const double y = row.center().y();
    overlay.text({row.min().x(), y}, skill_titles.at(skill), Face::body);
    overlay.bar({Vec2(row.min().x() + 110, y - 4), Vec2(row.max().x() - 70, y + 4)},
                lost.at(skill) / most, Ink::danger);
    overlay.text(
        {row.max().x(), y},
        lost.at(skill) > 0 ? fmt::format("−{:.3g}", std::min(lost.at(skill), 100.0)) : "None",
        Face::strong, lost.at(skill) > 0 ? Ink::text : Ink::good, Align::right);
  }
}

void draw_cycle_bars(Overlay& overlay, const Rect& room, const Result& result, CycleFigure figure,
                     const char* unit) {
  OverlayCanvas canvas(overlay);
  chart_cycles(canvas, {room.min() + Vec2(44, 14), room.max() - Vec2(0, 22)}, figure,
               result.record.assessment->cycles,
               result.par ? std::span(result.par->cycles) : std::span<const Cycle>(), unit);
}

}  // namespace

std::string cost_text(const Deduction& deduction) {
  return deduction.fails ? "Fail" : fmt::format("−{:.3g}", deduction.points);
}

void draw_verdict(Overlay& overlay, const Rect& rect, const Result& result) {
  const Assessment& assessment = *result.record.assessment;
  Card::fitted(overlay, rect, [&](Card& card) {
    card.heading(
        result.record.trainee.empty() ? "" : result.record.trainee + "  ·  " + result.record.when(),
        assessment.title);
    draw_dial(overlay, card.take(164), assessment);
    card.heading("Points lost", "");
    draw_skills(overlay, card, assessment);
    card.take(0);
    const Volumes& volumes = result.dug.volumes;
    std::vector<std::array<std::string, 2>> facts{{"Time", clock_text(assessment.time_s)}};
    if (result.par) facts.push_back({"Expert's time", clock_text(result.par->time_s)});
    if (!assessment.cycles.empty())
      facts.push_back(
          {"Mean cycle", fmt::format("{:.1f} s", mean_cycle(assessment.cycles).total_s())});
    if (volumes.design_m2 > 0)
      facts.push_back(
          {"On grade", fmt::format("{:.0f}%", 100 * volumes.on_grade_m2 / volumes.design_m2)});
    card.facts(facts);
    if (!assessment.notes.empty()) card.heading("The instructor's notes", "");
    for (const Note& note : assessment.notes)
      card.paragraph(clock_text(note.time_s) + "   " + note.text);
  });
}

void draw_deduction_list(Overlay& overlay, const Rect& rect, const Assessment& assessment) {
  constexpr std::size_t most_listed = 16;
  Card::fitted(overlay, rect, [&](Card& card) {
    card.heading("Deductions",
                 assessment.deductions.empty() ? "None at all" : "Where the points went");
    for (std::size_t nth = 0; nth < assessment.deductions.size(); ++nth) {
      const std::size_t left = assessment.deductions.size() - nth;
      if (left > 1 && nth == most_listed)
        return card.paragraph(fmt::format("and {} more", left), Face::body, Ink::quiet);
      const Deduction& deduction = assessment.deductions[nth];
      const Rect row = card.take(18);
      const Vec2 left_end(row.min().x(), row.center().y());
      overlay.text(left_end, clock_text(deduction.time_s), Face::body, Ink::quiet);
      overlay.text(left_end + Vec2(56, 0), deduction.rule, Face::body, Ink::text, Align::left,
                   row.sizes().x() - 120);
      overlay.text({row.max().x(), left_end.y()}, cost_text(deduction), Face::strong, Ink::danger,
                   Align::right);
    }
  });
}

void draw_deduction(Overlay& overlay, const Rect& rect, const Deduction& deduction,
                    const Texture* picture) {
  Card::fitted(overlay, rect, [&](Card& card) {
    if (picture != nullptr) card.picture(*picture, 16.0 / 9);
    card.heading(
        fmt::format("{}  ·  {}  ·  {}", clock_text(deduction.time_s),
                    skill_titles.at(static_cast<int>(deduction.skill)), cost_text(deduction)),
        deduction.rule);
    card.paragraph(deduction.detail, Face::body, Ink::quiet);
    card.heading("What to do instead", "");
    card.paragraph(deduction.advice);
  });
}

void draw_practice(Overlay& overlay, const Rect& rect, const Assessment& assessment) {
  Card::fitted(overlay, rect, [&](Card& card) {
    card.heading("Before the next attempt",
                 assessment.practise.empty() ? "Nothing to put right" : "Practise these");
    int number = 0;
    for (const Practice& practice : assessment.practise) {
      card.take(0);
      card.point(++number, practice.topic, practice.advice);
    }
  });
}

void draw_cycles(Overlay& overlay, const Rect& rect, const Result& result) {
  const Cycle mean = mean_cycle(result.record.assessment->cycles);
  const bool compared = result.par && !result.par->cycles.empty();
  Card card(overlay, rect);
  card.heading("Cycle time",
               fmt::format("{:.1f} s a bucket{}", mean.total_s(),
                           compared ? fmt::format("; the expert takes {:.1f} s",
                                                  mean_cycle(result.par->cycles).total_s())
                                    : ""));
  Vec2 legend = card.take(12).min() + Vec2(44, 6);
  for (const auto& [style, name] : {std::pair{Style::dig, "Dig"},
                                    {Style::carry, "Carry"},
                                    {Style::dump, "Dump"},
                                    {Style::going_back, "Return"}}) {
    legend.x() += draw_legend_entry(overlay, legend, ink_of(style), name);
  }
  if (compared) draw_legend_entry(overlay, legend, ink_of(Style::expert), "The expert's mean");
  draw_cycle_bars(overlay, card.take(250), result, CycleFigure::time, " s");
  card.heading("Bucket fill", fmt::format("{:.0f}% of heaped capacity", 100 * mean.fill));
  draw_cycle_bars(overlay, card.rest(), result, CycleFigure::fill, "%");
}

}  // namespace berm
