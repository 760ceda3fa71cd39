// What it costs to cut from one picture to another, and to hold a shot for some time.
#pragma once
#include "auteur/event.hpp"
#include "picture/picture.hpp"

namespace auteur {

/// The two parties of an event, as indices into a picture's actors. The line of action joins them.
using Parties = std::pair<int, int>;

/// The lines of action that a cut at one moment must not cross.
class Lines : public Few<Parties, 32> {
 public:
  /// The seconds before and after an event for which its line holds.
  static constexpr double memory = 1.2;

  /// Adds the line of an event, if it holds at `time`. It runs from the subject to the first target who is there.
  /// `index_of` gives an actor's index in the picture's actors, or -1 if it is absent.
  template <class IndexOf>
  void remember(const Event& event, double time, const IndexOf& index_of) {
    if (time < event.start - memory || time > event.end + memory) return;
    for (const ActorId target : event.targets) {
      if (target != event.subject && index_of(target) >= 0) return add(index_of(event.subject), index_of(target));
    }
  }

  /// Adds the line between two actors, unless it is known or either index is -1.
  void add(int one, int other) {
    const Parties line = std::minmax(one, other);
    if (line.first >= 0 && std::ranges::count(*this, line) == 0) push(line);
  }
};

/// What matters of the picture on one side of a cut.
struct Edge {
  struct Star {
    std::size_t actor = 0;
    vec3 bearing{};  ///< A unit vector, from its head to the camera.
    float size = 0;
    vec3 screen{};  ///< Its place across the screen, and how much it looks and moves to the right.
  };

  Edge() = default;
  /// Both sides of a cut must be given the same `lines`, in the same order.
  Edge(const Picture& picture, const Lines& lines);

  Few<Star, 4> stars;                 ///< Those who may be taken for the main actor, the largest first.
  std::uint32_t left = 0, right = 0;  ///< A bit for each line with a party in the picture, by the camera's side of it.
};

/// Returns the rule that a cut breaks, if any: it crosses a line of action, or it is a jump cut.
std::optional<Reason::Fate> fault_of_cut(const Edge& before, const Edge& after);

/// A cost so large that it is paid only where nothing else is possible.
inline constexpr double forbidden = 1000;

/// A cut that breaks a rule is forbidden. A reversal of place, gaze or motion costs a little, and more of the same size
/// costs up to `variety`. On this scale, missing a second of an event of importance 1 costs 1.
double cut_cost(const Edge& before, const Edge& after, double variety);

/// The seconds that a viewer needs to read a shot.
inline constexpr double shortest_shot = 1;

/// The cost of a shot's length: log-normal about the `pace`, and forbidden under the shortest.
double length_cost(double seconds, double pace);

}  // namespace auteur
