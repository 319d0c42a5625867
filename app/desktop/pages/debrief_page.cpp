#include <fmt/core.h>

#include "app/desktop/pages/course.h"
#include "app/desktop/pages/debrief_cards.h"
#include "app/desktop/pages/pages.h"
#include "render/gl/device.h"
#include "training/reports/debrief.h"
#include "training/reports/page.h"
#include "training/runs/open.h"

namespace berm {
namespace {

using SharedResult = std::shared_ptr<const Result>;

/// A replay starts a little before a deduction, so that its cause is seen.
constexpr double lead_in_s = 3;

/// Draws the picture of the deduction that was last asked for.
class Album {
 public:
  explicit Album(const AttemptRecord& record)
      : playback_(record.has_replay ? open_playback(record.recording, {}) : nullptr),
        first_(playback_ ? playback_->frame_at(0).step : 0) {}

  /// Null if the recording does not hold that moment. It is filled at the next develop().
  const Texture* picture_at(double time_s, Size size) {
    if (!playback_ || steps(time_s) < first_) return nullptr;
    wanted_ = {steps(time_s), size};
    return &picture_;
  }

  void develop(SiteView& site) {
    if (std::exchange(taken_, wanted_) == wanted_) return;
    site.photograph(playback_->frame_at(wanted_.first), wanted_.second);
    picture_.take(wanted_.second);
  }

 private:
  std::unique_ptr<Playback> playback_;
  Step first_;
  std::pair<Step, Size> wanted_;
  std::pair<Step, Size> taken_;
  Texture picture_;
};

std::function<void()> replay_from(const PageContext& context, const SharedResult& result,
                                  double time_s) {
  if (!result->record.has_replay) return {};
  return [=] {
    context.start({.name = result->record.recording, .live = false, .from = steps(time_s)});
  };
}

MenuPage deductions_page(const PageContext& context, const SharedResult& result) {
  const auto album = std::make_shared<Album>(result->record);
  std::vector<MenuRow> rows;
  for (const Deduction& deduction : result->record.assessment->deductions) {
    rows.push_back({.label = deduction.rule,
                    .value = cost_text(deduction),
                    .hint = result->record.has_replay ? "Choose it to watch that moment." : "",
                    .choose = replay_from(context, result, deduction.time_s - lead_in_s),
                    .aside =
                        [=](Overlay& overlay, const Rect& rect) {
                          const Size size = overlay.to_px(Vec2(688, 387));
                          draw_deduction(overlay, rect, deduction,
                                         album->picture_at(deduction.time_s, size));
                        },
                    .value_ink = Ink::danger});
  }
  return {.title = "Deductions",
          .rows = [rows] { return rows; },
          .update = [=] { album->develop(*context.site); }};
}

MenuPage practice_page(const PageContext& context, const SharedResult& result) {
  std::vector<MenuRow> rows;
  for (const Practice& practice : result->record.assessment->practise) {
    const Programme programme =
        practice.exercise.empty() ? result->again : Programme{practice.exercise};
    rows.push_back({practice.topic, "",
                    practice.exercise.empty()
                        ? "Choose it to try this exercise again."
                        : "Choose it to go to the exercise “" + practice.exercise + "”.",
                    [=] { context.start(programme); }});
  }
  return {"Practise next", [rows] { return rows; },
          [=](Overlay& overlay, const Rect& rect) {
            draw_practice(overlay, rect, *result->record.assessment);
          }};
}

void save_debrief(const PageContext& context, const AttemptRecord& record) {
  const auto photograph = [&](const Scene& /*scene*/, const Frame& frame) {
    // No window is smaller.
    constexpr Size size{640, 360};
    context.site->photograph(frame, size);
    const std::vector<char> jpeg = encode_jpeg(read_picture(size));
    return std::string(jpeg.begin(), jpeg.end());
  };
  save_report(context, record.trainee + ' ' + record.recording.stem().string() + ".html",
              debrief_html(record, photograph));
}

void start_next_exercise(const PageContext& context, const std::string& after) {
  const std::vector<Lesson> course = read_course(context.messages);
  const auto now =
      std::ranges::find(course, after, [](const Lesson& lesson) { return lesson.exercise().name; });
  if (course.end() - now < 2) return context.menu.open(course_page(context));
  context.start({now[1].exercise().name});
}

/// The rows that each show a sheet.
std::vector<MenuRow> sheet_rows(const PageContext& context, const SharedResult& result) {
  const Assessment& assessment = *result->record.assessment;
  const auto opening = [=](bool any, MenuPage (*page)(const PageContext&, const SharedResult&)) {
    return any ? [=] { context.menu.open(page(context, result)); } : std::function<void()>();
  };
  std::vector<MenuRow> rows{
      {.label = "Result",
       .value = score_text(assessment.score),
       .aside = [=](Overlay& overlay, const Rect& rect) { draw_verdict(overlay, rect, *result); },
       .value_ink = verdict_ink(assessment)},
      {.label = "Deductions",
       .value = std::to_string(assessment.deductions.size()),
       .hint = assessment.deductions.empty()
                   ? ""
                   : "Choose this for a picture of each, and what to do instead.",
       .choose = opening(!assessment.deductions.empty(), deductions_page),
       .aside = [=](Overlay& overlay, const Rect& rect) {
         draw_deduction_list(overlay, rect, *result->record.assessment);
       }}};
  if (!result->dug.map.cells.empty()) {
    const auto map = std::make_shared<Texture>();
    map->load(map_picture(result->dug), false);
    rows.push_back({.label = "Cut and fill", .aside = [=](Overlay& overlay, const Rect& rect) {
                      draw_ground_map(overlay, rect, result->dug, *map);
                    }});
  }
  if (!result->dug.sections.empty()) {
    rows.push_back({.label = "Sections", .aside = [=](Overlay& overlay, const Rect& rect) {
                      draw_sections(overlay, rect, result->dug);
                    }});
  }
  if (!assessment.cycles.empty()) {
    rows.push_back({.label = "Cycles",
                    .value = std::to_string(assessment.cycles.size()),
                    .aside = [=](Overlay& overlay, const Rect& rect) {
                      draw_cycles(overlay, rect, *result);
                    }});
  }
  rows.push_back({.label = "Practise next",
                  .choose = opening(!assessment.practise.empty(), practice_page),
                  .aside = [=](Overlay& overlay, const Rect& rect) {
                    draw_practice(overlay, rect, *result->record.assessment);
                  }});
  return rows;
}

}  // namespace

MenuPage debrief_page(const PageContext& context, const SharedResult& result) {
  const AttemptRecord& record = result->record;
  std::vector<MenuRow> rows = sheet_rows(context, result);
  if (record.has_replay) {
    rows.push_back({"Watch the replay", "",
                    "From any camera. Deductions are the red marks on its timeline.",
                    replay_from(context, result, 0)});
  }
  if (!record.recording.empty()) {
    rows.push_back({"Save as a web page", "", "One HTML file, which opens offline and prints.",
                    [=] { save_debrief(context, result->record); }});
  }
  rows.push_back({"Try again", "", "", [=] { context.start(result->again); }});
  rows.push_back({"Next exercise", "", "",
                  [=] { start_next_exercise(context, result->record.assessment->exercise); }});
  return {"Debrief", [rows] { return rows; }, rows.front().aside};
}

}  // namespace berm
