#include "learning/attention.hpp"

#include <gmock/gmock.h>

#include <sstream>

#include "files/scratch.hpp"
#include "geometry/projection.hpp"
#include "jobs/attention.hpp"
#include "jobs/platform.hpp"
#include "lab/platform_players.hpp"
#include "lab/routes.hpp"
#include "lab/shapes.hpp"

namespace auteur {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

double look_of(const AttentionLog& log, const AttentionRecord& record, std::string_view name) {
  return record.looks.at(std::ranges::find(log.looks, name) - log.looks.begin());
}

// For 10 s, the camera looks along +Z from 5 m behind the hero. A coin is to the right, and a far one to the left.
class Attention : public testing::Test {
 protected:
  Attention() {
    session.take.add("hero", sampled(standing({}), 10));
    session.take.add("coin", sampled(standing({{-3, 0, 5}}), 10));
    session.take.add("other coin", sampled(standing({{10, 0, 20}}), 10));
    session.areas.stays = {{0, 10, "hall"}};
    aim(0);
  }

  void aim(double yaw) {
    session.camera.clear();
    for (int i = 0; i <= 100; ++i) session.camera.push_back({i / 10.0, {{0, 1, -5}, rotation_at(yaw, 0)}});
  }

  // Rests the eye on what is `slope` metres to the right for each metre ahead.
  void look(std::optional<double> slope, int seconds) {
    const double glass = slope.value_or(0) / std::tan(to_radians(30.0)) * std::tan(to_radians(13.0));
    for (int i = 0; i < 100 * seconds; ++i) {
      GazeSample& sample = session.gaze.emplace_back(GazeSample{static_cast<double>(session.gaze.size()) / 100});
      if (slope) sample.at = dvec2(to_degrees(std::atan(glass)), 0);
    }
  }

  AttentionLog measure() const { return measure_attention(make_world(scene_of(walls)), kinds, session); }
  double share(std::string_view name) const {
    const AttentionLog log = measure();
    return look_of(log, log.records.at(0), name);
  }

