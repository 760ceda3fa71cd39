#include "framing/arrangement.hpp"

#include "stage/roster.hpp"

namespace auteur {
namespace {

FramedActor framed_actor(const Actor& actor, const dvec3& origin) {
  const Body& body = actor.body;
  FramedActor framed{.yaw = static_cast<float>(wrap_angle(to_radians(body.yaw)))};
  ActorForecast& forecast = framed.forecast;
  forecast.feet[0] = vec3(to_glm(body.feet) - origin);
  forecast.head = vec3(head_of(body) - to_glm(body.feet));
  forecast.height = static_cast<float>(body.height);
  forecast.full_height = static_cast<float>(actor.full_height);
  forecast.radius = static_cast<float>(body.radius);
  return framed;
}

}  // namespace

bool Arrangement::is_loose() const {
  const auto bound = [](const FramedActor& framed) {
    return framed.terms.place || framed.terms.profile || framed.terms.ground;
  };
  return !viewer && actors.size() > 1 && std::ranges::none_of(actors, bound);
}

void Arrangement::mirror() {
  for (FramedActor& framed : actors) {
    Mention& terms = framed.terms;
    if (terms.profile) terms.profile = -*terms.profile;
    if (terms.place) terms.place = static_cast<ScreenPlace>(-static_cast<int>(*terms.place));
  }
}

Arrangement arrangement_of(const Sentence& sentence, const Casting& casting, const Stage& stage, double aspect) {
  const Roster& roster = Roster::of(stage);
  const Actor& lead = *roster.find(casting[0].actor);
  Arrangement arrangement{
      .origin = to_glm(lead.body.feet), .angle = sentence.angle, .aspect = static_cast<float>(aspect)};
  if (!lead.present) return arrangement;
  for (int subject = 0; subject < casting.size(); ++subject) {
    const Actor& actor = *roster.find(casting[subject].actor);
    if (!actor.present) continue;
    FramedActor framed = framed_actor(actor, arrangement.origin);
    framed.subject = subject;
    framed.mention = sentence.names[casting[subject].name].mention;
    if (framed.mention == Name::viewer) {
      arrangement.viewer = framed;
      continue;
    }
    framed.terms = sentence.mentions[framed.mention];
    for (FramedActor& other : arrangement.actors) {
      if (other.mention == framed.mention) other.grouped = framed.grouped = true;
    }
    arrangement.actors.push(framed);
  }
  if (arrangement.actors.empty()) {  // A viewer with nobody to look at is shown instead.
    arrangement.actors.push(*arrangement.viewer);
    arrangement.viewer.reset();
  }
  return arrangement;
}

}  // namespace auteur
