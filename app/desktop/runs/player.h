#pragma once

#include <atomic>
#include <functional>
#include <memory>
#include <optional>

#include "app/desktop/controls/seat.h"
#include "app/desktop/guarded.h"
#include "app/desktop/runs/attempt.h"
#include "app/desktop/sound/cues.h"
#include "scenarios/recording/playback.h"

namespace berm {

/// What to open.
struct Programme {
  std::string name;  ///< Of a scenario, or the path of a recording.
  RunOptions options{};
  bool live = true;
};

/// The state of the run, for picture and sound.
struct Moment {
  int run = 0;  ///< Counts the runs opened.
  Programme programme{};
  std::shared_ptr<const Scene> scene;
  std::shared_ptr<const Design> design;  ///< May be absent.
  std::shared_ptr<const Frame> frame;
  bool moving = false;
  Cues cues;  ///< Its blow is the latest that there has been.
  int blows = 0;

  // Only of a run that is watched.
  bool playing = true;
  double speed = 1;
  Step first = 0;
  Step furthest = 0;  ///< Its end, or as far as a script has yet been played.
  bool end_known = false;
  std::shared_ptr<const EventLog> events;  ///< Up to `furthest`.
};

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

  [[nodiscard]] Moment moment() { return published_.copy(); }
  /// For the user to read: what was recorded, or what could not be opened.
  std::vector<std::string> take_messages() { return messages_.take(); }

 private:
  void ask(std::function<void()> request) { requests_->push_back(std::move(request)); }
  void go_live(std::unique_ptr<Simulation> simulation);
  void start_watching(const Programme& programme);
  void advance();
  void show(Frame frame);

  Guarded<Seat>& seat_;
  Guarded<std::vector<std::function<void()>>> requests_;
  Guarded<Moment> published_;
  Guarded<std::vector<std::string>> messages_;
  Guarded<std::string> trainee_;
  std::atomic<int> released_run_ = 0;

  Moment now_;
  std::optional<Attempt> attempt_;
  std::unique_ptr<Playback> playback_;
  double position_ = 0;  ///< In steps; slow motion moves it by less than one.
};

}  // namespace berm
