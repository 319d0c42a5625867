#pragma once

#include <cstdlib>
#include <string>

#include "scenarios/recording/recorder.h"
#include "tests/support/program.h"
#include "training/records/outbox.h"
#include "training/runs/open.h"

namespace berm {

/// Seats that share the records in "school". The program that it runs sits at the seat "home".
class Classroom : public Workplace {
 public:
  Classroom() {
    write("idle.toml", "title = 'Idle'\nduration_s = 1");
    environment["BERM_RECORDS"] = path("school");
    setenv("BERM_RECORDS", path("school").c_str(), 1);
    setenv("TMPDIR", path().c_str(), 1);
    sit_at("home");
  }
  ~Classroom() {
    for (const char* name : {"BERM_HOME", "BERM_RECORDS", "TMPDIR"}) unsetenv(name);
  }
  Classroom(const Classroom&) = delete;
  Classroom& operator=(const Classroom&) = delete;

  void sit_at(const std::string& seat) const { setenv("BERM_HOME", path(seat).c_str(), 1); }

  /// Records a moment on an empty site, and closes it with the result given.
  void record(const std::filesystem::path& file, const Assessment& result) const {
    Simulation simulation(load_scenario(path("idle.toml")));
    Recorder recorder(simulation, file, RecordingKind::attempt);
    simulation.step({});
    recorder.finish(R"({"assessment": )" + result.to_json() + "}");
  }

  std::filesystem::path attempt(const std::string& trainee, const Assessment& result) const {
    AttemptSlot slot(trainee, result.exercise);
    record(slot.path(), result);
    return slot.hand_in();
  }
};

inline Assessment scored(double score) {
  Assessment result;
  result.exercise = "trench";
  result.title = "Trench";
  result.version = "first";
  result.machine = "excavator-22t";
  result.score = score;
  result.pass_score = 70;
  result.goal_reached = true;
  return result;
}

/// What a page, a spreadsheet, a shell or a file system might take for something other than a name.
inline const Words awkward_names{"<script>alert(1)</script>",
                                 "=HYPERLINK(\"x\",\"y\")",
                                 "O'Brien, \"Digger\"; Pat",
                                 "../../up",
                                 "a/b",
                                 "a-b",
                                 "a%2Fb",
                                 "..",
                                 "CON",
                                 "Zoë Åkesson Jr.",
                                 "{{title}} &amp; 山田"};

}  // namespace berm
