#include <SQLiteCpp/SQLiteCpp.h>
#include <arpa/inet.h>
#include <fmt/core.h>
#include <gmock/gmock.h>
#include <sys/socket.h>
#include <unistd.h>

#include <atomic>
#include <numeric>
#include <thread>

#include "scenarios/recording/packing.h"
#include "tests/support/program.h"

// Files from other people run nothing, reach nothing and write nothing.

namespace berm {
namespace {

/// A port on this computer that counts its callers and hangs up on them.
class Listener {
 public:
  Listener() {
    sockaddr_in address{
        .sin_family = AF_INET, .sin_port = 0, .sin_addr = {htonl(INADDR_LOOPBACK)}, .sin_zero = {}};
    socklen_t size = sizeof address;
    auto* any = reinterpret_cast<sockaddr*>(&address);
    if (bind(socket_, any, size) != 0 || listen(socket_, 8) != 0 ||
        getsockname(socket_, any, &size) != 0) {
      throw std::system_error(errno, std::generic_category());
    }
    url_ = fmt::format("http://127.0.0.1:{}/survey.tif", ntohs(address.sin_port));
    answering_ = std::thread([this] {
      for (int caller = 0; (caller = accept(socket_, nullptr, nullptr)) >= 0; close(caller))
        ++calls_;
    });
  }
  ~Listener() {
    shutdown(socket_, SHUT_RDWR);
    answering_.join();
    close(socket_);
  }
  Listener(const Listener&) = delete;
  Listener& operator=(const Listener&) = delete;

  [[nodiscard]] const std::string& url() const { return url_; }
  /// Since it was last asked.
  int calls() { return calls_.exchange(0); }

 private:
  int socket_ = socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0);
  std::string url_;
  std::atomic<int> calls_ = 0;
  std::thread answering_;
};

const std::string small_grid = "ncols 2\nnrows 2\nxllcorner 0\nyllcorner 0\ncellsize 2\n1 2\n1 1.5";

std::string naming_overviews(const std::string& file) {
  return R"(<PAMDataset><Metadata domain="OVERVIEWS"><MDI key="OVERVIEW_FILE">)" + file +
         "</MDI></Metadata></PAMDataset>";
}

TEST(Strangers, SurveysCannotReachTheNetwork) {
  Listener listener;
  Workplace place;
  place.environment = {{"no_proxy", "*"}, {"NO_PROXY", "*"}};
  const std::string remote = "/vsicurl/" + listener.url();
  const auto import = [&](const std::string& terrain) {
    place.write("job.toml", "duration_s = 0\nsite.terrain = '" + terrain + "'");
    const int status = place.berm({"run", "job.toml", "--out", "out"}).status;
    EXPECT_EQ(listener.calls(), 0) << terrain;
    return status;
  };
  place.write("grid.asc", small_grid);
  ASSERT_EQ(place.run({"gdal_translate", "-q", "grid.asc", "plain.tif"}).status, 0);
  place.write("plain.tif.aux.xml", naming_overviews(remote));
  place.run({"gdalinfo", "plain.tif"});
  ASSERT_GT(listener.calls(), 0)
      << "GDAL's own tools follow this file, and the listener hears them";

  EXPECT_EQ(import("plain.tif"), 2);
  const std::string virtual_raster =
      R"(<VRTDataset rasterXSize="2" rasterYSize="2">
    <GeoTransform>0, 2, 0, 4, 0, -2</GeoTransform><VRTRasterBand dataType="Float32" band="1">
    <SimpleSource><SourceFilename>)" +
      remote + "</SourceFilename></SimpleSource></VRTRasterBand></VRTDataset>";
  place.write("virtual.tif", virtual_raster);
  for (const std::string& name :
       Words{"virtual.tif", listener.url(), remote, "GTIFF_DIR:1:" + remote}) {
    EXPECT_EQ(import(name), 2);
  }
  for (const char* beside : {"grid.asc.ovr", "grid.asc.msk", "grid.aux"})
    place.write(beside, virtual_raster);
  place.write("grid.asc.aux.xml", "<PAMDataset><SRS>" + listener.url() + "</SRS></PAMDataset>");
  EXPECT_EQ(import("grid.asc"), 0);
  place.write(
      "job.xml",
      fmt::format(
          R"(<!DOCTYPE LandXML SYSTEM "{0}" [<!ENTITY a SYSTEM "{0}">]><LandXML>&a;</LandXML>)",
          listener.url()));
  EXPECT_EQ(import("job.xml"), 2);
}

