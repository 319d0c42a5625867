#include "sim/world.h"

#include <utility>

#include "sim/core/random.h"
#include "sim/laboratory/grain_column.h"
#include "sim/laboratory/hopper.h"

namespace berm {

World::World(const WorldSpec& spec)
    : spec_(spec),
      ground_(spec.site),
      bodies_(spec.site.gravity_m_s2),
      loose_(spec, ground_),
      slump_(spec.site),
      caving_(spec.seed) {
  for (const Pit& pit : spec.pits) dig_pit(ground_, pit);
  for (const Heap& heap : spec.heaps) tip_heap(ground_, heap);
  brought_ = ground_.loose_total() - ground_.bank_removed();
  GrainMill& mill = loose_.mill();
  for (const GrainColumn& column : spec.columns) {
    brought_ += stand_column(column, ground_, mill, loose_.grains(), spec.threads);
  }
  if (spec.settle) mill.set_budget(spec.grain_budget + 2 * grains().size());

  const auto place = [this](const ObjectSpec& object) {
    solids_.objects.emplace_back(object, solids_.next_owner(), ground_, bodies_);
  };
  for (const Boulder& boulder : spec.boulders) {
    place(shape_boulder(boulder, random_bits(~spec.seed, objects().size())));
  }
  for (const Pipe& pipe : spec.pipes) place(shape_pipe(pipe));
  mill.set_voids([this](const Vec3& point_m) {
    return std::any_of(objects().begin(), objects().end(),
                       [&](const Object& object) { return object.occupies(point_m); });
  });

  for (const Blade& blade : spec.blades) {
    const BladeRig& rig = rigs_.emplace_back(blade, bodies_);
    cut_ +=
        attach_tool(rig.shape(), rig.link()).edge().bed_in(bodies_.motion(rig.link()).pose, mill);
  }
}

Tool& World::attach_tool(const ToolShape& shape, Link link) {
  return solids_.tools.emplace_back(shape, link, solids_.next_owner(), ground_, bodies_);
}

Bed& World::attach_bed(const ShellShape& shape, const Grid& load_grid, Link link) {
  return solids_.beds.emplace_back(shape, load_grid, link, solids_.next_owner(), site(), bodies_);
}

void World::step() {
  ground_.set_time(now_);
  resist();
  phase_ended_("soil resistance");
  bodies_.step();
  phase_ended_("bodies");
  cut();
  phase_ended_("cutting");
  loose_.move(solids_, phase_ended_);
  ++now_;
  settle();
  phase_ended_("settling and caving");
}

void World::resist() {
  for (const BladeRig& rig : rigs_) rig.drive(bodies_, site().gravity_m_s2);
  for (Tool& tool : solids_.tools) tool.before_bodies(bodies_);
  for (Bed& bed : solids_.beds) bed.before_bodies(bodies_, loose_.grains());
  for (auto object = solids_.objects.begin(); object != solids_.objects.end(); ++object) {
    cut_ += object->rest_on(ground_, bodies_, loose_.mill());
    solids_.for_each_plating([&](const Plating& plating) { object->meet(plating, bodies_); });
    std::for_each(solids_.objects.begin(), object,
                  [&](const Object& other) { object->meet(other, bodies_); });
  }
}

void World::cut() {
  ceilings_.clear();
  for (Object& object : solids_.objects) object.after_bodies(bodies_);
  for (Bed& bed : solids_.beds) bed.plating().after_bodies(bodies_);
  for (Tool& tool : solids_.tools) cut_ += tool.after_bodies(bodies_, loose_.mill(), ceilings_);

  for (const Pour& pour : spec_.pours) brought_ += run_hopper(pour, now_, ground_, loose_.mill());
}

void World::settle() {
  // A bed is weighed first, or grains that settle in it now would count twice in its load.
  for (Bed& bed : solids_.beds) bed.slide(loose_.mill(), ground_);
  loose_.settle(solids_, ceilings_, now_);
  slump_.step(ground_, ceilings_);
  caving_.step(ground_, loads_, ceilings_, loose_.mill(), now_, events_);
  loads_.clear();
}

Grams World::lost() const {
  Grams found = ground_.loose_total() + grains().mass() + loose_.mill().remainder();
  for (const Bed& bed : solids_.beds) found += bed.ground().loose_total() + bed.hauled_g();
  return brought_ + ground_.bank_removed() - loose_.mill().voided() - found;
}

void World::add_channels(Channels& channels) {
  channels.add("soil.cut_kg", [this] { return kilograms(cut_); });
  channels.add("soil.failed_kg", [this] { return kilograms(caving_.failed()); });
  channels.add("soil.lost_kg", [this] { return kilograms(lost()); });
  channels.add("grains.count", [this] { return static_cast<double>(grains().size()); });
  channels.add("grains.awake",
               [this] { return loose_.asleep() ? 0 : static_cast<double>(grains().size()); });

  // The first of a kind goes by the bare name, and the others are numbered from 2.
  const auto numbered = [](const std::string& kind, std::size_t index) {
    return index == 0 ? kind : kind + std::to_string(index + 1);
  };
  constexpr std::array<char, 3> axes{'x', 'y', 'z'};
  for (std::size_t index = 0; index < rigs_.size(); ++index) {
    const Tool* blade = &tools()[index];
    const std::string name = numbered("blade", index);
    for (int axis = 0; axis < 3; ++axis) {
      channels.add(name + ".force_" + axes[axis] + "_n",
                   [=] { return blade->soil_force_n()[axis]; });
    }
    channels.add(name + ".surcharge_kpa", [=] { return blade->edge().surcharge_pa() / 1000; });
  }
  for (std::size_t index = 0; index < objects().size(); ++index) {
    const Object* object = &objects()[index];
    const std::size_t boulders = spec_.boulders.size();
    const std::string name =
        numbered(object->shape().kind, index < boulders ? index : index - boulders);
    for (int axis = 0; axis < 3; ++axis) {
      channels.add(name + '.' + axes[axis] + "_m",
                   [=] { return object->pose().translation()[axis]; });
    }
    channels.add(name + ".covered", [=] { return object->covered(); });
  }
  for (std::size_t probe = 0; probe < spec_.probes.size(); ++probe) {
    const auto add = [&](const char* suffix, double ProbeReading::*value) {
      channels.add(spec_.probes[probe].name + suffix, [=, this] { return reading(probe).*value; });
    };
    add(".z_m", &ProbeReading::z_m);
    add(".slope_deg", &ProbeReading::slope_deg);
    add(".volume_m3", &ProbeReading::volume_m3);
    add(".runout_m", &ProbeReading::runout_m);
  }
}

const ProbeReading& World::reading(std::size_t probe) {
  const std::pair revision(ground_.revision(), grains().empty() ? -1 : now_);
  if (std::exchange(probed_revision_, revision) != revision) {
    readings_.clear();
    for (const Probe& each : spec_.probes) readings_.push_back(read_probe(each, ground_, grains()));
  }
  return readings_[probe];
}

void World::describe(Scene& scene) const {
  scene.site = site();
  for (const BladeRig& rig : rigs_) scene.blades.push_back(rig.shape());
  for (const Object& object : objects()) scene.objects.push_back(object.shape());
}

void World::describe(Frame& frame) const {
  frame.step = now_;
  frame.ground = ground_.surface();
  loose_.describe(frame.grains, now_);
  for (const BladeRig& rig : rigs_) frame.blades.push_back(bodies_.motion(rig.link()).pose);
  for (const Object& object : objects()) frame.objects.push_back(object.pose());
  if (!published_events_ || published_events_->size() != events_.size()) {
    published_events_ = std::make_shared<const EventLog>(events_);
  }
  frame.events = published_events_;
}

}  // namespace berm
