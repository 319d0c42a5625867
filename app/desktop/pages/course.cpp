#include "app/desktop/pages/course.h"

#include <algorithm>

#include "scenarios/spec/scenario.h"
#include "training/reports/page.h"
#include "training/runs/open.h"

namespace berm {

Lesson::Lesson(std::string title, Exercise exercise, std::filesystem::path file)
    : title_(std::move(title)), exercise_(std::move(exercise)), file_(std::move(file)) {}

const Assessment* Lesson::best(std::span<const AttemptRecord> attempts) const {
  const AttemptRecord* found =
      best_attempt(attempts, exercise_.name, exercise_.version, exercise_.machine);
  return found == nullptr ? nullptr : &*found->assessment;
}

void Lesson::draw(Overlay& overlay, const Rect& rect, std::string_view over,
                  std::span<const AttemptRecord> attempts, bool with_picture) const {
  for (const char* extension : {".jpg", ".png"}) {
    if (!with_picture || picture_->size() != Size()) break;
    if (const auto found =
            load_picture(std::filesystem::path(file_).replace_extension(extension))) {
      picture_->load(*found, true);
    }
  }
  Card::fitted(overlay, rect, [&](Card& card) {
    if (picture_->size() != Size()) card.picture(*picture_, picture_->size().aspect());
    card.heading(over, title_);
    const Assessment* top = best(attempts);
    const auto tries = std::ranges::count_if(attempts, [&](const AttemptRecord& attempt) {
      return !attempt.scripted && attempt.assessment &&
             attempt.assessment->exercise == exercise_.name;
    });
    card.paragraph(exercise_.goal_text);
    card.take(0);
    card.facts(std::to_array<std::array<std::string, 2>>(
        {{"Best score",
          top == nullptr ? "None yet" : score_text(top->score) + (top->passed() ? ", passed" : "")},
         {"Pass mark", score_text(exercise_.pass_score)},
         {"Time limit", clock_text(seconds(exercise_.time_limit))},
         {"Attempts", std::to_string(tries)}}));
  });
}

std::vector<Lesson> read_course(Messages& messages) {
  std::vector<Lesson> course;
  for (const std::string& name : list_names(Kind::exercise)) {
    messages.reporting("", [&] {
      Scenario scenario = load_scenario(name);
      if (!scenario.exercise) return;
      course.emplace_back(scenario.title, std::move(*scenario.exercise),
                          InputFiles().named(Kind::exercise, name).path);
    });
  }
  std::ranges::stable_sort(course, {},
                           [](const Lesson& lesson) { return lesson.exercise().order; });
  return course;
}

Ink verdict_ink(const Assessment& assessment) {
  if (!assessment.caveats.empty()) return Ink::quiet;
  return assessment.passed() ? Ink::good : Ink::danger;
}

}  // namespace berm
