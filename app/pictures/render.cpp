#include <fmt/core.h>

#include <CLI/CLI.hpp>
#include <limits>
#include <regex>
#include <span>

#include "app/desktop/video/video.h"
#include "app/pictures/commands.h"
#include "io/folders.h"
#include "io/input_guard.h"
#include "io/names.h"
#include "io/output_files.h"
#include "render/cameras/cameras.h"
#include "render/gl/device.h"
#include "render/gl/offscreen.h"
#include "render/renderer.h"
#include "scenarios/recording/playback.h"
#include "scenarios/recording/recording.h"
#include "sim/core/input_error.h"
#include "training/runs/open.h"

namespace berm {
namespace {

struct RenderArguments {
  std::string name;
  std::string file;
  std::optional<double> at_s;
  std::optional<double> for_s;
  std::optional<std::string> camera;
  std::string size = "1280x720";
  std::string quality = "high";
  std::string view = "final";
  Surround surround;
  RunOptions options;
};

Size parse_size(const std::string& text) {
  constexpr int shortest = 16;
  constexpr int longest = 8192;
  std::smatch parts;
  if (!std::regex_match(text, parts, std::regex("([0-9]{1,9})[xX]([0-9]{1,9})"))) {
    throw InputError("--size takes a width and a height, as in 1280x720, not \"" + text + "\"");
  }
  const Size size{std::stoi(parts[1]), std::stoi(parts[2])};
  if (std::min(size.width, size.height) < shortest || std::max(size.width, size.height) > longest) {
    throw InputError(
        fmt::format("--size {}: each side must be {} to {} pixels", text, shortest, longest));
  }
  return size;
}

/// Adds an option that takes one of an enumeration's names, in any case.
void add_choice(CLI::App& command, const std::string& option, std::string& chosen,
                std::span<const std::string_view> names, const std::string& description) {
  command.add_option(option, chosen, description)
      ->transform(
          CLI::IsMember(std::vector<std::string>(names.begin(), names.end()), CLI::ignore_case))
      ->capture_default_str();
}

template <class Enumeration>
Enumeration named(std::span<const std::string_view> names, std::string_view name) {
  return static_cast<Enumeration>(std::ranges::find(names, name) - names.begin());
}

Frame frame_to_draw(Playback& playback, const std::optional<double>& at_s) {
  if (!at_s)
    return playback.frame_at(playback.last_step().value_or(std::numeric_limits<Step>::max()));
  Frame frame = playback.frame_at(steps(*at_s));
  if (frame.step < steps(*at_s)) {
    throw InputError(fmt::format("--at {}: the run ends at {:.2f} s", *at_s, seconds(frame.step)));
  }
  return frame;
}

Exit render(const RenderArguments& arguments) {
  const std::filesystem::path file = arguments.file;
  const std::string extension = lower_case(file.extension().string());
  if (extension != ".png" && extension != ".mp4") {
    throw InputError("-o " + arguments.file + ": the name must end in .png or .mp4");
  }
  if (extension == ".png" && arguments.for_s) throw InputError("--for is the length of a video");
  const std::string camera = arguments.camera.value_or("orbit");
  const auto quality = named<Quality>(quality_names, arguments.quality);
  const auto view = named<View>(view_names, arguments.view);
  const Size size = parse_size(arguments.size);
  const InputGuard guard;
  const std::unique_ptr<Playback> playback = open_playback(arguments.name, arguments.options);
  require_not_input(file);
  require_not_folder(file);
  const Scene& scene = playback->scene();
  // A mistyped camera is refused now, and not after a long simulation.
  aim_camera(scene, playback->frame_at(0), camera);
  if (file.has_parent_path()) make_folder(file.parent_path());
  if (extension == ".mp4") {
    VideoSpec spec{size, quality, view, arguments.camera, steps(arguments.at_s.value_or(0))};
    spec.surround = arguments.surround;
    if (is_recording(arguments.name)) spec.source = SceneSource::recording;
    if (arguments.for_s) spec.length = steps(*arguments.for_s);
    fmt::print("{}: {}, {:.2f} s\n", arguments.file, scene.title,
               write_video(*playback, spec, file));
    return Exit::success;
  }
  const Frame frame = frame_to_draw(*playback, arguments.at_s);

  const OffscreenContext context(size);
  Renderer renderer(scene, data_folder() / "shaders", quality);
  renderer.draw(frame, arguments.surround.fitted(aim_camera(scene, frame, camera), size), size,
                view, {.screens = arguments.surround.screens});
  const std::vector<char> png = encode_png(read_picture(size));
  write_text(file, {png.data(), png.size()});
  fmt::print("{}: {} at {:.2f} s\n", arguments.file, scene.title, seconds(frame.step));
  return Exit::success;
}

}  // namespace

Action declare_render(CLI::App& command) {
  const auto arguments = std::make_shared<RenderArguments>();
  command.add_option("scenario", arguments->name, "A name or path, or a recording")->required();
  command.add_option("-o,--output", arguments->file, "The picture (.png) or video (.mp4) to write")
      ->type_name("FILE")
      ->required();
  command
      .add_option("--at", arguments->at_s,
                  "The moment to draw (else the end), or where a video starts")
      ->type_name("SECONDS")
      ->check(time_in_seconds());
  command.add_option("--for", arguments->for_s, "A video's length; else to the end")
      ->type_name("SECONDS")
      ->check(time_in_seconds());
  command
      .add_option("--camera", arguments->camera,
                  "cab, orbit (the default), bucket, top, sky, or the scenario's own")
      ->type_name("NAME");
  command.add_option("--size", arguments->size, "In pixels")
      ->type_name("WxH")
      ->capture_default_str();
  command
      .add_option("--screens", arguments->surround.screens,
                  "Splits the picture over screens side by side")
      ->check(CLI::IsMember({1, 3}))
      ->capture_default_str();
  command
      .add_option("--screen-angle", arguments->surround.angle_deg,
                  "How far the side screens are turned in")
      ->type_name("DEGREES")
      ->check(CLI::Range(static_cast<int>(Surround::least_angle_deg),
                         static_cast<int>(Surround::most_angle_deg)))
      ->capture_default_str();
  add_choice(command, "--quality", arguments->quality, quality_names, "Detail and anti-aliasing");
  add_choice(command, "--view", arguments->view, view_names,
             "The picture, or a buffer of loose soil");
  declare_run_options(command, arguments->options);
  return [arguments] { return render(*arguments); };
}

}  // namespace berm
