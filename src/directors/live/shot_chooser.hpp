// Trying the shots of a shortlist against the level and the rules of continuity, best first, over several frames.
#pragma once
#include "auteur/camera.hpp"
#include "directors/live/staging.hpp"
#include "grammar/motivation.hpp"

namespace auteur {

class ShotChooser {
 public:
  enum class State { idle, running, passed, failed };

  /// `blank` has the style's lens and motion. A `related` beat keeps to the side of its line that the camera is on, and
  /// any other may take either (Hornung 2003, section 2.2.3, rules 1 and 4).
  void begin(const Beat& beat, const Shortlist& contenders, Prompt prompt, bool related, const Shot& blank);
  void end() { state_ = State::idle; }

  /// Judges the audition that is under way, and starts the next if it has failed.
  State advance(const Stage& stage, Camera& camera, const View& view, std::uint32_t& last_id, Random& random);
  /// For a cut that cannot wait: stages the best contender with no audition.
  bool take_unseen(const Stage& stage, const View& view, std::uint32_t& last_id, Random& random);

  [[nodiscard]] State state() const { return state_; }
  [[nodiscard]] const Beat& beat() const { return beat_; }
  [[nodiscard]] Prompt prompt() const { return why_.prompt; }
  [[nodiscard]] const Staging& staging() const { return staging_; }
  /// The shot that passed, with its reasons.
  [[nodiscard]] Shot shot() const;

 private:
  bool stage_contender(const Stage& stage, const View& view, std::uint32_t& last_id, Random& random);
  [[nodiscard]] std::optional<Reason::Fate> fault_in(const Audition& audition, const Roster& roster,
                                                     const View& view) const;

  State state_ = State::idle;
  Beat beat_;
  Shortlist contenders_;
  std::array<Reason::Fate, 6> fates_{};
  Reason why_;
  bool related_ = false, auditioning_ = false;
  Side side_ = Side::either;
  bool bound_ = false, turned_round_ = false;  // To that side; and whether it is the second one tried.
  int next_ = 0, updates_ = 0, spent_ = 0;
  Shot blank_, shot_;
  Staging staging_;
};

}  // namespace auteur
