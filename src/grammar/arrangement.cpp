#include "grammar/arrangement.hpp"

#include "stage/roster.hpp"

namespace auteur {
namespace {

// Heights on screen. A head at the top is always higher than its size would put it, as far as the frame allows.
constexpr float screen_bottom = -third, screen_top = 0.6F, top_lift = 0.12F, highest_top = 0.72F;

FramedActor framed_actor(const Actor& actor, const dvec3& origin, float aspect) {
  const Body& body = actor.body;
  FramedActor framed{.yaw = static_cast<float>(actor.recent[0].yaw)};
  ActorForecast& forecast = framed.forecast;
  forecast.feet[0] = vec3(to_glm(body.feet) - origin);
  forecast.head = vec3(head_of(body) - to_glm(body.feet));
  forecast.take_shape(body, actor.full_height);
  framed.proportions = {forecast, aspect};
  return framed;
}

void take_size(FramedActor& framed, const Body& body, ShotSize size) {
  framed.centred = framed.proportions.is_centred(rule_of(size));
  if (size > ShotSize::mcu || !body.head_yaw) return;
  framed.glance = static_cast<float>(std::remainder(*body.head_yaw - body.yaw, 360));
  framed.yaw += to_radians(framed.glance);
}

}  // namespace

float FramedActor::eye_line(const SizeRule& rule) const {
  const float usual = proportions.eye_line(rule);
  const float highest =
      highest_scalp - 2 * above_the_eyes * proportions.head * magnified / proportions.frame_height(rule);
  if (!terms.height) return std::min(usual + raised, std::max(usual, highest));
  return terms.height == ScreenHeight::top ? std::clamp(usual + top_lift, screen_top, highest_top) : screen_bottom;
}

bool Arrangement::is_loose() const {
  const auto bound = [](const FramedActor& framed) {
    return framed.terms.place || framed.terms.profile || framed.terms.ground;
  };
  return !is_rooted() && actors.size() > 1 && std::ranges::none_of(actors, bound);
}

void Arrangement::mirror() {
  for (FramedActor& framed : actors) {
    Mention& terms = framed.terms;
    if (terms.profile) terms.profile = -*terms.profile;
    if (terms.place) terms.place = static_cast<ScreenPlace>(-static_cast<int>(*terms.place));
  }
}

Arrangement arrangement_of(const Composition& composition, const Casting& casting, const Stage& stage, double aspect,
                           const Kept& kept) {
  const Roster& roster = Roster::of(stage);
  const Actor& lead = *roster.find(casting[0].actor);
  Arrangement arrangement{.origin = to_glm(lead.body.feet),
                          .angle = composition.angle,
                          .aspect = static_cast<float>(aspect),
                          .scale = static_cast<float>(lead.scale),
                          .kept = kept};
  if (composition.fov_y && !kept.half) arrangement.kept.half = half_of(static_cast<float>(*composition.fov_y));
  if (!lead.present) return arrangement;
  for (int subject = 0; subject < casting.size(); ++subject) {
    const Actor& actor = *roster.find(casting[subject].actor);
    if (!actor.present) continue;
    FramedActor framed = framed_actor(actor, arrangement.origin, arrangement.aspect);
    framed.subject = subject;
    framed.magnified = static_cast<float>(kept.inflection.size);
    framed.raised = static_cast<float>(kept.inflection.screen_y);
    framed.mention = composition.part_of(casting[subject].name)->mention;
    if (framed.mention == NamedPart::viewer) {
      arrangement.viewer = framed;
      continue;
    }
    framed.terms = composition.mentions[framed.mention];
    take_size(framed, actor.body,
              framed.terms.size.value_or(arrangement.actors.empty() ? ShotSize::ms : arrangement.size()));
    for (FramedActor& other : arrangement.actors) {
      if (other.mention == framed.mention) other.grouped = framed.grouped = true;
    }
    arrangement.actors.push(framed);
  }
  if (arrangement.actors.empty()) {  // A viewer with nobody to look at is shown instead.
    arrangement.actors.push(*arrangement.viewer);
    arrangement.viewer.reset();
  }
  if (FramedActor& first = arrangement.actors[0];
      kept.heading && arrangement.actors.size() == 1 && !first.terms.profile)
    first.terms.profile =
        std::remainder(to_degrees(*kept.heading - first.yaw) - 180 + first.glance, 360.F) - first.glance;
  return arrangement;
}

}  // namespace auteur
