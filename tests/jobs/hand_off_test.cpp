// The sound, the lines and the videos of single shots that go with a film.
#include "jobs/film/hand_off.hpp"

#include <gmock/gmock.h>

#include <cstring>
#include <nlohmann/json.hpp>

#include "files/scratch.hpp"
#include "files/subtitles.hpp"
#include "geometry/projection.hpp"
#include "jobs/captions.hpp"
#include "system/piped_program.hpp"

namespace auteur {
namespace {

using testing::HasSubstr;

class HandOff : public testing::Test {
 protected:
  HandOff() {
    std::string rows = "time,actor,x,y,z\n";
    for (int time = 100; time <= 108; ++time) rows += fmt::format("{0},ann,0,0,0\n{0},bob,0,0,2\n", time);
    options.scene = folder.write("take.csv", rows);
    options.events = folder.write("talk.srt",
                                  "1\n00:01:41,000 --> 00:01:43,000\nANN: Is that tea?\n\n"
                                  "2\n00:01:44,000 --> 00:01:47,000\nBOB: It is not.\n");
    options.size = "64x36";
    options.settings.fps = 24;
    options.pace = 2;
  }

  static std::string ffmpeg(const std::vector<std::string>& arguments) {
    return output_of(find_program("ffmpeg").value_or("ffmpeg"), arguments);
  }

  /// Its level is a tenth of its own time in seconds.
  [[nodiscard]] std::filesystem::path ramp() const {
    ffmpeg({"-nostdin", "-f", "lavfi", "-i", "aevalsrc=t/10|t/10:d=9", (folder / "ramp.wav").string()});
    return folder / "ramp.wav";
  }

  /// The time in the ramp that a video plays at `time`. It is a mean over 0.2 s, since AAC adds noise.
  static double played(const std::filesystem::path& file, double time) {
    const std::string bytes = ffmpeg({"-nostdin", "-i", file.string(), "-af", "pan=mono|c0=10*c0", "-f", "f64le", "-"});
    std::vector<double> times(bytes.size() / sizeof(double));
    std::memcpy(times.data(), bytes.data(), bytes.size());
    double sum = 0;
    for (int i = -4800; i < 4800; ++i) sum += times.at(std::lround(time * 48000) + i);
    return sum / 9600;
  }

