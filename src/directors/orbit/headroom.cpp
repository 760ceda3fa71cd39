#include "directors/orbit/headroom.hpp"

namespace auteur {
namespace {

constexpr double free_share = 0.6;  // Of the room over the head. Beyond it, the lag is eased to a stop.

}  // namespace

double rise_for_head(const Projection& view, const TrackedActor& subject, const dvec3& behind, double highest_crown) {
  // This is the outward normal of the plane through the eye that the crown must stay under.
  const dvec3 normal = view.top - view.forward * (highest_crown * view.half.y);
  if (normal.y <= 0) return 0;
  const double lag = dot(behind, normal) / normal.y;
  if (lag <= 0) return 0;
  const double room = lag - dot(subject.at(1) - view.eye, normal) / normal.y;
  if (room <= 0) return lag;
  const double excess = lag - free_share * room;
  const double rest = (1 - free_share) * room;
  return excess > 0 ? excess - rest * std::tanh(excess / rest) : 0;
}

}  // namespace auteur
