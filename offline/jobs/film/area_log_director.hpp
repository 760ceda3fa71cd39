// The adaptive director, told of each area from a game's log as the game itself would tell it.
#pragma once
#include "auteur/adaptive.hpp"
#include "files/play_log.hpp"
#include "jobs/film/film.hpp"

namespace auteur {

class AreaLogDirector final : public Director {
 public:
  /// Reads the options' model, areas and kinds. Throws InputError.
  AreaLogDirector(std::unique_ptr<Director> base, const FilmOptions& options, const TakePlayer& player);

  const Shot& direct(const Stage& stage, Camera& camera, Step step) override;

  /// What was foreseen for the stays so far, for the user to read.
  [[nodiscard]] std::string summary() const;

 private:
  std::unique_ptr<Director> base_;
  PlayerModel model_;
  AdaptiveDirector director_;
  AreaLog log_;
  std::size_t next_ = 0;
  bool inside_ = false;                                     // Whether the stay before `next_` is going on.
  std::map<std::string, std::map<std::string, int>> seen_;  // Stays, by area and behaviour.
};

}  // namespace auteur
