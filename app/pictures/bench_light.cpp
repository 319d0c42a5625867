#include <algorithm>
#include <nlohmann/json.hpp>

#include "app/pictures/commands.h"
#include "io/folders.h"
#include "render/cameras/cameras.h"
#include "render/gl/device.h"
#include "render/gl/offscreen.h"
#include "render/renderer.h"
#include "render/sky/changing_light.h"
#include "scenarios/simulation/simulation.h"
#include "scenarios/simulation/summary.h"
#include "training/runs/open.h"

namespace berm {

Figures bench_light_change(const RunOptions& options) {
  constexpr Size size{960, 540};
  constexpr Step steps_a_picture = steps_per_second / 15;
  const Run run = open_run("showcase", options);
  const Scene& scene = run.simulation->scene();
  const OffscreenContext context(size);
  Renderer renderer(scene, data_folder() / "shaders", Quality::low);
  Frame frame = run.simulation->frame();
  const auto events = std::make_shared<EventLog>();
  frame.events = events;

  // Sorted, over so many seconds in which only the light moves.
  const auto times_ms = [&](double for_s) {
    std::vector<double> times;
    for (const Step end = frame.step + steps(for_s); frame.step < end;
         frame.step += steps_a_picture) {
      const double began_s = cpu_time_s();
      renderer.draw(frame, aim_camera(scene, frame, "cab"), size, View::final,
                    {.follows_last = true});
      finish_drawing();
      times.push_back(1000 * (cpu_time_s() - began_s));
    }
    std::ranges::sort(times);
    return times;
  };
  times_ms(1);  // It compiles the shaders.
  const std::vector<double> usual_ms = times_ms(2);
  Figures figures{{"device", gl_device()}, {"usual_frame_cpu_ms", usual_ms[usual_ms.size() / 2]}};
  for (const auto& [name, kind, detail] : {std::array{"to_night", "light", "night"},
                                           {"to_dawn", "light", "dawn"},
                                           {"to_fog", "visibility", "60"}}) {
    events->push_back({frame.step, kind, detail});
    figures[name] = {{"worst_frame_cpu_ms", times_ms(light_change_s + 1).back()}};
  }
  return figures;
}

}  // namespace berm
