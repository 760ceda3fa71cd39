// The cost of an update under the live director, beside the follow camera's, with a large cast and a long story to
// come. The two take turns, and each keeps its best of several runs.
#include "auteur/auteur.hpp"
#include "duel.hpp"
#include "geometry/random.hpp"
#include "plays.hpp"

namespace auteur {
namespace {

constexpr int actors = 64, pending_events = 1000;
constexpr double events_a_second = 1.5;

// The play's actors, and then the same again from later in the play, until there are enough.
Take crowded(const Take& take) {
  Take crowd;
  const std::size_t count = take.actors().size();
  for (std::size_t actor = 0; actor < actors; ++actor) {
    const std::size_t round = actor / count;
    const double lead = take.duration() * static_cast<double>(round * count) / actors;
    const auto route = [&](double time) -> std::optional<Body> {
      const auto now =
          take.at(actor % count, time + lead <= take.duration() ? time + lead : time + lead - take.duration());
      return now ? std::optional(now->body) : std::nullopt;
    };
    crowd.add(std::to_string(actor), sampled(route, take.duration(), 20));
  }
  return crowd;
}

// Attacks on whoever is nearest, and pickups. So many lie beyond the take's end that 1,000 are always pending.
std::vector<Event> story_of(const TakePlayer& player) {
  const Take& take = player.take();
  Random random;
  std::vector<Event> events;
  for (int i = 0; i < pending_events + take.duration() * events_a_second; ++i) {
    const double start = i / events_a_second;
    const std::size_t subject = random.below(actors);
    Event& event = events.emplace_back(Event{"pickup", player.id(subject), {}, start, start + 0.5, 0.2});
    const auto here = take.at(subject, start);
    double nearest = 25;
    for (std::size_t other = 0; here && i % 2 == 0 && other < actors; ++other) {
      const auto there = take.at(other, start);
      const double apart =
          there && other != subject ? distance(to_glm(here->body.feet), to_glm(there->body.feet)) : nearest;
      if (apart >= nearest) continue;
      nearest = apart;
      event = {"attack", player.id(subject), {player.id(other)}, start, start + 1.2, 0.6};
    }
  }
  return events;
}

void report(const std::vector<Play>& plays) {
  Duel duel("live");
  for (const Play& play : plays) {
    duel.hold(make_world(play.scene), crowded(play.take), 0, [](TakePlayer& player) {
      player.tell(story_of(player), 1e6);
      return LiveDirector();
    });
  }
  fmt::print("With {} actors and {} events to come.\n\n{}", actors, pending_events, duel.table());
}

}  // namespace
}  // namespace auteur

int main(int argc, char** argv) { return auteur::run_on_plays(argc, argv, auteur::report); }
