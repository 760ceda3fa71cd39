#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "files/take.hpp"
#include "film/inspect.hpp"
#include "film/report.hpp"
#include "geometry/vector.hpp"

namespace auteur {
namespace {

using Json = nlohmann::ordered_json;

/// The box around every actor's feet.
Box bounds(const Take& take) {
  dvec3 low(HUGE_VAL), high(-HUGE_VAL);
  for (std::size_t actor = 0; actor < take.actors().size(); ++actor) {
    for (const Take::Key& key : take.keys(actor)) {
      low = min(low, to_glm(key.presence.body.feet));
      high = max(high, to_glm(key.presence.body.feet));
    }
  }
  return {to_plain(low), to_plain(high)};
}

std::string describe(const Take& take, Notation notation) {
  Json paths = Json::array();
  std::string text = fmt::format("A take.\n  duration   {:.2f} s\n{}", take.duration(), bounds_line(bounds(take)));
  for (std::size_t actor = 0; actor < take.actors().size(); ++actor) {
    const std::vector<Take::Key>& keys = take.keys(actor);
    const std::string& name = take.actors()[actor];
    const auto gaps = std::ranges::count(keys, true, &Take::Key::after_gap);
    const auto teleports = keys.back().presence.run - gaps;
    const double start = keys.front().time, end = keys.back().time;
    const char* const facing = std::ranges::all_of(keys, &Take::Key::faces_travel) ? "travel" : "yaw";
    paths.push_back({{"actor", name},
                     {"rows", keys.size()},
                     {"start", start},
                     {"end", end},
                     {"gaps", gaps},
                     {"teleports", teleports},
                     {"facing", facing}});
    text += fmt::format("  actor      {}: {:.2f} to {:.2f} s, rows {}, gaps {}, teleports {}, facing from {}\n", name,
                        start, end, keys.size(), gaps, teleports, facing);
  }
  if (notation == Notation::text) return text + note_lines(notes_on(take));
  return printed({{"kind", "take"},
                  {"bounds", to_json(bounds(take))},
                  {"duration", take.duration()},
                  {"actors", take.actors()},
                  {"paths", paths},
                  {"notes", notes_on(take)}});
}

}  // namespace

std::string describe_table(const InspectOptions& options) {
  return describe(read_take(options.file, options.conventions), options.notation);
}

}  // namespace auteur
