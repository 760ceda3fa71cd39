// The hints that a game has given, and which of them are in the shot (Hansen-Schwartz 2009, 5.4 to 5.6 and 5.7.5).
#pragma once
#include <vector>

#include "directors/hints/lean.hpp"
#include "geometry/few.hpp"

namespace auteur {

class HintBoard {
 public:
  static constexpr int most_in_a_shot = 4;
  using Chosen = Few<Hint, most_in_a_shot>;

  struct Notice {
    Hint hint{};                   ///< In our conventions, with the contribution that it has left.
    std::uint32_t generation = 0;  ///< Odd while the hint exists.
    bool met = false;              ///< The avatar has come upon it, so it decays.
    bool in_sight = false;         ///< Of the avatar, when last tested.
    bool shown = false, in_shot = false;
    bool dismissed = false;    ///< The player took the stick. It lasts until the avatar is out of range.
    double dropped_until = 0;  ///< On the board's clock.
  };

  /// The style must have rules, and outlive the board.
  explicit HintBoard(const HintsStyle& style) : style_(style) {}

  /// A blank notice, in the place of one that was removed if there is any.
  HintId open();
  /// Null for a stale id.
  Notice* find(HintId id);
  /// Keeps the hints where they are in the host's world, as its up direction turns.
  void carry_over(const Bridge& bridge);

  /// Decays the hints, and drops from the shot at once those that the avatar has left.
  void advance(const Avatar& avatar, double dt);
  /// Tests lines of sight, chooses the shot's hints, and finds a sidestep that shows them.
  void survey(const World& world, int queries, const Avatar& avatar, const PlayerView& view);
  void empty_the_shot(bool dismiss);

  [[nodiscard]] Chosen chosen() const;
  [[nodiscard]] const Sidestep& sidestep() const { return sidestep_; }
  /// Whether it has yet to learn if the shot's hints can be seen.
  [[nodiscard]] bool searching() const { return next_sidestep_ > 0; }

 private:
  class Sightlines;

  [[nodiscard]] bool calls(const Notice& notice, const Avatar& avatar) const;
  void look_about(Sightlines& lines, const Avatar& avatar);
  void choose(const Avatar& avatar);
  void solve(Sightlines& lines, const Avatar& avatar, const PlayerView& view);
  bool rules_out(Sightlines& lines, const Chosen& hints, const Avatar& avatar, const PlayerView& view);
  void drop_least_important();

  const HintsStyle& style_;
  std::vector<Notice> notices_;
  Bridge bridge_;
  double clock_ = 0, held_until_ = 0;
  std::size_t next_to_test_ = 0;
  int next_sidestep_ = 0;
  Sidestep sidestep_;
};

}  // namespace auteur
