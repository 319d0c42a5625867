#include "render/core/governor.h"

#include <algorithm>
#include <numeric>

namespace berm {
namespace {

/// A verdict is on the median of so many pictures, or of a second's worth if they are slow. A few
/// long ones, as when a shader is compiled, therefore change nothing.
constexpr std::size_t pictures_a_verdict = 24;
constexpr std::size_t fewest_a_verdict = 5;
constexpr int verdicts_before_giving_up = 3;

// Shares of the budget. A step up cannot overspend, since time grows no faster than the pixels.
constexpr double aimed_at = 0.85;
constexpr double room_for_more_pixels = 0.7;
constexpr double room_for_better_quality = 0.4;
constexpr double step_up = 1.25;

double fewest_pixels(Quality quality, double screen_pixels) {
  constexpr double legible = 480 * 270;
  return quality == Quality::low ? std::min(screen_pixels, legible) : screen_pixels / 2;
}

double most_pixels(Quality quality, double screen_pixels) {
  return std::max(screen_pixels, usual_pixels(quality, screen_pixels));
}

Quality quality_beside(Quality quality, int way) {
  return static_cast<Quality>(static_cast<int>(quality) + way);
}

}  // namespace

Governor::Governor(Quality first, double budget_s) : quality_(first), budget_s_(budget_s) {}

double Governor::pixels(double screen_pixels) const {
  return std::clamp(share_ * usual_pixels(quality_, screen_pixels),
                    fewest_pixels(quality_, screen_pixels), most_pixels(quality_, screen_pixels));
}

void Governor::observe(double drawing_s, double screen_pixels) {
  times_s_.push_back(drawing_s);
  const bool long_enough =
      times_s_.size() >= fewest_a_verdict && std::reduce(times_s_.begin(), times_s_.end()) > 1;
  if (times_s_.size() < pictures_a_verdict && !long_enough) return;
  const auto middle = times_s_.begin() + std::ssize(times_s_) / 2;
  std::ranges::nth_element(times_s_, middle);
  judge(*middle, screen_pixels);
  times_s_.clear();
}

void Governor::judge(double usual_s, double screen_pixels) {
  const double spent = usual_s / budget_s_;
  const double now = pixels(screen_pixels);
  const bool stuck = spent > 1 && now <= fewest_pixels(quality_, screen_pixels);
  slow_verdicts_ = stuck ? slow_verdicts_ + 1 : 0;
  earned_ = spent < room_for_better_quality && now >= most_pixels(quality_, screen_pixels);

  const double share = now / usual_pixels(quality_, screen_pixels);
  if (spent > 1) share_ = share * aimed_at / spent;
  if (spent < room_for_more_pixels) share_ = share * step_up;
  if (slow_verdicts_ >= verdicts_before_giving_up && quality_ != Quality::low) {
    best_ = quality_beside(quality_, -1);
    change_to(best_);
  }
}

void Governor::rest() {
  if (earned_ && quality_ < best_) change_to(quality_beside(quality_, 1));
}

void Governor::change_to(Quality quality) {
  quality_ = quality;
  share_ = 1;
  times_s_.clear();
  slow_verdicts_ = 0;
  earned_ = false;
}

Governor governor_for_device(std::string_view device) {
  // The instruments and the display take the rest of a frame.
  constexpr double in_software_s = 0.029;
  constexpr double on_a_card_s = 0.014;
  return {quality_for_device(device), is_software(device) ? in_software_s : on_a_card_s};
}

}  // namespace berm
