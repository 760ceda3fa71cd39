#include "geometry/refusal.hpp"
#include "style/hint_rules.hpp"
#include "style/library.hpp"
#include "style/reading.hpp"
#include "style/rigs.hpp"

namespace auteur {
namespace {

constexpr int newest_version = 1;
constexpr double most = 1e6;  ///< For settings with no natural limit.
constexpr Range weight{0, most};
constexpr Range on_screen{-1, 1};

void read_part(Section& table, Lens& lens) {
  table.number("fov_y", lens.fov_y, {1, 170, "degrees"});
  double focal_length = 0;
  double sensor_height = 24;
  table.number("focal_length", focal_length, {2, 1000, "mm"});
  table.number("sensor_height", sensor_height, {1, 100, "mm"});
  if (table.has("focal_length") && table.has("fov_y"))
    table.refuse("focal_length", "and fov_y say the same thing; give one of them");
  if (table.has("sensor_height") && !table.has("focal_length")) table.refuse("sensor_height", "needs a focal_length");
  if (focal_length > 0) lens.fov_y = std::clamp(Lens::fov_of(focal_length, sensor_height), 1.0, 170.0);
  table.number("near_plane", lens.near_plane, {0.001, 100, "m"});
}

void read_part(Section& table, Motion& motion) {
  table.number("max_speed", motion.max_speed, {0.001, most, "m/s"});
  table.number("max_acceleration", motion.max_acceleration, {0.001, most, "m/s^2"});
  table.number("max_turn_rate", motion.max_turn_rate, {0.001, most, "degrees a second"});
  table.number("settle_time", motion.settle_time, {0.1, 60, "s"});
  table.number("cut_below", motion.cut_below, {0, 1});
  table.number("cut_after", motion.cut_after, {0, most, "s"});
  table.flag("avoid_obstacles", motion.avoid_obstacles);
  table.number("handheld", motion.handheld, {0, 20, "degrees"});
  table.choice("controller", motion.controller, {"planner", "burelli"});
}

void read_part(Section& table, FollowStyle& follow) {
  table.number("distance", follow.distance, {0.1, 1000, "m"});
  table.number("bearing", follow.bearing, {-360, 360, "degrees"});
  table.number("elevation", follow.elevation, {-89, 89, "degrees"});
  table.number("screen_x", follow.screen_x, on_screen);
  table.number("screen_y", follow.screen_y, on_screen);
  table.number("look_room", follow.look_room, {0, 1});
  table.number("visibility_weight", follow.visibility_weight, weight);
  table.number("size_weight", follow.size_weight, weight);
  table.number("vantage_weight", follow.vantage_weight, weight);
  table.number("screen_weight", follow.screen_weight, weight);
  table.number("companion_weight", follow.companion_weight, weight);
}

void read_part(Section& top, Style& style) {
  top.table("lens", [&](Section& table) { read_part(table, style.lens); });
  top.table("motion", [&](Section& table) { read_part(table, style.motion); });
  top.table("follow", [&](Section& table) { read_part(table, style.follow); });
  read_library(top, style.live);
  read_hint_rules(top, style.hints);
  read_rigs(top, style);
}

}  // namespace

bool read_style(std::string_view text, std::string_view name, Style& style, const Section::Reader& replay,
                std::string& error) {
  Style changed = style;
  const auto read_top = [&](Section& top) {
    read_part(top, changed);
    replay ? top.table("replay", replay) : top.skip("replay");
  };
  if (!Section::read(text, name, newest_version, read_top, error)) return false;
  style = changed;
  return true;
}

Status read_style(std::string_view text, std::string_view name, Style& style, std::string& error) {
  return read_style(text, name, style, {}, error) ? Status{} : bad_value("the style cannot be read");
}

}  // namespace auteur
