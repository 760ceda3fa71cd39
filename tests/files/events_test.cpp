#include "files/events.hpp"

#include <gmock/gmock.h>

#include "files/scratch.hpp"

namespace auteur {
namespace {

using testing::HasSubstr;

class EventsFile : public testing::Test {
 protected:
  std::vector<Event> read(const std::string& text) { return read_events(folder.write("events.csv", text), player); }
  std::string refusal(const std::string& text) {
    return refusal_of([&] { read(text); });
  }

  Scratch folder;
  Take take =
      read_take(folder.write("take.csv", "time,actor,x,y,z\n0,ann,0,0,0\n0,bob,1,0,0\n0,old man,2,0,0\n9,ann,0,0,0\n"));
  TakePlayer player{take};
  ActorId ann = player.id(0), bob = player.id(1), old_man = player.id(2);
};

TEST_F(EventsFile, ReadsEveryColumn) {
  const Event event =
      read(
          "start,end,action,subject,targets,importance,beat,scenery,kind,closeness,might,involvement,agitation,"
          "excitement\n1.5,2,say,old man,bob  ann,0.6,b1,Both,mental,-1,-0.5,0,0.5,1\n")
          .at(0);
  EXPECT_EQ(std::tie(event.start, event.end, event.action, event.importance), std::tuple(1.5, 2.0, "say", 0.6));
  EXPECT_EQ(event.subject, old_man);
  EXPECT_EQ(event.targets, (std::vector{bob, ann}));
  const auto& [scenery, kind, closeness, might, involvement, agitation, excitement] = event.manner;
  EXPECT_EQ(scenery, Scenery::both);
  EXPECT_EQ(kind, ActionKind::mental);
  EXPECT_THAT((std::array{closeness, might, involvement, agitation, excitement}),
              testing::ElementsAre(-1, -0.5, 0, 0.5, 1));
}

TEST_F(EventsFile, WhatIsEmptyOrLeftOutIsLeftToTheStyle) {
  for (const char* text : {"start,end,action,subject\n1,1,say,ann\n",
                           "start,end,action,subject,targets,importance,kind,might\n1,1,say,ann,,,,\n"}) {
    const Event event = read(text).at(0);
    EXPECT_TRUE(event.targets.empty());
    EXPECT_EQ(event.importance, 0.5);
    EXPECT_FALSE(event.manner.scenery || event.manner.kind || event.manner.might);
  }
}

TEST_F(EventsFile, TakesASpreadsheetsFormAndRowsInAnyOrder) {
  const auto events =
      read("\xEF\xBB\xBFSubject,Action,Start (s),End (s),Targets\r\nann,late,5,6,\"old man\"\r\nbob,early,1,2,\r\n");
  ASSERT_EQ(events.size(), 2U);
  EXPECT_EQ(events[0].action, "early");
  EXPECT_EQ(events[1].targets, std::vector{old_man});
}

TEST_F(EventsFile, CalmnessIsTheOppositeOfAgitation) {
  EXPECT_EQ(read("start,end,action,subject,calmness\n1,2,say,ann,1").at(0).manner.agitation, -1);
}

TEST_F(EventsFile, AnotherClockIsRefusedWithItsLikelyCause) {
  const std::string top = "start,end,action,subject\n";
  EXPECT_THAT(refusal(top + "1200,2750,say,ann"), HasSubstr("start (ms)"));
  EXPECT_THAT(refusal(top + "0,900,say,ann\n1200,2750,say,bob"), HasSubstr("start (ms)"));
  const auto late = folder.write("late.srt", "1\n01:00:01,000 --> 01:00:03,000\nANN: Hi\n");
  EXPECT_THAT(refusal_of([&] { read_events(late, player); }),
              testing::AllOf(HasSubstr("late.srt"), HasSubstr("--events-offset -3600")));
  take.user_data = Conventions{.events_offset = -3600};
  EXPECT_EQ(read_events(late, player).at(0).start, 1);
  take.user_data = Conventions{.clock_origin = 3600.5};
  EXPECT_EQ(read_events(late, player).at(0).start, 0.5);
  EXPECT_THAT(refusal_of([&] { require_overlap("rig.csv", 600, 609, take); }), HasSubstr("from 600 to 609 s"));
}

TEST_F(EventsFile, ThoseThatOutlastTheTakeGetANote) {
  std::vector<std::string> notes;
  read_events(folder.write("e.csv", "start,end,action,subject\n1,2,say,ann\n500,502,say,bob"), player, nullptr, &notes);
  EXPECT_THAT(notes, testing::ElementsAre(HasSubstr("1 of the 2 events")));
}

TEST_F(EventsFile, ABadRowIsRefusedWithFileLineAndCause) {
  const std::string top = "start,end,action,subject,targets,importance,scenery,kind,might\n0,1,say,ann,,,,,\n";
  for (const auto& [row, cause] : std::vector<std::pair<std::string, std::string>>{
           {"0,1,say,anne,,,,,", "no actor \"anne\", so did you mean ann?"},
           {"0,1,say,ann,bob zzzzzz,,,,", "no actor \"zzzzzz\""},
           {"2,1,say,ann,,,,,", "end is \"1\"; it is before the start"},
           {"0,,say,ann,,,,,", "end is empty"},
           {"0,1,,ann,,,,,", "action is empty"},
           {"0,1,say,ann,bob bob bob bob bob bob bob bob,,,,", "at most seven"},
           {"0,1,say,ann,,-0.1,,,", "from 0 to 1"},
           {"0,1,say,ann,,,talk,,", "dialogue, action or both"},
           {"0,1,say,ann,,,,loud,", "physical, mental or predicate"},
           {"0,1,say,ann,,,,,2", "from -1 to 1"}}) {
    EXPECT_THAT(refusal(top + row), testing::AllOf(HasSubstr("events.csv:3: "), HasSubstr(cause)));
  }
  EXPECT_THAT(refusal("start,end,subject\n0,1,ann\n"),
              testing::AllOf(HasSubstr("events.csv:1: "), HasSubstr("action")));
}

}  // namespace
}  // namespace auteur
