#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "app/desktop/controls/lever_layout.h"
#include "scenarios/spec/exercise.h"
#include "sim/frame/frame.h"

namespace berm {

/// A channel's place in the frames of one scene. It has none if the cab's file does not ask for
/// it, or a recording does not hold it.
struct ChannelRef {
  std::optional<std::size_t> index;

  [[nodiscard]] std::optional<double> in(const Frame& frame) const {
    if (!index || *index >= frame.channels.size()) return std::nullopt;
    return frame.channels[*index];
  }
};

struct VectorRef {
  std::array<ChannelRef, 3> axes;

  [[nodiscard]] std::optional<Vec3> in(const Frame& frame) const {
    const auto x = axes[0].in(frame);
    const auto y = axes[1].in(frame);
    const auto z = axes[2].in(frame);
    return x && y && z ? std::optional(Vec3(*x, *y, *z)) : std::nullopt;
  }
};

/// Words that are shown while a channel is within bounds.
struct Indicator {
  std::string text;
  ChannelRef channel;
  Condition bounds;

  [[nodiscard]] bool is_on(const Frame& frame) const {
    const std::optional<double> value = channel.in(frame);
    return value && bounds.holds(*value);
  }
};

/// What a gauge's channel is measured in.
enum class GaugeUnit : std::uint8_t { m, kg, mpa, l, rpm, deg, share };

/// The controls, display and sounds of one machine in one scene, as its kind's file gives them.
struct Cab {
  struct Gauge {
    std::string label;
    ChannelRef channel;
    GaugeUnit unit = GaugeUnit::share;
    ChannelRef bar;
    double bar_full = 1;
    bool red_at_stall = false;
    Indicator relabel;
    Indicator warning;  ///< A banner. The gauge is red meanwhile.
  };
  struct Lamp {
    enum class Colour : std::uint8_t { red, amber, green };

    Indicator indicator;
    Colour colour = Colour::amber;
  };
  struct Tool {
    VectorRef edge_m;
    VectorRef force_n;
    ChannelRef load_kg;
  };
  struct Sound {
    ChannelRef engine_rpm;
    ChannelRef engine_load;
    ChannelRef pump_flow;
    ChannelRef pump_mpa;
    ChannelRef relief_flow;
    ChannelRef slew_rpm;
    ChannelRef horn;
    std::vector<ChannelRef> tracks_m_s;
    std::vector<ChannelRef> travel_alarm;
  };

  LeverLayout layout;
  std::vector<ChannelRef> levers;  ///< By LeverIndex.
  CoachingStep finish;             ///< What is left to do once an exercise's goal is reached.
  std::vector<Gauge> gauges;
  std::vector<Lamp> lamps;
  std::vector<ChannelRef> charts;
  Tool tool;
  ChannelRef bed_load_kg;
  ChannelRef gaze_deg;
  ChannelRef turning_rpm;
  Sound sound;
};

/// Those of a scene.
struct Cabs {
  std::vector<Cab> machines;  ///< As Scene::machines.
  /// The channels that they name and a recording does not hold.
  std::vector<std::string> unrecorded;

  /// Null if no machine has the seat.
  [[nodiscard]] const Cab* at_seat(const Frame& frame) const {
    return frame.seat ? &machines.at(*frame.seat) : nullptr;
  }
};

}  // namespace berm
