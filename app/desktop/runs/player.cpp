#include "app/desktop/runs/player.h"

#include <algorithm>

#include "scenarios/recording/recording.h"
#include "sim/core/input_error.h"

namespace berm {
namespace {

std::shared_ptr<const Design> design_of(const Simulation& simulation) {
  const std::optional<Design>& design = simulation.scenario().design;
  return design ? std::make_shared<Design>(*design) : nullptr;
}

}  // namespace

void Player::open_now(const Programme& programme) {
  if (programme.live) {
    go_live(std::make_unique<Simulation>(load_scenario(programme.name, programme.options)));
  } else {
    start_watching(programme);
  }
  now_.programme = programme;
  ++now_.run;
  published_.set(now_);
}

void Player::go_live(std::unique_ptr<Simulation> simulation) {
  close();
  playback_.reset();
  seat_->set_switches(simulation->last_commands().controls);
  now_.scene = std::make_shared<Scene>(simulation->scene());
  now_.design = design_of(*simulation);
  now_.frame = std::make_shared<Frame>(simulation->frame());
  attempt_.emplace(std::move(simulation));
}

void Player::start_watching(const Programme& programme) {
  std::unique_ptr<Playback> playback = open_playback(programme.name, programme.options);
  Moment next;
  next.run = now_.run;
  next.scene = std::make_shared<Scene>(playback->scene());
  next.frame = std::make_shared<Frame>(playback->frame_at(0));
  next.first = next.furthest = next.frame->step;
  next.events = next.frame->events;
  // A recording gives all its events at once. A script would have to be run to its end for them.
  if (is_recording(programme.name)) next.events = playback->frame_at(*playback->last_step()).events;
  if (find_channel(next.scene->channel_names, "design.done")) {
    next.design = design_of(*playback->resume_at(next.first));
  }
  close();
  now_ = next;
  position_ = static_cast<double>(now_.first);
  playback_ = std::move(playback);
}

void Player::close() {
  if (!attempt_) return;
  if (const auto outcome = attempt_->finish()) messages_->push_back(*outcome);
  attempt_.reset();
}

void Player::open(const Programme& programme) {
  ask([this, programme] { open_now(programme); });
}

void Player::toggle_playing() {
  ask([this] {
    now_.playing = !now_.playing;
    const bool at_end = now_.end_known && now_.frame->step >= now_.furthest;
    if (now_.playing && at_end) position_ = static_cast<double>(now_.first);
  });
}

void Player::set_speed(double speed) {
  ask([this, speed] { now_.speed = speed; });
}

void Player::seek(Step step) {
  ask([this, step] { position_ = static_cast<double>(step); });
}

void Player::skip(Step steps, bool then_stop) {
  ask([this, steps, then_stop] {
    position_ += static_cast<double>(steps);
    now_.playing = now_.playing && !then_stop;
  });
}

void Player::take_over() {
  ask([this] {
    if (!playback_) return;
    go_live(playback_->resume_at(now_.frame->step));
    now_.programme.live = true;
  });
}

void Player::tick() {
  for (const auto& request : requests_.take()) {
    try {
      request();
    } catch (const InputError& error) {
      messages_->push_back(error.what());
    }
  }
  advance();
  published_.set(now_);
}

void Player::advance() {
  const bool released = released_run_ == now_.run;
  if (attempt_) {
    now_.moving = released && !seat_->holds_run();
    if (!now_.moving) return;
    const Controls controls = seat_->controls();
    attempt_->step(controls, trainee());
    show(attempt_->simulation().frame());
    return;
  }
  now_.moving = released && now_.playing;
  position_ = std::max(position_ + (now_.moving ? now_.speed : 0), static_cast<double>(now_.first));
  const auto step = static_cast<Step>(position_);
  if (step != now_.frame->step) show(playback_->frame_at(step));

  const std::optional<Step> last = playback_->last_step();
  now_.furthest = last.value_or(std::max(now_.furthest, now_.frame->step));
  if (now_.frame->events->size() > now_.events->size()) now_.events = now_.frame->events;
  now_.end_known = last.has_value();
  if (last && step >= *last) {
    position_ = static_cast<double>(*last);
    now_.playing = false;
  }
}

void Player::show(Frame frame) {
  const double last_blow = now_.cues.blow;
  now_.cues = cues_between(*now_.scene, *now_.frame, frame);
  if (now_.cues.blow > 0) {
    ++now_.blows;
  } else {
    now_.cues.blow = last_blow;
  }
  now_.frame = std::make_shared<Frame>(std::move(frame));
}

}  // namespace berm
