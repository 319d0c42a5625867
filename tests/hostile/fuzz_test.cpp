#include <SQLiteCpp/SQLiteCpp.h>
#include <gmock/gmock.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cstring>
#include <functional>
#include <regex>
#include <set>

#include "io/folders.h"
#include "scenarios/checks/baseline.h"
#include "scenarios/recording/packing.h"
#include "scenarios/recording/playback.h"
#include "sim/core/input_error.h"
#include "tests/hostile/mutations.h"
#include "tests/support/attempts.h"
#include "tests/support/scenarios.h"
#include "training/reports/debrief.h"
#include "training/reports/progress.h"
#include "training/runs/open.h"

// Each spoilt file must be read or be refused as bad input, within caps on memory and time.
// BERM_FUZZ=N tries N times as many. A file that fails is kept in the current folder.

namespace berm {
namespace {

namespace fs = std::filesystem;

/// `spoil` writes the file, and `use` reads it in a process of its own.
void fuzz(const std::string& file, unsigned cases, const std::function<void(Mutator&)>& spoil,
          const std::function<void()>& use) {
  constexpr int refused = 2;
  const char* more = std::getenv("BERM_FUZZ");
  cases *= more != nullptr ? std::stoi(more) : 1;
  std::array<unsigned, 2> read_and_refused{};
  for (unsigned seed = 0; seed < cases; ++seed) {
    Mutator mutator(seed);
    spoil(mutator);
    std::fflush(nullptr);
    const pid_t child = fork();
    if (child == 0) {
      apply_caps({.memory_mb = 3000, .cpu_s = 20});
      try {
        use();
      } catch (const InputError&) {
        _exit(refused);
      } catch (const std::exception& error) {
        std::fprintf(stderr, "%s\n", error.what());
        _exit(3);
      }
      _exit(0);
    }
    int status = 0;
    waitpid(child, &status, 0);
    if (WIFEXITED(status) && (WEXITSTATUS(status) == 0 || WEXITSTATUS(status) == refused)) {
      ++read_and_refused.at(WEXITSTATUS(status) / refused);
      continue;
    }
    const std::string kept =
        "fuzz-" + std::to_string(seed) + "-" + fs::path(file).filename().string();
    fs::copy_file(file, kept, fs::copy_options::overwrite_existing);
    ADD_FAILURE() << kept << ": "
                  << (WIFSIGNALED(status) ? strsignal(WTERMSIG(status)) : "a fault");
  }
  std::printf("%s: %u read, %u refused\n", fs::path(file).filename().c_str(), read_and_refused[0],
              read_and_refused[1]);
  EXPECT_GT(read_and_refused[0], 0) << "no case got past the reader";
  EXPECT_GT(read_and_refused[1], 0) << "no case was spoilt";
}

void take_steps(const Run& run) {
  for (int step = 0; step < 3; ++step) {
    run.simulation->step(run.next_commands().value_or(Commands()));
  }
  std::ignore = run.simulation->frame();
  std::ignore = run.simulation->assessment();
}

/// Spoils one of some texts into a file that a scenario names, and starts that scenario.
void fuzz_text(const std::string& name, const Words& texts, const std::string& scenario,
               unsigned cases) {
  Workplace place;
  place.write("main.toml", scenario);
  fuzz(
      place.path(name), cases,
      [&](Mutator& mutator) {
        place.write(name, mutator.text(texts[mutator.below(texts.size())]));
      },
      [&] { take_steps(open_run(place.path(scenario.empty() ? name : "main.toml"), {})); });
}

Words built_in_texts(const Words& folders) {
  Words texts;
  for (const std::string& folder : folders) {
    for (const fs::path& path : entries_of(data_folder() / folder)) {
      if (path.extension() == ".toml") texts.push_back(read_text(path));
    }
  }
  return texts;
}

TEST(Fuzz, EveryKeyOfTheBuiltInFilesRefusesAValueOfTheWrongKind) {
  const std::regex assignment(R"((\w+) = (?:"[^"\n]+"|[-\w.]+))");
  const std::vector<std::pair<Words, std::string>> kinds{
      {{"scenarios", "exercises", "laboratory"}, ""},
      {{"machines"}, "machine.model = 'spoilt.toml'"},
      {{"soils"}, "site.soil = 'spoilt.toml'"},
      {{"worlds"}, "site.world = 'spoilt.toml'"}};
  Workplace place;
  for (const auto& [folders, scenario] : kinds) {
    std::set<std::string> tried;
    place.write("main.toml", scenario);
    for (const std::string& text : built_in_texts(folders)) {
      for (std::sregex_iterator at(text.begin(), text.end(), assignment), end; at != end; ++at) {
        const std::string before = text.substr(0, at->position());
        const bool is_comment = before.find("# ", before.rfind('\n') + 1) != std::string::npos;
        if (is_comment || !tried.insert((*at)[1]).second) continue;
        place.write("spoilt.toml", before + (*at)[1].str() + " = 2027-01-01" + at->suffix().str());
        EXPECT_THROW(load_scenario(place.path(scenario.empty() ? "spoilt.toml" : "main.toml")),
                     InputError)
            << (*at)[0];
      }
    }
    EXPECT_THAT(tried, testing::Not(testing::IsEmpty())) << folders[0];
  }
}

TEST(Fuzz, Scenarios) {
  fuzz_text("scenario.toml", built_in_texts({"scenarios", "exercises", "laboratory"}), "", 80);
}

TEST(Fuzz, MachinesSoilsAndWorlds) {
  fuzz_text("machine.toml", built_in_texts({"machines"}),
            "duration_s = 1\nmachine.model = 'machine.toml'", 40);
  fuzz_text("soil.toml", built_in_texts({"soils"}), "site.soil = 'soil.toml'\n" + blade_cut, 30);
  fuzz_text("world.toml", built_in_texts({"worlds"}), "duration_s = 1\nsite.world = 'world.toml'",
            30);
}

TEST(Fuzz, TracesAndSurveys) {
  fuzz_text("trace.csv", {"time_s,boom,swing\n0,0.5,0\n0.5,-1,0.25\n1.5,0,0\n2,0,0\n"},
            "machine = {}\nscript = [{do = 'trace', file = 'trace.csv'}]", 30);
  fuzz_text("grid.asc",
            {"ncols 3\nnrows 2\nxllcorner 500\nyllcorner 900\ncellsize 2\nNODATA_value -9999\n"
             "10 10.5 11\n10 -9999 12\n"},
            "duration_s = 1\nsite.terrain = 'grid.asc'", 30);
  fuzz_text("job.xml",
            {R"(<LandXML><Units><Metric linearUnit="meter"/></Units><Surfaces><Surface name="EG">
    <Definition><Pnts>
    <P id="1">50 20 3</P>
    <P id="2">50 26 3.5</P>
    <P id="3">56 26 4</P>
    <P id="4">56 20 4</P>
    </Pnts><Faces>
    <F>1 2 3</F>
    <F>1 3 4</F>
    </Faces></Definition></Surface></Surfaces></LandXML>)"},
            "duration_s = 1\nsite.terrain = 'job.xml'\ndesign.surface = 'job.xml'", 30);
}

TEST(Fuzz, BaselinesAndScores) {
  Classroom room;
  const std::string baseline = read_text(data_folder() / "regression/blade-in-clay.baseline.json");
  fuzz(
      room.path("baseline.json"), 40,
      [&](Mutator& mutator) { room.write("baseline.json", mutator.text(baseline)); },
      [&] { read_baseline(room.path("baseline.json")); });

  Assessment result = scored(75);
  result.deductions = {{"Collision", Skill::safety, 0.5, 25, false, "Truck", "Look first"}};
  result.cycles = {{0, 5, 4, 2, 4, 0.9, 1500, 20}, {15, 6, 4, 2, 5, 1.1, 1700, 30}};
  result.figures = {{"design.done", 0.9}};
  const fs::path recording = room.attempt("Bo", result);
  const std::string score_path = fs::path(recording).replace_extension(".score.json");
  const std::string score = read_text(score_path);
  fs::remove(recording);
  fuzz(
      score_path, 40, [&](Mutator& mutator) { room.write(score_path, mutator.text(score)); },
      [&] {
        const Cohort cohort{"", {}, {read_attempt(recording)}};
        progress_html(cohort);
        progress_csv(cohort);
        debrief_html(cohort.attempts[0]);
      });
}

/// A recording that begins in the middle of a cut, so that its first checkpoint is a busy one.
class FuzzedRecording : public testing::Test {
 protected:
  FuzzedRecording() {
    place.write("dig.toml",
                "design.trench = [{from_m = [8, 0], to_m = [5, 0], width_m = 1, depth_m = 1}]\n"
                "boulder = [{at_m = [6, 2, 0], diameter_m = 0.5}]\n" +
                    one_bucket);
    const berm::Run run = open_run(place.path("dig.toml"), {});
    while (run.simulation->channel("grains.count") < 100)
      run.simulation->step(*run.next_commands());
    Recorder recorder(*run.simulation, sound, RecordingKind::run);
    for (int step = 0; step < 9; ++step) run.simulation->step(*run.next_commands());
    recorder.finish();
  }

