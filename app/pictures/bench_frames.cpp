#include <algorithm>
#include <nlohmann/json.hpp>
#include <numeric>

#include "app/cli/bench/meters.h"
#include "app/pictures/commands.h"
#include "io/folders.h"
#include "render/cameras/cameras.h"
#include "render/gl/device.h"
#include "render/gl/offscreen.h"
#include "render/renderer.h"
#include "scenarios/simulation/simulation.h"
#include "scenarios/simulation/summary.h"
#include "training/runs/open.h"

namespace berm {
namespace {

/// Of every thread, as software rendering uses them all.
template <class Work>
double process_time_ms(Work work) {
  const double began_s = cpu_time_s();
  work();
  return 1000 * (cpu_time_s() - began_s);
}

/// Draws the demonstration's first bucket, a frame every so many steps.
Figures time_frames(const RunOptions& options, Quality quality, Size size, const char* camera_name,
                    Step steps_a_frame) {
  constexpr double cycle_s = 14;
  const Run run = open_run("demonstration", options);
  const Simulation& simulation = *run.simulation;
  Renderer renderer(simulation.scene(), data_folder() / "shaders", quality);
  const auto draw = [&](const Frame& frame, bool follows_last = true) {
    renderer.draw(frame, aim_camera(simulation.scene(), frame, camera_name), size, View::final,
                  {.follows_last = follows_last});
    finish_drawing();
  };
  // The first picture with grains in it compiles the last of the shaders.
  while (simulation.channel("grains.count") == 0 && advance(run, steps_a_frame)) {
  }
  draw(simulation.frame());

  std::vector<double> frames_ms;
  double wall_s = 0;
  double drawing_wall_s = 0;
  double simulation_ms = 0;
  double soil_ms = 0;
  double chunks = 0;
  double rear_views = 0;
  double sampled_views = 0;
  double sampled_views_ms = 0;
  for (bool going = true; going && simulation.now() < steps(cycle_s);) {
    wall_s += wall_time_s(
        [&] { simulation_ms += process_time_ms([&] { going = advance(run, steps_a_frame); }); });
    const Frame frame = simulation.frame();
    drawing_wall_s +=
        wall_time_s([&] { frames_ms.push_back(process_time_ms([&] { draw(frame); })); });
    chunks += renderer.chunks_made();
    rear_views += renderer.rear_views_drawn();

    // The soil's share is what a second drawing, with no new ground, saves by having no grains.
    constexpr std::size_t frames_a_sample = 10;
    if (frames_ms.size() % frames_a_sample != 0) continue;
    Frame bare = frame;
    bare.grains.clear();
    const double again_ms = process_time_ms([&] { draw(frame); });
    soil_ms += frames_a_sample * (again_ms - process_time_ms([&] { draw(bare); }));
    // That drawing had no mirror's turn, so the mirrors' share is what all of them add to it.
    sampled_views_ms += process_time_ms([&] { draw(frame, false); }) - again_ms;
    sampled_views += renderer.rear_views_drawn();
  }
  const auto count = static_cast<double>(frames_ms.size());
  const double view_ms = sampled_views > 0 ? sampled_views_ms / sampled_views : 0;
  return {{"frames", frames_ms.size()},
          {"frame_cpu_ms", std::reduce(frames_ms.begin(), frames_ms.end()) / count},
          {"worst_frame_cpu_ms", std::ranges::max(frames_ms)},
          {"loose_soil_cpu_ms", soil_ms / count},
          {"mirrors_cpu_ms", view_ms * rear_views / count},
          {"frame_wall_ms", 1000 * drawing_wall_s / count},
          {"simulation_cpu_ms", simulation_ms / count},
          {"frames_per_s", count / (wall_s + drawing_wall_s)},
          {"chunks_made_a_frame", chunks / count}};
}

Figures time_cameras(const RunOptions& options, Quality quality, Size size, Step steps_a_frame) {
  const OffscreenContext context(size);
  Figures figures{{"device", gl_device()}};
  for (const char* camera : {"cab", "bucket", "orbit"}) {
    figures[camera] = time_frames(options, quality, size, camera, steps_a_frame);
  }
  return figures;
}

}  // namespace

Figures bench_low_frames(const RunOptions& options) {
  return time_cameras(options, Quality::low, {960, 540}, steps_per_second / 30);
}

Figures bench_high_frames(const RunOptions& options) {
  return time_cameras(options, Quality::high, {1920, 1080}, steps_per_second / 2);
}

}  // namespace berm
