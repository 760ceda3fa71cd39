// The time to plan and cut a replay, against the time that it plays for, and how that grows with the take and its
// actors. And a kill cam, cut as a game would.
#include "demo/replay.hpp"

#include <sys/resource.h>

#include <chrono>
#include <ctime>

#include "auteur/editor.hpp"
#include "auteur/replay.hpp"
#include "demo/villa.hpp"
#include "files/error.hpp"
#include "files/events.hpp"
#include "geometry/refusal.hpp"
#include "jobs/film/replay_run.hpp"
#include "picture/picture.hpp"
#include "plays.hpp"
#include "story/climax.hpp"
#include "story/inference.hpp"

namespace auteur {
namespace {

constexpr double match_length = 90, times_as_long = 10, rate = 30;

// Seconds.
struct Cost {
  double wall = 0, processor = 0;
};

std::vector<Event> events_of(const Play& play) {
  const std::filesystem::path file = play.folder / "events.csv";
  return !play.folder.empty() && exists(file) ? read_events(file, TakePlayer(play.take)) : std::vector<Event>();
}

// The play over and over, for so many seconds. Each further troupe plays it at the same time, from another point.
Cost cost_of(const World& world, const Play& play, double seconds, int troupes = 1) {
  const double period = play.take.duration();
  const auto cast = static_cast<std::uint32_t>(play.take.actors().size());
  Take take;
  std::vector<Event> events;
  for (int troupe = 0; troupe < troupes; ++troupe) {
    const double ahead = period * troupe / troupes;
    for (std::size_t actor = 0; actor < cast; ++actor) {
      const auto route = [&](double time) -> std::optional<Body> {
        const auto now = play.take.at(actor, std::fmod(time + ahead, period));
        return now ? std::optional(now->body) : std::nullopt;
      };
      take.add(fmt::format("{}{}", play.take.actors()[actor], troupe), sampled(route, seconds, rate));
    }
    for (int round = 0; round * period < seconds + ahead; ++round) {
      for (Event event : events_of(play)) {
        event.start += round * period - ahead, event.end += round * period - ahead;
        event.subject.index += troupe * cast;
        for (ActorId& target : event.targets) target.index += troupe * cast;
        if (event.end > 0 && event.start < seconds) events.push_back(std::move(event));
      }
    }
  }
  const TakePlayer player(take);
  std::ranges::stable_sort(events, {}, &Event::start);

  const auto start = std::chrono::steady_clock::now();
  const std::clock_t ticks = std::clock();
  run_replay(world, player, std::move(events), {}, {}, {});
  return {std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count(),
          static_cast<double>(std::clock() - ticks) / CLOCKS_PER_SEC};
}

// Of a kill cam: the importance of the weightiest event that each frame shows, and of the weightiest that there is.
// Only the victim's events count, since the film is about the victim.
dvec2 shown_and_owed(const World& world, const Editor& editor, std::size_t victim) {
  ReplayDirector replay;
  Camera camera;
  if (std::string error; !replay.play(editor.take(), editor.edit(), error)) throw InputError(error);
  dvec2 sum(0);
  while (!replay.finished()) {
    const Step step = replay.advance(1.0 / 60);
    camera.update(world, replay.stage(), replay, step);
    const std::vector<ActorState> actors = actors_at(editor.take(), replay.moment());
    const Picture picture({camera.view().pose, camera.view().lens}, actors, &world);
    dvec2 most(0);
    for (const Event& event : editor.take().events()) {
      const auto subject = std::ranges::find(actors, event.subject.index, &ActorState::actor);
      const bool concerns =
          event.subject.index == victim || std::ranges::count(event.targets, victim, &ActorId::index) > 0;
      if (!concerns || !within(replay.moment(), event.start, event.end) || subject == actors.end()) continue;
      most = glm::max(most, event.importance * dvec2(picture.shows(static_cast<int>(subject - actors.begin())), 1));
    }
    sum += most;
  }
  return sum;
}

void report_kill_cams(const std::vector<Play>& plays) {
  constexpr int frame_budget = 1000, most_queries = 60'000;
  fmt::print(
      "\n| 8 s kill cams of | kills | most queries (mark: 60,000) | frames at {} a frame | mean and worst frame, ms | "
      "shown (mark: 85%) |\n"
      "| --- | --: | --: | --: | --: | --: |\n",
      frame_budget);
  for (const Play& play : plays) {
    const MeshWorld world = make_world(play.scene);
    Take take = play.take;
    take.set_events(events_of(play));
    std::int64_t queries = 0;
    double kills = 0, frames = 0, total = 0, worst = 0;
    dvec2 shown(0);
    for (const Event& kill : take.events()) {
      if (!climax_of(kill) || kill.targets.empty() || kill.end < 7) continue;
      Editor editor;
      const EditRequest request{
          .from = kill.end - 7, .to = kill.end + 1, .subject = kill.targets[0], .max_queries = most_queries};
      std::string error;
      for (bool begins = true; begins || !editor.finished(); begins = false, ++frames) {
        const std::clock_t start = std::clock();
        if (!(begins ? editor.begin(take, request, {}, error) : editor.advance(world, frame_budget)))
          throw InputError(error);
        const double cost = 1e3 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
        total += cost, worst = std::max(worst, cost);
      }
      ++kills;
      queries = std::max(queries, editor.queries());
      shown += shown_and_owed(world, editor, kill.targets[0].index);
    }
    if (kills == 0) continue;
    fmt::print("| {} | {} | {} | {:.0f} | {:.1f}, {:.1f} | {:.1f}% |\n", play.folder.filename().string(), kills,
               queries, frames / kills, total / frames, worst, 100 * shown.x / shown.y);
  }
}

void report(const std::vector<Play>& given) {
  const std::vector plays = given[0].folder.empty() ? std::vector{Play{demo_scene(), demo_chase()}} : given;
  fmt::print("| {} s of | processor s | wall s | times faster than it plays (mark: 10) |\n| --- | --: | --: | --: |\n",
             match_length);
  Cost first;
  for (const Play& play : plays) {
    const Cost cost = cost_of(make_world(play.scene), play, match_length);
    if (&play == plays.data()) first = cost;
    fmt::print("| {} | {:.2f} | {:.2f} | {:.0f} |\n",
               play.folder.empty() ? "the demo's chase" : play.folder.filename().string(), cost.processor, cost.wall,
               match_length / cost.wall);
  }
  const Cost longer = cost_of(make_world(plays[0].scene), plays[0], times_as_long * match_length);
  rusage usage{};
  getrusage(RUSAGE_SELF, &usage);
  fmt::print(
      "\nThe first, {} times as long: {:.1f} times the processor time and {:.1f} times the wall time (mark: 12), "
      "in {} MB (mark: 1000).\n",
      times_as_long, longer.processor / first.processor, longer.wall / first.wall, usage.ru_maxrss / 1024);
  const int troupes = std::max(52 / static_cast<int>(plays[0].take.actors().size()), 1);
  const auto crowded = [&](int times) {
    return cost_of(make_world(plays[0].scene), plays[0], match_length, times * troupes).processor;
  };
  const double few = crowded(1), many = crowded(4);
  fmt::print("With {} actors: {:.2f} s. With four times as many: {:.1f} times that (mark: 4).\n",
             troupes * plays[0].take.actors().size(), few, many / few);
  report_kill_cams(plays);
}

}  // namespace
}  // namespace auteur

int main(int argc, char** argv) { return auteur::run_on_plays(argc, argv, auteur::report); }
