#include "files/output.hpp"

#include <gmock/gmock.h>

#include <csignal>
#include <sstream>
#include <thread>

#include "files/scratch.hpp"
#include "files/track.hpp"

namespace auteur {
namespace {

namespace fs = std::filesystem;
using testing::ElementsAre;
using testing::HasSubstr;

fs::path draft(Outputs& outputs, const fs::path& target) {
  fs::path path = outputs.add(target);
  write_file(path, [](std::ostream& out) { out << "new"; });
  return path;
}

TEST(Outputs, AppearTogetherOnCommit) {
  const Scratch scratch;
  Outputs outputs;
  EXPECT_EQ(draft(outputs, scratch.write("a.csv", "old")).extension(), ".csv");
  draft(outputs, scratch / "b.csv");
  EXPECT_EQ(scratch.read("a.csv"), "old");
  EXPECT_FALSE(exists(scratch / "b.csv"));
  outputs.commit();
  EXPECT_THAT(scratch.names(), ElementsAre("a.csv", "b.csv"));
  EXPECT_EQ(scratch.read("a.csv") + scratch.read("b.csv"), "newnew");
}

TEST(Outputs, LeaveNoTraceWithoutACommit) {
  const Scratch scratch;
  {
    Outputs outputs;
    draft(outputs, scratch.write("a.csv", "old"));
  }
  EXPECT_THAT(scratch.names(), ElementsAre("a.csv"));
  EXPECT_EQ(scratch.read("a.csv"), "old");
}

TEST(OutputsDeathTest, LeaveNoTraceWhenInterrupted) {
  const Scratch scratch;
  for (const int signal : {SIGINT, SIGTERM, SIGHUP, SIGPIPE}) {
    const auto interrupted_run = [&] {
      std::signal(signal, SIG_DFL);
      Outputs outputs;
      draft(outputs, scratch.write("a.csv", "old"));
      std::raise(signal);
    };
    EXPECT_EXIT(interrupted_run(), testing::KilledBySignal(signal), "");
    EXPECT_THAT(scratch.names(), ElementsAre("a.csv"));
    EXPECT_EQ(scratch.read("a.csv"), "old");
  }
}

TEST(OutputsDeathTest, CannotBeBroughtBackByAWriterThatOutlivesTheRun) {
  const Scratch scratch;
  const auto interrupted_run = [&] {
    Outputs outputs;
    scratch.write("name", outputs.add(scratch / "film.mp4").string());
    std::raise(SIGTERM);
  };
  EXPECT_EXIT(interrupted_run(), testing::KilledBySignal(SIGTERM), "");
  EXPECT_FALSE(std::ofstream(scratch.read("name")));
  EXPECT_THAT(scratch.names(), ElementsAre("name"));
}

TEST(OutputsDeathTest, HoldBackASignalThatReachesAnotherThread) {
  const Scratch scratch;
  const auto interrupted_run = [&] {
    Outputs outputs;
    outputs.add(scratch / "a.csv");
    const Uninterrupted uninterrupted;
    std::thread([] { std::raise(SIGTERM); }).join();
    outputs.commit();
  };
  EXPECT_EXIT(interrupted_run(), testing::KilledBySignal(SIGTERM), "");
  EXPECT_THAT(scratch.names(), ElementsAre("a.csv"));
}

TEST(Outputs, WriteThroughALinkAndKeepPermissions) {
  const Scratch scratch;
  const auto mine = fs::perms::owner_read | fs::perms::owner_write;
  fs::permissions(scratch.write("real.csv", "old"), mine);
  fs::create_symlink("real.csv", scratch / "link.csv");
  Outputs outputs;
  draft(outputs, scratch / "link.csv");
  outputs.commit();
  EXPECT_EQ(scratch.read("real.csv"), "new");
  EXPECT_EQ(fs::status(scratch / "real.csv").permissions(), mine);
}

TEST(Outputs, RefuseInputsRepeatsFoldersAndMissingFolders) {
  const Scratch scratch;
  Outputs outputs({scratch.write("take.csv", "input")});
  fs::create_symlink("take.csv", scratch / "alias.csv");
  fs::create_directory(scratch / "folder.csv");
  outputs.add(scratch / "a.csv");
  const auto refusal = [&](const char* name) { return refusal_of([&] { outputs.add(scratch / name); }); };
  EXPECT_THAT(refusal("alias.csv"), HasSubstr("also an input"));
  EXPECT_THAT(refusal("./a.csv"), HasSubstr("twice"));
  EXPECT_THAT(refusal("folder.csv"), HasSubstr("folder"));
  EXPECT_THAT(refusal("missing/a.csv"), HasSubstr("cannot be written"));
}

TEST(TrackCsv, HasSixDecimalsAndNoNegativeZero) {
  std::ostringstream out;
  write_track_csv({{1.0 / 60, {{-0.5, -1e-9, 12345678.9999999}, {0, -0.000012, 0, 1}}, 60, true}}, out);
  EXPECT_EQ(out.str(),
            "time,x,y,z,qx,qy,qz,qw,fov_y,cut\n"
            "0.016667,-0.500000,0.000000,12345679.000000,0.000000,-0.000012,0.000000,1.000000,60.000000,1\n");
  EXPECT_THROW(write_track_csv({{.time = NAN}}, out), std::range_error);
}

}  // namespace
}  // namespace auteur
