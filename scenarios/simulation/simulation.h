#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "scenarios/spec/commands.h"
#include "scenarios/spec/scenario.h"
#include "sim/frame/frame.h"

namespace berm {

class Fleet;
class Simulation;
class World;

/// Watches a simulation without changing it.
class Observer {
 public:
  virtual ~Observer() = default;
  /// Called on being attached, and after every step from then on.
  virtual void observe(const Simulation& simulation) = 0;
};

/// The one loop: commands go in, the vehicles and the world step, and the channels are sampled.
class Simulation {
 public:
  explicit Simulation(Scenario scenario);
  ~Simulation();
  Simulation(const Simulation&) = delete;
  Simulation& operator=(const Simulation&) = delete;

  [[nodiscard]] const Scenario& scenario() const { return scenario_; }
  [[nodiscard]] const Scene& scene() const { return scene_; }
  [[nodiscard]] Step now() const;

  /// The crew follow their own scripts meanwhile.
  void step(const Commands& commands);

  /// What the seat's script commands for the coming step; none once every script has ended.
  /// One with neither a script nor a duration never ends.
  std::optional<Commands> scripted();
  /// Whether its script has been asked for commands.
  [[nodiscard]] bool is_scripted() const;

  /// Of an exercise, as if the attempt ended now.
  [[nodiscard]] std::optional<Assessment> assessment() const;
  /// The goal has been reached and the machine locked, the time is up, or a rule has failed the
  /// attempt. Nothing is marked after that.
  [[nodiscard]] bool attempt_over() const;

  /// The observer must last for as long as it is attached and steps are taken.
  void attach(Observer& observer);
  void detach(Observer& observer) { std::erase(observers_, &observer); }

  /// Those of the last step; before the first, the controls as the machine was left.
  [[nodiscard]] const Commands& last_commands() const { return last_commands_; }
  /// In the order of Scene::channel_names.
  [[nodiscard]] std::span<const double> channels() const { return values_; }
  /// Throws an InputError, with the nearest name, if there is no such channel.
  [[nodiscard]] std::size_t channel_index(std::string_view name) const;
  [[nodiscard]] double channel(std::string_view name) const { return values_[channel_index(name)]; }
  /// The place of a lever in Controls::levers. Throws an InputError likewise.
  [[nodiscard]] LeverIndex lever_index(std::string_view name, std::string_view machine = "") const;
  [[nodiscard]] const EventLog& events() const;
  /// Built on request: a run that draws nothing pays for none.
  [[nodiscard]] Frame frame() const;

  [[nodiscard]] World& world();
  [[nodiscard]] const World& world() const;
  [[nodiscard]] const Fleet& fleet() const;

  /// The whole state, with the script's place. A new simulation of the same scenario and the same
  /// solver_id() carries on from it bit for bit.
  [[nodiscard]] std::string save() const;
  void restore(const std::string& state);
  /// Names the release, its sources and the state that it starts this scenario in.
  [[nodiscard]] const std::string& solver_id() const { return solver_id_; }
  /// Of the world and the vehicles, so the same whatever gave the commands.
  [[nodiscard]] std::string state_hash() const;

 private:
  struct Parts;

  void sample();

  Scenario scenario_;
  Scene scene_;
  std::unique_ptr<Parts> parts_;
  Commands last_commands_;
  std::vector<double> values_;
  std::vector<Observer*> observers_;
  std::string solver_id_;
};

}  // namespace berm
