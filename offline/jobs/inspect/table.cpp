// What `auteur inspect` says of a table, or of subtitles.
#include "files/table.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>
#include <set>

#include "files/bodies.hpp"
#include "files/error.hpp"
#include "files/events.hpp"
#include "files/hints.hpp"
#include "files/input.hpp"
#include "files/subtitles.hpp"
#include "files/track.hpp"
#include "geometry/vector.hpp"
#include "jobs/inspect/inspect.hpp"
#include "jobs/report.hpp"

namespace auteur {
namespace {

using Json = nlohmann::ordered_json;

struct Description {
  Json json;
  std::string text;
  std::vector<std::string> notes{};
};

/// The box around every actor's feet.
Box bounds(const Take& take) {
  dvec3 low(HUGE_VAL), high(-HUGE_VAL);
  for (std::size_t actor = 0; actor < take.actors().size(); ++actor) {
    for (const Take::Key& key : take.keys(actor)) {
      low = min(low, to_glm(key.feet));
      high = max(high, to_glm(key.feet));
    }
  }
  return {to_plain(low), to_plain(high)};
}

Description describe(const Take& take) {
  Json paths = Json::array();
  std::string text = "A take.\n" + duration_line(take.start(), take.duration()) + bounds_line(bounds(take));
  for (std::size_t actor = 0; actor < take.actors().size(); ++actor) {
    const std::vector<Take::Key>& keys = take.keys(actor);
    const std::string& name = take.actors()[actor];
    const std::string& team = take.team(actor);
    const auto gaps = std::ranges::count(keys, true, &Take::Key::after_gap);
    const auto teleports = keys.back().run - gaps;
    const double start = keys.front().time, end = keys.back().time;
    const char* const facing = std::ranges::all_of(keys, &Take::Key::faces_travel) ? "travel" : "yaw";
    paths.push_back({{"actor", name},
                     {"kind", word_for(take.kind(actor))},
                     {"team", team.empty() ? Json() : Json(team)},
                     {"rows", keys.size()},
                     {"start", start},
                     {"end", end},
                     {"gaps", gaps},
                     {"teleports", teleports},
                     {"facing", facing}});
    text += fmt::format("  actor      {}: {:.2f} to {:.2f} s, rows {}, gaps {}, teleports {}, facing from {}; {}{}\n",
                        name, start, end, keys.size(), gaps, teleports, facing, word_for(take.kind(actor)),
                        team.empty() ? "" : ", in team " + team);
  }
  return {{{"kind", "take"},
           {"bounds", to_json(bounds(take))},
           {"start", take.start()},
           {"duration", take.duration()},
           {"actors", take.actors()},
           {"paths", paths}},
          text,
          notes_on(take)};
}

// Rows that each have a time, and may have a word worth listing.
struct TableTally {
  void add(double start, double end, std::string_view word = {}) {
    ++rows, first = std::min(first, start), last = std::max(last, end);
    if (!word.empty()) words.emplace(word);
  }

  [[nodiscard]] Description describe(const char* kind, const char* title, const char* words_are = "") const {
    constexpr std::size_t most_listed = 20;
    Description description{{{"kind", kind}, {"rows", rows}}, fmt::format("{}.\n  rows       {}\n", title, rows)};
    if (rows == 0) return description;
    description.json.update({{"start", first}, {"end", last}});
    description.text += fmt::format("  time       {:.2f} to {:.2f} s\n", first, last);
    if (words.empty()) return description;
    description.json[words_are] = words;
    const auto listed = std::next(words.begin(), static_cast<std::ptrdiff_t>(std::min(words.size(), most_listed)));
    description.text += fmt::format("  {:<11}{}{}\n", words_are, fmt::join(words.begin(), listed, ", "),
                                    listed != words.end() ? " and more" : "");
    return description;
  }

