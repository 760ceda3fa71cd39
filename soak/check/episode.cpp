#include "check/episode.hpp"

#include <fmt/core.h>

#include "check/trace.hpp"
#include "game/player.hpp"
#include "game/programme.hpp"

namespace soak {

Tally& Tally::operator+=(const Tally& other) {
  seconds += other.seconds;
  for (std::size_t kind = 0; kind < faults.size(); ++kind) faults[kind] += other.faults[kind];
  for (std::size_t kind = 0; kind < cuts.size(); ++kind) cuts[kind] += other.cuts[kind];
  unsafe += other.unsafe;
  close += other.close;
  return *this;
}

Outcome play(const Episode& episode) {
  Dice dice(Dice(episode.seed).seed() + episode.number);
  Level level = generate_level(dice);
  Cast cast(level, dice.seed());
  Programme programme(level, cast, dice.seed(), episode.director);
  Stick stick(dice.seed());
  FrameClock clock(dice.seed());
  auteur::Camera camera(dice.seed());
  const int budget = dice.one_of({256, 256, 128, 64, 32, 16});
  require(camera.set_budget(budget));
  Checker checker(level);
  if (episode.trace) trace_level(level, budget);

  Outcome outcome;
  for (double time = 0; time < episode_seconds;) {
    const auteur::Step step = clock.tick();
    time += step.real;
    cast.advance(step.game);
    auteur::Input input = stick.read(step.real);
    input.moving = cast.walker(0).walking();
    const bool switched = programme.drive(step.real, input);
    require(camera.set_input(input));
    require(camera.update(level.scenery, cast.stage(), programme, step));

    const Frame frame{.view = camera.view(),
                      .step = step,
                      .input = programme.steered() ? input : auteur::Input{},
                      .budget = budget,
                      .subject = programme.subject(),
                      .body = cast.stage().body(programme.subject()),
                      .teleported = cast.teleported(programme.subject()),
                      .excused = programme.feed().first_person || programme.changing_subject(),
                      .mount = programme.feed().mount};
    const Verdict verdict = checker.check(frame);
    const std::string_view director = director_names[programme.on_air()];
    if (episode.trace && switched) trace_switch(director, programme.blend(), frame.mount);
    if (episode.trace) trace_frame(time, cast.stage().name(frame.subject), frame, verdict, level);

    Tally& tally = outcome.tallies[programme.on_air()];
    tally.seconds += step.real;
    ++tally.cuts[static_cast<int>(frame.view.cut)];
    tally.unsafe += frame.view.guard == auteur::Guard::unsafe ? 1 : 0;
    tally.close += verdict.close ? 1 : 0;
    for (const Finding& finding : verdict.findings) {
      if (++tally.faults[static_cast<int>(finding.fault)] > 1) continue;
      outcome.notes.emplace_back(
          finding.fault, fmt::format("episode {} t={:.3f} {} budget={} step={:.4f} ({}): {}", episode.number, time,
                                     director, budget, step.real, level.name, describe(finding)));
    }
  }
  return outcome;
}

}  // namespace soak
