#include "sim/world/world.h"

#include <utility>

#include "sim/core/random.h"
#include "sim/laboratory/grain_column.h"
#include "sim/laboratory/hopper.h"
#include "sim/world/world_parts.h"

namespace berm {
namespace {

/// The boulders and pipes that are part of a bed's load: those over its floor that no tool holds,
/// and that reach below its rim or its heap, or lie on others that do.
std::vector<Object*> objects_in(const Bed& bed, Solids& solids, const Contacts& contacts) {
  const Pose into_bed = bed.plating().sweep().to.inverse();
  std::vector<Object*> inside;
  std::vector<Object*> above;
  for (Object& object : solids.objects) {
    const Vec3f local_m = (into_bed * object.pose().translation()).cast<float>();
    if (!bed.is_over(local_m) || solids.tool_holds_up(object.pose().translation())) continue;
    const bool is_low =
        local_m.z() - object.reach_m() < bed.top_at_m(local_m.head<2>().cast<double>());
    (is_low ? inside : above).push_back(&object);
  }
  for (std::size_t under = 0; under < inside.size(); ++under) {
    const auto on_top = std::ranges::stable_partition(above, [&](const Object* object) {
      return !contacts.are_touching(object->collider(), inside[under]->collider());
    });
    inside.insert(inside.end(), on_top.begin(), on_top.end());
    above.erase(on_top.begin(), on_top.end());
  }
  return inside;
}

}  // namespace

World::World(const WorldSpec& spec)
    : ground_(spec.site),
      bodies_(spec.site.gravity_m_s2),
      colliders_(bodies_),
      props_(ground_, bodies_, colliders_),
      parts_(std::make_unique<Parts>(spec, ground_)) {
  for (const Pit& pit : spec.pits) dig_pit(ground_, pit);
  for (const Heap& heap : spec.heaps) tip_heap(ground_, heap);
  parts_->brought = ground_.loose_total() - ground_.bank_removed();
  GrainMill& mill = parts_->loose.mill();
  for (const GrainColumn& column : spec.columns) {
    parts_->brought += stand_column(column, ground_, mill, parts_->loose.grains(), spec.threads);
  }
  if (spec.settle) mill.set_budget(spec.grain_budget + 2 * grains().size());

  const auto place = [this](const ObjectSpec& object) {
    Solids& solids = parts_->solids;
    solids.objects.emplace_back(object, solids.next_owner(), ground_, bodies_, colliders_);
    solids.owners.push_back({.object = &solids.objects.back()});
  };
  for (const Boulder& boulder : spec.boulders) {
    place(shape_boulder(boulder, random_bits(~spec.seed, objects().size())));
  }
  for (const Pipe& pipe : spec.pipes) place(shape_pipe(pipe));
  mill.set_voids([this](const Vec3& point_m) {
    return std::any_of(objects().begin(), objects().end(),
                       [&](const Object& object) { return object.displaced(point_m); });
  });

  for (const Plate& plate : spec.plates) parts_->plates.emplace_back(plate, ground_);
  for (const Blade& blade : spec.blades) {
    const BladeRig& rig = parts_->rigs.emplace_back(blade, bodies_);
    attach_solids("", plate_solids("blade", rig.link(), rig.shape().shell));
    parts_->cut +=
        attach_tool(rig.shape(), rig.link()).edge().bed_in(bodies_.motion(rig.link()).pose, mill);
  }
}

World::~World() = default;

const GrainSet& World::grains() const { return parts_->loose.grains(); }

const std::deque<Object>& World::objects() const { return parts_->solids.objects; }

const std::deque<Tool>& World::tools() const { return parts_->solids.tools; }

Blow World::blow(ColliderId machine) const { return parts_->collisions.blow(machine); }

ColliderId World::attach_solids(std::string machine, std::vector<Solid> solids) {
  const ColliderId id =
      colliders_.add({ColliderKind::machine, std::move(machine), std::move(solids)});
  Solids& all = parts_->solids;
  for (int index = 0; const Solid& solid : colliders_[id].solids) {
    const SolidId part{id, index++};
    if (solid.meets == Meets::no_soil) continue;
    all.bodywork.emplace_back(solid, part, all.next_owner(), site(), bodies_);
    all.owners.push_back({.bodywork = &all.bodywork.back()});
  }
  return id;
}

Tool& World::attach_tool(const ToolShape& shape, Link link) {
  Solids& solids = parts_->solids;
  Tool& tool = solids.tools.emplace_back(shape, link, solids.next_owner(), ground_, bodies_);
  solids.owners.push_back({.plating = &tool.plating()});
  parts_->loose.add_cargo(tool);
  return tool;
}

Bed& World::attach_bed(const ShellShape& shape, const Grid& load_grid, Link link) {
  Solids& solids = parts_->solids;
  Bed& bed = solids.beds.emplace_back(shape, load_grid, link, solids.next_owner(), site(), bodies_);
  solids.owners.push_back({.plating = &bed.plating()});
  return bed;
}

void World::weigh_on_bank(const Vec3& point_m, double force_n) {
  parts_->loads.push_back({point_m, force_n});
}

double World::least_safety_factor(const Vec2& point_m, double reach_m) const {
  return parts_->caving.standing().least_safety_factor(point_m, reach_m);
}

void World::listen_to_phases(PhaseListener listener) { parts_->phase_ended = std::move(listener); }

void World::step() {
  ground_.set_time(now_);
  resist();
  parts_->phase_ended("soil resistance");
  move_bodies();
  parts_->phase_ended("bodies");
  cut();
  parts_->phase_ended("cutting");
  parts_->loose.move(parts_->solids, parts_->phase_ended);
  ++now_;
  settle();
}

void World::resist() {
  for (const BladeRig& rig : parts_->rigs) rig.drive(bodies_, site().gravity_m_s2);
  for (Tool& tool : parts_->solids.tools) tool.before_bodies(bodies_);
  for (Bodywork& part : parts_->solids.bodywork) part.before_bodies(ground_, bodies_);
  const auto held = [this](const Vec3& point_m) { return parts_->solids.tool_holds_up(point_m); };
  for (Bed& bed : parts_->solids.beds) {
    Load objects;
    for (Object* object : objects_in(bed, parts_->solids, parts_->contacts)) {
      objects.add(object->mass_g(),
                  bed.plating().sweep().to.inverse() * object->pose().translation());
      if (bed.is_hauling()) object->haul_away(bodies_, colliders_);
    }
    bed.set_objects(objects);
    bed.before_bodies(bodies_, parts_->loose.grains(), held);
  }
  for (Object& object : parts_->solids.objects) object.watch(ground_, bodies_, now_);
}

void World::move_bodies() {
  const Contacts::Disturb disturb = [this](ColliderId touched, SolidId by) {
    if (colliders_[touched].kind == ColliderKind::load) {
      bodies_.hold(colliders_[touched].solids.front().link.body, false);
    }
    return props_.disturb(touched, by);
  };
  parts_->contacts.constrain(colliders_, ground_, bodies_, disturb);
  props_.hold_roots();
  Solids& solids = parts_->solids;
  for (Object& object : solids.objects) object.rest_on(ground_, solids.beds, bodies_);
  bodies_.step();
  parts_->contacts.follow(colliders_, bodies_, disturb);
  for (Tool& tool : solids.tools) {
    tool.set_objects_n(
        parts_->contacts.push_n(colliders_, ColliderKind::load, tool.plating().link()));
  }
  parts_->ceilings.clear();
  parts_->on_ground.clear();
  for (Bodywork& part : parts_->solids.bodywork) {
    part.after_bodies(ground_, bodies_, parts_->ceilings, parts_->on_ground);
  }
  parts_->collisions.follow(parts_->contacts, parts_->on_ground, colliders_, now_ + 1, events_);
  props_.follow(parts_->contacts, now_ + 1, events_);
}

void World::cut() {
  for (Object& object : parts_->solids.objects) {
    parts_->cut += object.after_bodies(bodies_, ground_, parts_->loose.mill(), now_);
  }
  for (Bed& bed : parts_->solids.beds) bed.plating().after_bodies(bodies_);
  for (Tool& tool : parts_->solids.tools)
    parts_->cut += tool.after_bodies(bodies_, parts_->loose.mill(), parts_->ceilings);
  for (const Bodywork& part : parts_->solids.bodywork) {
    part.sweep(ground_, bodies_, parts_->ceilings, parts_->loose.mill());
  }

  for (PlateRig& plate : parts_->plates) plate.push(ground_);
  for (const Pour& pour : parts_->spec.pours)
    parts_->brought += run_hopper(pour, now_, ground_, parts_->ceilings, parts_->loose.mill());
}

void World::settle() {
  // A bed is weighed first, or grains that settle in it now would count twice in its load.
  for (Bed& bed : parts_->solids.beds) bed.slide(parts_->loose.mill(), ground_, parts_->ceilings);
  parts_->loose.settle(parts_->solids, parts_->ceilings, now_);
  parts_->phase_ended("settling");
  parts_->slump.step(ground_, parts_->ceilings, Vec2::Zero(), grains().size());
  parts_->phase_ended("sliding");
  parts_->caving.step(ground_, parts_->loads, parts_->ceilings, parts_->loose.mill(), now_,
                      events_);
  parts_->loads.clear();
  parts_->phase_ended("caving");
}

Grams World::lost() const {
  Grams found = ground_.loose_total() + grains().mass() + parts_->loose.mill().remainder();
  for (const Bed& bed : parts_->solids.beds)
    found += bed.ground().loose_total() + bed.hauled_soil_g();
  for (const Tool& tool : tools()) found += tool.stuck_g();
  return parts_->brought + ground_.bank_removed() - parts_->loose.mill().voided() - found;
}

void World::add_channels(Channels& channels) {
  channels.add("soil.cut_kg", [this] { return kilograms(parts_->cut); });
  channels.add("soil.failed_kg", [this] { return kilograms(parts_->caving.failed()); });
  channels.add("soil.lost_kg", [this] { return kilograms(lost()); });
  channels.add("grains.count", [this] { return static_cast<double>(grains().size()); });
  channels.add("grains.awake", [this] { return static_cast<double>(parts_->loose.awake()); });

  // The first of a kind goes by the bare name, and the others are numbered from 2.
  const auto numbered = [](const std::string& kind, std::size_t index) {
    return index == 0 ? kind : kind + std::to_string(index + 1);
  };
  for (std::size_t index = 0; index < parts_->rigs.size(); ++index) {
    const Tool* blade = &tools()[index];
    const std::string name = numbered("blade", index);
    channels.add_vector(name + ".force_", "_n", [=] { return blade->soil_force_n(); });
    channels.add(name + ".surcharge_kpa", [=] { return blade->edge().surcharge_pa() / 1000; });
  }
  for (std::size_t index = 0; index < parts_->plates.size(); ++index) {
    const PlateRig* plate = &parts_->plates[index];
    channels.add(numbered("plate", index) + ".depth_m", [=] { return plate->depth_m(); });
    channels.add(numbered("plate", index) + ".force_z_n", [=] { return plate->force_n(); });
  }
  for (std::size_t index = 0; index < objects().size(); ++index) {
    const Object* object = &objects()[index];
    const std::size_t boulders = parts_->spec.boulders.size();
    const std::string name =
        numbered(object->shape().kind, index < boulders ? index : index - boulders);
    channels.add_vector(name + '.', "_m", [=] { return Vec3(object->pose().translation()); });
    channels.add(name + ".covered", [=] { return object->covered(); });
  }
  for (std::size_t probe = 0; probe < parts_->spec.probes.size(); ++probe) {
    const auto add = [&](const char* suffix, double ProbeReading::* value) {
      channels.add(parts_->spec.probes[probe].name + suffix,
                   [=, this] { return parts_->reading(probe, *this).*value; });
    };
    add(".z_m", &ProbeReading::z_m);
    add(".slope_deg", &ProbeReading::slope_deg);
    add(".volume_m3", &ProbeReading::volume_m3);
    add(".runout_m", &ProbeReading::runout_m);
  }
}

const ProbeReading& World::Parts::reading(std::size_t probe, const World& world) {
  const std::pair revision(world.ground().revision(), world.grains().empty() ? -1 : world.now());
  if (std::exchange(probed_revision, revision) != revision) {
    readings.clear();
    for (const Probe& each : spec.probes) {
      readings.push_back(read_probe(each, world.ground(), world.grains()));
    }
  }
  return readings[probe];
}

void World::describe(Scene& scene) const {
  scene.site = site();
  for (const BladeRig& rig : parts_->rigs) scene.blades.push_back(rig.shape());
  for (const Object& object : objects()) scene.objects.push_back(object.shape());
}

void World::describe(Frame& frame) const {
  frame.step = now_;
  frame.ground = ground_.surface();
  parts_->loose.describe(frame.grains, now_);
  for (const Tool& tool : tools()) {
    tool.plating().carry_back().describe(tool.plating().sweep(), frame.grains);
  }
  for (const BladeRig& rig : parts_->rigs) frame.blades.push_back(bodies_.motion(rig.link()).pose);
  for (const Object& object : objects()) frame.objects.push_back(object.pose());
  props_.describe(frame);
  frame.cracks = parts_->caving.standing().cracks(ground_.grid());
  if (!parts_->published_events || parts_->published_events->size() != events_.size()) {
    parts_->published_events = std::make_shared<const EventLog>(events_);
  }
  frame.events = parts_->published_events;
}

}  // namespace berm
