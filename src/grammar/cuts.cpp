#include "grammar/cuts.hpp"

#include "grammar/line.hpp"

namespace auteur {
namespace {

constexpr double on_the_line = 0.03;  // m. A camera this near to it is on neither side.
constexpr double main_share = 0.65;   // Of the main actor's size: anyone larger may be taken for it.
// The textbook rule is 30 degrees or a whole shot size. These leave room for the actors to move as the cut is made.
constexpr float least_turn = to_radians(35.F), least_growth = 1.55F;
constexpr double fresh_size = 1.7;  // The change in the logarithm of the main actor's size that is a new kind of shot.
constexpr float clearly = 0.25F;    // To one side: of the screen, or as a sine.
constexpr double reversal_cost = 0.03;
constexpr double hurry_cost = 0.2, drag_cost = 0.7;  // For a shot 2.7 times shorter than the pace, and longer.

bool is_jump(const Edge::Star& was, const Edge::Star& is) {
  return was.actor == is.actor && was.size < least_growth * is.size && is.size < least_growth * was.size &&
         dot(was.bearing, is.bearing) > std::cos(least_turn);
}

bool is_reversed(float before, float after) {
  return before * after < 0 && std::min(std::abs(before), std::abs(after)) > clearly;
}

}  // namespace

Edge::Edge(const Picture& picture, const Lines& lines) {
  const dvec3& eye = picture.projection.eye;
  for (int bit = 0; bit < lines.size(); ++bit) {
    if (!picture.holds(lines[bit].first) && !picture.holds(lines[bit].second)) continue;
    const ActorState& first = picture.actors[lines[bit].first];
    const Side side =
        line_between(first.body, picture.actors[lines[bit].second].body).side_of(eye, on_the_line * first.scale);
    if (side != Side::either) (side == Side::left ? left : right) |= 1U << bit;
  }
  const int main = picture.main_actor();
  const double least_size = main < 0 ? 0 : main_share * picture.size_of(main);
  const vec3 across(picture.projection.right);
  for (const int index : picture.largest()) {
    const ActorState& star = picture.actors[index];
    const double size = picture.size_of(index);
    // Over a shoulder, the face beyond it is the one that the audience watches.
    if (size < least_size && (size < 1 || picture.face_of(index) < 0.5)) continue;
    const vec3 screen(picture.place_of(index).x, dot(star.facing, across),
                      dot(limit_length(star.velocity / static_cast<float>(star.scale), 1), across));
    stars.push({star.actor, vec3(unit_or(eye - star.head, dvec3(0))), static_cast<float>(size), screen});
  }
}

std::optional<Reason::Fate> fault_of_cut(const Edge& before, const Edge& after) {
  if (((before.left & after.right) | (before.right & after.left)) != 0) return Reason::Fate::crosses_line;
  for (const Edge::Star& was : before.stars) {
    if (std::ranges::any_of(after.stars, [&](const Edge::Star& is) { return is_jump(was, is); }))
      return Reason::Fate::jump_cut;
  }
  return std::nullopt;
}

double cut_cost(const Edge& before, const Edge& after, double variety) {
  if (fault_of_cut(before, after)) return forbidden;
  const bool peopled = !before.stars.empty() && !after.stars.empty();
  const double change = peopled ? std::abs(std::log(after.stars[0].size / before.stars[0].size)) : 0;
  double cost = variety * std::max(1 - change / fresh_size, 0.0);
  for (const Edge::Star& was : before.stars) {
    for (const Edge::Star& is : after.stars) {
      for (int sign = 0; sign < 3 && was.actor == is.actor; ++sign)
        cost += is_reversed(was.screen[sign], is.screen[sign]) ? reversal_cost : 0;
    }
  }
  return cost;
}

double length_cost(double seconds, double pace) {
  return seconds < shortest_shot - 1e-6 ? forbidden
                                        : (seconds < pace ? hurry_cost : drag_cost) * squared(std::log(seconds / pace));
}

}  // namespace auteur
