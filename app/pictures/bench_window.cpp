#include <algorithm>
#include <future>
#include <nlohmann/json.hpp>
#include <thread>

#include "app/cli/bench/meters.h"
#include "app/desktop/core/settings.h"
#include "app/desktop/window/window.h"
#include "app/pictures/commands.h"
#include "io/temporary_folder.h"
#include "scenarios/simulation/summary.h"
#include "training/runs/open.h"

namespace berm {
namespace {

/// Sets a variable of the environment for as long as it lives.
class WithVariable {
 public:
  WithVariable(const char* name, const std::string& value) : name_(name) {
    if (const char* before = std::getenv(name)) before_ = before;
    setenv(name, value.c_str(), 1);
  }
  WithVariable(const WithVariable&) = delete;
  WithVariable& operator=(const WithVariable&) = delete;
  ~WithVariable() { before_ ? setenv(name_, before_->c_str(), 1) : unsetenv(name_); }

 private:
  const char* name_;
  std::optional<std::string> before_;
};

/// A seat as it is when new, so that nobody's settings bear on a figure or records take an attempt.
struct NewSeat {
  TemporaryFolder folder;
  WithVariable home{"BERM_HOME", folder.path("home")};
  WithVariable records{"BERM_RECORDS", ""};
};

double first_frame_s(const NewSeat& seat, const std::string& scenario) {
  const std::string program = std::filesystem::read_symlink("/proc/self/exe");
  return wall_time_s([&] {
    if (run_quietly({program, "play", scenario, "--one-frame"}, seat.folder.path("")) != 0) {
      throw std::runtime_error("berm play " + scenario + " failed");
    }
  });
}

/// Where the expert is at work: from the start of the second cut if there is one.
Step busy_step(const Scenario& scenario) {
  const std::optional<Assessment>& par = scenario.exercise->par;
  if (!par) return 0;
  return steps(par->cycles.size() > 1 ? par->cycles[1].start_s : par->time_s / 3);
}

Figures time_window(const std::string& exercise, const RunOptions& options) {
  using namespace std::chrono_literals;
  Desk desk;
  desk.player.open_now({.name = exercise,
                        .options = options,
                        .live = false,
                        .from = busy_step(load_scenario(exercise, options)),
                        .camera = "cab"});
  const auto measure = [&] {
    constexpr int settling_pictures = 20;
    while (desk.pictures < settling_pictures && !desk.closing) std::this_thread::sleep_for(10ms);
    const int pictures = desk.pictures;
    const Step step = desk.player.moment().frame->step;
    const double cpu_s = cpu_time_s();
    const double wall_s = wall_time_s([] { std::this_thread::sleep_for(6s); });
    const double count = desk.pictures - pictures;
    Figures figures{
        {"frames_per_s", count / wall_s},
        {"share_of_real_time", seconds(desk.player.moment().frame->step - step) / wall_s},
        {"cpu_ms_a_frame", 1000 * (cpu_time_s() - cpu_s) / count}};
    desk.closing = true;
    return figures;
  };
  std::future<Figures> figures = std::async(std::launch::async, measure);
  try {
    run_window(desk, {.size = Size{960, 540}});
  } catch (...) {
    desk.closing = true;
    throw;
  }
  return figures.get();
}

}  // namespace

Figures bench_first_frame(const RunOptions& /*options*/) {
  const NewSeat seat;
  const SdlSystem video = start_video();
  Figures figures{{"display", has_display() ? "a window" : "offscreen"}};
  Figures each;
  double longest_s = 0;
  std::vector<std::string> scenarios = list_names(Kind::exercise);
  scenarios.insert(scenarios.begin(), "sandbox");
  // Mesa keeps the shaders that it has compiled, so each scene's first start is timed apart.
  const WithVariable cache("MESA_SHADER_CACHE_DIR", seat.folder.path("shaders"));
  for (const std::string& scenario : scenarios) {
    each[scenario]["first_time_wall_s"] = first_frame_s(seat, scenario);
    const double wall_s = first_frame_s(seat, scenario);
    each[scenario]["wall_s"] = wall_s;
    longest_s = std::max(longest_s, wall_s);
  }
  figures["longest_wall_s"] = longest_s;
  figures.update(each);
  return figures;
}

Figures bench_window(const RunOptions& options) {
  const NewSeat seat;
  save_settings({.quality = Quality::low});
  // OpenAL mixes for this output in real time, as for a card.
  const WithVariable silent("ALSOFT_DRIVERS", "null");
  const SdlSystem video = start_video();
  Figures figures{{"display", has_display() ? "a window" : "offscreen"}};
  for (const std::string& exercise : list_names(Kind::exercise))
    figures[exercise] = time_window(exercise, options);
  return figures;
}

}  // namespace berm
