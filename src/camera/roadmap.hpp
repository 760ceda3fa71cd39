// A lazy probabilistic roadmap (Bohlin and Kavraki 2000; Burelli 2012, section 3.5.1): random places between the two
// ends, joined in every way, with a join checked only when the shortest remaining path needs it.
#pragma once
#include <bitset>
#include <span>

#include "geometry/few.hpp"
#include "geometry/random.hpp"
#include "world/probe.hpp"

namespace auteur {

class Roadmap {
 public:
  enum class Outcome { searching, found, no_path };
  static constexpr int most_places = 64;

  /// `known` are places that are likely to be on the way, such as a subject's trail.
  void begin(const dvec3& from, const dvec3& to, std::span<const dvec3> known, const Random& random);

  /// Searches on while the probe has queries. The places are drawn afresh, more widely, a few times before it gives up.
  Outcome resume(Probe& probe);

  /// Moves every place along with the lift or vehicle that holds them.
  void carry(const dvec3& by) {
    origin_ += by;
    for (dvec3& place : path_) place += by;
  }

  /// Once found: the places after the start, up to and with the end.
  [[nodiscard]] const Few<dvec3, most_places>& path() const { return path_; }

 private:
  struct Place {
    vec3 at{};
    enum class State : std::uint8_t { unchecked, free, reached, blocked } state = State::unchecked;
    int parent = -1;                   // The best reached place that it may be joined to, if any.
    float so_far = 0, to_go = 0;       // By way of that, and in a straight line to the end.
    std::bitset<most_places> refused;  // Joins that were found blocked.
  };

  void scatter();
  void offer(Place& place, int parent) const;
  void try_to_reach(Probe& probe, int index);
  [[nodiscard]] int most_promising() const;

  dvec3 origin_{};
  Few<Place, most_places> places_;  // The start, the end, those that were known, and then the random ones.
  int fixed_ = 0, draws_ = 0;
  Random random_;
  Few<dvec3, most_places> path_;
};

}  // namespace auteur
