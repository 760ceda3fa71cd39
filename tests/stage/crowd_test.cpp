// Searches of a large crowd, against a plain look at everyone in it.
#include <gtest/gtest.h>

#include "geometry/random.hpp"
#include "grammar/library.hpp"
#include "stage/cast.hpp"

namespace auteur {
namespace {

TEST(LargeCrowd, NeighboursAreTheNearestWhoArePresent) {
  Random random;
  Stage stage;
  std::vector<ActorId> actors(200);
  for (ActorId& actor : actors) actor = stage.add();
  const auto anywhere = [&] { return Body{.feet = to_plain(dvec3(random.in_cube() * 20.0F))}; };
  for (int round = 0; round < 20; ++round) {
    ASSERT_TRUE(stage.advance(0.1) && stage.place(actors[0], anywhere()));
    std::vector<ActorId> present;
    for (ActorId& actor : std::span(actors).subspan(1)) {
      const int fate = random.below(5);
      ASSERT_TRUE(fate != 0 || stage.place(actor, anywhere()));
      ASSERT_TRUE(fate != 1 || stage.teleport(actor, anywhere()));
      ASSERT_TRUE(fate != 2 || stage.withdraw(actor));
      ASSERT_TRUE(fate != 3 || stage.remove(actor));
      if (fate == 3) actor = stage.add();
      if (stage.body(actor)) present.push_back(actor);
    }
    const auto feet_of = [&](ActorId actor) { return to_glm(stage.body(actor).value().feet); };
    std::ranges::sort(present, {}, [&](ActorId other) { return distance(feet_of(other), feet_of(actors[0])); });
    EXPECT_TRUE(std::ranges::equal(neighbours_of(Roster::of(stage), actors[0]), std::span(present).first(4)));
  }
}

TEST(LargeCrowd, AShotGathersItsSubjectsAndWhoeverReachesIntoIt) {
  for (const double scale : {0.1, 1.0, 10.0}) {
    Stage stage;
    const dvec3 origin(500, 0, 0);
    const auto add = [&](double away, BodyKind kind, double length) {
      Body body{.feet = to_plain((origin + dvec3(0, 0, away)) * scale), .height = 1.75 * scale, .radius = 0.3 * scale};
      body.kind = kind;
      if (length > 0) body.length = length * scale;
      const ActorId actor = stage.add();
      EXPECT_TRUE(stage.place(actor, body));
      return actor;
    };
    const ActorId lead = add(0, BodyKind::person, 0), distant_subject = add(90, BodyKind::person, 0);
    const ActorId bystander = add(5.2, BodyKind::person, 0), train = add(-30, BodyKind::vehicle, 55);
    add(5.4, BodyKind::person, 0);
    ASSERT_TRUE(stage.withdraw(add(1, BodyKind::person, 0)));

    Shot shot;
    shot.add(Subject{lead});
    shot.add(Subject{distant_subject});
    Cast cast;
    cast.observe(Roster::of(stage), shot, 0, 0, scale);
    cast.gather_crowd(Roster::of(stage), origin, {.interval = 0.1F}, 5);
    std::vector<ActorId> gathered;
    for (const CrowdMember& member : cast.crowd.members()) gathered.push_back(member.actor);
    std::ranges::sort(gathered, {}, &ActorId::index);
    EXPECT_EQ(gathered, (std::vector{lead, distant_subject, bystander, train})) << scale;
  }
}

TEST(LargeCrowd, TheCandidateIsTheEventThatWinsWhenAllAreRead) {
  const auto library = ShotLibrary::standard();
  Random random;
  Stage stage;
  const Roster& roster = Roster::of(stage);
  std::vector<ActorId> actors(20);
  for (ActorId& actor : actors) ASSERT_TRUE(stage.place(actor = stage.add(), {}));
  ASSERT_TRUE(stage.withdraw(actors[0]));
  const auto anyone = [&] { return actors[random.below(static_cast<int>(actors.size()))]; };
  Beat current;
  for (int round = 0; round < 200; ++round) {
    for (int i = 0; i < 5; ++i) {
      const double start = stage.time() + random.between(-1, 2);
      Event event{"attack", anyone(), {}, start, start + random.between(0, 3), random.between(0.4F, 0.6F)};
      for (int count = random.below(3); count > 0; --count) event.targets.push_back(anyone());
      ASSERT_TRUE(stage.announce(event));
    }
    std::optional<Beat> best;
    for (auto id = stage.next_event(); id; id = stage.next_event(id)) {
      const std::optional<Beat> rival = library->beat_of(roster, *id);
      if (!rival || rival->priority <= 0) continue;
      if (!best || library->prefers_rival.fires(
                       {best->priority - rival->priority,
                        coherence(best->actors, current.actors) - coherence(rival->actors, current.actors),
                        best->start < rival->start && rival->start > stage.time() ? 1.F : 0.F}))
        best = rival;
    }
    current = library->candidate(roster, current, {}).value();
    ASSERT_EQ(current.event, best.value().event) << round;
    ASSERT_TRUE(stage.advance(0.2));
  }
}

TEST(LargeCrowd, ANewActorTakesTheLowestFreeIndex) {
  Stage stage;
  std::vector<ActorId> actors(9);
  for (ActorId& actor : actors) actor = stage.add();
  for (const int index : {5, 2, 7}) ASSERT_TRUE(stage.remove(actors[index]));
  EXPECT_FALSE(stage.remove(actors[2]));
  for (const std::uint32_t index : {2, 5, 7, 9}) EXPECT_EQ(stage.add().index, index);
}

}  // namespace
}  // namespace auteur
