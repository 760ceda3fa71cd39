#include <gtest/gtest.h>

#include <cmath>

#include "geometry/random.hpp"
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

// A stage, and beside it the same events in a plain list that is searched from end to end.
class LongStory : public testing::Test {
 protected:
  struct Told {
    EventId id;
    Event event;
  };

  LongStory() {
    for (ActorId& actor : actors) actor = stage.add();
  }

  // Starts are whole seconds and most events are of a few actors, so that many events tie and many repeat.
  Event any_event() {
    const auto anyone = [&] { return actors[random.below(random.below(4) == 0 ? std::ssize(actors) : 3)]; };
    Event event{random.below(2) == 0 ? "say" : "walk", anyone(), {}, std::floor(stage.time()) + random.below(9) - 2};
    for (int count = random.below(3); count > 0; --count) event.targets.push_back(anyone());
    event.importance = random.uniform();
    if (random.below(2) == 0) event.end = event.start + random.below(3);
    return event;
  }

  void enter(const Told& told) {
    const auto start_of = [](const Told& each) { return each.event.start; };
    list.insert(std::ranges::upper_bound(list, told.event.start, {}, start_of), told);
  }

  void announce() {
    Told told{{}, any_event()};
    const Event& event = told.event;
    ASSERT_TRUE(stage.announce(event, &told.id));
    for (auto& [id, earlier] : list) {
      if (std::isinf(event.end) && std::isinf(earlier.end) && earlier.start <= event.start &&
          earlier.subject == event.subject && earlier.action == event.action && earlier.targets == event.targets)
        earlier.end = event.start;
    }
    enter(told);
  }

  void revise() {
    const auto old = list.begin() + random.below(static_cast<int>(list.size()));
    const Told told{old->id, any_event()};
    ASSERT_TRUE(stage.revise(told.id, told.event));
    if (told.event.start == old->event.start) {
      *old = told;
    } else {
      list.erase(old);
      enter(told);
    }
  }

  void recast() {
    ActorId& actor = actors[random.below(3)];
    ASSERT_TRUE(stage.remove(actor));
    for (auto& [id, event] : list) {
      if (event.subject == actor && std::isinf(event.end)) event.end = std::max(stage.time(), event.start);
    }
    actor = stage.add();
  }

  void pass_a_second() {
    ASSERT_TRUE(stage.advance(1));
    std::erase_if(list, [&](const Told& told) { return told.event.end + Story::memory < stage.time(); });
  }

  void expect_agreement() {
    std::optional<EventId> next;
    for (const auto& [id, event] : list) {
      next = stage.next_event(next);
      ASSERT_EQ(next, id);
      ASSERT_EQ(stage.event(id)->end, event.end);
    }
    EXPECT_FALSE(stage.next_event(next));

    Timetable::Entry entry;
    std::ptrdiff_t visits = 0;
    const auto note = [&](const Timetable::Entry& screened) { return entry = screened, true; };
    Roster::of(stage).story.each_until(stage.time(), note, [&](EventId, const Event& event) {
      ++visits;
      EXPECT_TRUE(entry.start() == event.start && entry.end == event.end && entry.importance == event.importance);
      const auto may_involve = [&](ActorId actor) {
        return entry.may_involve([&](std::uint32_t index) { return index == actor.index; });
      };
      EXPECT_TRUE(may_involve(event.subject) && std::ranges::all_of(event.targets, may_involve));
    });
    EXPECT_EQ(visits, std::ranges::count_if(list, [&](const Told& told) { return told.event.start <= stage.time(); }));
  }

  Random random;
  Stage stage;
  std::array<ActorId, 70> actors;
  std::vector<Told> list;
};

TEST_F(LongStory, AgreesWithAPlainList) {
  for (int second = 0; second < 30; ++second) {
    for (int i = 0; i < 60; ++i) announce();
    for (int i = 0; i < 20; ++i) revise();
    recast();
    pass_a_second();
    ASSERT_NO_FATAL_FAILURE(expect_agreement()) << "at second " << second;
  }
  EXPECT_GT(list.size(), 500U);
}

}  // namespace
}  // namespace auteur
