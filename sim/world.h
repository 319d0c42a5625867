#pragma once

#include "sim/core/channels.h"
#include "sim/exchange/caving.h"
#include "sim/laboratory/blade_rig.h"
#include "sim/laboratory/probing.h"
#include "sim/loose_soil.h"

namespace berm {

/// The ground, the grains and the bodies, and the step that joins them.
class World {
 public:
  explicit World(const WorldSpec& spec);
  World(const World&) = delete;
  World& operator=(const World&) = delete;

  [[nodiscard]] const Site& site() const { return ground_.site(); }
  [[nodiscard]] Step now() const { return now_; }
  [[nodiscard]] Ground& ground() { return ground_; }
  [[nodiscard]] const Ground& ground() const { return ground_; }
  [[nodiscard]] Bodies& bodies() { return bodies_; }
  [[nodiscard]] const Bodies& bodies() const { return bodies_; }
  [[nodiscard]] const GrainSet& grains() const { return loose_.grains(); }
  [[nodiscard]] const std::deque<Object>& objects() const { return solids_.objects; }
  /// Blades first, then what vehicles have attached.
  [[nodiscard]] const std::deque<Tool>& tools() const { return solids_.tools; }
  [[nodiscard]] EventLog& events() { return events_; }
  [[nodiscard]] const EventLog& events() const { return events_; }

  // Vehicles attach their parts once, when they are built. Shapes are in the link's own frame.
  Tool& attach_tool(const ToolShape& shape, Link link);
  Bed& attach_bed(const ShellShape& shape, const Grid& load_grid, Link link);

  /// A load that the banks must bear in the coming step.
  void weigh_on_bank(const Vec3& point_m, double force_n) { loads_.push_back({point_m, force_n}); }

  /// Vehicles add their restraints before it, and read the forces after it.
  void step();

  void listen_to_phases(PhaseListener listener) { phase_ended_ = std::move(listener); }

  /// Soil that entered the world and is nowhere to be found in it.
  [[nodiscard]] Grams lost() const;

  void add_channels(Channels& channels);
  void describe(Scene& scene) const;
  void describe(Frame& frame) const;

  template <class Archive>
  void serialize(Archive& archive) {
    archive(now_, ground_, bodies_, loose_, solids_, caving_, events_, brought_, cut_);
    if constexpr (Archive::is_loading::value) {
      published_events_.reset();
      probed_revision_.reset();
    }
  }

 private:
  void resist();
  void cut();
  void settle();
  const ProbeReading& reading(std::size_t probe);

  WorldSpec spec_;
  Step now_ = 0;
  Ground ground_;
  Bodies bodies_;
  LooseSoil loose_;
  Solids solids_;
  Slump slump_;
  Caving caving_;
  std::vector<BladeRig> rigs_;
  EventLog events_;
  Grams brought_ = 0;  ///< Tipped and poured onto the site, less what was dug before the start.
  Grams cut_ = 0;

  // Within one step.
  std::vector<Surcharge> loads_;
  Ceilings ceilings_;

  PhaseListener phase_ended_ = [](std::string_view) {};
  mutable std::shared_ptr<const EventLog> published_events_;
  std::vector<ProbeReading> readings_;
  std::optional<std::pair<std::uint64_t, Step>> probed_revision_;
};

}  // namespace berm
