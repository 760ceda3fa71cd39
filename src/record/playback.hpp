// Plays a recording back through this build's camera, without the game.
#pragma once
#include <functional>
#include <vector>

#include "record/format.hpp"

namespace auteur {

/// One update, as it was recorded.
struct RecordedUpdate {
  double time = 0;  ///< Real seconds since the first.
  const Stage& stage;
  const View& view;
};

/// Where this build's camera first parts from the recorded one.
struct Divergence {
  std::size_t update = 0;  ///< From 0, as the query is.
  double time = 0;
  /// Nothing if it asked the World all the same things, and only the view differs.
  std::optional<std::size_t> query{};
  Query recorded{}, asked{};  ///< Of no kind, on the side that had no more queries.
  View recorded_view{}, view{};
};

struct PlaybackReport {
  std::uint32_t version = 0;
  std::string build;  ///< That made it.
  std::size_t starts = 0, updates = 0;
  std::size_t cut_off = 0;  ///< The bytes of an unfinished chunk at the end, as a game that crashed would leave.
  std::optional<Divergence> divergence;
};

[[nodiscard]] bool is_recording(std::string_view bytes);

/// Visits every update, even beyond a divergence. If the bytes are refused, `error` gives the place and the cause.
[[nodiscard]] bool play_back(std::string_view bytes, const std::function<void(const RecordedUpdate&)>& visit,
                             PlaybackReport& report, std::string& error);

}  // namespace auteur
