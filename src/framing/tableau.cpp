#include "framing/tableau.hpp"

#include "stage/roster.hpp"

namespace auteur {
namespace {

Sitter sitter_of(const Actor& actor, const dvec3& origin) {
  const Body& body = actor.body;
  Sitter sitter{.yaw = static_cast<float>(wrap_angle(to_radians(body.yaw)))};
  Figure& figure = sitter.figure;
  figure.feet[0] = vec3(to_glm(body.feet) - origin);
  figure.head = vec3(head_of(body) - to_glm(body.feet));
  figure.height = static_cast<float>(body.height);
  figure.full_height = static_cast<float>(actor.full_height);
  figure.radius = static_cast<float>(body.radius);
  return sitter;
}

}  // namespace

bool Tableau::is_loose() const {
  const auto bound = [](const Sitter& sitter) {
    return sitter.terms.place || sitter.terms.profile || sitter.terms.ground;
  };
  return !viewer && sitters.size() > 1 && std::ranges::none_of(sitters, bound);
}

void Tableau::mirror() {
  for (Sitter& sitter : sitters) {
    Mention& terms = sitter.terms;
    if (terms.profile) terms.profile = -*terms.profile;
    if (terms.place) terms.place = static_cast<ScreenPlace>(-static_cast<int>(*terms.place));
  }
}

Tableau tableau_of(const Sentence& sentence, const Casting& casting, const Stage& stage, double aspect) {
  const Roster& roster = Roster::of(stage);
  const Actor& lead = *roster.find(casting[0].actor);
  Tableau tableau{.origin = to_glm(lead.body.feet), .angle = sentence.angle, .aspect = static_cast<float>(aspect)};
  if (!lead.present) return tableau;
  for (int subject = 0; subject < casting.size(); ++subject) {
    const Actor& actor = *roster.find(casting[subject].actor);
    if (!actor.present) continue;
    Sitter sitter = sitter_of(actor, tableau.origin);
    sitter.subject = subject;
    sitter.mention = sentence.names[casting[subject].name].mention;
    if (sitter.mention == Name::viewer) {
      tableau.viewer = sitter;
      continue;
    }
    sitter.terms = sentence.mentions[sitter.mention];
    for (Sitter& other : tableau.sitters) {
      if (other.mention == sitter.mention) other.grouped = sitter.grouped = true;
    }
    tableau.sitters.push(sitter);
  }
  if (tableau.sitters.empty()) {  // A viewer with nobody to look at is shown instead.
    tableau.sitters.push(*tableau.viewer);
    tableau.viewer.reset();
  }
  return tableau;
}

}  // namespace auteur
