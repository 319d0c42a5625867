#pragma once

#include <atomic>
#include <functional>
#include <memory>
#include <optional>

#include "app/desktop/controls/seat.h"
#include "app/desktop/core/guarded.h"
#include "app/desktop/runs/attempt.h"
#include "app/desktop/runs/moment.h"
#include "scenarios/recording/playback.h"

namespace berm {

/// Drives a run, live or watched. One thread calls tick(), sixty times a second; what any other
/// asks for is done at the next tick, so none of them waits for the simulation, nor it for them.
class Player {
 public:
  explicit Player(Guarded<Seat>& seat) : seat_(seat) {}

  /// At once, on the thread that ticks. If it throws, the present run goes on.
  void open_now(const Programme& programme);
  void tick();
  /// Ends the recording of a live run. On the thread that ticks, or after it has stopped.
  void close();

  void open(const Programme& programme);
  /// Whose records the next attempt goes into.
  void set_trainee(const std::string& name) { trainee_.set(name); }
  [[nodiscard]] std::string trainee() { return trainee_.copy(); }
  /// Lets a run go on, or holds it while a menu covers it. A run that is new is held.
  void release(int run, bool released) { released_run_ = released ? run : 0; }
  void toggle_playing();
  void set_speed(double speed);
  void seek(Step step);
  void skip(Step steps, bool then_stop);
  /// Carries on live from the moment that is being watched.
  void take_over();
  /// Moves to the next machine that has levers, if the run allows it.
  void change_seats();
  /// Ends a live attempt at an exercise, and gives its result.
  void end_attempt();

  // An instructor's acts, on a live attempt.
  void instruct(const Commands& acts);
  void pause(bool paused);
  /// It then waits, paused.
  void rewind(Step by);

  [[nodiscard]] Moment moment() { return published_.copy(); }
  /// For the user to read: what was recorded, or what could not be opened.
  std::vector<std::string> take_messages() { return messages_.take(); }

 private:
  void ask(std::function<void()> request) { requests_->push_back(std::move(request)); }
  void go_live(std::unique_ptr<Attempt> attempt);
  void fit_seat();
  void move_to_next_seat();
  void describe(const Scenario& scenario);
  void start_watching(const Programme& programme);
  void conclude();
  void advance_attempt();
  void advance_playback();
  void show(Frame frame);

  Guarded<Seat>& seat_;
  Guarded<std::vector<std::function<void()>>> requests_;
  Guarded<Moment> published_;
  Guarded<std::vector<std::string>> messages_;
  Guarded<std::string> trainee_;
  std::atomic<int> released_run_ = 0;

  Moment now_;
  Surface set_out_;  ///< The ground before any work, if that is known.
  std::unique_ptr<Attempt> attempt_;
  std::unique_ptr<Playback> playback_;
  double position_ = 0;  ///< In steps; slow motion moves it by less than one.
};

}  // namespace berm
