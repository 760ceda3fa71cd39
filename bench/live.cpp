// The cost of an update under the live director, beside the follow camera's, with a large cast and a long story to
// come. The two take turns, and each keeps its best of several runs.
#include <chrono>

#include "auteur/auteur.hpp"
#include "geometry/random.hpp"
#include "plays.hpp"

namespace auteur {
namespace {

constexpr int actors = 64, pending_events = 1000, repeats = 5;
constexpr double fps = 60, events_a_second = 1.5;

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

struct Cost {
  double microseconds = 1e9, queries = 0;
  int most_queries = 0;
};

template <class Hire>
void keep_best(const World& world, const Take& take, Cost& best, const Hire& hire) {
  TakePlayer player(take);
  player.tell(story_of(player), 1e6);
  auto director = hire(player);
  Camera camera;
  std::chrono::duration<double, std::micro> spent{};
  double queries = 0;
  int frames = 0;
  for (; frames / fps <= take.duration(); ++frames) {
    const double dt = player.play_to(frames / fps);
    const auto start = std::chrono::steady_clock::now();
    if (const Status status = camera.update(world, player.stage(), director, dt); !status)
      throw std::runtime_error(status.reason);
    spent += std::chrono::steady_clock::now() - start;
    queries += camera.view().queries;
    best.most_queries = std::max(best.most_queries, camera.view().queries);
  }
  best.microseconds = std::min(best.microseconds, spent.count() / frames);
  best.queries = queries / frames;
}

void report(const std::vector<Play>& plays) {
  Cost follow{0};
  Cost live{0};
  for (const Play& play : plays) {
    const MeshWorld world = make_world(play.scene);
    const Take take = crowded(play.take);
    std::array<Cost, 2> costs;
    for (int round = 0; round < repeats; ++round) {
      keep_best(world, take, costs[0], [](const TakePlayer& player) { return FollowDirector(player.id(0)); });
      keep_best(world, take, costs[1], [](const TakePlayer&) { return LiveDirector(); });
    }
    for (const auto& [sum, cost] : {std::pair(&follow, costs[0]), std::pair(&live, costs[1])}) {
      sum->microseconds += cost.microseconds / static_cast<double>(plays.size());
      sum->queries += cost.queries / static_cast<double>(plays.size());
      sum->most_queries = std::max(sum->most_queries, cost.most_queries);
    }
  }
  fmt::print("With {} actors and {} events to come.\n\n", actors, pending_events);
  fmt::print("| director | µs an update | queries | most queries | over follow |\n| --- | --: | --: | --: | --: |\n");
  for (const auto& [name, cost] : {std::pair("follow", follow), std::pair("live", live)}) {
    fmt::print("| {} | {:.1f} | {:.0f} | {} | {:.2f} |\n", name, cost.microseconds, cost.queries, cost.most_queries,
               cost.microseconds / follow.microseconds);
  }
}

}  // namespace
}  // namespace auteur

int main(int argc, char** argv) { return auteur::run_on_plays(argc, argv, auteur::report); }
