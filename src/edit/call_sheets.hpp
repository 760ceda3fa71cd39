// Which sentence each of the style's behaviours films, and when (Galvane et al. 2014, section 5.2).
#pragma once
#include "edit/reel.hpp"

namespace auteur {

/// The actors who matter to the player character, the most important first.
struct Billing {
  Billing(const Importances& importances, std::size_t player, const ReplayStyle& style);
  [[nodiscard]] bool is(Configuration configuration) const;

  bool player_matters = false;
  std::vector<std::size_t> primaries, secondaries;
};

/// A sentence and its cast, from one step on.
struct Call {
  int step = 0;
  const Sentence* sentence = nullptr;
  Casting casting{};
};

/// All that one camera is to film.
struct CallSheet {
  SetUp set_up;  ///< Without its keys.
  int end = 0;
  double settle_time = 0;
  std::vector<Call> calls{};  ///< In order. The camera starts at the first.
};

/// Each behaviour of the style, on each stretch in which an actor is the player character: the user's, or else each of
/// the few whom the story is most about at the time.
std::vector<CallSheet> call_sheets_for(const Reel& reel);

}  // namespace auteur
