#include "style/rigs.hpp"

namespace auteur {
namespace {

constexpr Range reach{0.1, 1000, "m"}, slope{-89, 89, "degrees"}, field{1, 170, "degrees"};
constexpr Range lag{0, 60, "s"}, settling{0.1, 60, "s"}, zone{0, 1};

/// Reads min_NAME and max_NAME, which must be in order.
void read_limits(Section& table, std::string_view low_key, double& low, std::string_view high_key, double& high,
                 const Range& range) {
  table.number(low_key, low, range);
  table.number(high_key, high, range);
  if (low <= high) return;
  if (table.has(low_key)) {
    table.refuse(low_key, "must not be above " + std::string(high_key));
  } else {
    table.refuse(high_key, "must not be below " + std::string(low_key));
  }
}

void read_rig(Section& table, Slack& slack) {
  table.number("damping_x", slack.damping_x, lag);
  table.number("damping_y", slack.damping_y, lag);
  table.number("damping_z", slack.damping_z, lag);
  // A soft zone that is not given makes room for the dead zone.
  table.number("dead_zone_x", slack.dead_zone_x, zone);
  table.number("dead_zone_y", slack.dead_zone_y, zone);
  slack.soft_zone_x = std::max(slack.soft_zone_x, slack.dead_zone_x);
  slack.soft_zone_y = std::max(slack.soft_zone_y, slack.dead_zone_y);
  read_limits(table, "dead_zone_x", slack.dead_zone_x, "soft_zone_x", slack.soft_zone_x, zone);
  read_limits(table, "dead_zone_y", slack.dead_zone_y, "soft_zone_y", slack.soft_zone_y, zone);
  table.number("look_ahead", slack.look_ahead, {0, 5, "s"});
}

void read_rig(Section& table, OrbitStyle& orbit) {
  table.number("distance", orbit.distance, reach);
  read_limits(table, "min_distance", orbit.min_distance, "max_distance", orbit.max_distance, reach);
  table.number("elevation", orbit.elevation, slope);
  read_limits(table, "min_elevation", orbit.min_elevation, "max_elevation", orbit.max_elevation, slope);
  table.number("max_turn", orbit.max_turn, {0, 180, "degrees"});
  table.number("height", orbit.height, {0, 2});
  table.number("shoulder", orbit.shoulder, {0, 10, "m"});
  table.flag("recentre", orbit.recentre);
  table.number("recentre_after", orbit.recentre_after, lag);
  table.number("recentre_time", orbit.recentre_time, settling);
  table.number("jump_height", orbit.jump_height, {0, 100, "m"});
  table.number("shift_time", orbit.shift_time, settling);
  table.choice("inherit", orbit.inherit, {"none", "orbit", "any"});
  read_rig(table, orbit.slack);
}

void read_rig(Section& table, DollyStyle& dolly) {
  table.number("distance", dolly.distance, reach);
  table.number("heading", dolly.heading, {-360, 360, "degrees"});
  table.number("elevation", dolly.elevation, slope);
  table.number("screen_x", dolly.screen_x, {-1, 1});
  table.number("screen_y", dolly.screen_y, {-1, 1});
  table.choice("fit", dolly.fit, {"none", "dolly", "zoom"});
  table.number("fill", dolly.fill, {0.05, 1});
  read_limits(table, "min_distance", dolly.min_distance, "max_distance", dolly.max_distance, reach);
  read_limits(table, "min_fov", dolly.min_fov, "max_fov", dolly.max_fov, field);
  table.number("travel_time", dolly.travel_time, settling);
  read_rig(table, dolly.slack);
}

}  // namespace

void read_rigs(Section& top, Style& style) {
  top.table("orbit", [&](Section& table) { read_rig(table, style.orbit); });
  top.table("dolly", [&](Section& table) { read_rig(table, style.dolly); });
}

}  // namespace auteur
