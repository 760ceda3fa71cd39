#include "stage/forecast.hpp"

namespace auteur {
namespace {

// As shares of the actor's height:
constexpr float feeler_level = 0.75F;  // High enough to pass over stairs.
constexpr float hover = 0.08F;         // A gap under the feet that still counts as standing.
constexpr float stair = 0.2F;          // A drop that is walked down rather than fallen.

constexpr float wall_standoff = 1.8F;     // Radii that an actor keeps from a wall.
constexpr float speed_kept = 0.5F;        // Of what a wall takes, since a player steers along it rather than scraping.
constexpr float turn_persistence = 0.2F;  // s
constexpr float walkable = 0.6F;          // The least upward part of the normal of ground.
constexpr float swerve_share = 0.8F;      // Of the distance travelled.
constexpr int queries_a_stride = 3;
constexpr int shortest_stride =
    2;  // Steps between looks at the level. Looking at every step makes the camera no better.

// Moves by `travel` as far as walls and ceilings allow, and turns the velocity along those that it meets.
vec3 slide(Probe& probe, const ActorForecast& forecast, vec3 feet, vec3 travel, vec3& velocity, int rays) {
  for (; rays > 0; --rays) {
    const float reach = length(travel);
    if (reach < 1e-4F) return feet;
    const vec3 direction = travel / reach;
    const float standoff = wall_standoff * forecast.radius;
    const auto contact =
        probe.raycast(feet + up * (feeler_level * forecast.height), direction, reach + 2 * standoff, blocks_camera);
    if (!contact || contact->normal.y > walkable) return feet + travel;
    const vec3 normal =
        contact->normal.y < -walkable ? contact->normal : unit_or(level_part(contact->normal), -direction);
    const float free = std::max(contact->distance - standoff / std::max(-dot(normal, direction), 0.2F), 0.F);
    if (free >= reach) return feet + travel;

    const vec3 along = direction - normal * dot(direction, normal);
    const float kept = length(along);
    const float boost = 1 + speed_kept * 2 * (1 - kept);
    const vec3 stretch(boost, 1, boost);
    feet += direction * free;
    travel = along * stretch * (reach - free);
    velocity = (velocity - normal * std::min(dot(velocity, normal), 0.F)) * stretch;
  }
  return feet + travel * 0.5F;  // Unchecked, so believed only in part.
}

// Lowers the feet by `drop`, or puts them on the ground if that is met first.
void settle(Probe& probe, const ActorForecast& forecast, vec3& feet, float drop, Momentum& momentum) {
  const float above = feeler_level * forecast.height;
  const float reach = above + std::max(drop, momentum.grounded ? stair * forecast.height : 0.F);
  const auto ground = probe.raycast(feet + up * above, -up, reach, blocks_camera);
  momentum.grounded = ground.has_value();
  feet.y -= ground ? ground->distance - above : drop;
  if (ground) momentum.velocity.y = 0;
}

}  // namespace

bool stands_on_ground(Probe& probe, const ActorForecast& forecast) {
  return probe.blocked(forecast.point(0, feeler_level), forecast.point(0, -hover), blocks_camera);
}

void forecast_swerves(Probe& probe, ActorForecast& forecast, int queries) {
  constexpr int step = forecast_steps / 2;
  const vec3 travel = level_part(forecast.feet[step] - forecast.feet[0]) * swerve_share;
  if (length(travel) < forecast.radius || std::min(queries, probe.left()) < 2) return;
  const vec3 from = forecast.chest(step) - travel / 2.F;
  for (const vec3& aside : {vec3(travel.z, 0, -travel.x), vec3(-travel.z, 0, travel.x)})
    forecast.swerves.push({step, probe.boom(from, aside, wall_standoff * forecast.radius)});
}

void forecast_path(Probe& probe, ActorForecast& forecast, Momentum momentum, float interval, int queries) {
  queries = std::min(queries, probe.left());
  int stride = shortest_stride;
  while (stride < forecast_steps && (forecast_steps % stride != 0 || forecast_steps / stride * 2 > queries)) ++stride;
  const int stop = probe.spent() + queries;
  const float dt = interval * static_cast<float>(stride);
  const float turn_left = std::exp(-dt / turn_persistence);
  if (momentum.grounded) momentum.velocity.y = 0;

  for (int step = 0; step < forecast_steps; step += stride) {
    if (std::abs(momentum.turn_rate) > 1e-3F) {
      const float turn = momentum.turn_rate * turn_persistence * (1 - turn_left);
      momentum.velocity = turned(momentum.velocity, direction_at(turn));
      momentum.turn_rate *= turn_left;
    }
    const float rise = (momentum.velocity.y - momentum.gravity * dt / 2) * dt;
    const vec3 travel = level_part(momentum.velocity) * dt + up * std::max(rise, 0.F);
    const int later = 2 * ((forecast_steps - step) / stride - 1);
    const int allowed = std::min(stop - probe.spent() - later, queries_a_stride);
    vec3 feet = forecast.feet[step] + level_part(momentum.velocity) * dt;
    if (allowed >= 2) {
      momentum.velocity.y -= momentum.gravity * dt;
      feet = slide(probe, forecast, forecast.feet[step], travel, momentum.velocity, allowed - 1);
      settle(probe, forecast, feet, std::max(-rise, 0.F), momentum);
    }
    for (int part = 1; part <= stride; ++part) {
      forecast.feet[step + part] =
          between(forecast.feet[step], feet, static_cast<float>(part) / static_cast<float>(stride));
    }
  }
}

}  // namespace auteur
