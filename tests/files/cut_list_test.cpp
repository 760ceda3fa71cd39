#include "files/cut_list.hpp"

#include <gmock/gmock.h>

#include <nlohmann/json.hpp>
#include <sstream>

#include "files/blender_script.hpp"
#include "files/scratch.hpp"

namespace auteur {
namespace {

using testing::HasSubstr;
using testing::Not;

std::string text_of(void (*write)(const CutList&, std::ostream&), const CutList& list) {
  std::ostringstream out;
  write(list, out);
  return out.str();
}

/// Two seconds from 10 s, then one from 61.5 s.
CutList highlights() {
  Track track;
  for (int i = 0; i < 180; ++i) track.push_back({.time = (i < 120 ? 10 : 59.5) + i / 60.0, .cut = i == 120});
  return {"film", 60, clips_of(track, 60), "../my films/film.mp4"};
}

TEST(CutList, AnEdlWithoutAVideoHasTheTakesTimesAndThenTheFilms) {
  const std::string edl = text_of(write_edl, {"film", 60, highlights().clips});
  EXPECT_THAT(edl, HasSubstr("001  AX       V     C        00:00:10:00 00:00:12:00 00:00:00:00 00:00:02:00\r\n"));
  EXPECT_THAT(edl, HasSubstr("002  AX       V     C        00:01:01:30 00:01:02:30 00:00:02:00 00:00:03:00\r\n"));
  EXPECT_THAT(edl, Not(HasSubstr("FROM CLIP:")));
  EXPECT_THAT(text_of(write_edl, {"film", 60, {{"a\nb", 0, 0, 1}}}), HasSubstr("a b\r\n"));
}

TEST(CutList, CarriesAFadeAndADissolve) {
  Track track;
  for (int i = 0; i < 120; ++i) {
    track.push_back({.time = i / 30.0, .cut = i == 60});
    if (i % 60 >= 30) continue;
    track.back().transition = i < 60 ? Transition::fade_in : Transition::dissolve;
    track.back().transition_progress = i % 60 / 30.0;
  }
  const CutList list{"film", 30, clips_of(track, 30)};
  EXPECT_THAT(text_of(write_edl, list),
              testing::EndsWith("001  BL       V     C        00:00:00:00 00:00:00:00 00:00:00:00 00:00:00:00\r\n"
                                "001  AX       V     D    030 00:00:00:00 00:00:02:00 00:00:00:00 00:00:02:00\r\n"
                                "* TO CLIP NAME:  Shot 001\r\n\r\n"
                                "002  AX       V     C        00:00:02:00 00:00:02:00 00:00:02:00 00:00:02:00\r\n"
                                "002  AX       V     D    030 00:00:02:00 00:00:04:00 00:00:02:00 00:00:04:00\r\n"
                                "* FROM CLIP NAME:  Shot 001\r\n* TO CLIP NAME:  Shot 002\r\n"));
  const auto items = nlohmann::json::parse(text_of(write_otio, list))["tracks"]["children"][0]["children"];
  ASSERT_EQ(items.size(), 4);
  EXPECT_EQ(items[0]["name"], "Fade in");
  EXPECT_EQ(items[2]["OTIO_SCHEMA"], "Transition.1");
  EXPECT_EQ(items[2]["out_offset"]["value"], 30);
}

TEST(CutList, AnEdlClipFindsItsFramesInTheVideo) {
  EXPECT_THAT(text_of(write_edl, highlights()),
              HasSubstr("00:00:02:00 00:00:03:00 00:00:02:00 00:00:03:00\r\n* FROM CLIP NAME:  Shot 002\r\n"
                        "* FROM CLIP: ../my films/film.mp4\r\n* TAKE TIME: 61.500 S\r\n"));
}

TEST(CutList, AnOtioClipFindsItsFramesInTheVideo) {
  const auto clip = nlohmann::json::parse(text_of(write_otio, highlights()))["tracks"]["children"][0]["children"][1];
  EXPECT_EQ(clip["source_range"]["start_time"]["value"], 3690);
  EXPECT_EQ(clip["source_range"]["duration"]["value"], 60);
  EXPECT_EQ(clip["media_reference"]["available_range"]["start_time"]["value"], 3690 - 120);
  EXPECT_EQ(clip["media_reference"]["target_url"], "../my%20films/film.mp4");
}

TEST(CutList, CountsFractionalRatesByFrameAndOddOnesAtThirty) {
  const auto edl_at = [](double fps) { return text_of(write_edl, {"film", exact_rate(fps), {{"a", 0, 0, 1800}}}); };
  EXPECT_THAT(edl_at(29.97), testing::AllOf(HasSubstr("(29.97 FPS)"), HasSubstr(" 00:01:00:00\r")));
  EXPECT_THAT(edl_at(23.976), HasSubstr(" 00:01:15:00\r"));
  EXPECT_THAT(edl_at(240), testing::AllOf(HasSubstr("(30 FPS)"), HasSubstr(" 00:00:07:15\r")));
  EXPECT_THAT(edl_at(12.5), HasSubstr(" 00:02:24:00\r"));
  EXPECT_DOUBLE_EQ(exact_rate(23.98), 24000.0 / 1001);
  EXPECT_EQ(exact_rate(23.9), 23.9);
}

TEST(CutList, AnEdlCountsOnPast999ShotsAndPastMidnight) {
  EXPECT_THAT(text_of(write_edl, {"film", 24, std::vector<Clip>(1000, {"a", 0, 0, 1})}), HasSubstr("\n1000  AX"));
  EXPECT_THAT(text_of(write_edl, {"film", 1, {{"a", 86399, 0, 2}}}), HasSubstr("23:59:59:00 00:00:01:00"));
  EXPECT_THAT(text_of(write_edl, {"film", 24, {{"a", -24, 0, 48}}}), HasSubstr("23:59:59:00 00:00:01:00"));
}

TEST(BlenderScript, PythonReadsAnyNameAsData) {
  const Scratch folder;
  const std::string name = "\"]) '\n\\ é 🎬";
  std::ostringstream script;
  write_blender_script({{.time = 2}}, {{name, 0, 0, 1}}, 0.05, 1000, script);
  folder.write("film.py", script.str());
  folder.write("read.py", R"(import ast, json
shots = ast.literal_eval(ast.parse(open("film.py", "rb").read()).body[-1].value.args[2])
open("out", "wb").write(f"{json.loads(shots[0][0])} {shots[0][1][0][0]}".encode()))");
  // NOLINTNEXTLINE(bugprone-command-processor): only Python can say how it reads the script.
  ASSERT_EQ(std::system(("cd '" + (folder / ".").string() + "' && python3 read.py").c_str()), 0);
  EXPECT_EQ(folder.read("out"), name + " 2.0");
}

}  // namespace
}  // namespace auteur
