#include "directors/dolly/group_fit.hpp"

namespace auteur {
namespace {

constexpr double least_room = 0.1;   // The least share of half the frame, for subjects that are wanted at its edge.
constexpr double least_ahead = 0.1;  // m in front of the camera, for a member that is beside or behind it.

}  // namespace

// Each member counts as a ball that holds it, which grows out of the centre as it comes in.
std::optional<GroupFit> fit_group(const ActorGroup& group, const dvec3& centre, const Projection& view,
                                  const DollyStyle& style) {
  double fullest = 0;
  for (const ActorGroup::Member& member : group.members()) fullest = std::max(fullest, member.presence.value);
  if (fullest <= 0 || std::ranges::none_of(group.members(), &ActorGroup::Member::plays)) return std::nullopt;

  const dvec2 room = glm::max(style.fill - glm::abs(dvec2(style.screen_x, style.screen_y)), least_room);
  GroupFit fit;
  for (const ActorGroup::Member& member : group.members()) {
    const double share = member.presence.value / fullest;
    const dvec3 offset = (member.middle() - centre) * share;
    const dvec2 across = glm::abs(dvec2(dot(offset, view.right), dot(offset, view.top)));
    const dvec2 depths = (across + member.tracked.span / 2 * share) / (view.half * room);
    const double depth = std::max(depths.x, depths.y);
    const double ahead = std::max(dot(centre + offset - view.eye, view.forward), least_ahead);
    fit.range = std::max(fit.range, depth - dot(offset, view.forward));
    fit.half_height = std::max(fit.half_height, view.half.y * depth / ahead);
    fit.ortho_height = std::max(fit.ortho_height, 2 * view.half.y * depth);
  }
  return fit;
}

}  // namespace auteur
