#include "sim/grains/wave.h"

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <atomic>
#include <vector>

namespace berm {
namespace {

// A world would need 50,000 grains to split a wave.
RC_GTEST_PROP(Wave, GivesEachStageWhatItNeedsWhateverTheThreadsAndTheCache, ()) {
  const Wave::Extent extent{*rc::gen::inRange<std::size_t>(0, 30),
                            *rc::gen::inRange<std::size_t>(2, 20)};
  Wave wave(*rc::gen::inRange(1, 4));
  std::vector<Stage> stages(*rc::gen::inRange<std::size_t>(2, 18));
  for (std::size_t stage = 1; stage < stages.size(); ++stage) {
    stages[stage].looks_ahead = stages[stage - 1].in_order && *rc::gen::arbitrary<bool>();
    stages[stage].in_order = stage + 1 == stages.size() || *rc::gen::arbitrary<bool>();
  }
  const std::size_t ring = wave.open_slabs(stages, extent);

  std::vector<std::atomic<std::size_t>> done(extent.slabs);
  std::atomic<int> faults = 0;
  for (std::size_t stage = 0; stage < stages.size(); ++stage) {
    stages[stage].work = [&, stage](std::size_t slab) {
      faults += done[slab] != stage;
      faults += stages[stage].in_order && slab > 0 && done[slab - 1] <= stage;
      faults += stages[stage].looks_ahead && slab + 1 < extent.slabs && done[slab + 1] < stage;
      faults += slab >= ring && done[slab - ring] != stages.size();
      ++done[slab];
    };
  }
  wave.cross(stages, extent);
  RC_ASSERT(faults == 0);
  for (const std::atomic<std::size_t>& count : done) RC_ASSERT(count == stages.size());
}

}  // namespace
}  // namespace berm
