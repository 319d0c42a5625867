#include "sim/core/channels.h"

#include <gmock/gmock.h>

#include "sim/core/input_error.h"

namespace berm {
namespace {

TEST(Channels, AreSampledInTheOrderOfTheirNames) {
  Channels channels;
  double depth_m = 1;
  channels.add("depth_m", [&] { return depth_m; });
  channels.add("twice_m", [&] { return 2 * depth_m; });
  depth_m = 3;
  std::vector<double> values;
  channels.sample(values);
  EXPECT_THAT(values, testing::ElementsAre(3, 6));
  EXPECT_EQ(find_channel(channels.names(), "twice_m"), 1U);
  EXPECT_EQ(find_channel(channels.names(), "width_m"), std::nullopt);
}

TEST(Channels, RefuseANameTwice) {
  Channels channels;
  channels.add("depth_m", [] { return 0; });
  EXPECT_THROW(channels.add("depth_m", [] { return 1; }), InputError);
}

}  // namespace
}  // namespace berm
