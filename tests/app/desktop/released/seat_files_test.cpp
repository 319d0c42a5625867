#include <gmock/gmock.h>

#include "app/desktop/controls/profile_file.h"
#include "app/desktop/core/settings.h"
#include "tests/support/released.h"

namespace berm {
namespace {

TEST(ReleasedSeat, KeepsItsSettings) {
  const ReleasedFiles files;
  const Settings settings = load_settings();
  EXPECT_EQ(settings.trainee, "Trainee 1");
  EXPECT_EQ(settings.profile, "pedals");
  EXPECT_EQ(settings.units, Units::us);
  EXPECT_EQ(settings.volume, 0.8);
  EXPECT_FALSE(settings.rear_view);
}

TEST(ReleasedSeat, KeepsItsPedalsAndItsInvertedStick) {
  const ReleasedFiles files;
  const Profile profile = load_profile("pedals");
  ASSERT_EQ(profile.mounts.size(), 1);
  const Mount& pedals = profile.mounts[0];
  EXPECT_EQ(pedals.identity, "03000000a30600006307000010010000");
  ASSERT_EQ(pedals.bindings.size(), 2);
  EXPECT_EQ(pedals.bindings[0].input, Input::left_pedal_forward);
  EXPECT_EQ(pedals.bindings[0].rest, -1);
  EXPECT_EQ(pedals.bindings[0].end, 1);
  EXPECT_EQ(pedals.bindings[1].input, Input::horn);
  EXPECT_TRUE(pedals.bindings[1].button);
  EXPECT_EQ(profile.worked_by({.input = Input::right_stick_forward}), Input::right_stick_back);
}

}  // namespace
}  // namespace berm
