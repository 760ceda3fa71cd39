// What the live director turns to next, and what it leaves alone for a while because no shot of it passed.
#pragma once
#include "directors/live/shot_chooser.hpp"

namespace auteur {

class Agenda {
 public:
  /// The real seconds for which something that could not be filmed is left alone at first.
  static constexpr double pause_after_failure = 0.07;

  /// Counts `dt` real seconds.
  void wait(double dt);
  void note_failure(const ShotChooser::Request& request);
  void note_cut() { failures_ = 0; }

  /// Returns an event that is worth leaving the `present` beat for, or in a lull a better prospect.
  std::optional<Beat> better_than(const Beat& present, const LiveUpdate& update, const Analyser& analyser);
  /// Returns the best event, or else the best prospect, for when the present shot cannot go on. With `afresh`, an event
  /// that has just failed is not passed over.
  std::optional<Beat> best(const Beat& present, const LiveUpdate& update, const Analyser& analyser, bool afresh);

  /// Whether a cut may be tried for no better reason than variety.
  [[nodiscard]] bool allows_variety() const { return until_variety_ <= 0; }
  /// Whether so many auditions have failed since the last cut that more are unlikely to pass.
  [[nodiscard]] bool is_out_of_patience() const;

 private:
  double until_variety_ = 0, until_prospect_ = 0, passed_over_for_ = 0;  // In real seconds.
  int failures_ = 0;
  EventId passed_over_;
  std::uint32_t surveyed_ = 0;  // The last actor who was weighed as a prospect.
};

}  // namespace auteur
