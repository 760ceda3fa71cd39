// The built program, run as a user would run it.
#include <gmock/gmock.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <cstring>
#include <nlohmann/json.hpp>

#include "auteur/auteur.hpp"
#include "auteur/mesh_world.hpp"
#include "files/gltf_sample.hpp"
#include "files/scratch.hpp"
#include "files/table.hpp"
#include "files/track.hpp"
#include "preview/video.hpp"

namespace auteur {
namespace {

using nlohmann::json;
using testing::HasSubstr;
using testing::StartsWith;

struct Outcome {
  int status = 0;
  std::string out, error;
};

class Program : public testing::Test {
 protected:
  Program() {
    folder.write("level.glb", glb_of(floor_json, square_bytes()));
    folder.write("take.csv", "time,actor,x,y,z\n0,red,0,0,0\n1,red,0,0,2\n0,blue,2,0,1\n1,blue,2,0,3\n");
    folder.write("camera.csv", "earlier work");
  }

  /// `settings` are shell assignments of environment variables.
  Outcome run(const std::string& arguments, const std::string& settings = "") {
    const Scratch streams;
    const auto word = [](const std::filesystem::path& path) { return "'" + path.string() + "'"; };
    const std::string line = "cd " + word(folder / ".") + " && " + settings + " " + word(AUTEUR_PROGRAM) + " " +
                             arguments + " >" + word(streams / "out") + " 2>" + word(streams / "error");
    const int status = std::system(line.c_str());  // NOLINT(bugprone-command-processor): as a user runs it.
    return {WEXITSTATUS(status), streams.read("out"), streams.read("error")};
  }

  void expect_refusal(const std::string& arguments, const char* cause, const std::string& settings = "") {
    SCOPED_TRACE(arguments);
    const auto names = folder.names();
    const Outcome outcome = run(arguments, settings);
    EXPECT_EQ(outcome.status, 2);
    EXPECT_THAT(outcome.error, HasSubstr(cause));
    EXPECT_EQ(std::ranges::count(outcome.error, '\n'), 1);
    EXPECT_EQ(outcome.out, "");
    EXPECT_EQ(folder.read("camera.csv"), "earlier work");
    EXPECT_EQ(folder.names(), names);
  }

  /// The track that these further options give.
  std::string track_with(const std::string& options) {
    EXPECT_EQ(run(film + options).error, "");
    return folder.read("camera.csv");
  }

