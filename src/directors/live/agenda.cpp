#include "directors/live/agenda.hpp"

namespace auteur {
namespace {

constexpr double pause_for_prospect = 0.15, pause_for_variety = 0.6;  // s
constexpr int most_patience = 4;         // Failing again and again lengthens the pauses, up to so many times.
constexpr float better_prospect = 0.1F;  // The priority by which another must be ahead, in a lull.
constexpr float event_bonus = 0.03F;     // What is happening wins over a prospect that is no further ahead than this.

}  // namespace

void Agenda::wait(double dt) {
  for (double* timer : {&until_variety_, &until_prospect_, &passed_over_for_}) *timer -= dt;
  if (passed_over_for_ <= 0) passed_over_ = {};
}

void Agenda::note_failure(const ShotChooser::Request& request) {
  const double patience = std::clamp(++failures_ - 2, 1, most_patience);
  passed_over_ = request.beat.event;
  passed_over_for_ = pause_after_failure * patience;
  until_variety_ = pause_for_variety;
  if (request.prompt == Prompt::prospect) until_prospect_ = pause_for_prospect * patience;
}

bool Agenda::is_out_of_patience() const { return failures_ > most_patience; }

std::optional<Beat> Agenda::better_than(const Beat& present, const LiveUpdate& update, const Analyser& analyser) {
  const bool lull = present.event == EventId{};
  if (!lull) until_prospect_ = pause_for_prospect;  // A breath between two events is no lull.
  const std::optional<Beat> next = analyser.candidate(update.roster, present, passed_over_);
  if (next && next->event != present.event) {
    const bool involves_lead = std::ranges::count(next->actors, present.actors[0]) > 0;
    if (lull ? involves_lead || next->priority + event_bonus > present.priority : !analyser.keeps(present, *next))
      return next;
  }
  const std::optional<Beat> prospect =
      until_prospect_ > 0 ? std::nullopt : analyser.best_prospect(update.roster, update.world, surveyed_);
  return prospect && prospect->priority > present.priority + better_prospect ? prospect : std::nullopt;
}

std::optional<Beat> Agenda::best(const Beat& present, const LiveUpdate& update, const Analyser& analyser, bool afresh) {
  const std::optional<Beat> event = analyser.candidate(update.roster, present, afresh ? EventId{} : passed_over_);
  return event ? event : analyser.best_prospect(update.roster, update.world, surveyed_);
}

}  // namespace auteur
