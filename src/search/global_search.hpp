// The search for a view that may be far from the best so far. The camera's Scout and the lab's `auteur` solver both
// run it, and differ only in how they judge a place.
#pragma once
#include "auteur/shot.hpp"
#include "geometry/few.hpp"
#include "geometry/random.hpp"

namespace auteur {

/// A place to try.
struct Guess {
  vec3 eye{};
  int subject = 0;       ///< The subject from which it was found.
  bool refines = false;  ///< Whether it is a small move from the best place, and not a new one.
};

/// What the search needs to know of a level and of a shot's goals.
class Judge {
 public:
  /// What a place loses if one subject is hidden from it.
  struct Stake {
    int subject = 0;
    float loss = 0;
  };
  /// What is known of a place before it is judged in full.
  struct Prospect {
    vec3 eye{};       ///< The place, moved to where the camera may be.
    float slack = 0;  ///< The loss at which it can no longer beat the best.
    Few<Stake, Shot::max_goals + Shot::max_subjects> stakes{};
  };

  virtual ~Judge() = default;

  /// Returns the best place so far.
  [[nodiscard]] virtual Guess leader() const = 0;
  [[nodiscard]] virtual vec3 centre(int subject) const = 0;
  [[nodiscard]] virtual bool wants_full_view(int subject) const = 0;
  /// Picks a subject and a place at random, without looking at the level.
  virtual Guess draw(Random& random) = 0;
  /// Returns the share of the way from a subject's centre to `eye` that is clear. It costs one ray.
  virtual float clear_share(int subject, const vec3& eye) = 0;
  virtual Prospect prospect(const Guess& guess) = 0;
  /// Judges a place in full, and returns whether it has become the best.
  virtual bool attempt(const Guess& guess) = 0;
};

/// Judges a place in full, unless single rays to its subjects show that it cannot win. A subject whose centre is hidden
/// is taken to be lost. Returns whether the place has become the best.
bool screen_and_attempt(Judge& judge, Guess guess);

/// Takes turns, at random, between new places on rays from the subjects and small moves from the best place.
class GlobalSearch {
 public:
  /// The share of steps that refine while some subject is still to be found.
  static constexpr float usual_refining = 0.3F;

  /// Tries one place. `refining` is the chance that it is a move from the best place, of which there must then be one.
  void step(Judge& judge, Random& random, float refining = usual_refining);
  /// Whether the last step gained by a move, which the next will therefore repeat.
  [[nodiscard]] bool is_striding() const { return stride_ != vec3(0); }

 private:
  void refine(Judge& judge, Random& random);

  vec3 stride_{};
};

}  // namespace auteur