  PlaySession session;
  std::vector<Box> walls{{{-50, -1, -50}, {50, 0, 50}}};
  ObjectKinds kinds{{"coin", {"coin"}}, {"other coin", {"coin"}}};
};

TEST_F(Attention, GazeSharesTheTimeAmongNearAndFarAndLeavesLostSamplesOut) {
  look(0, 4), look(0.3, 3), look(-0.4, 2), look(std::nullopt, 1);
  EXPECT_THAT(measure().looks, ElementsAre("avatar", "coin", "coin.far"));
  EXPECT_NEAR(share("avatar"), 0.4, 0.015);
  EXPECT_NEAR(share("coin"), 0.3, 0.015);
  EXPECT_NEAR(share("coin.far"), 0.2, 0.015);
}

TEST_F(Attention, ASaccadeAcrossAnObjectIsNotALookAtIt) {
  for (int i = 0; i < 5000; ++i) {
    const double time = i / 500.0;
    session.gaze.push_back({time, dvec2(8 * glm::smoothstep(5.0, 5.04, time) - 4, 0)});
  }
  EXPECT_EQ(share("avatar"), 0);
}

TEST_F(Attention, AWallOrAnActorHidesAnObject) {
  look(0.3, 10);
  EXPECT_NEAR(share("coin"), 1, 0.01);
  walls.push_back({{-4, 0, 3}, {-1, 3, 3.2}});
  EXPECT_EQ(share("coin"), 0);
  walls.pop_back();
  session.take.add("giant", sampled(standing({{-2.4, 0, 3}, 0, 3, 1}), 10));
  EXPECT_EQ(share("coin"), 0);
}

TEST_F(Attention, AnObjectCountsWhileItIsThereAndAsWideAsItsKindSays) {
  session.take.add("raft", sampled(standing({{4, 0, 5}}), 6));
  look(-0.25, 10);
  kinds["raft"] = {"raft"};
  EXPECT_EQ(share("raft"), 0);
  kinds["raft"].radius = 2;
  EXPECT_NEAR(share("raft"), 0.6, 0.01);
}

TEST_F(Attention, WithoutGazeWhatIsNearerTheCentreCountsForMore) {
  EXPECT_NEAR(share("avatar"), 1, 1e-6);
  EXPECT_EQ(share("coin.far"), 0);
  aim(std::atan2(-3, 10));
  EXPECT_NEAR(share("coin"), 1, 1e-6);
  // The hero's edge is then 0.246 m aside for each metre ahead, and the reach is 0.289.
  EXPECT_NEAR(share("avatar"), 0.15, 0.02);
}

TEST_F(Attention, SpeedIsRelativeToTheAvatarAndLeavesCutsOut) {
  session.take = take_of(straight({}, {0, 0, 4}), 10);
  for (Frame& frame : session.camera) frame.pose.position = {1.5 * frame.time, 1, 4 * frame.time - 5};
  for (Frame& frame : std::span(session.camera).subspan(50)) frame.pose.position.y += 30;
  session.camera[50].cut = true;
  EXPECT_NEAR(measure().records.at(0).camera_speed, 1.5, 1e-6);
}

TEST_F(Attention, AStayThatWasMostlyNotLoggedIsLeftOut) {
  session.areas.stays = {{0, 4, "hall"}, {4, 10, "yard"}, {20, 30, "roof"}};
  look(0, 5), look(std::nullopt, 5);
  ASSERT_EQ(measure().records.size(), 1);
  EXPECT_EQ(measure().records[0].stay.area, "hall");
}

TEST_F(Attention, CuttingByTimeSharesOutThePlay) {
  session.areas = cut_by_time({{"jumps"}, {{0, 4, "hall", {8}}, {4, 10, "yard", {6}}}}, 5);
  session.player = "=ann";
  kinds.clear();
  std::ostringstream out;
  write_attention_csv(measure(), out);
  EXPECT_EQ(out.str(),
            "player,start,end,area,camera.speed,look.avatar,play.jumps\n"
            "'=ann,0.000,5.000,hall,0.0000,1.0000,9\n'=ann,5.000,10.000,yard,0.0000,1.0000,5\n");
}

TEST(PlayLog, BadAreasAndKindsAreRefusedByLine) {
  const auto refusal = [](auto read, const char* text) {
    Table table("log.csv", text, {});
    return refusal_of([&] { read(table); });
  };
  EXPECT_THAT(refusal(read_areas, "start,end,area\n"), HasSubstr("no rows"));
  EXPECT_THAT(refusal(read_areas, "start,end,area\n3,2,hall\n"), HasSubstr("log.csv:2: end is"));
  EXPECT_THAT(refusal(read_areas, "start,end,area\n0,5,hall\n4,8,yard\n"), HasSubstr("log.csv:3: this stay starts"));
  EXPECT_THAT(refusal(read_areas, "start,end,area,jumps\n0,5,hall,many\n"), HasSubstr("log.csv:2: jumps is"));
  EXPECT_THAT(refusal(read_areas, "start,end,area,jumps,Jumps\n0,5,hall,1,1\n"), HasSubstr("two columns"));
  EXPECT_THAT(refusal(read_kinds, "actor,kind\na,coin\na,gem\n"), HasSubstr("log.csv:3: actor is"));
  EXPECT_THAT(refusal(read_kinds, "actor,kind\na,coin\nb,Coin\n"), HasSubstr("spell the two alike"));
  EXPECT_THAT(refusal(read_kinds, "actor,kind,radius\na,coin,0\n"), HasSubstr("log.csv:2: radius is"));
}

class AttentionFiles : public testing::Test {
 protected:
  AttentionFiles() { write_platform_logs({folder / "", 1, 4}); }

