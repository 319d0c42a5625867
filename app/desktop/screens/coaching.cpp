#include "app/desktop/screens/coaching.h"

#include <fmt/core.h>

#include "app/desktop/controls/prompts.h"
#include "app/desktop/core/readings.h"
#include "render/core/ground_view.h"
#include "training/reports/page.h"

namespace berm {
namespace {

constexpr double coaching_padding = 14;
constexpr double prompt_height = 26;

/// A dash for each step, lit as far as the one in hand.
void draw_progress(Overlay& overlay, const Rect& rect, std::ptrdiff_t in_hand,
                   std::ptrdiff_t count) {
  const double pitch = (rect.sizes().x() + 3) / static_cast<double>(count);
  for (std::ptrdiff_t step = 0; step < count; ++step) {
    const Ink ink = step < in_hand ? Ink::good : step == in_hand ? Ink::accent : Ink::rule;
    overlay.box(rect_at(rect.min() + Vec2(static_cast<double>(step) * pitch, 0),
                        {pitch - 3, rect.sizes().y()}),
                ink, 2);
  }
}

const CoachingStep* reminder_shown(const Moment& moment) {
  const auto number = static_cast<std::size_t>(
      Readings(*moment.scene, *moment.frame).find("exercise.reminder").value_or(0));
  const std::vector<Reminder>& reminders = moment.exercise->reminders;
  if (!moment.aided() || number == 0 || number > reminders.size()) return nullptr;
  return &reminders[number - 1].shown;
}

}  // namespace

const CoachingStep* step_in_hand(const Moment& moment) {
  if (!moment.exercise || !moment.aided()) return nullptr;
  const std::optional<double> step = Readings(*moment.scene, *moment.frame).find("exercise.step");
  if (!step) return nullptr;
  const auto index = static_cast<std::size_t>(*step);
  return index < moment.exercise->steps.size() ? &moment.exercise->steps[index] : nullptr;
}

void draw_target(Overlay& overlay, const Camera& camera, const Moment& moment) {
  const CoachingStep* step = step_in_hand(moment);
  if (step == nullptr || !step->target) return;
  const Target& target = *step->target;
  const double ground_m =
      GroundView(moment.scene->site, moment.frame->ground).height_at(target.at_m.head<2>());
  const Vec3 foot = camera.pose.inverse() * at_height(target.at_m.head<2>(), ground_m);
  const Vec3 top = target.in_plan ? foot : camera.pose.inverse() * target.at_m;
  const double focal = camera.focal_px(static_cast<int>(overlay.size().y()));
  const Vec2 middle = overlay.size() / 2;
  if (focal * std::abs(top.y()) > middle.x() * top.x()) {
    const Vec2 out(top.y() > 0 ? -1 : 1, 0);
    const Vec2 at = middle + (middle.x() - 50) * out;
    overlay.disc(at, 22, Ink::panel);
    overlay.line(
        std::array<Vec2, 3>{at - 4 * out - Vec2(0, 11), at + 7 * out, at - 4 * out + Vec2(0, 11)},
        Ink::target, 4);
    return;
  }

  constexpr double least_raised_m = 0.25;
  if ((top - foot).norm() < least_raised_m || std::min(top.x(), foot.x()) < 1) return;
  const auto seen = [&](const Vec3& point) {
    return Vec2(middle - focal * point.tail<2>() / point.x());
  };
  overlay.line(std::array{seen(foot), seen(top)}, Ink::target, 1.5);
  overlay.ring(seen(top), std::max(6.0, focal * target.within_m / top.x()), 1, Ink::target, 2.5);
  overlay.disc(seen(top), 4, Ink::target);
}

void draw_coaching(Overlay& overlay, const Vec2& corner, const Moment& moment, const Seat& seat) {
  const Exercise& exercise = *moment.exercise;
  const CoachingStep* step = step_in_hand(moment);
  const bool reached = Readings(*moment.scene, *moment.frame).find("exercise.goal") > 0;
  std::string heading = reached ? "Goal reached" : "Goal";
  std::string text = exercise.goal_text;
  std::vector<std::string> controls;
  if (const Cab* cab = moment.cab(); cab != nullptr && reached && moment.aided()) {
    text = cab->finish.text;
    controls = cab->finish.controls;
  }
  if (reached && !moment.aided()) text = "Park the machine to finish.";
  if (step != nullptr) {
    heading = fmt::format("Step {} of {}", step - exercise.steps.data() + 1, exercise.steps.size());
    text = step->text;
    controls = step->controls;
  }
  if (const CoachingStep* reminder = reminder_shown(moment)) {
    heading = "Safety first";
    text = reminder->text;
    controls = reminder->controls;
  }

  const double width = coaching_width - 2 * coaching_padding;
  const double text_height = overlay.measure(text, Face::body, width).y();
  const double prompts_height = prompt_height * static_cast<double>(controls.size());
  overlay.panel(rect_at(
      corner, {coaching_width, text_height + prompts_height + (controls.empty() ? 50 : 54)}));
  Vec2 at = corner + Vec2(coaching_padding, 20);
  overlay.text(at, heading, Face::small, reached ? Ink::good : Ink::accent);
  if (step != nullptr) {
    draw_progress(overlay, rect_at(at + Vec2(100, -2), {width - 100, 4}),
                  step - exercise.steps.data(), std::ssize(exercise.steps));
  }
  overlay.paragraph(at + Vec2(0, 15), width, text, Face::body, Ink::text);
  at.y() += text_height + 9;
  for (const std::string& control : controls) {
    at.y() += prompt_height;
    const Prompt prompt = prompt_for(seat, control);
    const double cap = overlay.keycap(at, prompt.button, prompt.worked);
    overlay.text(at + Vec2(cap + 8, 0), prompt.effect, Face::small, Ink::quiet);
  }
}

void draw_score(Overlay& overlay, const Vec2& corner, const Moment& moment, bool hidden) {
  const Exercise& exercise = *moment.exercise;
  const Readings now(*moment.scene, *moment.frame);
  const double width = score_width - 2 * coaching_padding;
  overlay.panel(rect_at(corner, {score_width, score_height}));
  const Vec2 left = corner + Vec2(coaching_padding, 20);
  const Vec2 right = left + Vec2(width, 0);
  const Step taken = steps(now.find("exercise.time_s").value_or(seconds(moment.frame->step)));
  const double left_s = std::ceil(std::max(0.0, seconds(exercise.time_limit - taken)));
  overlay.text(right, "Time left", Face::small, Ink::quiet, Align::right);
  overlay.text(right + Vec2(0, 26), clock_text(left_s), Face::figure,
               left_s <= 30 ? Ink::danger : Ink::text, Align::right);
  const Rect track = rect_at(left + Vec2(0, 51), {width, 6});
  if (hidden) {
    overlay.text(left, "Assessment", Face::small, Ink::quiet);
    overlay.text(left + Vec2(0, 26), "No aids", Face::figure);
    return overlay.bar(track, left_s / seconds(exercise.time_limit), Ink::accent);
  }

  const std::optional<double> marked = now.find("exercise.score");
  if (!marked) return;
  const double score = *marked;
  const Ink ink = score >= exercise.pass_score ? Ink::good : Ink::danger;
  overlay.text(left, "Score so far", Face::small, Ink::quiet);
  overlay.text(left + Vec2(0, 26), score_text(score), Face::title, ink);
  overlay.bar(track, score / 100, ink);
  overlay.box(rect_at(track.min() + Vec2(width * exercise.pass_score / 100 - 1, -3), {2, 12}),
              Ink::text);
  if (const std::optional<double> done = now.find("exercise.progress")) {
    const Vec2 middle = left + Vec2(width / 2, 0);
    overlay.text(middle, "Goal", Face::small, Ink::quiet, Align::centre);
    overlay.text(middle + Vec2(0, 26), fmt::format("{:.0f}%", std::round(100 * *done)),
                 Face::figure, Ink::text, Align::centre);
  }
}

void draw_deductions(Overlay& overlay, Vec2 corner, const Moment& moment, Step since, int most,
                     bool with_advice) {
  const EventLog& events = *moment.frame->events;
  const double width = score_width - 2 * coaching_padding - 40;
  for (auto event = events.rbegin(); event != events.rend() && event->step >= since && most > 0;
       ++event) {
    if (event->kind != "deduction") continue;
    --most;
    const auto rule = std::ranges::find(moment.exercise->rules, event->detail, &Rule::title);
    const std::string advice =
        with_advice && rule != moment.exercise->rules.end() ? rule->advice : "";
    with_advice = false;
    const double title_height = overlay.measure(event->detail, Face::strong, width).y();
    const double height =
        title_height + 16 +
        (advice.empty() ? 0 : overlay.measure(advice, Face::small, width + 40).y() + 3);
    overlay.panel(rect_at(corner, {score_width, height}));
    overlay.box(rect_at(corner + Vec2(5, 7), {3, height - 14}), Ink::danger, 1.5);
    overlay.paragraph(corner + Vec2(coaching_padding, 8), width, event->detail, Face::strong,
                      Ink::text);
    overlay.paragraph(corner + Vec2(coaching_padding, title_height + 11), width + 40, advice,
                      Face::small, Ink::quiet);
    overlay.text(corner + Vec2(score_width - coaching_padding, 17),
                 clock_text(seconds(event->step)), Face::small, Ink::quiet, Align::right);
    corner.y() += height + 4;
  }
}

}  // namespace berm
