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
  Edge next{};                       ///< The picture that follows the reel, if that is settled already.
  std::optional<dvec3> seen_from{};  ///< Where the camera was at the moment that is to be shown twice.
};

/// A long take is cut a reel at a time, so that memory does not grow with it. The shots near a reel's end are thrown
/// away and cut again with the next, since they were chosen without knowing what follows.
inline constexpr double reel_length = 100, reel_tail = 6;  ///< s

/// How far apart two cameras on a person must be, in metres, to count as different places.
inline constexpr double another_place = 0.6;
inline constexpr std::size_t most_runners_up = 3;

/// The time at which a pin's start or end takes effect in a span. A film includes the frame at the time that it ends,
/// so that time stands for the span's end. Otherwise the one frame would be a shot by itself.
double pin_time(double time, FrameSpan span, const Production& production);

class Dailies {
 public:
  /// The production, the stretch and the pins must outlive it. If the span is to be `one_shot`, no mount is scouted for
  /// a part of it.
  Dailies(const Production& production, const Stretch& stretch, FrameSpan span, const std::vector<EditedShot>& pins,
          bool one_shot = false);
  Dailies(const Dailies&) = delete;
  Dailies& operator=(const Dailies&) = delete;
  ~Dailies() = default;

  /// Returns the work of filming, the most urgent first. The tasks may run at once, on any threads.
  std::vector<Task> tasks();
  /// Adds the best film's shots that end by frame `end`, and returns the frame at which the last of them ends.
  std::ptrdiff_t cut(FilmSoFar& film, std::ptrdiff_t end) const;
  /// Every rush that has been filmed.
  [[nodiscard]] std::vector<const Rush*> rushes() const;
  /// The shot that shows a piece of a rush.
  [[nodiscard]] EditedShot shot_of(const Rush& rush, const Piece& piece) const;

  const Reel reel;

 private:
  void add_follow(const Assignment& assignment, double cost);
  [[nodiscard]] Offer offer_of(const Rush& rush, const FilmSoFar& film) const;

  const Stretch& stretch_;
  std::vector<Assignment> assignments_;
  std::vector<Rush> follows_, pins_;       // These need no filming, so that there is always a film.
  std::deque<std::vector<Rush>> batches_;  // One for each task.
};

}  // namespace auteur
