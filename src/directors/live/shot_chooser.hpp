// Trying the shots of a shortlist against the level and the rules of continuity, best first, over several frames.
#pragma once
#include "auteur/camera.hpp"
#include "directors/live/staging.hpp"
#include "grammar/motivation.hpp"

namespace auteur {

/// What the live director works with in one update. The view and the world are in our own conventions.
struct LiveUpdate {
  const Stage& stage;
  const Roster& roster;
  Camera& camera;
  const World& world;
  const View& view;
};

class ShotChooser {
 public:
  enum class Result { running, passed, failed };
  struct Request {
    Beat beat;
    Shortlist contenders;
    Prompt prompt = Prompt::none;
    bool related = false;     ///< Whether to keep the camera's side of the beat's line (Hornung's rules 1 and 4).
    bool needs_both = false;  ///< Whether a view of the subject without its target would add nothing.
  };

  explicit ShotChooser(const Random& random) : random_(random) {}

  void begin(const Request& request);
  void end() { running_ = false; }
  /// Judges the audition that is under way as a cut from a shot of `shown`, and starts the next if it has failed.
  /// `blank` has the style's lens and motion.
  Result advance(const LiveUpdate& update, const Company& shown, const Shot& blank);
  /// Stages the best contender that is left, with no audition. It returns false if none is.
  bool stage_contender(const LiveUpdate& update, const Shot& blank);

  [[nodiscard]] bool running() const { return running_; }
  [[nodiscard]] const Request& request() const { return request_; }
  [[nodiscard]] const Staging& staging() const { return staging_; }
  /// The shot that was last staged, with its reasons.
  [[nodiscard]] Shot shot() const;

 private:
  [[nodiscard]] std::optional<Reason::Fate> fault_in(const Audition& audition, const LiveUpdate& update,
                                                     const Company& shown) const;

  Random random_;
  Request request_;
  std::array<Reason::Fate, 6> fates_{};
  bool running_ = false, auditioning_ = false;
  Side side_ = Side::either;
  bool bound_ = false, turned_round_ = false;  // To that side; and whether it is the second one tried.
  int next_ = 0, updates_ = 0, spent_ = 0;
  std::uint32_t last_id_ = 0;
  Shot shot_;
  Staging staging_;
};

}  // namespace auteur
