#include <gmock/gmock.h>

#include <set>
#include <sstream>

#include "tests/support/program.h"
#include "tests/support/scenarios.h"

namespace berm {
namespace {

using Environment = std::map<std::string, std::string>;

const std::string pinned_dig = BERM_SOURCE "/tests/determinism/pinned-dig.toml";

const Environment older_processor{{"GLIBC_TUNABLES", "glibc.cpu.hwcaps=-AVX2,-FMA,-AVX512F,-FMA4"}};
const Environment skewed_library{{"LD_PRELOAD", BERM_SKEWED_LIBM}};

std::string hash_of(Workplace& place, const std::string& scenario, const Environment& environment) {
  place.environment = environment;
  const Outcome run = place.berm({"run", scenario, "--json"});
  place.environment.clear();
  EXPECT_EQ(run.status, 0) << run.out << run.err;
  EXPECT_THAT(run.err, testing::Not(testing::HasSubstr("LD_PRELOAD")));
  return run.json().at("state_hash");
}

TEST(Determinism, ADigEndsOnItsPinnedHashWhateverTheCLibrary) {
  Workplace place;
  const std::string hash = hash_of(place, pinned_dig, {});
#ifdef __x86_64__
  EXPECT_EQ(hash, "d5b2b6ffa3103b31") << "If the physics was changed on purpose, pin the new hash";
#endif
  EXPECT_EQ(hash_of(place, pinned_dig, older_processor), hash);
  EXPECT_EQ(hash_of(place, pinned_dig, skewed_library), hash);
}

TEST(Determinism, TheVirtualOperatorDoesNotFeelTheCLibrary) {
  Workplace place;
  place.write("dig.toml", one_bucket);
  EXPECT_EQ(hash_of(place, "dig.toml", skewed_library), hash_of(place, "dig.toml", {}));
}

TEST(Determinism, SurveysInDegreesAndWebMercatorDoNotFeelTheCLibrary) {
  Workplace place;
  place.write("grid.asc",
              "ncols 3\nnrows 3\nxllcorner 0\nyllcorner 0\ncellsize 1\n1 2 4\n0 1 3\n0 0 1\n");
  place.write("cut.toml",
              "site.terrain = 'site.tif'\nheap = [{soil = 'sand', at_m = [1, 1], "
              "volume_m3 = 2}]\nduration_s = 0.1");
  for (const Words& system : {Words{"EPSG:4326", "10", "52.0002", "10.0003", "52"},
                              Words{"EPSG:3857", "1113000", "6800030", "1113030", "6800000"}}) {
    ASSERT_EQ(place
                  .run({"gdal_translate", "-a_srs", system[0], "-a_ullr", system[1], system[2],
                        system[3], system[4], "grid.asc", "site.tif"})
                  .status,
              0);
    EXPECT_EQ(hash_of(place, "cut.toml", skewed_library), hash_of(place, "cut.toml", {}))
        << system[0];
  }
}

std::set<std::string> symbols(const std::string& which, const std::string& library) {
  const Outcome listing = Workplace().run({"nm", "--extern-only", "-j", which, library});
  EXPECT_EQ(listing.status, 0) << listing.err;
  std::istringstream words(listing.out);
  return {std::istream_iterator<std::string>(words), {}};
}

// This reaches the code that no scenario above runs, and calls that Eigen makes on our behalf.
TEST(Determinism, TheLibraryCallsNoInexactFunctionOfTheCLibrary) {
  const std::set<std::string> inexact = symbols("--defined-only", BERM_SKEWED_LIBM);
  ASSERT_TRUE(inexact.contains("sincos"));
  for (const char* library : {BERM_LIBRARIES}) {
    for (const std::string& symbol : symbols("--undefined-only", library)) {
      EXPECT_FALSE(inexact.contains(symbol))
          << library << " calls " << symbol << ": use sim/core/portable_math.h";
    }
  }
}

}  // namespace
}  // namespace berm
