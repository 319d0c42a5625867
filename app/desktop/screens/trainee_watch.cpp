#include "app/desktop/screens/trainee_watch.h"

#include "training/records/records.h"
#include "training/records/trainee_names.h"

namespace berm {

void TraineeWatch::follow(Player& player, Settings& settings, Messages& messages,
                          double elapsed_s) {
  constexpr double ask_every_s = 5;
  wait_s_ -= elapsed_s;
  if (!answer_.valid()) {
    if (wait_s_ > 0) return;
    wait_s_ = ask_every_s;
    asked_about_ = player.trainee();
    answer_ = std::async(std::launch::async, &Records::present_name, Records(), asked_about_);
    return;
  }
  if (answer_.wait_for(std::chrono::seconds(0)) != std::future_status::ready) return;
  const std::string name = answer_.get();
  // Someone else may have taken the seat since.
  if (name == asked_about_ || player.trainee() != asked_about_) return;
  player.set_trainee(name);
  if (same_name(settings.trainee, asked_about_)) settings.trainee = name;
  if (!same_name(name, asked_about_)) messages.tell(asked_about_ + " is now named " + name + '.');
}

}  // namespace berm