  /// Changes what lies within a blob, and gives it a true checksum again.
  void spoil_blob(Mutator& mutator, const std::string& table, const std::string& column) const {
    fs::copy_file(sound, spoilt, fs::copy_options::overwrite_existing);
    SQLite::Database database(spoilt, SQLite::OPEN_READWRITE);
    database.exec("PRAGMA synchronous = OFF");
    const std::string row = " WHERE rowid = (SELECT min(rowid) FROM " + table + ")";
    const std::string name = table.substr(0, table.find(' '));
    const std::string packed = compress(mutator.bytes(
        decompress(database.execAndGet("SELECT " + column + " FROM " + name + row).getString())));
    SQLite::Statement update(database, "UPDATE " + name + " SET " + column + " = ?" + row);
    update.bind(1, packed.data(), static_cast<int>(packed.size()));
    update.exec();
  }

  void use() const {
    debrief_html(read_attempt(spoilt));
    take_steps(open_run(spoilt, {}));
  }

  Workplace place;
  const std::string sound = place.path("sound.berm");
  const std::string spoilt = place.path("spoilt.berm");
};

TEST_F(FuzzedRecording, FileAndTracks) {
  const std::string bytes = read_text(sound);
  fuzz(
      spoilt, 30, [&](Mutator& mutator) { place.write(spoilt, mutator.bytes(bytes)); },
      [&] { use(); });
  const std::vector<std::pair<std::string, std::string>> blobs{
      {"setting WHERE name = 'scene'", "bytes"},
      {"setting WHERE name = 'inputs'", "bytes"},
      {"chunk", "commands"},
      {"chunk", "ground"},
      {"chunk", "channels"},
      {"chunk", "poses"},
      {"chunk", "grains"},
      {"tile", "cells"}};
  const auto spoil = [&](Mutator& mutator) {
    const auto& [table, column] = blobs[mutator.below(blobs.size())];
    spoil_blob(mutator, table, column);
  };
  fuzz(spoilt, 60, spoil, [&] { use(); });
}

TEST_F(FuzzedRecording, OfFormatOne) {
  fs::copy_file(BERM_SOURCE "/tests/scenarios/recording/format-1.berm", sound,
                fs::copy_options::overwrite_existing);
  const auto spoil = [&](Mutator& mutator) {
    if (mutator.below(2) == 0) return spoil_blob(mutator, "chunk", "poses");
    spoil_blob(mutator, "setting WHERE name = 'scene'", "bytes");
  };
  fuzz(spoilt, 60, spoil, [&] { open_playback(spoilt, {})->frame_at(1); });
}

TEST_F(FuzzedRecording, Checkpoints) {
  fuzz(
      spoilt, 50, [&](Mutator& mutator) { spoil_blob(mutator, "checkpoint", "state"); },
      [&] { take_steps(open_run(spoilt, {})); });
}

}  // namespace
}  // namespace berm
