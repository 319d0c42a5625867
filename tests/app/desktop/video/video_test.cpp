#include "app/desktop/video/video.h"

#include <gmock/gmock.h>

#include <cstdlib>

#include "app/desktop/core/seat_files.h"
#include "tests/support/input_errors.h"
#include "tests/support/scratch_folder.h"
#include "training/runs/open.h"

namespace berm {
namespace {

TEST(Video, HasPictureAndSoundOfEqualLength) {
  ScratchFolder folder;
  const std::string scenario =
      folder.write("swing.toml",
                   "[machine]\nmodel = 'excavator-22t'\n[[script]]\ndo = 'caption'\n"
                   "text = 'Swing'\n[[script]]\ndo = 'levers'\nswing = 1\nfor_s = 1\n");
  const std::unique_ptr<Playback> playback = open_playback(scenario, {});
  VideoSpec spec{
      .size = {160, 90}, .quality = Quality::low, .from = steps(0.2), .length = steps(0.6)};
  EXPECT_EQ(write_video(*playback, spec, folder.path("out.mp4")), 0.6);
  EXPECT_EQ(entries_of(folder.path()).size(), 2) << "no work file is left";

  const std::string probe =
      "ffprobe -v error -show_entries stream=codec_type,duration -of csv=p=0 " +
      folder.path("out.mp4") + " > " + folder.path("probe.txt");
  ASSERT_EQ(std::system(probe.c_str()), 0);
  EXPECT_EQ(read_text(folder.path("probe.txt")), "video,0.600000\naudio,0.600000\n");

  spec.from = steps(5);
  EXPECT_THAT(input_error_of([&] { write_video(*playback, spec, folder.path("late.mp4")); }),
              testing::HasSubstr("nothing to film"));
}

}  // namespace
}  // namespace berm
