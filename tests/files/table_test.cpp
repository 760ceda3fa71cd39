// Tables as people save them.
#include "files/table.hpp"

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "auteur/field_of_view.hpp"
#include "files/events.hpp"
#include "files/scratch.hpp"
#include "files/table/numbers.hpp"
#include "files/track.hpp"
#include "geometry/projection.hpp"
#include "geometry/random.hpp"

namespace auteur {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

Take take_in_table(std::string text, const Conventions& conventions = {}) {
  Table table("take.csv", std::move(text), conventions);
  return read_take(table);
}

std::vector<Event> events_of(std::string text, const Take& take) {
  Table table("events.csv", std::move(text), conventions_of(take));
  return read_events(table, TakePlayer(take));
}

std::string utf16(std::string_view latin, bool big_endian) {
  std::string wide;
  for (const char c : latin) wide.append(big_endian ? std::string{'\0', c} : std::string{c, '\0'});
  return wide;
}

TEST(Tables, EveryOrdinaryFormGivesTheVerySameTake) {
  const std::string latin = "time,actor,x,y,z\n0,zo\xE9 k,1.5,0,-1200\n0.05,zo\xE9 k,2,0,-1200\n";
  // NOLINTBEGIN(bugprone-suspicious-missing-comma): long files are wrapped.
  for (const std::string& text : std::vector<std::string>{
           "\xFF\xFE" + utf16(latin, false),
           "\xFE\xFF" + utf16(latin, true),
           "sep=;\nMatch 7; time of play\n\nT;Name;Pos X;Pos Y;Pos Z\n0;zoé k;1,5;0;-1.200,0\n# half time\n0,05;zoé "
           "k;2;0;\u22121 200\n",
           "# time_ms\tplayer\tx_cm\ty_cm\tz_cm\n0\tzoé k\t150\t0\t-120000\n#25\tzoé k\t0\t0\t0\n50\tzoé "
           "k\t200\t0\t-120000\n",
           "frame (20 fps)|actor|x|y|z|yaw\n0|zoé k|1.5|0|-1200|NA\nframe (20 fps)|actor|x|y|z|yaw\n1|zoé "
           "k|2|0|-1200|\n",
           "frame,time,id,actor,x,y,z\n7,0:00.00,1,zoé k,1.5,0,-1200\n8,0:00.05,1,zoé k,2,0,-1200\n",
           "time,actor,x,y,z\n15:30:07.35,zoé k,2,0,-1200\n3:30:07.3 PM,zoé k,1.5,0,-1200\n",
           "time,actor,x,y,z\n23:59:59.98,zoé k,1.5,0,-1200\n00:00:00.03,zoé k,2,0,-1200\n",
           "time,actor,x,y,z\n2026-03-04T23:59:59.99+01:00,zoé k,1.5,0,-1200\n2026-03-04 23:00:00.04Z,zoé "
           "k,2,0,-1200\n",
           "timestamp,actor,x,y,z\n1772638207300,zoé k,1.5,0,-1200\n1772638207350,zoé k,2,0,-1200\n",
           R"({"time": 0, "actor": "zo\u00e9 k", "position": [1.5, 0, -1200], "tags": [[1]]})"
           "\n\n"
           R"({"actor": "zoé k", "position": {"x": 2, "y": 0, "z": -1200}, "time": 0.05, "yaw": null})",
           "// Run 4\n"
           R"({"time": "0", "actor": "zoé k", "position": [1.5, 0, -1200]})"
           "\n# half time\n"
           R"({"time": "0.05", "actor": "zoé k", "position": ["2", null, "-1200"]})",
       }) {
    SCOPED_TRACE(text);
    const Take take = take_in_table(text);
    ASSERT_THAT(take.actors(), ElementsAre("zoé k"));
    ASSERT_EQ(take.keys(0).size(), 2U);
    EXPECT_EQ(take.keys(0)[0].time, 0);
    EXPECT_EQ(take.keys(0)[1].time, 0.05);
    EXPECT_EQ(take.keys(0)[0].feet, (Vec3{1.5, 0, -1200}));
    EXPECT_EQ(take.keys(0)[1].feet, (Vec3{2, 0, -1200}));
  }
  // NOLINTEND(bugprone-suspicious-missing-comma)
}

TEST(Tables, FramesAndTimecodesTakeTheRateThatIsGiven) {
  EXPECT_EQ(take_in_table("frame,actor,x,y,z\n45,ann,0,0,0", {.frame_rate = 30}).duration(), 1.5);
  EXPECT_EQ(take_in_table("time,actor,x,y,z\n00:01:02:15,ann,0,0,0", {.frame_rate = 30}).duration(), 62.5);
  EXPECT_THAT(refusal_of([] { take_in_table("time,actor,x,y,z\n00:01:02:15,ann,0,0,0"); }), HasSubstr("--table-fps"));
}

TEST(Tables, DropFrameTimecodeCountsEveryFrameOnce) {
  const auto frame_of = [](const std::string& code, double rate) {
    return take_in_table("time,actor,x,y,z\n" + code + ",a,0,0,0", {.frame_rate = rate}).duration() * rate;
  };
  EXPECT_NEAR(frame_of("00:00:59;29", 29.97), 1799, 1e-6);
  EXPECT_NEAR(frame_of("00:01:00;02", 29.97), 1800, 1e-6);
  EXPECT_NEAR(frame_of("00:10:00;00", 29.97), 17982, 1e-6);
  EXPECT_NEAR(frame_of("00:01:00;04", 59.94), 3600, 1e-6);
  EXPECT_THAT(refusal_of([&] { frame_of("00:01:00;01", 29.97); }), HasSubstr("skips that frame"));
  EXPECT_THAT(refusal_of([&] { frame_of("00:01:00;02", 25); }), HasSubstr("29.97 or 59.94"));
}

TEST(Tables, DatesAndZonesNameTheSameMoment) {
  for (const char* text :
       {"2026-03-04T15:30:07.25Z", "2026/03/04 15:30:07,25", "2026-03-04 3:30:07.25 PM", "2026-03-04 15:30:07.25 UTC",
        "2026-03-04T21:00:07.25+05:30", "2026-03-04T12:00:07.25-0330", "2026-03-04T16:30:07.25+01"})
    EXPECT_EQ(parse_time(text).value_or(WrittenTime{}).seconds, 1772638207.25) << text;
  EXPECT_EQ(parse_time("12:00:01 AM").value().seconds, 1);
  for (const char* text :
       {"2026-02-30 10:00:00", "2026-03-04 10:61:00", "1:2:3:4:5", "1.5:00", "10:00;05", "10:", "-1:00"})
    EXPECT_FALSE(parse_time(text)) << text;
}

TEST(Tables, OnlyAMarkOrTheOptionDecidesTheEncoding) {
  const std::string top = "time,actor,x,y,z\r\n0,", cyrillic = top + "\xC8\xE2\xE0\xED,0,0,0";
  const Conventions windows{.encoding = "windows-1251"};
  EXPECT_THAT(take_in_table(cyrillic, windows).actors(), ElementsAre("Иван"));
  EXPECT_THAT(take_in_table("\xEF\xBB\xBF" + top + "José,0,0,0", windows).actors(), ElementsAre("José"));
  EXPECT_THAT(take_in_table(utf16(top + "a,0,0,0", true), {.encoding = "UTF-16BE"}).actors(), ElementsAre("a"));
  for (const auto& [text, line] :
       {std::pair{cyrillic, ":2: "}, {top + "José,0,0,0\r\n1,\xE9,0,0,0", ":3: "}, {utf16(top, false), ":1: "}})
    EXPECT_THAT(refusal_of([&saved = text] { take_in_table(saved); }),
                testing::AllOf(HasSubstr(line), HasSubstr("--encoding")));
  EXPECT_THAT(refusal_of([&] { take_in_table(top, {.encoding = "runes"}); }), HasSubstr("\"runes\" is not known"));
}

TEST(Tables, ColumnsCanBeNamedByHand) {
  const Take take =
      take_in_table("Run 4\nframe_id,who is it,x,x_est,y\n5,7,99,150,200",
                    {.frame_rate = 10, .columns = {"time=frame_id", "actor=who is it", "x (cm)=X_est", "z_cm=y"}});
  EXPECT_EQ(take.at(0, 0.5).value().body.feet, (Vec3{1.5, 0, 2}));
  EXPECT_THAT(conventions_of(take).columns, ElementsAre()) << "a rig keeps its own columns";
  const std::string text = "time,actor,x,y,z,other\n0,a,1,2,3,4";
  EXPECT_EQ(take_in_table(text, {.columns = {"y=z", "z=y"}}).at(0, 0)->body.feet, (Vec3{1, 3, 2}));
  for (const char* pair : {"x", "y=missing", "yore=other"})
    EXPECT_THAT(refusal_of([&] { take_in_table(text, {.columns = {pair}}); }), HasSubstr("--columns has"));
}

TEST(Tables, ATrackersLogNeedsNoHeaderAndMayBeSplitBySpaces) {
  const std::vector<std::string> numbered{"frame=1", "actor=2", "x=3", "z=4"};
  for (const auto& [text, columns] : std::vector<std::pair<std::string, std::vector<std::string>>>{
           {"5,7,1.5,-2\n10,7,3,4", numbered},
           {"5;7;1,5;-2\n10;7;3;4", numbered},
           {"5.0\t7.0\t1.5\t-2\n10.0\t7.0\t3\t4", numbered},
           {"   5.0e+00   7.0e+00   1.5e+00  -2.0e+00\r\n   1.0e+01   7.0e+00   3.0e+00   4.0e+00 \r\n", numbered},
           {"# 1 2 3, the place of each player over time\nRun 4\n5 7 1.5 -2\n10 7 3 4", numbered},
           {"a,b,c,d\n5,7,1.5,-2\n10,7,3,4", numbered},
           {"7 30 -20 0.5 \"On foot\"\n7 60 40 1 \"On foot\"", {"actor=1", "x (5 cm)=2", "z (0.1 m)=3", "time=4"}},
           {"# the time of a player\n# timestamp id tx tz\n0.5 7 1.5 -2\n1 7 3 4", {}},
           {"0.5 1.5 -2\n1 3 4", {"time=1", "7.x=2", "7.z=3"}},
           {R"({"t": 0, "ball": {"x": 9}, "seen": []})"
            "\n"
            R"({"t": 0.5, "seen": [{"no": 7, "x": 1.5, "y": -2}, {"no": 8}]})"
            "\n"
            R"({"t": 1, "seen": [{"no": 8}, {"no": 7, "x": 3, "y": 4}]})",
            {"actor=seen.no", "x=seen.x", "z=seen.y"}}}) {
    SCOPED_TRACE(text);
    const Take take = take_in_table(text, {.frame_rate = 10, .columns = columns});
    ASSERT_THAT(take.actors(), ElementsAre("7"));
    ASSERT_EQ(take.keys(0).size(), 2U);
    EXPECT_EQ(take.at(0, 0.5).value().body.feet, (Vec3{1.5, 0, -2}));
    EXPECT_EQ(take.at(0, 1).value().body.feet, (Vec3{3, 0, 4}));
  }
}

TEST(Tables, EachActorMayHaveColumnsOfItsOwn) {
  const Take take = take_in_table(
      ",,11,,1,,3,\nFrame,Time [s],Ann,,Bob,,Ball,\n1,0.04,0.5,0.25,NaN,NaN,0,0\n2,0.08,0.5,0.25,NaN,NaN,1,0.5",
      {.columns = {"ann.x (100 m)=Ann", "ann.z (-60 m)=4", "bob.x=5", "bob.z=6", "the ball.x=7", "the ball.z=8"}});
  EXPECT_THAT(take.actors(), ElementsAre("ann", "the ball"));
  EXPECT_EQ(take.at(0, 0.04).value().body.feet, (Vec3{50, 0, -15}));
  EXPECT_EQ(take.at(1, 0.08).value().body.feet, (Vec3{1, 0, 0.5}));
}

TEST(Tables, ALogWithNoHeaderIsNeverGuessedAt) {
  const auto refusal = [](const char* text, const std::vector<std::string>& columns) {
    return refusal_of([&] { take_in_table(text, {.columns = columns}); });
  };
  EXPECT_THAT(refusal("1 2 3 4", {}), HasSubstr("--columns frame=1,actor=2"));
  EXPECT_THAT(refusal("1 2 3 4", {"time=1", "actor=2", "x=3", "z=4"}), HasSubstr("\"frame\" for frames"));
  EXPECT_THAT(refusal("1 2 3 4", {"time (s)=1", "x=3", "z=4"}), HasSubstr("--columns ann.x=3"));
  EXPECT_THAT(refusal("1 2 3 4", {"time (s)=1", "x=5"}), HasSubstr("from 1 to 4"));
  EXPECT_THAT(refusal("1 2 3 4\n2 2 4", {"time (s)=1", "actor=2", "x=3", "z=4"}), HasSubstr(":2: the row has 3 cells"));
}

TEST(Tables, WhatHasNoHeightIsOnTheGroundAndWhatHasNoPlaceIsUnseen) {
  EXPECT_EQ(take_in_table("time,actor,x,z\n0,a,1,3").at(0, 0)->body.feet, (Vec3{1, 0, 3}));
  EXPECT_EQ(take_in_table("time,actor,x,y\n0,a,1,-3", {AxesOf::blender}).at(0, 0)->body.feet, (Vec3{1, 0, 3}));
  const Take take = take_in_table("time,actor,x,y,z\n0,a,1,,3\n1,a,1,2,3\n2,a,,,");
  EXPECT_EQ(take.at(0, 0)->body.feet, (Vec3{1, 0, 3}));
  EXPECT_EQ(take.at(0, 1)->body.feet, (Vec3{1, 2, 3}));
  EXPECT_EQ(take.duration(), 1);
}

TEST(Tables, UnrealsFieldOfViewIsHorizontal) {
  const auto fov_y = [](const std::string& heading, AxesOf axes, double aspect) {
    Table table("rig.csv", "time,x,y,z,qx,qy,qz,qw," + heading + "\n0,0,0,0,0,0,0,1,90", {axes});
    return read_track(table, {.aspect = aspect}).at(0).fov_y;
  };
  EXPECT_NEAR(fov_y("FieldOfView", AxesOf::unreal, 16.0 / 9), 58.7155, 1e-4);
  EXPECT_NEAR(fov_y("hfov", AxesOf::gltf, 4.0 / 3), 73.7398, 1e-4);
  EXPECT_EQ(fov_y("fov_y", AxesOf::unreal, 2), 90);
  EXPECT_EQ(fov_y("FieldOfView", AxesOf::unity, 2), 90);
  EXPECT_NEAR(horizontal_fov(58.7155, 16.0 / 9), 90, 1e-4);
}

TEST(Tables, AQuoteInsideABareCellIsALetter) {
  EXPECT_THAT(take_in_table("time,actor,x,y,z\n# \"a\n0,6\" \"nail\",0,0,\"0\"").actors(), ElementsAre("6\" \"nail\""));
}

TEST(Tables, ANameMayBeginWithAHash) {
  EXPECT_THAT(take_in_table("actor,time,x,y,z\n# a, b\n#7,0,0,0,0\n").actors(), ElementsAre("#7"));
}

// One who stands at glTF's (1, 2, 3) and faces its +X, by yaw and by quaternion.
TEST(Tables, EachEnginesAxesFitItsExportedLevel) {
  for (const auto& [axes, place, yaw, quaternion] : std::vector<std::tuple<AxesOf, const char*, int, const char*>>{
           {AxesOf::gltf, "1,2,3", 90, "0,0.70711,0,0.70711"},
           {AxesOf::unity, "-1,2,3", -90, "0,-0.70711,0,0.70711"},
           {AxesOf::unreal, "100,300,200", 0, "0,0,0,1"},
           {AxesOf::godot, "1,2,3", -90, "0,-0.70711,0,0.70711"},
           {AxesOf::blender, "1,-3,2", 90, "0,0,0.70711,0.70711"}}) {
    for (const std::string& text : {fmt::format("time,actor,x,y,z,yaw\n0,ann,{},{}", place, yaw),
                                    fmt::format("time,actor,x,y,z,qx,qy,qz,qw\n0,ann,{},{}", place, quaternion)}) {
      const Body body = take_in_table(text, {axes}).at(0, 0)->body;
      EXPECT_EQ(body.feet, (Vec3{1, 2, 3})) << text;
      EXPECT_NEAR(body.yaw, 90, 1e-6) << text;
    }
  }
}

TEST(Tables, AnUnrealCameraLooksAlongItsX) {
  Table table("rig.csv", "time,x,y,z,qx,qy,qz,qw\n0,0,0,150,0,0,0,1", {AxesOf::unreal});
  const Pose pose = read_track(table, Lens{}).at(0).pose;
  EXPECT_EQ(pose.position, (Vec3{0, 1.5, 0}));
  EXPECT_NEAR(forward_of(pose.rotation).x, 1, 1e-9);
}

TEST(Tables, EventsShareTheTakesClock) {
  const Take take = take_in_table("time,actor,x,y,z\n15:30:07.5,ann,0,0,0\n15:30:07.5,old man,0,0,0\n");
  const auto events = events_of(
      "when,start,duration,event,who,target\n,15:30:09,0.5,say,ann,old man; ann\n,2.5,0:01,say,ann,-\n", take);
  EXPECT_EQ(std::tie(events.at(0).start, events.at(0).end), std::tuple(1.5, 2.0));
  EXPECT_EQ(events[0].targets.size(), 2U);
  EXPECT_EQ(std::tie(events.at(1).start, events.at(1).end), std::tuple(2.5, 3.5));
  EXPECT_THAT(refusal_of([&] { events_of("start,end,action,subject\n2026-03-04 15:30:09,5,say,ann", take); }),
              HasSubstr(":2: start is \"2026-03-04 15:30:09\"; the take's times have no date"));
}

TEST(Tables, UnitsThatLookWrongGetANote) {
  const auto notes_for = [](double time_step, const Vec3& stride) {
    std::string text = "time,actor,x,y,z\n";
    for (int i = 0; i < 30; ++i)
      text += fmt::format("{},ann,{},{},{}\n", i * time_step, i * stride.x, i * stride.y, i * stride.z);
    return notes_on(take_in_table(text));
  };
  EXPECT_THAT(notes_for(0.5, {1, 0, 1}), ElementsAre());
  EXPECT_THAT(notes_for(50, {1, 0, 1}), ElementsAre(HasSubstr("time (ms)")));
  EXPECT_THAT(notes_for(0.05, {20, 0, 20}), ElementsAre(HasSubstr("centimetres")));
  EXPECT_THAT(notes_for(0.5, {1, 1, 0}), ElementsAre(HasSubstr("if z is up")));
}

TEST(Tables, AnyCellsComeBackInAnyDialect) {
  Random random(7);
  for (int round = 0; round < 200; ++round) {
    const char separator = ",;\t"[random.below(3)];
    const char* line_end = std::array{"\n", "\r\n", "\r"}.at(random.below(3));
    const bool comma = random.below(2) == 0;
    std::string name = "a";
    for (int letter = random.below(8); letter > 0; --letter) name += "\",;|# '"[random.below(7)];
    name += 'z';
    const double x = std::round(random.between(-1e4F, 1e4F) * 100.0) / 100;
    std::string number = fmt::format("{:.2f}", x);
    std::ranges::replace(number, '.', comma ? ',' : '.');
    std::string quoted;
    for (const char c : name) quoted.append(c == '"' ? 2 : 1, c);
    const std::string text =
        fmt::format("x{0}actor{0}time{0}y{0}z{1}\"{2}\"{0}\"{3}\"{0}0{0}0{0}0{1}", separator, line_end, number, quoted);
    const Take take = take_in_table(text);
    ASSERT_THAT(take.actors(), ElementsAre(name)) << text;
    ASSERT_EQ(take.at(0, 0)->body.feet.x, x) << text;
  }
}

TEST(WrittenTimes, OneThatBreaksOffOrRunsOnIsNoTime) {
  for (const char* text : {"10:20:x", "x0:20:30", "10:20:30 -", "10:20:30 -1", "10:20:122222222222 z"})
    EXPECT_FALSE(parse_time(text)) << text;
  EXPECT_EQ(parse_time("10:20:30 -01:00").value().seconds, 11 * 3600 + 20 * 60 + 30);
}

}  // namespace
}  // namespace auteur