TEST(Strangers, NamesAreNeverCommandsOrPathsAndResultsStayInTheirFolder) {
  Workplace place;
  const std::string name = "$(touch ran); `touch ran` ../../escaped";
  place.write("in/$(touch ran).asc", small_grid);
  place.write("in/job.toml",
              fmt::format("title = '{0}'\nduration_s = 0.1\nsite.terrain = '$(touch ran).asc'\n"
                          "probe = [{{name = '{0}', at_m = [0, 0], radius_m = 1}}]",
                          name));
  // An old result names a file elsewhere as a part of itself, and another is a link.
  ASSERT_EQ(place.run({"gdal_translate", "-q", "in/$(touch ran).asc", "in/own.tif"}).status, 0);
  const std::string own = place.read("in/own.tif");
  place.write("a/out/terrain.tif", own);
  place.write("a/out/terrain.tif.aux.xml", naming_overviews(place.path("in/own.tif")));
  for (const char* link : {"a/out/spoil.tif", "a/out/telemetry.csv", "a/out/grains.csv"}) {
    std::filesystem::create_symlink(place.path("in/own.tif"), place.path(link));
  }
  const auto outside = [&] {
    std::set<std::string> paths;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(place.path())) {
      if (!entry.path().string().starts_with(place.path("a/out"))) paths.insert(entry.path());
    }
    return paths;
  };
  const auto before = outside();
  EXPECT_EQ(place.berm({"run", "in/job.toml", "--out", "a/out"}).status, 0);
  EXPECT_EQ(place.berm({"report", "a/out", "--plans", "-o", "a/out/debrief.html"}).status, 0);
  EXPECT_EQ(outside(), before);
  EXPECT_TRUE(place.read("in/own.tif") == own);
}

class StrangersRecording : public testing::Test {
 protected:
  StrangersRecording() {
    place.caps = {.memory_mb = 1200, .cpu_s = 5};
    place.write("idle.toml", "duration_s = 1");
    place.berm({"run", "idle.toml", "--out", "out"});
  }
  [[nodiscard]] SQLite::Database database() const {
    return {place.path(file), SQLite::OPEN_READWRITE};
  }

  Workplace place;
  const std::string file = "out/recording.berm";
};

TEST_F(StrangersRecording, RunsNoneOfItsOwnSql) {
  database().exec(
      "DROP TABLE about; CREATE VIEW about AS WITH RECURSIVE endless(name, value) AS "
      "(SELECT 'a', 'b' UNION ALL SELECT * FROM endless) SELECT * FROM endless");
  EXPECT_EQ(place.berm({"report", file, "-o", "a.csv"}).status, 2);
}

TEST_F(StrangersRecording, CannotOverflowTheStackOrFillTheMemory) {
  using namespace std::string_literals;
  const std::size_t empty_lists = 60'000'000;
  const std::string claims_2_gb = "\x28\xB5\x2F\xFD\xA0\xFF\xFF\xFF\x7F\x01\0\0"s;
  for (const std::string& blob :
       {compress(std::string(1'000'000, '\x81')), compress(std::string(1'000'000, '\x7F')),
        compress('\x9F' + std::string(empty_lists, '\x80')), claims_2_gb}) {
    SQLite::Database opened = database();
    SQLite::Statement update(opened, "UPDATE setting SET bytes = ?");
    update.bind(1, blob.data(), static_cast<int>(blob.size()));
    update.exec();
    const Outcome check = place.berm({"check", file});
    EXPECT_EQ(check.status, 2);
    EXPECT_THAT(check.err, testing::HasSubstr("damaged"));
  }
}

TEST_F(StrangersRecording, CannotDeleteAFileThroughItsJournal) {
  const std::string victim = place.write("letter.txt", "Dear Bo");
  const auto number = [](std::uint32_t value) {
    value = htonl(value);
    return std::string(reinterpret_cast<const char*>(&value), sizeof value);
  };
  // SQLite's format: a header, and at the end the name of a journal of journals.
  const std::string magic = "\xd9\xd5\x05\xf9\x20\xa1\x63\xd7";
  const std::string journal = std::string(512, '\x01') + number(0) + victim +
                              number(victim.size()) +
                              number(std::accumulate(victim.begin(), victim.end(), 0)) + magic;
  place.write(file + "-journal", journal);
  EXPECT_EQ(place.berm({"check", file}).status, 2);
  EXPECT_TRUE(std::filesystem::exists(victim));
}

}  // namespace
}  // namespace berm
