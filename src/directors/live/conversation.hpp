// The live director's coverage of a conversation among people who stay put.
#pragma once
#include "directors/live/shot_chooser.hpp"
#include "grammar/coverage.hpp"
#include "story/conversation.hpp"

namespace auteur {

class Conversation {
 public:
  explicit Conversation(std::uint64_t seed) : seed_(seed) {}

  /// Follows the conversation, and cuts when a cut is due. It returns whether there is one that it can cover. `aired`
  /// is the real seconds for which the shot on air has run, whoever chose it, and is nothing before the first.
  bool think(const LiveUpdate& update, const ShotLibrary& library, double aspect, std::optional<double> aired);
  /// Another shot has come on air.
  void leave_the_air() { on_air_.reset(); }

  [[nodiscard]] bool is_on_air() const { return on_air_.has_value(); }
  /// The shot that is on air. Its lens has only the field of view and the aspect, and its motion only the sway.
  [[nodiscard]] const Shot& shot() const { return shot_; }

 private:
  // A cover, with the stage's own indices for its actors, and where it was placed.
  struct Planned {
    Cover cover;
    Tripod tripod;
  };
  struct Scene {
    Few<ActorState, 16> actors;
    Group group;
  };

  struct Choice {
    std::optional<Planned> best{};
    bool is_across = false;  // Whether a better one would have crossed the line.
    Few<Reason::RunnerUp, 8> rivals{};
  };

  bool awaits_a_line(const LiveUpdate& update, const ShotLibrary& library, std::optional<double> aired);
  Choice choose(const LiveUpdate& update, const Scene& scene, double age, bool is_lost);
  [[nodiscard]] CutVerdict judge(const Planned& planned, const Scene& scene, const View& view) const;
  [[nodiscard]] bool is_on_air(const Planned& planned) const;
  [[nodiscard]] double least_length() const;
  bool hear(const LiveUpdate& update, const ShotLibrary& library);
  [[nodiscard]] Scene scene_of(const Roster& roster) const;
  void note_grouping(const Scene& scene, double now);
  bool has_broken_up(const Scene& scene, double now);
  [[nodiscard]] std::optional<Cover> arrival_or_departure(const LiveUpdate& update, const Scene& scene);
  [[nodiscard]] Few<Cover, 8> wishes(const LiveUpdate& update, const Scene& scene, double aired);
  std::optional<Planned> plan(const Cover& cover, const Scene& scene, const LiveUpdate& update);
  [[nodiscard]] bool is_showing(const Cover& cover, const Scene& scene) const;
  void put_on_air(const Planned& planned, const Scene& scene, const Roster& roster, bool opens);

  std::uint64_t seed_;
  double aspect_ = 0;
  Company talkers_;                                             // Those of the latest line come first.
  std::optional<Beat> line_;                                    // The latest line, which may be over.
  double scene_start_ = 0, regrouped_at_ = 0, wide_until_ = 0;  // On the stage's clock.
  double spoken_across_ = HUGE_VAL;  // m between the nearest two talkers, as the last line ended.
  bool owes_master_ = true, has_changed_sides_ = false;
  Few<std::pair<std::size_t, dvec3>, Shot::max_subjects> marks_;  // Where each head was when the set-ups were planned.
  Few<Planned, 24> planned_;
  std::optional<dvec3> audience_;
  std::optional<Planned> on_air_;
  std::optional<std::size_t> last_walker_;  // The last whose entrance or exit was shown.
  Shot shot_{.id = 1U << 31U};              // The ids of the other shots count from 0.
};

}  // namespace auteur
