#include "files/table/headings.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <numbers>

#include "files/table/numbers.hpp"
#include "geometry/spelling.hpp"

namespace auteur {
namespace {

// Each column, and then its aliases from the surest to the least. A ? stands for the axis.
constexpr auto columns = std::to_array<std::string_view>({
    "time t timestamp seconds elapsed elapsedtime gametime simtime timecode datetime clock frame framenumber "
    "frameindex frameno tick",
    "actor actorname character entity player playername agent name object actorid playerid entityid who id trackid",
    "? pos? position? ?pos ?position location? loc? translation? world? feet? gaze? p? t?",
    "head? ?head headpos? headposition?",
    "q? quat? quaternion? rot? rotation? orientation?",
    "yaw heading facing rotationyaw rotyaw orientationyaw",
    "pitch rotationpitch rotpitch orientationpitch",
    "roll bank rotationroll rotroll orientationroll",
    "headyaw",
    "height bodyheight",
    "width bodywidth",
    "length bodylength",
    "headsize",
    "team teamname teamid",
    "point? ?point",
    "direction? dir?",
    "teleport teleported",
    "start starttime begin from tstart onset in time t timestamp startframe frame",
    "end endtime stop finish until to tend out endframe",
    "duration length",
    "action event verb eventtype type",
    "subject actor character speaker player who source",
    "targets target objects object victim addressee",
    "importance priority relevance weight",
    "agitation",
    "fovy verticalfov vfov",
    "fovx horizontalfov hfov",
    "fov fieldofview",
    "cut iscut",
    "name hint object label id",
    "influence range",
    "kind",
});

struct KnownUnit {
  std::string_view spellings;
  Unit kind;
  UnitScale scale;
};
constexpr auto units = std::to_array<KnownUnit>({
    {"s sec secs second seconds mmss hhmmss hms utc", Unit::seconds, {}},
    {"ms msec millis millisecond milliseconds", Unit::seconds, {1, 1e3}},
    {"us µs μs usec microseconds", Unit::seconds, {1, 1e6}},
    {"ns nanoseconds", Unit::seconds, {1, 1e9}},
    {"min mins minutes", Unit::seconds, {60, 1}},
    {"frame frames ticks", Unit::seconds, {1, 0, true}},
    {"m metre metres meter meters", Unit::metres, {}},
    {"cm centimetres centimeters uu", Unit::metres, {1, 100}},
    {"mm millimetres millimeters", Unit::metres, {1, 1000}},
    {"ft feet", Unit::metres, {0.3048, 1}},
    {"in inch inches", Unit::metres, {0.0254, 1}},
    {"deg degs degree degrees ° º", Unit::degrees, {}},
    {"rad rads radian radians", Unit::degrees, {180, std::numbers::pi}},
});

// The place of a word in a list with spaces between.
std::optional<int> place_in(std::string_view list, std::string_view word) {
  for (int place = 0; !list.empty(); ++place) {
    const std::size_t length = std::min(list.find(' '), list.size());
    if (list.substr(0, length) == word) return place;
    list.remove_prefix(std::min(length + 1, list.size()));
  }
  return std::nullopt;
}

const KnownUnit* unit_spelt(std::string_view word) {
  const auto* found =
      std::ranges::find_if(units, [&](const KnownUnit& unit) { return place_in(unit.spellings, word).has_value(); });
  return found != units.end() ? found : nullptr;
}

std::string key_of(std::string_view text) {
  std::string key = lower_case(text);
  std::erase_if(key, [](unsigned char c) { return c < 128 && std::isalnum(c) == 0; });
  return key;
}

std::string for_axis(std::string_view pattern, char axis) {
  std::string names(pattern);
  std::ranges::replace(names, '?', axis);
  return names;
}

// The unit of "time_ms", "yaw rad" or "posXCm".
void split_off_unit(Heading& heading) {
  for (std::size_t length = 1; length < heading.key.size() && !is_familiar(heading); ++length) {
    const Heading split{heading.text, heading.key.substr(0, length), heading.key.substr(length)};
    if (unit_spelt(split.unit) != nullptr && is_familiar(split)) heading = split;
  }
}

}  // namespace

Heading heading_of(std::string_view text) {
  constexpr std::size_t longest_key = 40;
  const std::size_t open = std::min(text.find_first_of("(["), text.size());
  const std::string_view rest = text.substr(std::min(open + 1, text.size()));
  Heading heading{std::string(text), key_of(text.substr(0, open)),
                  lower_case(rest.substr(0, rest.find_first_of(")]")))};
  std::erase_if(heading.unit, [](char c) { return c == ' ' || c == ':'; });
  if (heading.unit.empty() && heading.key.size() < longest_key) split_off_unit(heading);
  return heading;
}

std::optional<int> remoteness(const Heading& heading, std::string_view column) {
  const std::string key = key_of(column);
  if (heading.key == key) return 0;
  for (const std::string_view pattern : columns) {
    const std::string names = for_axis(pattern, key.back());
    if (place_in(names, key) == 0 &&
        (names == pattern || std::string_view("xyzw").find(key.back()) != std::string_view::npos))
      return place_in(names, heading.key);
  }
  return std::nullopt;
}

bool is_familiar(const Heading& heading) {
  return std::ranges::any_of(columns, [&](std::string_view pattern) {
    if (pattern.find('?') == std::string_view::npos) return place_in(pattern, heading.key).has_value();
    return std::ranges::any_of(std::string_view("xyzw"),
                               [&](char axis) { return place_in(for_axis(pattern, axis), heading.key).has_value(); });
  });
}

bool names_frames(const Heading& heading) {
  return heading.key.find("frame") != std::string::npos || heading.key == "tick";
}

std::optional<UnitScale> scale_of(const Heading& heading, Unit kind) {
  if (kind == Unit::none) return UnitScale{};
  const bool counts_frames = kind == Unit::seconds && names_frames(heading);
  if (heading.unit.empty()) return UnitScale{1, counts_frames ? 0.0 : 1.0, counts_frames};
  // A unit may have a number before it, as in "0.04 m" for a pixel.
  const std::string_view text = heading.unit;
  const std::string_view count = text.substr(0, text.find_first_not_of("-.0123456789"));
  if (const KnownUnit* unit = unit_spelt(text.substr(count.size()))) {
    UnitScale scale = unit->scale;
    if (!count.empty()) scale.times *= parse_plain(count).value_or(0);
    return unit->kind == kind && scale.times != 0 ? std::optional(scale) : std::nullopt;
  }
  // "30 fps", or "frames at 60 Hz".
  double rate = 0;
  const char* end = std::from_chars(text.data() + std::min(text.find_first_of("0123456789"), text.size()),
                                    text.data() + text.size(), rate)
                        .ptr;
  const bool is_rate = place_in("fps hz", text.substr(end - text.data())) && rate >= 1e-3 &&
                       (counts_frames || text.starts_with("frame"));
  return kind == Unit::seconds && is_rate ? std::optional(UnitScale{1, rate, true}) : std::nullopt;
}

}  // namespace auteur
