#include "grammar/continuity.hpp"

namespace auteur {
namespace {

constexpr double on_the_line = 0.08;  // m. A camera this near to it is on neither side.
constexpr double frame_margin = 1.15;
// The rule is 30 degrees or a size larger; these leave room for the actors to move before the cut is made.
constexpr double least_turn = to_radians(35.0), least_growth = 1.55;

}  // namespace

bool holds(const Projection& picture, const Body& body) {
  const dvec3 at = picture.project(head_of(body));
  return at.z > 0 && std::abs(at.x) < frame_margin && std::abs(at.y) < frame_margin;
}

bool Splice::crosses_line(const Body& first, const Body& second) const {
  const Line line = line_between(first, second);
  const Side was = line.side_of(before.eye, on_the_line * scale_of(first, first.height));
  const auto holds_one = [&](const Projection& picture) { return holds(picture, first) || holds(picture, second); };
  return was != Side::either && line.side_of(after.eye, on_the_line) == opposite(was) && holds_one(before) &&
         holds_one(after);
}

bool Splice::jumps(const Body& body) const {
  const dvec3 head = head_of(body);
  const double growth = size_in(after, body) / size_in(before, body);
  return growth < least_growth && growth > 1 / least_growth && holds(before, body) && holds(after, body) &&
         dot(unit_or(before.eye - head, dvec3(0)), unit_or(after.eye - head, dvec3(0))) > std::cos(least_turn);
}

}  // namespace auteur
