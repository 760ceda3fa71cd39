// Who matters when, over a whole take (Galvane et al. 2014, section 4). Actors are indices into the take.
#pragma once
#include <map>
#include <set>

#include "auteur/take.hpp"
#include "story/beat.hpp"
#include "story/genre.hpp"

namespace auteur {

/// Of each actor that has any.
using Importances = std::map<std::size_t, double>;

/// The share of an event's importance that its first target has, and each other one. Its subject has all of it.
struct Significance {
  double target = 0, bystander = 0;
};

inline bool involves(const Event& event, std::size_t actor) {
  return event.subject.index == actor || std::ranges::count(event.targets, actor, &ActorId::index) > 0;
}

/// Whether all who are in one event are in the other too.
inline bool is_among(const Event& event, const Event& other) {
  const auto is_in = [&](const ActorId& actor) { return involves(other, actor.index); };
  return is_in(event.subject) && std::ranges::all_of(event.targets, is_in);
}

/// Whichever the events before `end` spend more of their importance on.
Genre genre_of(const std::vector<Event>& events, double end, const Manners& manners);

class Plot {
 public:
  /// The events are in order of start. `beats` names the beat of each, or is empty. Events with no name form beats by
  /// following closely on one that shares an actor. The take must outlive it.
  Plot(const Take& take, std::vector<Event> events, const std::vector<std::string>& beats, Significance significance);

  [[nodiscard]] const std::vector<Event>& events() const { return events_; }
  /// Those that run at some time from `from` to `to`, in order of start.
  [[nodiscard]] std::vector<const Event*> during(double from, double to) const;

  /// By action, each running event gives its relevance times each role's significance. By beat, all of a running beat's
  /// events give their significance, as a share of its first actor's. `around` leaves out what is far from that actor.
  [[nodiscard]] Importances importances(ImportanceOf level, double time, std::optional<std::size_t> around = {}) const;

  /// All who are in a scene that someone is joining about now. Otherwise nobody.
  [[nodiscard]] std::set<std::size_t> company(double time) const;

 private:
  struct Passage {
    double start = 0, end = 0;
    Importances importances{};
  };

  void add_roles(const Event& event, double relevance, Importances& importances) const;
  void gather_beats(const std::vector<std::string>& names);
  [[nodiscard]] bool is_near(std::size_t other, std::size_t actor, double time) const;
  [[nodiscard]] std::size_t slot_of(double time) const;

  const Take* take_;
  Significance significance_;
  std::vector<Event> events_;
  std::vector<bool> is_entrance_;  // For each event: whether it brings in someone new.
  std::vector<Passage> beats_;
  std::vector<std::vector<std::size_t>> events_by_slot_, beats_by_slot_;  // For each few seconds.
};

}  // namespace auteur