  Scratch folder;
  AttentionOptions options{folder / "level.glb",
                           folder / "player-001/take.csv",
                           folder / "player-001/camera.csv",
                           folder / "player-001/areas.csv",
                           folder / "kinds.csv",
                           folder / "player-001/gaze.csv",
                           folder / "records.csv",
                           "hero",
                           "",
                           "44x26"};
};

TEST_F(AttentionFiles, TheLabsLogsGiveTheRecordsThatItMakesInMemory) {
  EXPECT_THAT(measure_attention_files(options), HasSubstr("15 records of player-001, from gaze"));
  Table table(options.output);
  const AttentionLog log = simulated_records(4, 1).log;
  for (const AttentionRecord& record : log.records) {
    ASSERT_TRUE(table.next());
    EXPECT_EQ(table.text(table.column("area")), record.stay.area);
    EXPECT_NEAR(table.number(table.column("camera.speed")), record.camera_speed, 0.01);
    EXPECT_EQ(table.number(table.column("play.jumps")), record.stay.play.back());
    for (const std::string& look : log.looks)
      EXPECT_NEAR(table.number(table.column("look." + look)), look_of(log, record, look), 0.02) << look;
  }
}

TEST_F(AttentionFiles, BadInputIsRefusedAndNothingIsWritten) {
  const auto refusal = [&](auto AttentionOptions::* member, const auto& value) {
    AttentionOptions changed = options;
    changed.*member = value;
    return refusal_of([&] { measure_attention_files(changed); });
  };
  using Options = AttentionOptions;
  EXPECT_THAT(refusal(&Options::screen, ""), HasSubstr("size of the screen"));
  for (const char* size : {"1920x1080", "44", "44x26x3", "x"})
    EXPECT_THAT(refusal(&Options::screen, size), HasSubstr("degrees at the eye"));
  EXPECT_THAT(refusal(&Options::subject, "herp"), HasSubstr("did you mean hero?"));
  EXPECT_THAT(refusal(&Options::areas, ""), HasSubstr("--every SECONDS"));
  EXPECT_THAT(refusal(&Options::every, 0.0), HasSubstr("--every is 0"));
  EXPECT_THAT(refusal(&Options::kinds, folder.write("k.csv", "actor,kind\nx,y\n")), HasSubstr("none of these"));
  EXPECT_THAT(refusal(&Options::areas, folder.write("a.csv", "start,end,area\n900,910,a\n")), HasSubstr("one clock"));
  EXPECT_FALSE(exists(options.output));
}

TEST(SimulatedPlayers, MoreFilesAreWrittenThanOneSetOfOutputsHolds) {
  const Scratch folder;
  write_platform_logs({folder / "", 17});
  EXPECT_EQ(folder.names().size(), 17 + 3);
}

TEST(SimulatedPlayers, TheKindsDifferAsTheThesisTableSays) {
  const SimulatedRecords all = simulated_records(1, 7);
  ASSERT_EQ(all.log.records.size(), 7 * 15);
  const auto mean = [&](std::string_view area, std::string_view behaviour, std::string_view look) {
    double sum = 0, count = 0;
    for (std::size_t i = 0; i < all.planted.size(); ++i) {
      const AttentionRecord& record = all.log.records[i];
      if (record.stay.area != area || all.planted[i].behaviour != behaviour) continue;
      sum += look == "speed" ? record.camera_speed : look_of(all.log, record, look);
      ++count;
    }
    return sum / count;
  };
  const std::vector<std::tuple<const char*, const char*, double>> speeds{
      {"collection", "slow avatar", 3.338}, {"collection", "fast task", 8.852}, {"fight", "slow avatar", 3.283},
      {"fight", "fast task", 5.293},        {"fight", "fast overview", 5.927},  {"jump", "slow look ahead", 2.129},
      {"jump", "slow task", 2.759},         {"jump", "fast task", 5.585}};
  for (const auto& [area, behaviour, speed] : speeds)
    EXPECT_NEAR(mean(area, behaviour, "speed"), speed, 0.15 * speed) << area << ", " << behaviour;
  EXPECT_GT(mean("collection", "slow avatar", "avatar"), 1.3 * mean("collection", "fast task", "avatar"));
  EXPECT_GT(mean("fight", "fast task", "enemy"), 2 * mean("fight", "slow avatar", "enemy"));
  EXPECT_LT(mean("fight", "fast overview", "avatar"), 0.6 * mean("fight", "slow avatar", "avatar"));
  EXPECT_GT(mean("jump", "slow look ahead", "fuel"), 1.5 * mean("jump", "fast task", "fuel"));
  EXPECT_GT(mean("jump", "slow look ahead", "platform.far"), 1.5 * mean("jump", "fast task", "platform.far"));

  std::map<std::string_view, std::map<std::string, double>> play;
  std::map<std::string_view, double> stays;
  for (const PlantedKind& planted : all.planted) ++stays[planted.player];
  for (std::size_t i = 0; i < all.planted.size(); ++i) {
    const std::string_view kind = all.planted[i].player;
    for (std::size_t s = 0; s < all.log.statistics.size(); ++s)
      play[kind][all.log.statistics[s]] += all.log.records[i].stay.play[s] / stays[kind];
  }
  EXPECT_GT(play["hunter"]["kills"], 1.5 * play["careful"]["kills"]);
  EXPECT_GT(play["careful"]["respawns"], 1.5 * play["hunter"]["respawns"]);
  EXPECT_GT(play["runner"]["jumps"], 1.5 * play["careful"]["jumps"]);
}

}  // namespace
}  // namespace auteur
