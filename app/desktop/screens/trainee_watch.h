#pragma once

#include <future>
#include <string>

#include "app/desktop/core/settings.h"
#include "app/desktop/runs/player.h"
#include "app/desktop/screens/messages.h"

namespace berm {

/// Keeps the seat's trainee under their present name, should another seat change it. The records
/// may be far away, so it asks them on a thread of its own and never waits for the answer.
class TraineeWatch {
 public:
  /// Call for each picture.
  void follow(Player& player, Settings& settings, Messages& messages, double elapsed_s);

 private:
  std::string asked_about_;
  std::future<std::string> answer_;
  double wait_s_ = 0;
};

}  // namespace berm
