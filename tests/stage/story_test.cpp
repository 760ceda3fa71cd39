#include <gtest/gtest.h>

#include <cmath>

#include "stage/roster.hpp"

namespace auteur {
namespace {

using Words = std::vector<std::string>;

class StageEvents : public testing::Test {
 protected:
  EventId announce(const Event& event) {
    EventId id;
    EXPECT_TRUE(stage.announce(event, &id));
    return id;
  }
  [[nodiscard]] const Event* find(EventId id) const { return Roster::of(stage).story.find(id); }
  [[nodiscard]] Words actions_until(double time) const {
    Words actions;
    Roster::of(stage).story.each_until(time, [&](EventId, const Event& event) { actions.push_back(event.action); });
    return actions;
  }

  Stage stage;
  ActorId ann = stage.add("ann"), bob = stage.add("bob");
};

TEST_F(StageEvents, AreKeptInOrderOfStartEvenWhenRevised) {
  const EventId late = announce({"leave", ann, {}, 9});
  announce({"say", ann, {bob}, 1});
  EXPECT_TRUE(stage.announce({"reply", bob, {ann}, 1}));
  EXPECT_EQ(actions_until(5), (Words{"say", "reply"}));
  ASSERT_TRUE(stage.revise(late, {"enter", ann, {}, 0, 1, 0.9}));
  EXPECT_EQ(actions_until(99), (Words{"enter", "say", "reply"}));
  EXPECT_EQ(find(late)->importance, 0.9);
}

TEST_F(StageEvents, ConcludingEndsOneNowAndCallsOffOneToCome) {
  const EventId over = announce({"say", ann, {}, 0, 1});
  const EventId running = announce({"walk", ann});
  const EventId coming = announce({"cry", bob, {}, 5, 6});
  ASSERT_TRUE(stage.advance(2));
  for (const EventId id : {over, running, coming}) ASSERT_TRUE(stage.conclude(id));
  EXPECT_EQ(find(over)->end, 1);
  EXPECT_EQ(find(running)->end, 2);
  EXPECT_EQ(find(coming)->end, 2);
  EXPECT_EQ(find(coming)->importance, 0);
}

TEST_F(StageEvents, BadInputIsRefusedAndChangesNothing) {
  const EventId kept = announce({"say", ann});
  const auto expect_refusal = [&](const Event& event, Status::Code code) {
    EventId id;
    EXPECT_EQ(stage.announce(event, &id).code, code) << event.action;
    EXPECT_EQ(id, EventId{});
    EXPECT_EQ(stage.revise(kept, event).code, code) << event.action;
    EXPECT_EQ(actions_until(99), Words{"say"});
  };
  const double nan = std::nan("");
  for (const Event& event :
       {Event{"backwards", ann, {}, 2, 1}, Event{"no start", ann, {}, nan}, Event{"never", ann, {}, HUGE_VAL},
        Event{"no end", ann, {}, 0, nan}, Event{"vital", ann, {}, 0, 1, 1.1}, Event{"unrated", ann, {}, 0, 1, nan},
        Event{"crowd", ann, std::vector(8, bob)}, Event{"godlike", ann, {}, 0, 1, 1, {.might = 2}},
        Event{"vague", ann, {}, 0, 1, 1, {.excitement = nan}}}) {
    expect_refusal(event, Status::Code::bad_value);
  }
  ASSERT_TRUE(stage.remove(bob));
  for (const Event& event : {Event{"nobody", {}}, Event{"by a ghost", bob}, Event{"to a ghost", ann, {bob}}}) {
    expect_refusal(event, Status::Code::stale_id);
  }
}

TEST_F(StageEvents, AnIdGoesStaleSoonAfterTheEndAndNeverNamesAnother) {
  const EventId old = announce({"say", ann, {}, 0, 1});
  const EventId endless = announce({"walk", bob});
  ASSERT_TRUE(stage.advance(2));
  EXPECT_TRUE(stage.revise(old, {"say", ann, {}, 0, 1.5}));
  ASSERT_TRUE(stage.advance(Story::memory + 1));
  announce({"reply", bob, {}, 9});
  for (const EventId id : {old, EventId{}, EventId{99, 1}}) {
    EXPECT_EQ(stage.revise(id, {"shout", ann}).code, Status::Code::stale_id);
    EXPECT_EQ(stage.conclude(id).code, Status::Code::stale_id);
  }
  EXPECT_EQ(actions_until(99), (Words{"walk", "reply"}));
  EXPECT_TRUE(stage.conclude(endless));
}

TEST(OpenEvents, ThoseThatAreNeverConcludedDoNotPileUp) {
  Stage stage;
  const ActorId ann = stage.add(), bob = stage.add();
  const auto count = [&] {
    int events = 0;
    for (auto id = stage.next_event(); id; id = stage.next_event(id)) ++events;
    return events;
  };
  for (int second = 0; second < 100; ++second)
    ASSERT_TRUE(stage.advance(1) && stage.announce({"say", second % 2 == 0 ? ann : bob, {}, stage.time()}));
  ASSERT_TRUE(stage.advance(60));
  EXPECT_EQ(count(), 2);
  ASSERT_TRUE(stage.remove(bob) && stage.advance(60));
  EXPECT_EQ(count(), 1);
}

}  // namespace
}  // namespace auteur
