#include "preview/blows.hpp"

#include "grammar/library.hpp"
#include "stage/body.hpp"
#include "story/climax.hpp"

namespace auteur {
namespace {

constexpr float violent = 0.9F;                          // The least agitation of a blow.
constexpr double flight_time = 0.3;                      // s
constexpr double streak_share = 0.35;                    // Of the way to the target.
constexpr double thin = 0.02, thick = 0.045;             // The radius of a streak, in the attacker's heights.
constexpr double falling_time = 0.45, lying_time = 1.6;  // s
constexpr double gravity = 15;                           // m/s², which is brisker than life, as in most games.
constexpr double death_slack = 0.3, look_step = 0.05;    // s to each side of a blow's end in which its target may go.

bool is_blow(const Event& event) {
  // Making the library trains its neurons, which is too slow for every frame.
  static const auto library = ShotLibrary::standard();
  Beat beat;
  characterise(beat, event.action, event.manner, library->actions);
  return !event.targets.empty() && beat.scenery == Scenery::action && beat.agitation() >= violent;
}

dvec3 chest_of(const Body& body) { return glm::mix(to_glm(body.feet), head_of(body), 0.75); }

// The last streak of a blow lands as the blow ends.
std::optional<DrawnActor> streak_of(const Event& blow, const Take& take, double time, const vec3& colour) {
  const std::optional<Presence> from = take.at(blow.subject.index, time), to = take.at(blow.targets[0].index, time);
  if (!from || !to || time < blow.start || time > blow.end) return std::nullopt;
  const double flown = 1 - glm::fract((std::min(blow.end, take.duration()) - time) / flight_time);
  const double tail = climax_of(blow) ? 0 : std::max(flown - streak_share, 0.0);
  const dvec3 start = chest_of(from->body), way = chest_of(to->body) - start;
  const Body body{.feet = to_plain(start + way * tail), .radius = (climax_of(blow) ? thick : thin) * from->body.height};
  return DrawnActor{.body = body, .colour = colour, .streak = vec3(way * (flown - tail))};
}

std::optional<DrawnActor> fallen_of(const Event& blow, const Take& take, double time, const World& level,
                                    const vec3& colour) {
  const std::size_t victim = blow.targets[0].index;
  std::optional<Presence> last;
  double left = 0;
  for (int look = 0; look * look_step <= 2 * death_slack; ++look) {
    left = blow.end - death_slack + look * look_step;
    const std::optional<Presence> now = take.at(victim, left);
    if (last && (!now || now->run != last->run)) break;
    last = now, left = take.duration();
  }
  const std::optional<Presence> now = take.at(victim, time);
  if (!last || left >= take.duration() || time < left - look_step || (now && now->run == last->run))
    return std::nullopt;
  Body body = last->body;
  const double fallen = squared(std::clamp((time - left) / falling_time, 0.0, 1.0));
  body.head.reset();
  (body.kind == BodyKind::person ? body.pitch : body.roll) = 90 * fallen;
  const double drop = gravity / 2 * squared(std::max(time - left, 0.0)), knee = body.height / 4;
  const auto floor =
      level.raycast(to_plain(to_glm(body.feet) + dvec3(0, knee, 0)), {0, -1, 0}, drop + knee, blocks_camera);
  body.feet.y += fallen * body.radius / 2 - (floor ? floor->distance - knee : drop);
  return DrawnActor{body, colour};
}

}  // namespace

void add_blows(const Take& take, double time, const World& level, std::vector<DrawnActor>& drawn) {
  const std::vector<vec3> colours = actor_colours(take);
  for (const Event& event : take.events()) {
    if (time < std::min(event.start, event.end - death_slack) || time > event.end + lying_time || !is_blow(event))
      continue;
    if (const auto streak = streak_of(event, take, time, colours[event.subject.index])) drawn.push_back(*streak);
    if (!climax_of(event)) continue;
    if (const auto fallen = fallen_of(event, take, time, level, colours[event.targets[0].index]))
      drawn.push_back(*fallen);
  }
}

}  // namespace auteur
