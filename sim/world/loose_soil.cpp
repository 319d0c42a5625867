#include "sim/world/loose_soil.h"

#include <algorithm>
#include <utility>

#include "sim/exchange/deposit.h"

namespace berm {
namespace {

/// A grain driven this share of its radius into a heightfield joins it; by steel, sooner.
constexpr float pressed_in = 0.9F;
constexpr float pressed_in_by_tool = 0.3F;
/// With the budget spent, grains settle at this many times their usual speed of rest.
constexpr double most_haste = 5;

/// A plate that lies on the ground is a little sunk in it. A grain on that plate must not feel the
/// ground through it, or it would be dragged and pressed out of the bucket. The contacts with the
/// ground come first, in the order of their grains.
void drop_ground_behind_steel(std::vector<WallContact>& walls, std::size_t ground_end,
                              std::size_t steel_begin) {
  constexpr float same_way = 0.9F;
  constexpr float hidden_m = std::numeric_limits<float>::infinity();
  if (ground_end == 0) return;
  const std::span ground = std::span(walls).first(ground_end);
  for (const WallContact& steel : std::span(walls).subspan(steel_begin)) {
    for (WallContact& wall :
         std::ranges::equal_range(ground, steel.grain, {}, &WallContact::grain)) {
      if (wall.normal.dot(steel.normal) > same_way) wall.distance_m = hidden_m;
    }
  }
  std::erase_if(walls, [](const WallContact& wall) { return wall.distance_m == hidden_m; });
}

/// A grain that is pinched between two parts of a machine pushes them apart, and the machine as a
/// whole nowhere. Each part's reaction is against the site, so neither is given it.
void press_bodywork(const Solids& solids, const GrainSet& grains,
                    std::vector<const WallContact*>& walls) {
  constexpr float opposed = -0.3F;
  const auto grain_of = [](const WallContact* wall) { return wall->grain; };
  std::ranges::stable_sort(walls, {}, grain_of);
  for (const WallContact* wall : walls) {
    const auto opposes = [&](const WallContact* other) {
      return other->normal.dot(wall->normal) < opposed;
    };
    if (std::ranges::none_of(std::ranges::equal_range(walls, wall->grain, {}, grain_of), opposes)) {
      solids.owners[wall->owner].bodywork->feel(grains, *wall);
    }
  }
}

}  // namespace

LooseSoil::LooseSoil(const WorldSpec& spec, Ground& ground)
    : ground_(&ground),
      settles_(spec.settle),
      mill_(grains_, spec.site, spec.seed),
      solver_(spec.site, spec.threads),
      ground_walls_(ground, 0),
      settling_(spec.site) {}

void LooseSoil::add_cargo(Tool& tool) {
  if (cargoes_.size() == std::numeric_limits<std::uint8_t>::max()) return;
  cargoes_.emplace_back(tool, cargoes_.size() + 1, ground_->site().grain_m);
}

std::size_t LooseSoil::awake() const {
  std::size_t count = grains_.size();
  for (const Cargo& cargo : cargoes_) count -= std::min(count, cargo.sleepers());
  return count;
}

bool LooseSoil::all_ride() const {
  std::size_t riders = 0;
  for (const Cargo& cargo : cargoes_) riders += cargo.riders();
  return riders > 0 && riders == grains_.size();
}

void LooseSoil::move(Solids& solids, const PhaseListener& phase_ended) {
  on_ground_.clear();
  for (Tool& tool : solids.tools) tool.plating().adhere_or_shed(grains_);
  for (Cargo& cargo : cargoes_) {
    const auto is_in_it = [&](const Object& object) {
      return cargo.tool().holds_up(object.pose().translation());
    };
    cargo.check(grains_, settles_ && std::ranges::none_of(solids.objects, is_in_it));
  }
  if (all_ride()) {
    for (Cargo& cargo : cargoes_) cargo.ride(grains_);
    solids.for_each_plating([](Plating& plating) { plating.ride(); });
  } else {
    for (Cargo& cargo : cargoes_) cargo.carry(grains_);
    step_grains(solids, phase_ended);
    for (Cargo& cargo : cargoes_) cargo.watch(grains_, holders_);
  }
  for (Bodywork& part : solids.bodywork) part.after_grains();
  phase_ended("grain reactions");
}

void LooseSoil::step_grains(Solids& solids, const PhaseListener& phase_ended) {
  mill_.grow();
  const auto find_walls = [&](const GrainSet& grains, GrainRange range,
                              std::vector<WallContact>& walls) {
    const GrainFrame site_frame({}, grains);
    thread_local std::vector<WallContact> on_machines;  // Only for its storage.
    on_machines.clear();
    for_each_batch(range, [&](GrainRange batch) {
      const Spheres spheres = site_frame.reaching(grains, batch);
      ground_walls_.find(grains, spheres, site_frame, walls);
      for (const Bodywork& part : solids.bodywork) part.find_walls(grains, spheres, on_machines);
    });
    const std::size_t ground_walls = walls.size();
    walls.insert(walls.end(), on_machines.begin(), on_machines.end());
    for (const Object& object : solids.objects) object.find_walls(grains, range, walls);
    for (const Bed& bed : solids.beds) bed.find_walls(grains, range, walls);
    const std::size_t before_tools = walls.size();
    for (const Tool& tool : solids.tools) tool.plating().find_walls(grains, range, walls);
    drop_ground_behind_steel(walls, ground_walls, before_tools);
  };
  solver_.step(grains_, find_walls, phase_ended);

  on_bodywork_.assign(grains_.size(), false);
  std::vector<const WallContact*> pressing;
  solver_.for_each_wall([&](const WallContact& wall) {
    const Solids::Owner& owner = solids.owners[wall.owner];
    if (owner.plating != nullptr) owner.plating->feel(grains_, wall);
    if (owner.object != nullptr) owner.object->feel(grains_, wall);
    if (owner.bodywork != nullptr && !wall.force_n.isZero(0)) {
      pressing.push_back(&wall);
      on_bodywork_[wall.grain] = true;
    }
    if (wall.is_with_ground()) on_ground_.push_back(&wall);
  });
  press_bodywork(solids, grains_, pressing);
  holders_.assign(grains_.size(), 0);
  solids.for_each_plating(
      [&](Plating& plating) { plating.after_grains(grains_, solver_.places_before(), holders_); });
  for (Tool& tool : solids.tools) {
    tool.edge().weigh_surcharge(grains_, tool.plating().sweep().to);
    tool.edge().measure_drag(grains_, on_ground_, tool.plating().sweep().to);
  }
}

void LooseSoil::absorb_crushed(const Solids& solids, const Ceilings& ceilings,
                               const BerthFinder& berth_under, Step now) {
  const Ceilings open_sky;
  for (const WallContact* wall : on_ground_) {
    const std::uint32_t grain = wall->grain;
    const float sunk = -wall->gap_m / grains_.places[grain].w;
    if (sunk < pressed_in_by_tool || grains_.tags[grain].growing_steps > 0) continue;
    // What lies on the steel stays a grain: as ground it would come up through the plate.
    const Vec3 at_m = grains_.at_m(grain);
    const bool held = solids.tool_holds_up(at_m);
    const std::optional<float> steel_m = ceilings.find(ground_->grid().cell_at(at_m.head<2>()));
    if (steel_m && at_m.z() > *steel_m && held) continue;
    if (sunk <= pressed_in && !held && !on_bodywork_[grain]) continue;
    Berth berth = *berth_under(grain);
    settling_.absorb(grains_, grain, berth, now);
    if (grains_.tags[grain].mass_g == 0) continue;
    // There was no room round it. A tool packs what goes under it; a machine squeezes it out.
    if (held) {
      berth.ceilings = &open_sky;
      settling_.absorb(grains_, grain, berth, now);
    } else if (sunk > pressed_in) {
      const Cell cell = open_cell_near(*ground_, ceilings, at_m.head<2>(), grains_.tags[grain].id);
      const Vec3 out_m = at_height(ground_->grid().centre_m(cell), ground_->height(cell));
      Record& place = grains_.places[grain];
      place = Record::of((out_m - grains_.origin_m).cast<float>(), place.w);
      settling_.absorb(grains_, grain, berth, now);
    }
  }
}

void LooseSoil::settle(Solids& solids, Ceilings& ceilings, Step now) {
  settling_.forget_sunk(now);
  // Grains move far less than a tile between these visits.
  constexpr std::size_t visiting_steps = 32;
  for (std::size_t grain = now % visiting_steps; grain < grains_.size(); grain += visiting_steps) {
    ground_->prepare(ground_->grid().cell_at(grains_.at_m(grain).head<2>()));
  }
  if (grains_.empty() || !settles_ || all_ride()) return;

  const std::size_t sinking_before = settling_.sinking();
  const Ceilings open_sky;
  const Berth site{ground_, GrainFrame({}, grains_), &ceilings};
  std::vector<Berth> in_beds;
  in_beds.reserve(solids.beds.size());
  for (Bed& bed : solids.beds) {
    in_beds.push_back({&bed.ground(), GrainFrame(bed.plating().sweep(), grains_), &open_sky});
  }
  const auto berth_under = [&](std::uint32_t grain) {
    for (std::size_t bed = 0; bed < in_beds.size(); ++bed) {
      const Vec3f local_m = in_beds[bed].frame.local_at_end(grains_.places[grain].xyz());
      if (solids.beds[bed].is_over(local_m)) return &std::as_const(in_beds[bed]);
    }
    return &site;
  };
  absorb_crushed(solids, ceilings, berth_under, now);

  const auto free_berth = [&](std::uint32_t grain) -> const Berth* {
    const Vec3 at_m = grains_.at_m(grain);
    if (grains_.speeds[grain].w <= pinned || solids.tool_holds_up(at_m)) return nullptr;
    const Berth* berth = berth_under(grain);
    return berth == &site && ceilings.is_over_solid(at_m) ? nullptr : berth;
  };
  const double crowding = std::max(0.0, 2 * mill_.fullness() - 1);
  settling_.step(grains_, free_berth, std::lerp(1.0, most_haste, square(crowding)), now);
  for (const WallContact* wall : on_ground_) {
    if (wall->owner != 0 || grains_.tags[wall->grain].mass_g == 0) continue;
    const Vec3 at_m = grains_.at_m(wall->grain);
    for_each_cell(ground_->grid(), square_around(at_m.head<2>(), grains_.places[wall->grain].w),
                  [&](Cell cell, const Vec2&) { ceilings.occupy(cell); });
  }
  if (settling_.sinking() > sinking_before) grains_.drop_emptied();
}

[[gnu::flatten]] void LooseSoil::describe(std::vector<Grain>& grains, Step now) const {
  grains.clear();
  grains.reserve(grains_.size() + settling_.sinking());
  grains.resize(grains_.size());
  const Vec3f origin_m = grains_.origin_m.cast<float>();  // Whole metres, so exact.
  for (std::size_t index = 0; index < grains_.size(); ++index) {
    const GrainTag& tag = grains_.tags[index];
    Grain& grain = grains[index];
    grain.id = tag.id;
    grain.at_m = origin_m + grains_.places[index].xyz();
    grain.velocity_m_s = grains_.speeds[index].xyz();
    grain.radius_m = tag.full_radius_m;
    grain.mass_g = tag.mass_g;
    grain.soil = tag.soil;
    if (tag.growing_steps > 0) grain.presence = growth(tag);
  }
  settling_.describe(grains, now);
}

}  // namespace berm
