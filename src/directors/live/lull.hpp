// Who is about to matter, for when nothing is happening.
#pragma once
#include "story/beat.hpp"

namespace auteur {

/// An actor as a beat of its own, with whoever it seems to be concerned with. Its priority is low, and rises if it has
/// an event coming or just had one, and if it is near someone or faces them.
Beat prospect_of(const Roster& roster, ActorId id);

/// Finds the best prospect, a few actors at a time.
class Lull {
 public:
  /// Nothing if nobody is on stage. `thorough` looks at everyone now.
  std::optional<Beat> survey(const Roster& roster, bool thorough);

 private:
  std::uint32_t next_ = 0;
  ActorId best_;
};

}  // namespace auteur
