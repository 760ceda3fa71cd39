// To add a setting, give it a field with a comment above it, and a row here. `./run docs` then updates the manual.
#include "settings/table.hpp"

#include <algorithm>
#include <array>
#include <limits>
#include <type_traits>

namespace auteur {
namespace {

using Type = Setting::Type;

template <auto field>
constexpr const char* comment_of = nullptr;
#include "field_comments.inc"

template <auto field, class Owner, class Value>
constexpr SettingRow describe(Value Owner::* /*field*/, SettingRow row) {
  static_assert(comment_of<field> != nullptr, "a setting's field needs a /// comment above it, and a default after =");
  static_assert(std::is_same_v<Value, double> || std::is_same_v<Value, bool> ||
                (std::is_enum_v<Value> && sizeof(Value) == sizeof(int)));
  row.setting.type = std::is_enum_v<Value> ? Type::choice : std::is_same_v<Value, bool> ? Type::flag : Type::number;
  row.setting.description = comment_of<field>;
  return row;
}

constexpr SettingRow wrapping(SettingRow row) {
  row.wraps = true;
  return row;
}

// Macros spell each name and range into a row's refusal, which has to be in static storage.
// NOLINTBEGIN(bugprone-macro-parentheses)
#define ROW(table, Owner, path, key, rule, ...)                                                                      \
  describe<&Owner::key>(&Owner::key, {Setting{.name = #table "." #key, __VA_ARGS__}, #table, offsetof(Style, table), \
                                      offsetof(decltype(Style::table), path), #table "." #key " must be " rule})
#define OWN_ROW(table, key, ...) ROW(table, decltype(Style::table), key, key, __VA_ARGS__)
#define SLACK_ROW(table, key, ...) ROW(table, Slack, slack.key, key, __VA_ARGS__)
#define RANGE(low, high, units) "from " #low " to " #high " " units, .unit = units, .min = low, .max = high
#define BARE_RANGE(low, high) "from " #low " to " #high, .min = low, .max = high

#define NUMBER(table, key, low, high, unit) OWN_ROW(table, key, RANGE(low, high, unit))
#define RATIO(table, key, low, high) OWN_ROW(table, key, BARE_RANGE(low, high))
#define AT_LEAST(table, key, low, units)                                    \
  OWN_ROW(table, key, #low " " units " or more", .unit = units, .min = low, \
          .max = std::numeric_limits<double>::infinity())
#define FLAG(table, key) OWN_ROW(table, key, "true or false", .max = 1)
#define CHOICE(table, key, ...) \
  OWN_ROW(table, key, "one of " #__VA_ARGS__, .max = words<__VA_ARGS__>.size() - 1, .choices = words<__VA_ARGS__>)

// A string literal cannot be a template's argument until it is wrapped.
template <std::size_t size>
struct Word {
  constexpr Word(const char (&word)[size]) { std::copy_n(word, size, letters); }  // NOLINT(google-explicit-constructor)
  char letters[size]{};
};
template <Word... each>
constexpr std::array<const char*, sizeof...(each)> words{each.letters...};

// clang-format off
#define SLACK_ROWS(table)                                  \
    SLACK_ROW(table, damping_x, RANGE(0, 60, "s")),        \
    SLACK_ROW(table, damping_y, RANGE(0, 60, "s")),        \
    SLACK_ROW(table, damping_z, RANGE(0, 60, "s")),        \
    SLACK_ROW(table, dead_zone_x, BARE_RANGE(0, 1)),       \
    SLACK_ROW(table, dead_zone_y, BARE_RANGE(0, 1)),       \
    SLACK_ROW(table, dead_zone_bias_x, BARE_RANGE(-1, 1)), \
    SLACK_ROW(table, dead_zone_bias_y, BARE_RANGE(-1, 1)), \
    SLACK_ROW(table, soft_zone_x, BARE_RANGE(0, 1)),       \
    SLACK_ROW(table, soft_zone_y, BARE_RANGE(0, 1)),       \
    SLACK_ROW(table, look_ahead, RANGE(0, 5, "s"))
// clang-format on

constexpr auto rows = std::to_array<SettingRow>({
    NUMBER(lens, fov_y, 1, 170, "degrees"),
    NUMBER(lens, near_plane, 0.001, 100, "m"),
    FLAG(lens, orthographic),
    NUMBER(lens, ortho_height, 0.01, 10000, "m"),

    AT_LEAST(motion, max_speed, 0.001, "m/s"),
    AT_LEAST(motion, max_acceleration, 0.001, "m/s^2"),
    AT_LEAST(motion, max_turn_rate, 0.001, "degrees a second"),
    NUMBER(motion, settle_time, 0.1, 60, "s"),
    RATIO(motion, cut_below, 0, 1),
    AT_LEAST(motion, cut_after, 0, "s"),
    FLAG(motion, avoid_obstacles),
    NUMBER(motion, handheld, 0, 20, "degrees"),
    CHOICE(motion, controller, "planner", "burelli"),

    NUMBER(follow, distance, 0.1, 1000, "m"),
    wrapping(NUMBER(follow, bearing, -360, 360, "degrees")),
    NUMBER(follow, elevation, -89, 89, "degrees"),
    RATIO(follow, screen_x, -1, 1),
    RATIO(follow, screen_y, -1, 1),
    RATIO(follow, look_room, 0, 1),
    RATIO(follow, visibility_weight, 0, 1000000),
    RATIO(follow, size_weight, 0, 1000000),
    RATIO(follow, vantage_weight, 0, 1000000),
    RATIO(follow, screen_weight, 0, 1000000),
    RATIO(follow, companion_weight, 0, 1000000),
    CHOICE(follow, rig, "by_kind", "free", "chase"),

    RATIO(chase, distance, 0.1, 100),
    NUMBER(chase, elevation, -45, 80, "degrees"),
    RATIO(chase, screen_y, -1, 1),
    NUMBER(chase, turn_time, 0.1, 60, "s"),
    NUMBER(chase, smoothing, 0, 10, "s"),
    RATIO(chase, pitch, 0, 1),
    RATIO(chase, bank, 0, 1),
    FLAG(chase, look_back),
    NUMBER(chase, look_back_after, 0, 60, "s"),
    NUMBER(chase, widen, 0, 90, "degrees"),
    NUMBER(chase, widen_speed, 0.1, 1000, "lengths a second"),

    NUMBER(orbit, distance, 0.1, 1000, "m"),
    NUMBER(orbit, min_distance, 0.1, 1000, "m"),
    NUMBER(orbit, max_distance, 0.1, 1000, "m"),
    NUMBER(orbit, elevation, -89, 89, "degrees"),
    NUMBER(orbit, min_elevation, -89, 89, "degrees"),
    NUMBER(orbit, max_elevation, -89, 89, "degrees"),
    NUMBER(orbit, max_turn, 0, 180, "degrees"),
    RATIO(orbit, height, 0, 2),
    NUMBER(orbit, shoulder, 0, 10, "m"),
    FLAG(orbit, recentre),
    NUMBER(orbit, recentre_after, 0, 60, "s"),
    NUMBER(orbit, recentre_time, 0.1, 60, "s"),
    NUMBER(orbit, jump_height, 0, 100, "m"),
    NUMBER(orbit, shift_time, 0.1, 60, "s"),
    CHOICE(orbit, inherit, "none", "orbit", "any"),
    SLACK_ROWS(orbit),

    NUMBER(dolly, distance, 0.1, 1000, "m"),
    wrapping(NUMBER(dolly, heading, -360, 360, "degrees")),
    NUMBER(dolly, elevation, -89, 89, "degrees"),
    RATIO(dolly, screen_x, -1, 1),
    RATIO(dolly, screen_y, -1, 1),
    CHOICE(dolly, fit, "none", "dolly", "zoom"),
    RATIO(dolly, fill, 0.05, 1),
    NUMBER(dolly, min_distance, 0.1, 1000, "m"),
    NUMBER(dolly, max_distance, 0.1, 1000, "m"),
    NUMBER(dolly, min_fov, 1, 170, "degrees"),
    NUMBER(dolly, max_fov, 1, 170, "degrees"),
    NUMBER(dolly, min_ortho_height, 0.01, 10000, "m"),
    NUMBER(dolly, max_ortho_height, 0.01, 10000, "m"),
    NUMBER(dolly, travel_time, 0.1, 60, "s"),
    SLACK_ROWS(dolly),

    CHOICE(switcher, choose, "priority", "view"),
    RATIO(switcher, min_visible, 0, 1),
    RATIO(switcher, subject_size, 0.01, 10),
    RATIO(switcher, margin, 0, 10),
    NUMBER(switcher, wait, 0, 60, "s"),
    NUMBER(switcher, min_shot_length, 0, 3600, "s"),

    CHOICE(hints, decision, "fuzzy", "crisp"),
    CHOICE(hints, defuzzify, "average_of_maxima", "centroid"),
    NUMBER(hints, ignore_angle, 0, 180, "degrees"),
    NUMBER(hints, ignore_shown_angle, 0, 180, "degrees"),
    NUMBER(hints, min_shot_length, 0, 3600, "s"),
    NUMBER(hints, look_ahead, 0, 10, "s"),
    RATIO(hints, line_of_action, 0, 1),
    RATIO(hints, max_draw_back, 1, 10),
    NUMBER(hints, lean_rate, 0.1, 50, "radians a second"),
    NUMBER(hints, release_time, 0.01, 60, "s"),
    NUMBER(hints, patience, 0, 3600, "s"),

    FLAG(live, may_change_time),
});

constexpr const SettingRow* row_named(std::string_view name) {
  return &*std::ranges::find(rows, name, [](const SettingRow& row) { return std::string_view(row.setting.name); });
}

#define IN_ORDER(table, low, high) \
  OrderedPair { row_named(#table "." #low), row_named(#table "." #high), #table "." #low " must not be above " #high }
// NOLINTEND(bugprone-macro-parentheses)

constexpr std::array pairs{
    IN_ORDER(orbit, min_distance, max_distance),         IN_ORDER(orbit, min_elevation, max_elevation),
    IN_ORDER(dolly, min_distance, max_distance),         IN_ORDER(dolly, min_fov, max_fov),
    IN_ORDER(dolly, min_ortho_height, max_ortho_height),
};

constexpr std::span<const SettingRow> table_named(std::string_view table) {
  const auto first = std::ranges::find(rows, table, &SettingRow::table);
  return {first, std::find_if(first, rows.end(), [&](const SettingRow& row) { return row.table != table; })};
}

Status check_rows(std::span<const SettingRow> table, const void* part) {
  for (const SettingRow& row : table) {
    if (!within(row.get(part), row.setting.min, row.setting.max)) return bad_value(row.refusal);
  }
  return {};
}

}  // namespace

std::span<const SettingRow> setting_rows() { return rows; }

std::span<const SettingRow> rows_of(std::string_view table) { return table_named(table); }

std::span<const OrderedPair> ordered_pairs() { return pairs; }

Status check(const Lens& lens) {
  constexpr auto table = table_named("lens");
  return within(lens.aspect, 0.01, 100) ? check_rows(table, &lens)
                                        : bad_value("the aspect ratio must be from 0.01 to 100");
}

Status check(const Motion& motion) {
  constexpr auto table = table_named("motion");
  // A director may work a limit out, so a shot's may be any number above 0, however far below a useful setting.
  Motion raised = motion;
  for (double* limit : {&raised.max_speed, &raised.max_acceleration, &raised.max_turn_rate}) {
    if (*limit > 0) *limit = 1;
  }
  return check_rows(table, &raised);
}

Status check_style(const Style& style) {
  for (const SettingRow& row : rows) {
    if (!row.allows(row.get(row.part_of(style)))) return bad_value(row.refusal);
  }
  for (const auto& [low, high, refusal] : pairs) {
    if (low->get(low->part_of(style)) > high->get(high->part_of(style))) return bad_value(refusal);
  }
  return {};
}

std::span<const Setting> settings() {
  static const auto described = [] {
    std::array<Setting, rows.size()> all;
    const Style defaults;
    std::ranges::transform(rows, all.begin(), [&](const SettingRow& row) {
      Setting setting = row.setting;
      setting.default_value = row.get(row.part_of(defaults));
      return setting;
    });
    return all;
  }();
  return described;
}

}  // namespace auteur