  std::size_t rows = 0;
  double first = HUGE_VAL, last = -HUGE_VAL;
  std::set<std::string> words;
};

// Without a take, whoever the events name is taken to be an actor.
Take cast_of_events(const InspectOptions& options) {
  Table table(options.file, options.conventions);
  const Table::Column subject = table.column("subject");
  const auto targets = table.optional_column("targets");
  std::set<std::string> names;
  while (table.next()) {
    names.emplace(table.text(subject));
    for (std::string_view rest = table.has(targets) ? table.text(*targets) : ""; !rest.empty();) {
      const std::size_t length = std::min(rest.find_first_of(" ;,|"), rest.size());
      names.emplace(rest.substr(0, length));
      rest.remove_prefix(std::min(length + 1, rest.size()));
    }
    if (names.size() > 10'000) table.refuse("there are over 10,000 actors; check that the subject column holds names");
  }
  Take take;
  for (const std::string& name : names) take.add(name, {});
  return take;
}

Description describe(Table& table, const InspectOptions& options, const std::optional<Take>& take) {
  TableTally tally;
  if (table.offers("influence") && table.offers("decay")) {
    for (const TimedHint& hint : read_hints(table)) tally.add(hint.start, hint.start, hint.name);
    return tally.describe("hints", "Hints", "names");
  }
  if (table.offers("action") && !table.offers("x")) {
    const Take cast = take ? *take : cast_of_events(options);
    std::vector<Event> events = read_events(table, TakePlayer(cast));
    std::vector<std::string> notes;
    if (take) fit_to_take(options.file, events, *take, &notes);
    for (const Event& event : events) tally.add(event.start, event.end, event.action);
    Description description = tally.describe("events", "Events", "actions");
    description.notes = notes;
    return description;
  }
  if (table.offers("actor") || !table.offers("x")) return describe(read_take(table));
  if (table.offers("qw")) {
    for (const Frame& frame : read_track(table, Lens{})) tally.add(frame.time, frame.time);
    return tally.describe("track", "A camera track");
  }
  if (table.offers("z")) return describe(read_take(table));
  const Table::Column time = table.column("time", Unit::seconds);
  for (const char* axis : {"x", "y"}) static_cast<void>(table.column(axis, Unit::degrees));
  while (table.next()) tally.add(table.number(time), table.number(time));
  return tally.describe("gaze", "Gaze");
}

void add_layout(const Table& table, Description& description) {
  std::vector<std::string> read;
  std::vector<std::string> ignored;
  for (const auto& [heading, role] : table.headings()) {
    if (heading.empty()) continue;
    (role.empty() ? ignored : read)
        .push_back(role.empty() || role == heading ? heading : fmt::format("{} as {}", heading, role));
    description.json["columns"][heading] = role.empty() ? Json() : Json(role);
  }
  description.json["form"] = table.form();
  description.text += fmt::format("  form       {}\n  columns    {}\n", table.form(), fmt::join(read, ", "));
  if (!ignored.empty()) description.text += fmt::format("  ignored    {}\n", fmt::join(ignored, ", "));
}

}  // namespace

std::string describe_table(const InspectOptions& options) {
  if (!options.output.empty()) throw InputError("a map is drawn of a scene; name that, and give the take with --take");
  Description description;
  const std::optional<Take> take =
      options.take.empty() ? std::nullopt : std::optional(read_take(options.take, options.conventions));
  if (is_subtitle_file(options.file)) {
    Take nobody;
    nobody.user_data = options.conventions;
    TableTally tally;
    for (const Speech& speech : read_speeches(options.file, read_file(options.file), take ? *take : nobody))
      tally.add(speech.start, speech.end, speech.speaker);
    description = tally.describe("subtitles", "Subtitles", "speakers");
    if (take) read_events(options.file, TakePlayer(*take), nullptr, &description.notes);
  } else {
    Table table(options.file, take ? conventions_of(*take) : options.conventions);
    if (!take) table.lead();
    description = describe(table, options, take);
    table.check_named_columns();
    add_layout(table, description);
  }
  description.json["notes"] = description.notes;
  return options.notation == Notation::json ? printed(description.json)
                                            : description.text + note_lines(description.notes);
}

}  // namespace auteur
