#include "training/gauges/production.h"

#include "training/hazards/distances.h"

namespace berm {
namespace {

constexpr double least_fill = 0.08;    ///< Less is a scrape, and not a load.
constexpr double emptied_share = 0.1;  ///< Of the payload.
constexpr double left_the_cut = 0.5;   ///< In bucket widths, to one side.
constexpr double hole_m = 0.1;
constexpr double tipping_rad_s = radians(8);

double over(double amount, double per) { return per > 0 ? amount / per : 0; }

bool is_being_tipped(const Machine& machine) {
  const Motion tool = machine.tool_motion();
  return (machine.cab().spin_rad_s - tool.spin_rad_s).dot(tool.pose.linear().col(1)) >
         tipping_rad_s;
}

}  // namespace

void Production::follow(const Machine& machine, Step now, double fuel_l) {
  const double now_s = seconds(now);
  const double load_kg = kilograms(machine.model().tool->tool->load_g());
  const Vec2 at_m = machine.tip_m().head<2>();
  const bool tipped = is_being_tipped(machine);
  if (machine.model().tool->tool->is_cutting() && (phase_ != Phase::carrying || !tipped)) {
    if (phase_ == Phase::returning) {
      cycle_ = {.start_s = now_s};
      cut_from_m_ = at_m;
      if (cycles_.empty()) first_fuel_l_ = fuel_l;
    }
    phase_ = Phase::digging;
    cut_at_m_ = at_m;
  } else if (phase_ == Phase::digging) {
    // What falls back into the cut is not spill, so the load is weighed as it leaves.
    const Vec2 aside = machine.cab().pose.linear().col(1).head<2>();
    const double width_m = machine.model().tool->shape.shell.width_m;
    if (!tipped && std::abs(aside.dot(at_m - cut_at_m_)) < left_the_cut * width_m) return;
    phase_ = machine.fill() < least_fill ? Phase::returning : Phase::carrying;
    cycle_.dig_s = now_s - cycle_.start_s;
    cycle_.fill = machine.fill();
    cycle_.payload_kg = load_kg;
    tipping_.reset();
    loose_m3_kg_ = over(machine.model().tool->tool->load_m3(), load_kg);
  } else if (phase_ == Phase::carrying) {
    carry(machine, now_s, fuel_l);
  }
}

/// Over the cut that it has just made, or over any ground that this attempt has dug.
bool Production::is_over_its_hole(const Machine& machine) const {
  const Vec2 at_m = machine.tip_m().head<2>();
  const Segment cut{at_height(cut_from_m_, 0), at_height(cut_at_m_, 0)};
  const double width_m = machine.model().tool->shape.shell.width_m;
  if (cut.distance_m(at_height(at_m, 0)) < left_the_cut * width_m) return true;
  const Cell cell = ground_->grid().cell_at(at_m);
  const auto tile = set_out_.find(ground_->grid().tile_of(cell));
  const double found_m = tile != set_out_.end() ? tile->second->z_m[Grid::index_in_tile(cell)]
                                                : ground_->surveyed_z(cell);
  // Taking a heap away leaves no hole.
  return ground_->bank_z(cell) < std::min<double>(found_m, ground_->surveyed_z(cell)) - hole_m;
}

void Production::carry(const Machine& machine, double now_s, double fuel_l) {
  const double load_kg = kilograms(machine.model().tool->tool->load_g());
  const Vec2 at_m = machine.on_tool(Vec2::Zero()).head<2>();
  // What leaves the bucket anywhere but where it is emptied is spill.
  if (tipping_ && (at_m - tipping_->at_m).norm() > machine.model().tool->size_m()) tipping_.reset();
  const double stuck_kg = kilograms(machine.model().tool->tool->stuck_g());
  const bool emptied = load_kg - stuck_kg < emptied_share * cycle_.payload_kg;
  if (!tipping_ && (emptied || is_being_tipped(machine))) tipping_ = {at_m, now_s, load_kg};
  if (!tipping_) return;
  // The soil lands about where the teeth are when half of it has gone.
  if (load_kg > tipping_->load_kg / 2 || tipping_->time_s == now_s) {
    tipping_->in_its_hole = is_over_its_hole(machine);
  }
  if (!emptied) return;
  phase_ = Phase::returning;
  // What has stuck goes back to the cut.
  cycle_.payload_kg -= stuck_kg;
  tipping_->load_kg -= stuck_kg;
  if (!tipping_->in_its_hole) deliver(now_s, fuel_l);
}

void Production::deliver(double now_s, double fuel_l) {
  cycle_.carry_s = tipping_->time_s - cycle_.start_s - cycle_.dig_s;
  cycle_.dump_s = now_s - tipping_->time_s;
  cycle_.spill_kg = std::max(0.0, cycle_.payload_kg - tipping_->load_kg);
  if (!cycles_.empty()) {
    Cycle& before = cycles_.back();
    before.return_s = cycle_.start_s - before.start_s - before.total_s();
  }
  cycles_.push_back(cycle_);
  moved_m3_ += (cycle_.payload_kg - cycle_.spill_kg) * loose_m3_kg_;
  used_fuel_l_ = fuel_l - first_fuel_l_;
}

double Production::sum(double Cycle::* figure) const {
  double total = 0;
  for (const Cycle& cycle : cycles_) total += cycle.*figure;
  return total;
}

double Production::working_s() const {
  if (cycles_.empty()) return 0;
  return cycles_.back().start_s + cycles_.back().total_s() - cycles_.front().start_s;
}

double Production::mean_cycle_s() const {
  if (cycles_.size() < 2) return working_s();
  return (cycles_.back().start_s - cycles_.front().start_s) /
         static_cast<double>(cycles_.size() - 1);
}

void Production::add_channels(Channels& channels) const {
  constexpr double hour_s = 3600;
  const auto count = [this] { return static_cast<double>(cycles_.size()); };
  channels.add("production.cycles", count);
  channels.add("production.cycle_s", [this] { return mean_cycle_s(); });
  using Part = std::pair<const char*, double Cycle::*>;
  for (const Part& part : {Part{"dig_s", &Cycle::dig_s}, Part{"carry_s", &Cycle::carry_s},
                           Part{"dump_s", &Cycle::dump_s}, Part{"fill", &Cycle::fill}}) {
    channels.add(std::string("production.") + part.first,
                 [this, count, figure = part.second] { return over(sum(figure), count()); });
  }
  channels.add("production.return_s",
               [this, count] { return over(sum(&Cycle::return_s), count() - 1); });
  channels.add("production.spill",
               [this] { return over(sum(&Cycle::spill_kg), sum(&Cycle::payload_kg)); });
  channels.add("production.moved_m3", [this] { return moved_m3_; });
  channels.add("production.rate_m3_h", [this] { return over(hour_s * moved_m3_, working_s()); });
  channels.add("production.fuel_l_m3", [this] { return over(used_fuel_l_, moved_m3_); });
}

}  // namespace berm
