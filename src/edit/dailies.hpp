// All the rushes of one reel: the work of filming them, and the best film that can be cut from those filmed so far.
#pragma once
#include <deque>

#include "edit/assignments.hpp"
#include "edit/sentence_rushes.hpp"
#include "edit/stretches.hpp"

namespace auteur {

/// What a film needs to know of the part of it that is already cut.
struct FilmSoFar {
  Edit edit;
  Edge last;                         ///< Its last picture.
  std::optional<dvec3> seen_from{};  ///< Where the camera was at the moment that is to be shown twice.
};

class Dailies {
 public:
  /// The production, the stretch and the pins must outlive it.
  Dailies(const Production& production, const Stretch& stretch, FrameSpan span, const std::vector<EditedShot>& pins);
  Dailies(const Dailies&) = delete;
  Dailies& operator=(const Dailies&) = delete;
  ~Dailies() = default;

  /// Returns the work of filming, the most urgent first. The tasks may run at once, on any threads.
  std::vector<Task> tasks();
  /// Adds the best film's shots that end by frame `end`, and returns the frame at which the last of them ends.
  std::ptrdiff_t cut(FilmSoFar& film, std::ptrdiff_t end) const;
  /// Every rush that has been filmed.
  [[nodiscard]] std::vector<const Rush*> rushes() const;

  const Reel reel;

 private:
  void add_follow(const Assignment& assignment, double cost);
  [[nodiscard]] Offer offer_of(const Rush& rush, const FilmSoFar& film) const;
  [[nodiscard]] EditedShot shot_of(const Rush& rush, const Piece& piece) const;

  const Stretch& stretch_;
  std::vector<Assignment> assignments_;
  std::vector<Rush> follows_, pins_;       // These need no filming, so that there is always a film.
  std::deque<std::vector<Rush>> batches_;  // One for each task.
};

}  // namespace auteur
