#include <gmock/gmock.h>

#include "sim/core/random.h"
#include "tests/support/input_errors.h"
#include "tests/support/site_trial.h"
#include "vehicles/kinds/excavator/machine_file.h"

namespace berm {
namespace {

using testing::AllOf;
using testing::HasSubstr;

std::string refusal_of(const std::string& change) {
  return input_error_of([&] {
    const Table file = Table::load(Kind::machine, "excavator-22t", std::vector{change});
    read_machine(file, "digging");
    file.reject_unknown_keys();
  });
}

TEST(Linkage, ReachesAnyPoseThatTheCylindersCanMake) {
  const SiteTrial trial;
  const ArmLinkage& linkage = trial.machine().linkage();
  const Vec2& tip = trial.machine().spec().tip_m();
  for (std::uint64_t seed = 0; seed < 500; ++seed) {
    const Vec3 share(random_unit(seed, 0), random_unit(seed, 1), random_unit(seed, 2));
    const ArmAngles angles =
        linkage.lowest() + share.cwiseProduct(linkage.highest() - linkage.lowest());
    EXPECT_LT((linkage.reach(tip, linkage.locate(angles, tip), angles.sum()) - angles).norm(),
              1e-6);
  }
}

TEST(Linkage, KeepsEveryRodAndLinkOnItsPins) {
  SiteTrial trial;
  const ExcavatorShape& shape = trial.machine().spec().shape;
  namespace part = excavator_part;
  trial.pull({.boom = 1, .stick = -0.6, .bucket = 1, .swing = 0.5}, 5, [&] {
    const MachinePose pose = trial.machine().pose();
    const auto gap_m = [&](std::size_t rod, std::size_t other, const Vec2& pin_m) {
      return (pose.locate({rod}) - pose.locate({other, in_plane(pin_m)})).norm();
    };
    ASSERT_LT(gap_m(part::boom_rod, part::boom, shape.boom_cylinder.rod_pin_m), 0.005);
    ASSERT_LT(gap_m(part::stick_rod, part::stick, shape.stick_cylinder.rod_pin_m), 0.005);
    ASSERT_LT(gap_m(part::bucket_rod, part::link, {shape.linkage.link_m, 0}), 1e-9);
    ASSERT_LT(gap_m(part::bucket_rod, part::idler, {shape.linkage.idler_m, 0}), 1e-9);
  });
}

TEST(MachineFile, IsRefusedWithTheReasonWhenItCannotWork) {
  EXPECT_THAT(refusal_of("boom.cylinder.closed_m=2.4"),
              AllOf(HasSubstr("excavator-22t.toml:"), HasSubstr("cannot close"),
                    HasSubstr("always between")));
  EXPECT_THAT(refusal_of("bucket.linkage.link_m=0.2"), HasSubstr("cannot join the idler"));
  EXPECT_THAT(refusal_of("stick.cylinder.rod_m=0.2"), HasSubstr("rod_m"));
  EXPECT_THAT(refusal_of("buckets.grading.profile_m=[[1,0],[0.5,-0.5],[0,0]]"),
              HasSubstr("anticlockwise"));
  EXPECT_THAT(refusal_of("engine.torque_curve=[[1000,500],[900,400]]"), HasSubstr("rising speed"));
}

TEST(Bucket, IsRatedAsItsStruckVolumeAndAHeapOfOneToOne) {
  // A box 1 m square and 0.5 m deep, under a pyramid 0.5 m high.
  const ToolShape box{.shell = {.profile_m = {{1, 0}, {1, 0.5}, {0, 0.5}, {0, 0}}, .plate_m = 0}};
  EXPECT_NEAR(heaped_capacity_m3(box), 0.5 + 0.5 / 3, 1e-12);
  const auto width_m = [](const std::string& name) {
    return SiteTrial::load("", {"machine.bucket=" + name}).fleet.find("")->tool_width_m;
  };
  EXPECT_LT(width_m("trenching"), width_m("digging"));
  EXPECT_GT(width_m("grading"), width_m("digging"));
}

}  // namespace
}  // namespace berm
