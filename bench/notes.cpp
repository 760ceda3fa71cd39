// The time that a note takes, against the time of the first cut, on three minutes of the demo's quarrel or of matches.
#include <ctime>

#include "auteur/editor.hpp"
#include "demo/quarrel.hpp"
#include "files/error.hpp"
#include "files/events.hpp"
#include "plays.hpp"
#include "stage/take_player.hpp"

namespace auteur {
namespace {

constexpr double scene_length = 180, rate = 30;

// Returns the play over and over, with its events.
Take lengthened(const Play& play) {
  const TakePlayer player(play.take);
  const double period = play.take.duration();
  Take take;
  for (std::size_t actor = 0; actor < play.take.actors().size(); ++actor) {
    const auto route = [&](double time) -> std::optional<Body> {
      const auto now = play.take.at(actor, std::fmod(time, period));
      return now ? std::optional(now->body) : std::nullopt;
    };
    take.add(play.take.actors()[actor], sampled(route, scene_length, rate));
  }
  std::vector<Event> events;
  const auto once =
      play.folder.empty() ? quarrel_events(player.stage()) : read_events(play.folder / "events.csv", player);
  for (int round = 0; round * period < scene_length; ++round) {
    for (Event event : once) {
      event.start += round * period, event.end += round * period;
      if (event.start < scene_length) events.push_back(std::move(event));
    }
  }
  take.set_events(std::move(events));
  return take;
}

template <class Work>
double milliseconds_of(const Work& work) {
  const std::clock_t start = std::clock();
  work();
  return 1e3 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
}

// Each note is given on every fourth shot of the first cut. Its time includes reading the edit and taking it up.
void report_on(const Play& play) {
  const MeshWorld world = make_world(play.scene);
  const Take take = lengthened(play);
  Editor editor;
  std::string error;
  const double first_cut = milliseconds_of([&] {
    if (!editor.begin(take, {}, {}, error)) throw InputError(error);
    while (!editor.finished()) editor.advance(world, std::numeric_limits<int>::max());
  });
  const Edit first = editor.edit();
  const std::string text = write_edit(first);
  fmt::print("\n{}: {} shots, cut in {:.0f} ms of processor time, and kept in {} lines.\n\n",
             play.folder.empty() ? "The quarrel" : play.folder.filename().string(), first.shots.size(), first_cut,
             std::ranges::count(text, '\n'));
  fmt::print(
      "| note | done | refused | mean ms | worst ms | worst share of the first cut (mark: 10%) |\n| --- | --: | --: | "
      "--: | --: | --: |\n");
  for (const std::string_view words : {"closer", "wider", "another", "longer 0.5", "shorter 0.5", "join", "MS on"}) {
    double total = 0, worst = 0;
    int done = 0, tried = 0;
    for (std::size_t index = 1; index < first.shots.size(); index += 4, ++tried) {
      const std::string note =
          fmt::format("{}: {} {}", index + 1, words, words == "MS on" ? first.shots[index].set_up.subjects[0] : "");
      const double cost = milliseconds_of([&] {
        Edit edit;
        if (!read_edit(text, "film.edit", edit, error) || !editor.resume(world, take, edit, {}, {}, error))
          throw InputError(error);
        done += editor.note(world, note, error) ? 1 : 0;
      });
      total += cost, worst = std::max(worst, cost);
    }
    fmt::print("| {} | {} | {} | {:.0f} | {:.0f} | {:.1f}% |\n", words, done, tried - done, total / tried, worst,
               100 * worst / first_cut);
  }
}

void report(const std::vector<Play>& given) {
  for (const Play& play : given[0].folder.empty() ? std::vector{Play{quarrel_scene(), quarrel_take()}} : given)
    report_on(play);
}

}  // namespace
}  // namespace auteur

int main(int argc, char** argv) { return auteur::run_on_plays(argc, argv, auteur::report); }
