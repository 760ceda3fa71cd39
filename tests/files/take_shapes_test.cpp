// The columns that make an actor more than an upright person, and those that say what an event is about.
#include <gmock/gmock.h>

#include "files/bodies.hpp"
#include "files/events.hpp"
#include "files/scratch.hpp"
#include "files/table.hpp"

namespace auteur {
namespace {

Take shaped_take(const std::string& text, AxesOf axes = AxesOf::gltf) {
  Table table("take.csv", text, {axes});
  return read_take(table);
}

Body first_body(const std::string& columns, const std::string& cells, AxesOf axes = AxesOf::gltf) {
  return shaped_take("time,actor,x,y,z," + columns + "\n0,it,0,0,0," + cells, axes).body(0, 0);
}

TEST(TakeShapes, EveryFormOfTableGivesTheSameBody) {
  for (
      const char* text : {
          "time,actor,x,y,z,yaw,pitch,roll,kind,width,height,length,head_size,head_yaw,team\n"
          "0,rex,0,0,0,10,20,30,animal,0.5,1,2,0.25,40,Wolves\n",
          "Time;Actor;X;Y;Z;Yaw;Pitch (deg);Bank;Kind;width_cm;Height;Length [mm];Head Size;headYaw;Team Name\n"
          "0;rex;0;0;0;10;20;30;Animal;50;1;2000;0,25;40;Wolves\n",
          R"({"time": 0, "actor": "rex", "position": [0, 0, 0], "rotation": {"yaw": 10, "pitch": 20, "roll": 30},)"
          R"( "kind": "animal", "width": 0.5, "height": 1, "length": 2, "head": {"size": 0.25, "yaw": 40}, "team": "Wolves"})",
      }) {
    SCOPED_TRACE(text);
    const Take take = shaped_take(text);
    const Body body = take.at(0, 0).value().body;
    EXPECT_EQ(body.kind, BodyKind::animal);
    EXPECT_EQ(dvec3(body.yaw, body.pitch, body.roll), dvec3(10, 20, 30));
    EXPECT_EQ(size_of(body), dvec3(0.5, 1, 2));
    EXPECT_EQ(body.head_size, 0.25);
    EXPECT_EQ(body.head_yaw, 40);
    EXPECT_EQ(take.team(0), "Wolves");
  }
}

TEST(TakeShapes, SizesThatAreLeftOutSuitTheKind) {
  EXPECT_EQ(first_body("height", "1.75").radius, 0.25);
  EXPECT_EQ(first_body("height", "7").radius, 1);
  EXPECT_EQ(size_of(first_body("kind,height", "ball,0.3")), dvec3(0.3));
  EXPECT_EQ(size_of(first_body("kind,width", "ball,0.04")), dvec3(0.04));
  EXPECT_EQ(size_of(first_body("kind,height", "prop,2")), dvec3(2));
  EXPECT_LT(distance(size_of(first_body("kind,height", "vehicle,1.5")), dvec3(1.8, 1.5, 4.32)), 1e-9);
  EXPECT_LT(distance(size_of(first_body("kind,height", "animal,0.5")), dvec3(0.2, 0.5, 0.7)), 1e-9);
}

TEST(TakeShapes, AKindOrATeamNeedBeGivenOnlyOnce) {
  const Take take = shaped_take("time,actor,x,y,z,kind,team\n0,it,0,0,0,,\n0.1,it,0,0,0,ball,7\n0.2,it,0,0,0,,\n");
  for (const double time : {0.0, 0.05, 0.2}) EXPECT_EQ(take.at(0, time).value().body.kind, BodyKind::ball);
  EXPECT_EQ(take.team(0), "7");
}

// Each is an aircraft with a yaw of 0 in its engine: first with its nose 60 degrees up, then with its right side down.
TEST(TakeShapes, EachEnginesQuaternionGivesPitchAndRoll) {
  for (const auto& [axes, climbing, banking] : std::vector<std::tuple<AxesOf, const char*, const char*>>{
           {AxesOf::gltf, "-0.5,0,0,0.866025", "0,0,0.5,0.866025"},
           {AxesOf::unity, "-0.5,0,0,0.866025", "0,0,-0.5,0.866025"},
           {AxesOf::unreal, "0,-0.5,0,0.866025", "-0.5,0,0,0.866025"},
           {AxesOf::godot, "0.5,0,0,0.866025", "0,0,-0.5,0.866025"},
           {AxesOf::blender, "-0.5,0,0,0.866025", "0,-0.5,0,0.866025"}}) {
    for (const auto& [quaternion, angles] : {std::pair(climbing, "0,60,0"), std::pair(banking, "0,0,60")}) {
      const glm::dmat3 by_quaternion = axes_of(first_body("qx,qy,qz,qw", quaternion, axes));
      const glm::dmat3 by_angles = axes_of(first_body("yaw,pitch,roll", angles, axes));
      for (const int axis : {1, 2}) EXPECT_LT(distance(by_quaternion[axis], by_angles[axis]), 1e-5) << quaternion;
    }
    const Body ahead = first_body("yaw,head_yaw", "25,25", axes);
    EXPECT_EQ(ahead.head_yaw, ahead.yaw);
  }
  EXPECT_EQ(first_body("width", "50", AxesOf::unreal).radius, 0.25);
}

TEST(TakeShapes, ALoopIsSmoothHoweverItsAnglesAreWritten) {
  std::array<std::string, 4> texts{"yaw,pitch,roll", "yaw,pitch,roll", "qx,qy,qz,qw", "pitch"};
  for (std::string& text : texts) text.insert(0, "time,actor,kind,x,y,z,").push_back('\n');
  for (int row = 0; row <= 36; ++row) {
    const double pitch = std::remainder(10 * row + 5, 360), angle = to_radians(pitch);
    const bool inverted = std::abs(pitch) > 90;
    const std::string start =
        fmt::format("{},it,vehicle,0,{},{},", row / 10.0, -50 * std::cos(angle), 50 * std::sin(angle));
    texts[0] += start + fmt::format("0,{},0\n", pitch);
    texts[1] += start + fmt::format("{0},{1},{0}\n", inverted ? 180 : 0, inverted ? 180 - pitch : pitch);
    texts[2] += start + fmt::format("{},0,0,{}\n", -std::sin(angle / 2), std::cos(angle / 2));
    texts[3] += start + fmt::format("{}\n", pitch);
  }
  for (const std::string& text : texts) {
    const Take take = shaped_take(text);
    for (int step = 0; step < 180; ++step) {
      const double angle = to_radians(2.0 * step + 5);
      const Presence now = take.at(0, step / 50.0).value();
      ASSERT_EQ(now.run, 0);
      ASSERT_LT(distance(axes_of(now.body)[2], dvec3(0, std::sin(angle), std::cos(angle))), 1e-6) << step << text;
      ASSERT_LT(distance(axes_of(now.body)[1], dvec3(0, std::cos(angle), -std::sin(angle))), 1e-6) << step << text;
    }
  }
}

TEST(TakeShapes, SizesAndTheHeadsFacingAreInterpolated) {
  const Body body =
      shaped_take("time,actor,x,y,z,length,head_size,head_yaw\n0,it,0,0,0,1,0.25,170\n0.2,it,0,0,0,3,0.75,-170")
          .at(0, 0.1)
          .value()
          .body;
  EXPECT_EQ(body.length, 2);
  EXPECT_EQ(body.head_size, 0.5);
  EXPECT_EQ(body.head_yaw, 180);
}

TEST(TakeShapes, WhatIsNoBodyIsRefusedWithItsLine) {
  for (const auto& [columns, cells, cause] : std::vector<std::array<std::string, 3>>{
           {"width", "0", ":2: width is \"0\""},
           {"length", "-4", ":2: length is \"-4\""},
           {"head_size", "0", ":2: head_size is \"0\""},
           {"pitch", "up", ":2: pitch is \"up\""},
           {"qx,qy,qz,qw", "0,0,0,0", ":2: qx, qy, qz and qw are not a unit quaternion"},
           {"kind", "car", ":2: kind is \"car\"; write person, animal, vehicle, ball or prop"},
           {"kind", "ball\n1,it,0,0,0,prop", ":3: kind is \"prop\"; an earlier row says ball"},
           {"roll", "1\n0,it,0,0,0,2", ":3: it has a different row"}}) {
    EXPECT_THAT(refusal_of([&, &named = columns, &given = cells] { first_body(named, given); }),
                testing::HasSubstr(cause));
  }
}

TEST(TakeShapes, AnEventMayNameAnAnchorAPointAndADirection) {
  const Take take = shaped_take("time,actor,x,y,z\n0,ann,0,0,0\n", AxesOf::unreal);
  const TakePlayer player(take);
  const Scratch folder;
  std::vector<std::string> notes;
  const auto events_in = [&](const std::string& rows) {
    const std::string header = "start,end,action,subject,anchor,point_x,point_y,point_z,dir_x,dir_y,dir_z\n";
    return read_events(folder.write("events.csv", header + rows), player, nullptr, &notes);
  };
  const std::vector<Event> events = events_in("0,1,throw,ann,hand,100,300,200,0,2,0\n0,1,wait,ann,,,,,,,\n");
  EXPECT_EQ(events[0].anchor, "hand");
  EXPECT_EQ(events[0].point, (Vec3{1, 2, 3}));
  EXPECT_LT(distance(to_glm(events[0].direction.value()), dvec3(0, 0, 1)), 1e-9);
  EXPECT_TRUE(events[1].anchor.empty() && !events[1].point && !events[1].direction);
  EXPECT_THAT(notes, testing::ElementsAre(testing::HasSubstr("the anchor \"hand\"")));
  EXPECT_THAT(refusal_of([&] { events_in("0,1,throw,ann,,,,,0,0,0\n"); }),
              testing::HasSubstr(":2: the direction has no length"));
  EXPECT_THAT(refusal_of([&] { events_in("0,1,throw,ann,,1,,,,,\n"); }), testing::HasSubstr(":2: point_y is empty"));
}

}  // namespace
}  // namespace auteur