  Scratch folder;
  FilmOptions options;
};

TEST_F(HandOff, TheSoundFollowsSlowMotionAndJumps) {
  Track track;
  for (int i = 0; i < 120; ++i) {
    const double into = i % 30 / 30.0;
    track.push_back(
        {std::array{102 + into, 101 + into / 4, 107 + into, 120 + into}.at(i / 30), {}, 60, i > 0 && into == 0});
  }
  EXPECT_NEAR(write_sound(folder / "film.wav", {ramp(), 100}, times_of(track, 30), 30), 3, 1e-9);
  const std::string bytes = ffmpeg({"-nostdin", "-i", (folder / "film.wav").string(), "-f", "s16le", "-"});
  ASSERT_EQ(bytes.size(), 4 * 48000 * 4);
  for (const auto& [in_film, in_file] : {std::pair(0.51, 2.51), {1.2, 1.05}, {1.8, 1.2}, {2.5, 7.5}, {3.5, 0}}) {
    std::int16_t level = 0;
    std::memcpy(&level, &bytes.at(4 * std::lround(in_film * 48000)), sizeof level);
    EXPECT_NEAR(level / 3276.8, in_file, 0.001) << in_film;
  }
}

TEST_F(HandOff, TheVideoHasTheSoundOfThePartThatIsFilmed) {
  options.audio = ramp();
  options.from = 103;
  options.outputs = {folder / "film.mp4"};
  EXPECT_THAT(film(options), testing::Not(HasSubstr("sound")));
  EXPECT_NEAR(played(folder / "film.mp4", 1), 4, 0.02);
}

TEST_F(HandOff, ASoundThatIsCutShortIsPlayedWithANote) {
  options.audio = ramp();
  resize_file(options.audio, file_size(options.audio) / 3 + 1);
  options.outputs = {folder / "film.mp4"};
  EXPECT_THAT(film(options), HasSubstr("covers 3.0 s"));
  EXPECT_NEAR(played(folder / "film.mp4", 2), 2, 0.02);
}

TEST_F(HandOff, ADamagedSoundGetsANote) {
  ffmpeg({"-nostdin", "-f", "lavfi", "-i", "sine=d=9", (folder / "tone.mp3").string()});
  options.audio = folder.write("tone.mp3", folder.read("tone.mp3").replace(20'000, 5000, 5000, 'x'));
  options.outputs = {folder / "film.mp4"};
  options.to = 101;
  EXPECT_THAT(film(options), HasSubstr("tone.mp3 is damaged"));
}

TEST_F(HandOff, LinesKeepTheirOwnPunctuationAndRows) {
  const auto path =
      folder.write("talk.vtt",
                   "WEBVTT\n\n00:01.000 --> 00:03.000\n<v Ann><i>Tea</i> &amp; cake \u2014 (not buns)?\nBOB：好。\n\n"
                   "00:04.000 --> 00:05.000\n[a door slams]\n");
  EXPECT_THAT(read_lines(path, Take()),
              testing::ElementsAre(testing::FieldsAre(1, 3, "Ann: Tea & cake \u2014 (not buns)?\nBOB：好。"),
                                   testing::FieldsAre(4, 5, "[a door slams]")));
}

TEST_F(HandOff, ACutListPlaysEachShotBetweenItsHandlesWithItsSoundAndLines) {
  options.audio = ramp();
  options.clips = folder / "shots";
  options.handles = 0.5;
  options.outputs = {folder / "film.otio", folder / "film.edl"};
  film(options);
  const auto tracks = nlohmann::json::parse(folder.read("film.otio"))["tracks"]["children"];
  ASSERT_EQ(tracks.size(), 2);
  EXPECT_EQ(tracks[1]["kind"], "Audio");
  const auto &first = tracks[0]["children"][0], &second = tracks[0]["children"].at(1);
  EXPECT_EQ(first["source_range"]["start_time"]["value"], 0);  // The take has nothing before it.
  EXPECT_EQ(second["source_range"]["start_time"]["value"], 12);
  EXPECT_EQ(second["media_reference"]["target_url"], "shots/shot-002.mp4");
  const double cut = first["source_range"]["duration"]["value"].get<double>() / 24;
  EXPECT_NEAR(played(folder / "shots/shot-002.mp4", 0.5), cut, 0.02);
  EXPECT_THAT(tracks[0].dump(), HasSubstr("BOB: It is not."));
  EXPECT_THAT(folder.read("film.edl"), HasSubstr("002  SHOT002  AA/V  C        00:00:00:12 "));
  EXPECT_THAT(folder.read("film.edl"), HasSubstr("* FROM CLIP NAME:  shot-002.mp4\r\n"));
  EXPECT_THAT(folder.read("film.edl"), HasSubstr("* LOC: 00:00:01:00 GREEN   ANN: Is that tea?\r\n"));
}

TEST_F(HandOff, ASoundThatCannotGoWithTheFilmIsRefusedAndNothingIsLeft) {
  options.audio = options.events;
  options.outputs = {folder / "film.otio"};
  EXPECT_THAT(refusal_of([&] { film(options); }), HasSubstr("--audio goes into a video"));
  options.clips = folder / "shots";
  EXPECT_THAT(refusal_of([&] { film(options); }), HasSubstr("finds no sound"));
  options.audio = folder / "lost.wav";
  EXPECT_THAT(refusal_of([&] { film(options); }), HasSubstr("check the path"));
  options.audio = ramp();
  options.audio_start = 0;
  EXPECT_THAT(refusal_of([&] { film(options); }), HasSubstr("none of this sound falls in the film"));
  EXPECT_THAT(folder.names(), testing::ElementsAre("ramp.wav", "take.csv", "talk.srt"));
}

TEST_F(HandOff, CaptionsAreTheWordsThatAreSpokenInTheFrame) {
  const Scene scene;
  const Take take;
  const Track track{{102}, {103.5}, {104}};
  Footage footage{scene, take, track, 24, {64, 36}};
  Outputs outputs;
  options.captions = true;
  add_hand_off(options, MeshWorld(), footage, outputs);
  EXPECT_EQ(footage.subtitles(0), "ANN: Is that tea?");
  EXPECT_EQ(footage.subtitles(1), "");
  EXPECT_EQ(footage.subtitles(2), "BOB: It is not.");
}

TEST(Handles, LetTheCameraCoastWhileTheTakeRunsOn) {
  const Track track{{4.9, {{9}}},
                    {5, {{2}, rotation_at(0, 0.5)}, 60, true},
                    {5.1, {{3}, rotation_at(0.1, 0.5)}},
                    {5.2, {{9}}, 60, true}};
  const Track shot = with_handles(track, clips_of(track, 10)[1], 2, 1, 10, MeshWorld());
  ASSERT_EQ(shot.size(), 5);
  const std::array steps{-1.648, -0.906, 0.0, 1.0, 1.906};
  for (int i = 0; i < 5; ++i) {
    EXPECT_NEAR(shot[i].time, 4.8 + i / 10.0, 1e-9);
    EXPECT_NEAR(shot[i].pose.position.x, 2 + steps.at(i), 0.001);
    EXPECT_LT(length(to_glm(shot[i].pose.rotation) - to_glm(rotation_at(steps.at(i) / 10, 0.5))), 1e-4);
  }
}

TEST(Handles, BringTheCameraToRestBeforeAWall) {
  const Track track{{0, {{2}}}, {0.1, {{3}}}};
  const Scene scene{{{"wall", {{4, -9, -9}, {4, -9, 9}, {4, 9, 0}}, {0, 1, 2}}}};
  EXPECT_NEAR(with_handles(track, clips_of(track, 10)[0], 0, 20, 10, make_world(scene)).back().pose.position.x, 3.7,
              1e-4);
}

TEST(Subtitles, ALongLineTakesMoreRows) {
  const auto top_of = [](const std::string& text) {
    Image image({320, 180});
    draw_subtitles(image, text);
    return (std::ranges::find_if(image.pixels, [](Pixel pixel) { return pixel.r > 0; }) - image.pixels.begin()) / 320;
  };
  EXPECT_EQ(
      top_of("Yes.") - top_of("Oh yes, a great many. From the top of one of the hills one can see five counties."), 14);
}

}  // namespace
}  // namespace auteur
