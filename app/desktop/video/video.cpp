#include "app/desktop/video/video.h"

#include <fmt/core.h>
#include <unistd.h>

#include <limits>

#include "app/cli/interruption.h"
#include "app/desktop/screens/timeline.h"
#include "app/desktop/screens/viewpoint.h"
#include "app/desktop/video/ffmpeg.h"
#include "io/folders.h"
#include "io/output_files.h"
#include "render/gl/device.h"
#include "render/gl/offscreen.h"
#include "sim/core/input_error.h"

namespace berm {
namespace {

constexpr int steps_per_picture = 2;
constexpr double caption_top = 24;

/// A file beside the video, which goes when this does.
class WorkFile {
 public:
  WorkFile(const std::filesystem::path& video, const std::string& ending)
      : path_(video.string() + '.' + unique_tag() + ending) {}
  WorkFile(const WorkFile&) = delete;
  WorkFile& operator=(const WorkFile&) = delete;
  ~WorkFile() {
    std::error_code absent;
    std::filesystem::remove(path_, absent);
  }

  [[nodiscard]] const std::filesystem::path& path() const { return path_; }
  /// So that ffmpeg takes no name for an option or an address.
  [[nodiscard]] std::string argument() const { return "file:" + path_.string(); }

 private:
  std::filesystem::path path_;
};

void show_progress(Step done, Step all) {
  constexpr Step bar_width = 40;
  const bool terminal = isatty(STDERR_FILENO) != 0;
  if (!terminal && done * 10 / all == (done - 1) * 10 / all) return;
  fmt::print(stderr, "[{:<{}}] {:3}%{}", std::string(done * bar_width / all, '#'), bar_width,
             done * 100 / all, terminal && done < all ? '\r' : '\n');
}

void stop_if_asked(const Interruption& interruption) {
  if (interruption.asked()) throw std::runtime_error("the video was stopped");
}

/// Draws and sounds the run, into one file each.
void film(Playback& playback, const Cabs& cabs, const VideoSpec& spec, Frame before, Step pictures,
          const WorkFile& picture_file, const WorkFile& sound_file,
          const Interruption& interruption) {
  Ffmpeg picture({"-f",
                  "rawvideo",
                  "-pixel_format",
                  "rgb24",
                  "-video_size",
                  fmt::format("{}x{}", spec.size.width, spec.size.height),
                  "-framerate",
                  std::to_string(steps_per_second / steps_per_picture),
                  "-i",
                  "pipe:",
                  "-vf",
                  "scale=out_color_matrix=bt709",
                  "-colorspace",
                  "bt709",
                  "-pix_fmt",
                  "yuv420p",
                  "-c:v",
                  "libx264",
                  "-preset",
                  "veryfast",
                  "-crf",
                  "20",
                  picture_file.argument()});
  Ffmpeg sound({"-f", "f32le", "-ar", std::to_string(sample_rate_hz), "-ac", "2", "-i",
                "pipe:", sound_file.argument()});
  const Scene& scene = playback.scene();
  const OffscreenContext context(spec.size);
  Renderer renderer(scene, data_folder() / "shaders", spec.quality);
  Overlay overlay;
  const std::unique_ptr<Mixer> mixer = Mixer::on_loopback();
  Viewpoint viewpoint("orbit");
  if (spec.camera) viewpoint.choose(*spec.camera);

  for (Step done = 1; done <= pictures; ++done) {
    stop_if_asked(interruption);
    const Camera camera =
        viewpoint.camera(scene, cabs, before, {.surround = spec.surround}, {}, spec.size);
    renderer.draw(before, camera, spec.size, spec.view, {.screens = spec.surround.screens});
    overlay.begin(spec.size, spec.surround.screens);
    draw_caption(overlay, before, {Vec2(0, caption_top), overlay.size()});
    overlay.end();
    picture.write(std::as_bytes(std::span<const Rgb>(read_picture(spec.size).pixels)));

    const Ears ears{camera.pose, viewpoint.name(scene, before) == "cab"};
    for (int step = 0; step < steps_per_picture; ++step) {
      Frame now = playback.frame_at(before.step + 1);
      const std::vector<float> block = mixer->render(cues_between(scene, cabs, before, now), ears);
      sound.write(std::as_bytes(std::span(block)));
      before = std::move(now);
    }
    show_progress(done, pictures);
  }
  picture.finish();
  sound.finish();
}

}  // namespace

double write_video(Playback& playback, const VideoSpec& spec, const std::filesystem::path& file) {
  if (spec.size.width % 2 != 0 || spec.size.height % 2 != 0) {
    throw InputError("a video's width and height must both be even");
  }
  const Cabs cabs = load_cabs(playback.scene(), spec.source);
  const Frame first = playback.frame_at(spec.from);
  const Step wanted = spec.length ? first.step + *spec.length : std::numeric_limits<Step>::max();
  const Step end = playback.last_step() ? std::min(wanted, *playback.last_step())
                                        : playback.frame_at(wanted).step;
  const Step pictures = (end - first.step) / steps_per_picture;
  if (pictures < 1) {
    throw InputError(fmt::format("there is nothing to film between {:.2f} s and {:.2f} s",
                                 seconds(spec.from), seconds(end)));
  }

  const Interruption interruption;
  try {
    const WorkFile picture(file, ".picture.mp4");
    const WorkFile sound(file, ".sound.wav");
    const WorkFile whole(file, ".whole.mp4");
    film(playback, cabs, spec, first, pictures, picture, sound, interruption);
    Ffmpeg({"-i", picture.argument(), "-i", sound.argument(), "-c:v", "copy", "-c:a", "aac", "-b:a",
            "160k", "-movflags", "+faststart", whole.argument()})
        .finish();
    stop_if_asked(interruption);
    std::filesystem::rename(whole.path(), file);
  } catch (...) {
    if (interruption.asked()) interruption.give_way();  // The work files have gone by now.
    throw;
  }
  return seconds(pictures * steps_per_picture);
}

}  // namespace berm
