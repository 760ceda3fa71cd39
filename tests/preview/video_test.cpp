#include "preview/video.hpp"

#include <gmock/gmock.h>

#include "demo/demo.hpp"
#include "files/scratch.hpp"
#include "system/piped_program.hpp"

namespace auteur {
namespace {

namespace fs = std::filesystem;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::ThrowsMessage;

/// Works in a folder of its own, and may put a stand-in for ffmpeg there.
class Video : public testing::Test {
 protected:
  void SetUp() override { fs::current_path(scratch_ / "."); }
  void TearDown() override {
    fs::current_path(former_folder_);
    setenv("PATH", former_path_.c_str(), 1);
  }

  void hide_ffmpeg() { setenv("PATH", (scratch_ / ".").c_str(), 1); }
  void replace_ffmpeg(const std::string& script) {
    permissions(scratch_.write("ffmpeg", "#!/bin/sh\n" + script), fs::perms::owner_all);
    hide_ffmpeg();
  }

  Scratch scratch_;
  fs::path former_folder_ = fs::current_path();
  std::string former_path_ = std::getenv("PATH");
};

/// More than a pipe holds.
void write_long_video() {
  write_video("film.mp4", 30, 20, [](std::size_t) { return Image({640, 360}); });
}

TEST_F(Video, HoldsEveryFrameInItsColourAtAnEvenSize) {
  if (!has_ffmpeg()) GTEST_SKIP() << "needs ffmpeg";
  constexpr std::array<Pixel, 3> colours{{{200, 40, 30}, {30, 180, 60}, {40, 60, 210}}};
  write_video("film.mp4", 29.97, colours.size(), [&](std::size_t frame) { return Image({33, 17}, colours[frame]); });
  EXPECT_THAT(scratch_.read("film.mp4"), HasSubstr("avc1"));

  PipedProgram(*find_program("ffmpeg"), {"-i", "film.mp4", "-f", "rawvideo", "-pix_fmt", "rgb24", "raw"}).finish();
  const std::string raw = scratch_.read("raw");
  constexpr std::size_t frame_bytes = 34 * 18 * sizeof(Pixel);
  ASSERT_EQ(raw.size(), colours.size() * frame_bytes);
  for (std::size_t frame = 0; frame < colours.size(); ++frame) {
    EXPECT_NEAR(static_cast<unsigned char>(raw[frame * frame_bytes]), colours[frame].r, 6);
    EXPECT_NEAR(static_cast<unsigned char>(raw[frame * frame_bytes + 1]), colours[frame].g, 6);
  }
}

TEST_F(Video, RepeatsAPictureOnlyWhileNothingMoves) {
  replace_ffmpeg("/bin/cat > raw; echo moov > film.mp4");
  Take take;
  const Body standing{.feet = {0, -1, -4}}, turned{.feet = {0, -1, -4}, .yaw = 90};
  take.add("ann", {{0, standing}, {0.2, standing}, {0.4, turned}, {0.6, turned}, {0.8, turned}});
  const Pose aside{{1, 0, 0}};
  const Track track{{0, {}, 60}, {0.2, {}, 60}, {0.4, {}, 60}, {0.6, aside, 60}, {0.8, aside, 40}, {1, aside, 40}};
  constexpr ImageSize size{64, 36};
  const Renderer renderer({});
  write_video("film.mp4", renderer, take, track, 5, size);
  std::string drawn;
  for (const Frame& frame : track) {
    for (const Pixel& pixel : renderer.draw(frame, take, size, Finish::video).pixels) {
      for (const auto channel : {pixel.r, pixel.g, pixel.b}) drawn += static_cast<char>(channel);
    }
  }
  EXPECT_TRUE(scratch_.read("raw") == drawn);
}

TEST_F(Video, TakesAnyNameAsAFilesName) {
  if (!has_ffmpeg()) GTEST_SKIP() << "needs ffmpeg";
  for (const char* name : {"-y.mp4", "take:2.mp4", "it's $HOME 100%d.mp4"}) {
    write_video(name, 30, 1, [](std::size_t) { return Image({1, 1}); });
    EXPECT_THAT(scratch_.read(name), HasSubstr("moov")) << name;
  }
}

TEST_F(Video, SaysThatFfmpegIsMissingBeforeAnyWork) {
  hide_ffmpeg();
  EXPECT_FALSE(has_ffmpeg());
  EXPECT_THAT(refusal_of(write_long_video), HasSubstr("needs ffmpeg"));
  std::ostringstream drawn_actors;
  EXPECT_THAT(refusal_of([&] { run_demos("demo", drawn_actors); }), HasSubstr("needs ffmpeg"));
  EXPECT_EQ(drawn_actors.str(), "");
  EXPECT_THAT(scratch_.names(), ElementsAre());
}

TEST_F(Video, ReportsWhatFfmpegSaidWhenItStopsEarly) {
  replace_ffmpeg("echo 'Unknown encoder' >&2; echo more >&2; exit 3");
  EXPECT_THAT(write_long_video,
              ThrowsMessage<std::runtime_error>(HasSubstr("ffmpeg stopped with status 3: Unknown encoder;")));
}

TEST_F(Video, ReportsThatFfmpegWasKilled) {
  replace_ffmpeg("kill -9 $$");
  EXPECT_THAT(write_long_video, ThrowsMessage<std::runtime_error>(HasSubstr("killed by signal 9")));
}

TEST_F(Video, ReportsAFailureAfterTheLastFrame) {
  replace_ffmpeg("read -r all; exit 1");
  EXPECT_THAT([] { write_video("film.mp4", 30, 2, [](std::size_t) { return Image({2, 2}); }); },
              ThrowsMessage<std::runtime_error>(HasSubstr("status 1")));
}

TEST_F(Video, IsNotBelievedWrittenJustBecauseFfmpegSucceeds) {
  for (const char* script : {"/bin/cat > raw", "/bin/cat > raw; echo ftypisom mdat > film.mp4"}) {
    replace_ffmpeg(script);
    EXPECT_THAT(write_long_video, ThrowsMessage<std::runtime_error>(HasSubstr("wrote no whole video"))) << script;
  }
}

TEST_F(Video, RefusesFramesOfDifferentSizes) {
  replace_ffmpeg("read -r all");
  const auto growing = [](std::size_t frame) { return Image({2 + static_cast<int>(frame), 2}); };
  EXPECT_THROW(write_video("film.mp4", 30, 2, growing), std::invalid_argument);
}

}  // namespace
}  // namespace auteur
