#include "edit/viewing.hpp"

#include "grammar/coverage.hpp"
#include "picture/clutter.hpp"

namespace auteur {
namespace {

// Costs are for a second, beside that of missing an event of importance 1.
constexpr double lesser_event_cost = 0.5;  // Of the importance of any other that is missed.
constexpr double empty_cost = 2;
constexpr double occlusion_cost = 0.06;              // For each of the main actor's chest and knees.
constexpr double sunken_cost = 0.15, sunken = 0.15;  // For a head below here on screen, with the feet out of frame.
constexpr double close_back_cost = 0.2;              // For seeing only the back of one who fills the frame.
constexpr double speck_cost = 0.1;                   // For a main actor who is barely legible.
constexpr double edge_cost = 0.15;                   // For a main actor in the outer third of the frame.
constexpr double climax_cost = 2;                    // For a decisive moment that cannot be followed.
constexpr double target_share = 0.72;                // Of that, for the one to whom it happens.
constexpr double idle_share = 0.3;                   // Of the weight of size, which grows from this with importance.
constexpr double bystander_share = 0.1;              // Of that too, if someone else is larger than either party.
constexpr double steep_cost = 2, easy_tilt = 0.5;    // The second is a sine.
constexpr double intrusion_cost = 0.6, elbow_room = 0.75;  // For an unshown actor within so many metres of the lens.
constexpr double illegible = 0.06, legible = 0.45;         // Sizes on screen.

// In a conversation.
constexpr double faceless_cost = 1, framing_cost = 1.2, flaw_cost = 0.3, other_face_share = 0.75;
constexpr double whole_group = 2.2;      // m: the least height of a frame that shows the place as well as its people.
constexpr double unplanned_cost = 0.25;  // For a mount that is no part of its coverage.
constexpr double drift_cost = 1.5;  // For each metre a second at which the camera travels while everyone is at rest.

constexpr double acceleration_cost = 0.004, turn_cost = 0.008, zoom_cost = 0.03;
// What those are measured in: body heights/s², radians a second, and 1/s.
constexpr double brisk_acceleration = 10, brisk_turn = to_radians(20.0), brisk_zoom = 0.3;
// Only a chase excuses a camera that is thrown about. Its acceleration costs this many times as much while nobody on
// stage moves, and less as the fastest of them nears this speed, in body heights a second.
constexpr double calm_factor = 20, chase_speed = 2.5;

constexpr double establishing = 2;           // s at the start of a take, when a wide shot is wanted.
constexpr double largest_in_company = 1.2;   // The size of the nearest, while someone joins.
constexpr double establishing_share = -0.5;  // The importance whose size it has.

// How near to the frame's edge an actor's head is, from 0 within the middle two thirds to 1.
double edginess(const Picture& picture, int index) {
  const dvec3 at = picture.place_of(index);
  return glm::smoothstep(2.0 / 3, 0.85, std::max(std::abs(at.x), std::abs(at.y) * 0.9));
}

// The cost of a decisive moment that is hard to follow.
double confusion(const Picture& picture, const Claim& claim) {
  const auto clarity = [&](int index) {
    return index >= 0 && picture.shows(index)
               ? legibility(picture.size_of(index)) * (1 - 0.7 * edginess(picture, index))
               : 0;
  };
  const double of_target = claim.fall ? (picture.projection.contains(*claim.fall) ? 1 : 0) : clarity(claim.target);
  const double unclear =
      std::lerp(1 - clarity(claim.subject), 1 - of_target, claim.target >= 0 || claim.fall ? target_share : 0);
  const int main = picture.main_actor();
  const double upstaged = main != claim.subject && main != claim.target ? bystander_share : 0;
  return climax_cost * claim.climax * claim.importance * (unclear + upstaged);
}

// The cost of what a picture leaves out, or shows too small to follow.
double omission(const Picture& picture, const Instant& instant, const ReplayStyle& style) {
  dvec2 owed(0), paid(0);  // Of a subject, and of a subject with its target.
  double cost = 0;
  for (const Claim& claim : instant.claims) {
    const dvec2 worth(claim.importance, claim.target >= 0 ? claim.importance : 0);
    owed = glm::max(owed, worth);
    if (claim.climax > 0) cost += confusion(picture, claim);
    if (picture.shows(claim.subject)) {
      paid = glm::max(paid, worth * dvec2(1, claim.target >= 0 && worth.y > paid.y && picture.shows(claim.target)));
    } else {
      cost += lesser_event_cost * claim.importance;
    }
  }
  for (const int member : instant.company)
    cost += picture.shows(member) ? 0 : style.group_weight / static_cast<double>(instant.company.size());
  return cost + owed.x - paid.x + style.pair_weight * (owed.y - paid.y);
}

// The cost of how a picture shows its protagonist: the subject of the weightiest claim shown, or else the main actor.
double portrayal(const Picture& picture, const Instant& instant, const ReplayStyle& style, bool establishes) {
  const auto claim =
      std::ranges::find_if(instant.claims, [&](const Claim& each) { return picture.shows(each.subject); });
  const int main = picture.main_actor(), index = claim != instant.claims.end() ? claim->subject : main;
  const double importance = claim != instant.claims.end() ? claim->importance : 0;
  const Body& body = instant.actors[index].body;
  // Either party of an event may be the one in the foreground.
  const double size = picture.size_of(claim != instant.claims.end() && claim->target == main ? main : index);
  double cost = style.size_weight * (establishes ? 1 : idle_share + importance) *
                squared(std::log(size / (wanted_size(style, establishes ? establishing_share : importance) *
                                         (claim != instant.claims.end() ? claim->inflection.size : 1))));
  if (picture.place_of(index).y < sunken && !picture.projection.contains(point_on(body, 0.05))) cost += sunken_cost;
  cost += (style.face_weight * importance + close_back_cost * std::clamp(picture.size_of(index) - 0.6, 0.0, 1.0)) *
          (1 - picture.face_of(index)) / 2;
  for (const double height : {chest_level, 0.3}) {
    const dvec3 point = point_on(body, height);
    if (picture.projection.contains(point) && !picture.shows(index, point)) cost += occlusion_cost;
  }
  return cost;
}

// The cost of how a picture serves a conversation. The face that it shows should be the one that is wanted, as large as
// the scene has built to, with room to look into and nothing in the way.
double conversation(const Picture& picture, const Instant& instant) {
  const Talk& talk = *instant.talk;
  const auto face = [&](int index) {
    return index >= 0 && expression_of(picture, index) > 0 && picture.shows(index) ? expression_of(picture, index) : 0;
  };
  const int* other = std::ranges::find_if(picture.largest(), [&](int index) {
    const bool has_a_part =
        index == talk.toward ||
        std::ranges::count(talk.group, index) + std::ranges::count(instant.claims, index, &Claim::subject) > 0;
    return has_a_part && face(index) > 0.5;
  });
  const int star = face(talk.on) > 0.5 ? talk.on : other != picture.largest().end() ? *other : -1;
  const double missed = talk.importance * (1 - std::max(face(talk.on), (1 - other_face_share) * face(talk.toward)));
  if (star < 0) return missed + faceless_cost;
  if (instant.is_interrupted()) return missed / 2;
  const ActorState& state = instant.actors[star];
  const double metres = 2 * picture.projection.half.y * picture.place_of(star).z;
  const double frame = std::max(metres - room_for_big_head(state), metres / 4) / state.scale;
  if (!instant.company.empty())
    return missed / 2 + framing_cost * squared(std::min(std::log(frame / whole_group), 0.0));
  const int shoulder = star == talk.on ? talk.toward : talk.on;
  return missed + framing_cost * std::min(squared(std::log(frame / talk.frame)), 1.0) +
         edge_cost * edginess(picture, star) +
         flaw_cost * (2 * look_room_fault(picture, star) + crowding_of(picture, star, shoulder) +
                      2 * clutter_before(picture, star) + 1 - face(star));
}

double composition(const Picture& picture, const Instant& instant, const ReplayStyle& style, bool opens) {
  const dvec3& eye = picture.projection.eye;
  double cost = steep_cost * squared(std::max(std::abs(picture.projection.forward.y) - easy_tilt, 0.0));
  for (int index = 0; index < std::ssize(instant.actors); ++index) {
    const ActorState& other = instant.actors[index];
    const dvec3 box = size_of(other.body), offset = eye - other.head;
    if (instant.is_covered() || dot(offset, offset) > 4 * dot(box, box) || picture.looks_through(index)) continue;
    if (distance_to_box(other.body, eye) < elbow_room * other.scale - other.body.radius && !picture.shows(index))
      cost += intrusion_cost;
  }
  const int main = picture.main_actor();
  if (main < 0) return cost;
  if (instant.talk) cost += conversation(picture, instant);
  if (instant.talk && !instant.is_interrupted() && instant.company.empty()) return cost;
  cost += edge_cost * edginess(picture, main);
  cost += speck_cost * squared(1 - legibility(picture.size_of(main)));
  if (!instant.company.empty())
    cost += style.group_weight * std::max(std::log(picture.size_of(main) / largest_in_company), 0.0);
  return cost + portrayal(picture, instant, style, opens || !instant.company.empty());
}

// The cost of the camera's own motion over three keys, `dt` apart. Motion beyond the style's limits is forbidden.
double unrest(const std::array<CameraKey, 3>& keys, double dt, const Instant& instant, const Motion& most,
              double scale) {
  double fastest = 0;
  for (const ActorState& state : instant.actors)
    fastest = std::max(fastest, length(state.velocity) / state.body.height);
  const auto eye = [&](int key) { return to_glm(keys.at(key).pose.position) / scale; };
  const double acceleration = length(eye(2) - 2.0 * eye(1) + eye(0)) / squared(dt);
  const double turn = distance(forward_of(keys[0].pose.rotation), forward_of(keys[2].pose.rotation)) / (2 * dt);
  if (distance(eye(0), eye(2)) / (2 * dt) > most.max_speed || acceleration > most.max_acceleration ||
      to_degrees(turn) > most.max_turn_rate)
    return forbidden;
  const double drift = instant.is_covered() ? drift_cost * distance(eye(0), eye(2)) / (2 * dt) : 0;
  const auto steeply = [](double ratio) { return ratio * std::sqrt(ratio); };
  return drift +
         std::lerp(calm_factor, 1.0, std::min(fastest / chase_speed, 1.0)) * acceleration_cost *
             steeply(acceleration / (brisk_acceleration * Body{}.height)) +
         turn_cost * steeply(turn / brisk_turn) +
         zoom_cost * std::abs(keys[2].fov_y / keys[0].fov_y - 1) / (2 * dt * brisk_zoom);
}

}  // namespace

double wanted_size(const ReplayStyle& style, double importance) {
  return style.sizes[0] * std::pow(style.sizes[1] / style.sizes[0], importance);
}

double legibility(double size) {
  return std::clamp(std::log(size / illegible) / std::log(legible / illegible), 0.0, 1.0);
}

void view_rush(const Reel& reel, const Level& level, int end, const std::function<CameraKey(double)>& view_at,
               Rush& rush) {
  const Production& production = reel.production;
  const ReplayStyle& style = production.replay;
  const double scale =
      rush.set_up.subjects.empty() ? 1 : production.take.scale(production.take.find(rush.set_up.subjects[0]).value());
  std::vector<float>& costs = rush.offer.costs;
  for (int step = rush.offer.first; step <= end; ++step) {
    const Instant& instant = reel.instants[step];
    const double time = reel.time_of(step), half = reel.interval / 2;
    const CameraKey key = view_at(time);
    const Picture picture({key.pose, Lens{key.fov_y, production.style.lens.aspect}}, instant.actors, &level.at(time));
    const int main = picture.main_actor();
    // A shot that ends here is last seen a frame sooner, and may then be on the other side of a line.
    const CameraKey last = view_at(time - production.time_of(1));
    const Edge sooner(Picture({last.pose, Lens{last.fov_y, production.style.lens.aspect}}, instant.actors),
                      instant.lines);
    Edge& edge = rush.edges.emplace_back(picture, instant.lines);
    edge.left |= sooner.left, edge.right |= sooner.right;
    rush.mains.push_back(main < 0 ? -1 : static_cast<int>(instant.actors[main].actor));
    rush.eyes.push_back(picture.projection.eye);
    // A picture that is empty at either end of a step may be so for all of it.
    const double emptiness = main < 0 && !instant.actors.empty() ? empty_cost : 0;
    if (!costs.empty()) costs.back() += static_cast<float>(emptiness * reel.interval);
    if (step == end) break;
    const double cost =
        emptiness + omission(picture, instant, style) +
        composition(picture, instant, style, time < production.take.start() + establishing) +
        unrest({key, view_at(time + half), view_at(time + 2 * half)}, half, instant, production.style.motion, scale) +
        (rush.kind == Rush::Kind::mount && instant.is_covered() ? unplanned_cost : 0) -
        (rush.kind != Rush::Kind::behaviour ? style.stand_appeal : 0);
    costs.push_back(static_cast<float>(cost * reel.interval));
  }
}

}  // namespace auteur
