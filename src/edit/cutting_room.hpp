// The whole job of editing, as rounds of tasks. An Editor runs the tasks a little at a time, and the command runs them
// on every core. The film is the same either way.
#pragma once
#include "edit/dailies.hpp"
#include "edit/pitch.hpp"
#include "story/inference.hpp"

namespace auteur {

class CuttingRoom {
 public:
  explicit CuttingRoom(Production production) : production_(std::move(production)) {}
  CuttingRoom(const CuttingRoom&) = delete;
  CuttingRoom& operator=(const CuttingRoom&) = delete;
  ~CuttingRoom() = default;

  /// Checks the production, and sets the first round. Nothing else may be called if it is refused. A room
  /// that `only_prepares` is finished once the production is complete, and has no film.
  Status open(std::string& error, bool only_prepares = false);

  /// The tasks of one round may run at once. They ask about the level only from `from` to `to`.
  struct Round {
    std::vector<Task> tasks;
    double from = 0, to = 0;
    double share = 0;  ///< Its share of all the work that is left.
  };
  [[nodiscard]] Round& round() { return round_; }
  /// Goes on to the next round, whether or not every task was done.
  void end_round();
  [[nodiscard]] bool finished() const { return only_prepares_ ? !inference_ : next_stretch_ == stretches_.size(); }

  /// The best film so far.
  [[nodiscard]] Edit edit() const;
  [[nodiscard]] const Production& production() const { return production_; }
  [[nodiscard]] Production& production() { return production_; }
  /// The shots that the style's pins ask for.
  [[nodiscard]] const std::vector<EditedShot>& pins() const { return pins_; }
  /// The ball, if the film covers a ball game.
  [[nodiscard]] std::optional<std::size_t> ball() const { return ball_; }
  /// The rushes of the round that is under way, if it is one of filming.
  [[nodiscard]] const Dailies* dailies() const { return dailies_.get(); }

 private:
  Status check_request(std::string& error);
  Status tell_story(std::string& error);
  Status place_pins(std::string& error);
  void begin_round();
  void begin_reel();
  [[nodiscard]] Edit rough_cut() const;
  void cover(const Stretch& stretch, Edit& edit) const;
  static void finish(const Stretch& stretch, std::size_t first_shot, const Production& production, Edit& edit);

  Production production_;
  std::vector<EditedShot> pins_;
  std::vector<Stretch> stretches_;
  Round round_;
  bool only_prepares_ = false;

  std::optional<Inference> inference_;  // While the events are being inferred.
  double inferred_until_ = 0;
  std::optional<std::size_t> ball_;
  std::optional<dvec3> gantry_;

  std::unique_ptr<Dailies> dailies_;
  FilmSoFar film_;
  std::size_t next_stretch_ = 0, first_shot_ = 0;  // The stretch being cut, and the index of its first shot.
  std::ptrdiff_t next_frame_ = 0;
  int reels_ = 1;  // The length of the next reel, in usual lengths.
};

}  // namespace auteur
