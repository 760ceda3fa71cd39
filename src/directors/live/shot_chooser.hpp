// Trying the shots of a shortlist against the level and the rules of continuity, the worthiest first, over several
// frames.
#pragma once
#include "auteur/camera.hpp"
#include "directors/live/staging.hpp"
#include "grammar/cuts.hpp"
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

/// What is wrong with a cut, or else what it costs.
struct CutVerdict {
  std::optional<Reason::Fate> fault{};
  double cost = 0;
};

/// Judges a cut by the editor's rules and costs.
CutVerdict verdict_on(const Edge& before, const Edge& after, Scenery scenery);

/// A contender's worth is its motivation, less the share that the cut to it costs. That cost is known only from an
/// audition, so one that has passed is set aside while another may be worth more, and is tried again if none is.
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
  // What is known of one contender.
  struct Standing {
    Reason::Fate fate = Reason::Fate::outranked;  // It has any other fate only once it has failed.
    std::optional<double> cost{};                 // The cost of the cut to it, if it has passed.
    Side side = Side::either;                     // The side on which it passed.
  };

  [[nodiscard]] int worthiest() const;
  [[nodiscard]] CutVerdict judge(const Audition& audition, const LiveUpdate& update, const Company& shown) const;

  Random random_;
  Request request_;
  std::array<Standing, 6> standings_{};
  bool running_ = false, auditioning_ = false;
  Side side_ = Side::either;
  bool bound_ = false, turned_round_ = false;  // To that side; and whether it is the second one tried.
  int next_ = 0;                               // The contender that is being tried, or -1 if none is left.
  int updates_ = 0, spent_ = 0;
  std::uint32_t last_id_ = 0;
  Shot shot_;
  Staging staging_;
};

}  // namespace auteur
