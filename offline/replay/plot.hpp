// Who matters when (Galvane et al. 2014, sections 4 and 5.2). Actors are indices into the take.
#pragma once
#include <map>
#include <set>

#include "files/take.hpp"
#include "style/replay_style.hpp"

namespace auteur {

/// Of each actor that has any.
using Importances = std::map<std::size_t, double>;

/// The actors who matter to the player character, the most important first.
struct Billing {
  [[nodiscard]] bool is(Configuration configuration) const;
  bool operator==(const Billing&) const = default;

  bool player_matters = false;
  std::vector<std::size_t> primaries{}, secondaries{};
};

Billing billing_of(const Importances& importances, std::size_t player, const ReplayStyle& style);

/// Whichever the events spend more of their importance on. `live` knows the action words.
Genre genre_of(const std::vector<Event>& events, double duration, const LiveStyle& live);

class Plot {
 public:
  /// The events are of a TakePlayer's actors, and in order of start. `beats` names the beat of each, or is empty.
  /// Events with no name form beats by following closely on one that shares an actor. The take and the style must
  /// outlive it.
  Plot(const Take& take, std::vector<Event> events, const std::vector<std::string>& beats, const ReplayStyle& style);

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
  const ReplayStyle* style_;
  std::vector<Event> events_;
  std::vector<bool> is_entrance_;  // For each event: whether it brings in someone new.
  std::vector<Passage> beats_;
  std::vector<std::vector<std::size_t>> events_by_slot_, beats_by_slot_;  // For each few seconds.
};

}  // namespace auteur