  const std::string film = "film -o camera.csv level.glb --take take.csv --subject red ";
  const std::string frame = "frame -o camera.csv level.glb --take take.csv --at 0.5 ";
  const std::string live = "film -o camera.csv level.glb --take take.csv --director live --events events.csv ";
  const std::string replay = "film -o camera.csv level.glb --take take.csv ";
  Scratch folder;
};

TEST_F(Program, HintsTurnTheCameraToTheirPlace) {
  folder.write("take.csv", "time,actor,x,y,z\n0,red,0,0,0\n5,red,0,0,2\n");
  folder.write("hints.csv", "start,name,x,y,z,radius,influence,decay\n0,door,7,1,3,1,12,0\n");
  track_with("--hints hints.csv");
  EXPECT_LT(read_track(folder / "camera.csv", Lens{}).back().pose.position.x, -1) << "it goes round to face the door";
}

TEST_F(Program, InspectPlaysARecordingBackWhateverItsName) {
  Stage stage;
  Camera game;
  FollowDirector follow(stage.add("red"));
  ASSERT_TRUE(game.start_recording() && stage.place(*stage.find("red"), {}));
  for (int update = 0; update < 11; ++update)
    ASSERT_TRUE(stage.advance(0.1) && game.update(MeshWorld(), stage, follow, 0.1));
  std::string bytes(game.drain_recording());
  folder.write("bug.dat", bytes);
  EXPECT_THAT(run("inspect bug.dat -o views.csv").out, HasSubstr("playback   exact"));
  EXPECT_NEAR(read_track(folder / "views.csv", Lens{}).at(10).pose.position.z, game.view().pose.position.z, 1e-5);

  bytes[bytes.size() - 2] ^= 1;  // This is part of the last view's count of queries.
  folder.write("bug.auteur", bytes + "U");
  const json found = json::parse(run("inspect bug.auteur --json").out);
  EXPECT_TRUE(found.at("same_build") && !found.at("exact"));
  EXPECT_EQ(found.at("difference").at("update"), 10);
  EXPECT_EQ(found.at("actors"), json({"red"}));
  EXPECT_EQ(found.at("notes").size(), 1U);

  folder.write("empty.auteur", "");
  expect_refusal("inspect empty.auteur -o camera.csv", "is not a recording");
  expect_refusal("inspect bug.auteur -o map.png", "end its name with .csv");
}

TEST_F(Program, WritesATrackAReportAndASummary) {
  const Outcome outcome = run(film + "--director follow --fps 30 --budget 64 --report report.json");
  ASSERT_EQ(outcome.status, 0) << outcome.error;
  EXPECT_EQ(outcome.error, "");
  EXPECT_THAT(outcome.out, HasSubstr("visible  100.0%"));

  Table track(folder / "camera.csv");
  int frames = 0;
  for (; track.next(); ++frames) {
    EXPECT_NEAR(track.number(track.column("time")), frames / 30.0, 1e-6);
    EXPECT_NEAR(track.number(track.column("z")), 2 * frames / 30.0 - 4, 1.5) << "about 4 m behind";
  }
  EXPECT_EQ(frames, 31);

  const json report = json::parse(folder.read("report.json"));
  EXPECT_EQ(report.at("version"), 1);
  EXPECT_THAT(report.at("queries").at("max").get<int>(), testing::AllOf(testing::Gt(0), testing::Le(64)));
  EXPECT_TRUE(report.at("update_us").contains("p99"));
  ASSERT_EQ(report.at("shots").size(), 1U);
  nlohmann::json shot = report.at("shots")[0];
  EXPECT_EQ(shot.at("seen").size(), 2U);
  shot.erase("seen");
  EXPECT_EQ(shot.dump(), R"({"cut":"new_shot","end":1.0,"film_start":0.0,"frames":31,"label":"LS on red, LS on blue",)"
                         R"("repeats":false,"slowest":1.0,"speed":1.0,"start":0.0,"time_jump":0.0})");
}

TEST_F(Program, TheSameInputGivesTheSameBytes) { EXPECT_EQ(track_with("--seed 7"), track_with("--seed 7")); }

TEST_F(Program, StyleAndCompanionsReachTheCamera) {
  folder.write("long.toml", "[lens]\nfov_y = 35\n");
  EXPECT_THAT(track_with("--style long.toml"), HasSubstr(",35.000000,"));
  const std::string narrow = track_with("--with blue --size 360x640");
  EXPECT_NE(narrow, track_with("--size 360x640"));
  EXPECT_NE(narrow, track_with("--with blue"));
}

TEST_F(Program, WritesAContactSheet) {
  track_with("--fps 2 -o sheet.PNG");
  EXPECT_THAT(folder.read("sheet.PNG"), StartsWith("\x89PNG"));
}

TEST_F(Program, WritesAVideo) {
  if (!has_ffmpeg()) GTEST_SKIP() << "needs ffmpeg";
  track_with("--fps 2 --size 64x36 -o film.mp4");
  EXPECT_EQ(folder.read("film.mp4").substr(4, 4), "ftyp");
}

TEST_F(Program, BadFilesGiveOneLineAndLeaveOutputsAlone) {
  folder.write("damaged.glb", folder.read("level.glb").substr(0, 200));
  folder.write("nan.csv", "time,actor,x,y,z\n0,red,0,0,0\n1,red,NaN,0,0\n");
  folder.write("bad.toml", "[lens]\nfov_y = nan\n");
  const std::string rest = " --subject red -o camera.csv -o new.png --report new.json";
  expect_refusal("film missing.glb --take take.csv" + rest, "missing.glb: cannot be read");
  expect_refusal("film level.glb --take missing.csv" + rest, "missing.csv: cannot be read");
  expect_refusal("film damaged.glb --take take.csv" + rest, "damaged.glb: damaged");
  expect_refusal("film level.glb --take nan.csv" + rest, "nan.csv:3: x is \"NaN\"");
  expect_refusal("film level.glb --take take.csv --style bad.toml" + rest, "bad.toml:2");
  expect_refusal("inspect damaged.glb", "damaged.glb: damaged");
  expect_refusal("inspect 'two\nlines.glb'", "two lines.glb");
}

TEST_F(Program, TheLiveDirectorReportsItsReasonsAndNeverFreezesATake) {
  folder.write("events.csv", "start,end,action,subject,targets,importance\n0,1,kill,red,blue,1\n");
  folder.write("frozen.toml", "[live]\nmay_change_time = true\nshots.frozen-orbit.appeal = 10\n");
  ASSERT_EQ(run(live + "--style frozen.toml --report report.json").error, "");
  const json why = json::parse(folder.read("report.json")).at("shots").at(0).at("why");
  EXPECT_EQ(why.at("prompt"), "opening");
  EXPECT_EQ(why.at("subject"), "red");
  EXPECT_EQ(why.at("event"), "red kill blue");
  EXPECT_NE(why.at("shot"), "");
  const json& runner_up = why.at("runners_up").at(0);
  EXPECT_NE(runner_up.at("shot"), why.at("shot"));
  EXPECT_LE(runner_up.at("motivation"), why.at("motivation"));
  EXPECT_EQ(runner_up.at("fate"), "outranked");
  EXPECT_THAT(why.dump(), testing::Not(HasSubstr("frozen-orbit")));
}

TEST_F(Program, ADelayShowsTheLiveDirectorWhatIsComing) {
  folder.write("events.csv", "start,end,action,subject\n0.5,1,cry,blue\n");
  for (const auto& [delay, event] : {std::pair("--delay 0", ""), std::pair("--delay 3", "blue cry")}) {
    ASSERT_EQ(run(live + delay + " --report report.json").error, "");
    EXPECT_EQ(json::parse(folder.read("report.json")).at("shots").at(0).at("why").at("event"), event);
  }
}

TEST_F(Program, BadInputForTheLiveDirectorGivesOneLineAndLeavesOutputsAlone) {
  const std::string top = "start,end,action,subject\n0,1,say,red\n";
  expect_refusal(live, "events.csv: cannot be read");
  folder.write("events.csv", top + "0,1,say,gold\n");
  expect_refusal(live + "--report new.json", "events.csv:3: subject is \"gold\"; the take has no actor");
  folder.write("events.csv", top + "1,0,say,red\n");
  expect_refusal(live, "events.csv:3: end is \"0\"; it is before the start");
  folder.write("events.csv", top);
  folder.write("bad.toml", "[live.shots.master]\nphy = 1\n");
  expect_refusal(live + "--style bad.toml", "bad.toml:2: unknown key 'live.shots.master.phy'");
  expect_refusal(live + "--delay -1", "--delay");
  expect_refusal(live + "--subject red", "live director has no use for --subject");
  expect_refusal(live + "-o events.csv", "also an input");
  expect_refusal(film + "--events events.csv", "without --director these flags mean follow");
  expect_refusal(film + "--events events.csv", "no use for --events; leave it out, or give --director replay\n");
  expect_refusal(replay + "--director follow --events events.csv", "give --director replay or live");
  expect_refusal(film + "--delay 1", "give --director live and leave out --subject");
}

TEST_F(Program, WithoutASubjectItCutsAReplayAndSaysWhy) {
  folder.write("events.csv", "start,end,action,subject,targets,beat\n0,1,kill,red,blue,duel\n");
  const Outcome outcome = run(replay + "--events events.csv --report report.json --timeline timeline.png");
  EXPECT_THAT(outcome.out, StartsWith("Cut 1.0 s of action")) << outcome.error;
  const json why = json::parse(folder.read("report.json")).at("shots").at(0).at("why");
  EXPECT_EQ(why.at("prompt"), "edit");
  EXPECT_EQ(why.at("event"), "red kill blue");
  EXPECT_THAT(folder.read("timeline.png"), StartsWith("\x89PNG"));
  EXPECT_THAT(run(replay + "--style dialogue").out, HasSubstr("of dialogue"));
}

TEST_F(Program, EveryDirectorKeepsToFromAndTo) {
  for (const char* director : {"", "--director live", "--subject red", "--shot 'MS on red'"}) {
    ASSERT_EQ(run(replay + "--fps 10 --from 0.25 --to 0.6 --report report.json " + director).error, "");
    Table track(folder / "camera.csv");
    std::vector<double> times;
    while (track.next()) times.push_back(track.number(track.column("time")));
    EXPECT_THAT(times, testing::ElementsAre(0.3, 0.4, 0.5, 0.6)) << director;
  }
}

TEST_F(Program, RefusesBadReplayOptionsAndThoseThatADirectorHasNoUseFor) {
  for (const char* option : {"--pace 0.5", "--pace nan", "--highlights 0", "--slow-motion 2", "--from -1", "--from 2",
                             "--to nan", "--to -1"})
    expect_refusal(replay + option, std::string(option, std::strchr(option, ' ')).c_str());
  expect_refusal(replay + "--from 0.6 --to 0.5", "after --from");
  expect_refusal(replay + "--timeline timeline.jpg", ".png");
  expect_refusal(replay + "--delay 1", "the replay director has no use for --delay");
  expect_refusal(replay + "--director replay --with blue", "no use for --with");
  for (const char* option : {"--pace 2", "--highlights 5", "--slow-motion 0.3", "--second-angle", "--timeline t.png"}) {
    expect_refusal(film + option, "give --director replay");
    expect_refusal(live + option, "give --director replay");
    expect_refusal(replay + "--shot 'MS on red' " + option, "--shot says whom to film");
  }
}

TEST_F(Program, CtrlCDuringAReplayLeavesNoPartialFile) {
  std::string take = "time,actor,x,y,z\n";
  for (int second = 0; second < 20'000; ++second) take += std::to_string(second) + ",red,0,0,0\n";
  const std::string path = folder.write("take.csv", take);
  const auto names = folder.names();
  const pid_t child = fork();
  ASSERT_GE(child, 0);
  if (child == 0) {
    std::signal(SIGINT, SIG_DFL);
    execl(AUTEUR_PROGRAM, "auteur", "film", (folder / "level.glb").c_str(), "--take", path.c_str(), "-o",
          (folder / "camera.csv").c_str(), nullptr);
    _exit(1);
  }
  for (int waits = 0; folder.names() == names && waits < 1000; ++waits) usleep(10'000);
  usleep(400'000);
  EXPECT_NE(folder.names(), names) << "there should be a draft";
  kill(child, SIGINT);
  int status = 0;
  waitpid(child, &status, 0);
  EXPECT_NE(status, 0);
  EXPECT_EQ(folder.names(), names);
  EXPECT_EQ(folder.read("camera.csv"), "earlier work");
}

TEST_F(Program, AnUnknownOrMissingActorListsTheKnownOnes) {
  expect_refusal("film level.glb --take take.csv --subject rod -o camera.csv", "\"rod\"; choose from blue, red");
  expect_refusal("film level.glb --take take.csv -o camera.csv --director follow", "--subject with one of blue, red");
  expect_refusal(film + "--with blue,gold", "\"gold\"; choose from blue, red");
  expect_refusal(film + "--with red", "twice");
}

TEST_F(Program, BadUsageGivesOneLineAndLeavesOutputsAlone) {
  expect_refusal("", "--help");
  expect_refusal("flim", "flim");
  expect_refusal("film level.glb --subject red -o camera.csv", "--take");
  expect_refusal("film level.glb --take take.csv --subject red", "-o");
  expect_refusal(film + "--zoom", "--zoom");
  expect_refusal(film + "--director nobody", "follow");
  for (const char* option : {"--fps 0", "--fps nan", "--fps fast"}) expect_refusal(film + option, "--fps");
  for (const char* option : {"--size 640", "--size 0x0", "--size 64x36x2"}) expect_refusal(film + option, "--size");
  expect_refusal(film + "--budget 15", "--budget");
  expect_refusal(film + "--seed -1", "--seed");
  expect_refusal(film + "-o film.avi", ".csv, .mp4, .png");
  expect_refusal(film + "-o nowhere/b.csv", "cannot be written");
  expect_refusal(film + "-o ./take.csv", "also an input");
  expect_refusal(film + "--report camera.csv", "twice");
}

TEST_F(Program, SaysThatFfmpegIsMissingBeforeItReadsTheScene) {
  expect_refusal("film missing.glb --take take.csv --subject red -o camera.csv -o film.mp4", "ffmpeg", "PATH=.");
}

TEST_F(Program, InspectsScenesAndTakes) {
  const json scene = json::parse(run("inspect level.glb --json").out);
  EXPECT_EQ(scene.at("triangles"), 2);
  EXPECT_EQ(scene.at("bounds").dump(), R"({"max":[20.0,0.0,20.0],"min":[-20.0,0.0,-20.0]})");
  const json take = json::parse(run("inspect take.csv --json").out);
  EXPECT_EQ(take.at("actors").dump(), R"(["blue","red"])");
  EXPECT_EQ(take.at("duration"), 1);
  EXPECT_THAT(run("inspect take.csv").out, HasSubstr("red: 0.00 to 1.00 s"));
}

TEST_F(Program, BadUsagePointsToTheHelpOfTheInnermostCommand) {
  expect_refusal("--zoom", "`auteur --help`");
  expect_refusal(film + "--zoom", "`auteur film --help`");
  expect_refusal("lab", "`auteur lab --help`");
  expect_refusal("lab tracking --runs many", "`auteur lab tracking --help`");
  for (const std::string name : {"tracking", "occlusion", "landscape", "serve"}) {
    expect_refusal("lab " + name + " --zoom", ("`auteur lab " + name + " --help`").c_str());
  }
}

TEST_F(Program, GivesItsVersionAndHelp) {
  EXPECT_THAT(run("--version").out, testing::ContainsRegex("^auteur [0-9]+\\.[0-9]+\\.[0-9]+"));
  const Outcome help = run("film --help");
  EXPECT_EQ(help.status, 0);
  EXPECT_THAT(help.out, HasSubstr("--subject"));
}

TEST_F(Program, FramesASentenceAndScoresEachTerm) {
  const Outcome outcome = run(frame + "--shot 'MS on red 3/4 left screenright' -o still.png --size 64x36");
  ASSERT_EQ(outcome.status, 0) << outcome.error;
  EXPECT_THAT(outcome.out, HasSubstr("100%  red screenright"));
  EXPECT_THAT(outcome.out, testing::Not(HasSubstr("gave up")));
  EXPECT_EQ(std::ranges::count(folder.read("camera.csv"), '\n'), 2);
  EXPECT_THAT(folder.read("still.png"), StartsWith("\x89PNG"));
}

TEST_F(Program, NotesWhatASentenceGaveUp) {
  const Outcome outcome = run(frame + "--shot 'FS on red front and blue back'");
  EXPECT_EQ(outcome.status, 0);
  EXPECT_THAT(outcome.out, HasSubstr("Note: gave up"));
}

TEST_F(Program, GivesARowForEachAlternative) {
  EXPECT_THAT(run(frame + "--shot 'MS on red' --alternatives 4").out, HasSubstr("View 4"));
  EXPECT_EQ(std::ranges::count(folder.read("camera.csv"), '\n'), 5);
}

TEST_F(Program, HoldsASentenceThroughAFilm) {
  EXPECT_THAT(run("film level.glb --take take.csv -o camera.csv --shot 'POV red on blue'").out,
              HasSubstr("visible  100.0%"));
}

TEST_F(Program, ExportsEachViewOfAFrame) {
  ASSERT_EQ(run(frame + "--shot 'MS on red' --alternatives 2 -o v.gltf -o v.glb -o v.py -o v.otio -o v.edl").error, "");
  const json scene = json::parse(folder.read("v.gltf"));
  EXPECT_EQ(scene["cameras"].size(), 2);
  EXPECT_FALSE(scene.contains("animations"));
  const auto red = std::find_if(scene["nodes"].begin(), scene["nodes"].end(),
                                [](const json& node) { return node.value("name", "") == "red"; });
  ASSERT_NE(red, scene["nodes"].end());
  EXPECT_EQ((*red)["translation"], json({0, 0, 1}));
  EXPECT_THAT(folder.read("v.edl"), HasSubstr("00:00:01:00 00:00:02:00\r\n* FROM CLIP NAME:  View 2"));
}

TEST_F(Program, ACutListNamesItsVideoFromItsOwnFolderAndAtTheTracksRate) {
  create_directory(folder / "lists");
  ASSERT_EQ(run(film + "--fps 23.98 --size 64x36 -o film.mp4 -o lists/film.otio").error, "");
  EXPECT_THAT(folder.read("lists/film.otio"), testing::AllOf(HasSubstr("\"../film.mp4\""), HasSubstr("23.976023")));
  EXPECT_THAT(folder.read("camera.csv"), HasSubstr("\n0.417083,"));
}

TEST_F(Program, ExportsAFilmThatItCanReadAgain) {
  folder.write("events.csv", "start,end,action,subject,targets\n0,1,greet,red,blue\n");
  expect_refusal(live + "--captions", "-o film.mp4");
  ASSERT_EQ(run(live + "-o film.glb -o film.gltf -o film.otio --size 400x200").error, "");
  EXPECT_EQ(json::parse(folder.read("film.gltf"))["cameras"][0]["perspective"]["aspectRatio"], 2);
  EXPECT_THAT(folder.read("film.otio"), HasSubstr("red greet blue"));
  EXPECT_EQ(json::parse(run("inspect film.glb --json").out)["duration"], 1);
}

TEST_F(Program, RefusesABadSentenceOrMoment) {
  expect_refusal(frame + "--shot 'MS on redd'", "did you mean \"red\"");
  expect_refusal(frame + "--shot ''", "empty");
  expect_refusal(frame + "--shot 'MS on red' --alternatives 0", "--alternatives is 0");
  expect_refusal(frame + "--shot 'MS on red' -o film.avi", "unknown kind of output");
  expect_refusal("frame level.glb --take take.csv -o camera.csv --shot 'MS on red' --at 9", "from 0 to 1 s");
  expect_refusal(film + "--shot 'MS on red'", "leave out --subject");
}

}  // namespace
}  // namespace auteur
