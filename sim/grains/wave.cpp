#include "sim/grains/wave.h"

#include <oneapi/tbb/global_control.h>
#include <oneapi/tbb/info.h>
#include <oneapi/tbb/parallel_pipeline.h>
#include <oneapi/tbb/task_arena.h>

#include <algorithm>

namespace berm {
namespace {

std::size_t lag_of(std::span<const Stage> stages) {
  return std::ranges::count(stages, true, &Stage::looks_ahead);
}

}  // namespace

struct Wave::Threads {
  explicit Threads(int count)
      : workers(tbb::global_control::max_allowed_parallelism,
                std::max(count, tbb::info::default_concurrency())),
        arena(count) {}

  /// Allows more threads than there are cores, if they are asked for.
  tbb::global_control workers;
  tbb::task_arena arena;
};

Wave::Wave(int threads) : most_fronts_(2 * threads - 1) {
  if (threads > 1) threads_ = std::make_unique<Threads>(threads);
}

Wave::~Wave() = default;

std::size_t Wave::open_slabs(std::span<const Stage> stages, Extent extent) const {
  const std::size_t lag = lag_of(stages);
  return lag < extent.cached ? std::min(extent.slabs, lag + most_fronts_) : extent.slabs;
}

void Wave::cross(std::span<const Stage> stages, Extent extent) {
  for (std::size_t waves = lag_of(stages) / extent.cached + 1; waves > 0; --waves) {
    const std::size_t lag = lag_of(stages) / waves;
    std::size_t taken = stages.size();
    while (lag_of(stages.first(taken)) > lag) --taken;
    cross_once(stages.first(taken), extent.slabs);
    stages = stages.subspan(taken);
  }
}

// A front is one visit by every stage, the first to the newest slab and the last to the oldest.
void Wave::cross_once(std::span<const Stage> stages, std::size_t slabs) {
  const std::size_t fronts = slabs + lag_of(stages);
  const auto visit = [&](std::size_t stage, std::size_t front) {
    const std::size_t lag = lag_of(stages.first(stage + 1));
    if (front >= lag && front - lag < slabs) stages[stage].work(front - lag);
    return front;
  };
  if (!is_shared(slabs)) {
    for (std::size_t front = 0; front < fronts; ++front) {
      for (std::size_t stage = 0; stage < stages.size(); ++stage) visit(stage, front);
    }
    return;
  }

  using Mode = tbb::filter_mode;
  std::size_t next = 0;
  tbb::filter<void, std::size_t> chain(Mode::serial_in_order, [&](tbb::flow_control& flow) {
    if (next == fronts) flow.stop();
    return next++;
  });
  for (std::size_t stage = 0; stage < stages.size(); ++stage) {
    chain = chain & tbb::filter<std::size_t, std::size_t>(
                        stages[stage].in_order ? Mode::serial_in_order : Mode::parallel,
                        [&visit, stage](std::size_t front) { return visit(stage, front); });
  }
  const tbb::filter<std::size_t, void> end(Mode::serial_in_order, [](std::size_t) {});
  threads_->arena.execute([&] { tbb::parallel_pipeline(most_fronts_, chain & end); });
}

}  // namespace berm
