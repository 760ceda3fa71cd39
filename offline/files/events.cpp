#include "files/events.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "auteur/shot.hpp"
#include "files/error.hpp"
#include "files/input.hpp"
#include "files/subtitles.hpp"
#include "files/table.hpp"
#include "geometry/refusal.hpp"
#include "geometry/spelling.hpp"
#include "geometry/vector.hpp"
#include "stage/event_words.hpp"

namespace auteur {
namespace {

using Column = Table::Column;

constexpr std::array<std::pair<std::string_view, std::optional<double> Manner::*>, 5> manners{
    {{"closeness", &Manner::closeness},
     {"might", &Manner::might},
     {"involvement", &Manner::involvement},
     {"agitation", &Manner::agitation},
     {"excitement", &Manner::excitement}}};

constexpr std::size_t most_events = 1'000'000;

ActorId actor_in(const Table& table, Column column, std::string_view name, const TakePlayer& player) {
  if (const auto index = player.take().find(name)) return player.id(*index);
  const auto meant = nearest_word(name, player.take().actors());
  table.refuse(column, "the take has no actor \"" + std::string(name) + "\", so " +
                           (meant ? "did you mean " + std::string(*meant) + "?"
                                  : "use a name that `auteur inspect` lists for it"));
}

// A name may have spaces, so the longest run of words that is one is taken.
std::vector<ActorId> targets_in(const Table& table, Column column, const TakePlayer& player) {
  constexpr std::string_view gaps = " ;,|";
  const std::string_view names = table.text(column);
  std::vector<ActorId> targets;
  if (names == "-" && !player.take().find(names)) return targets;
  for (std::size_t start = names.find_first_not_of(gaps); start < names.size();) {
    const std::size_t word_end = std::min(names.find_first_of(gaps, start), names.size());
    std::size_t end = names.size();
    while (end > word_end && !player.take().find(names.substr(start, end - start)))
      end = names.find_last_of(gaps, end - 1);
    targets.push_back(actor_in(table, column, names.substr(start, end - start), player));
    if (targets.size() >= Shot::max_subjects) table.refuse(column, "name at most seven");
    start = names.find_first_not_of(gaps, end);
  }
  return targets;
}

template <class Enum>
Enum word_in(const Table& table, Column column, const std::array<std::string_view, 3>& words) {
  const auto* found = std::ranges::find(words, lower_case(table.text(column)));
  if (found == words.end()) table.refuse(column, fmt::format("write {}, {} or {}", words[0], words[1], words[2]));
  return static_cast<Enum>(found - words.begin());
}

std::optional<Table::PlaceColumns> optional_place(const Table& table, const std::string& prefix) {
  const bool is_offered = table.offers(prefix + 'x') || table.offers(prefix + 'y') || table.offers(prefix + 'z');
  return is_offered ? std::optional(table.place_columns(prefix)) : std::nullopt;
}

void note_unknown_anchor(const std::vector<Event>& events, const Take& take, std::vector<std::string>& notes) {
  const auto unknown = std::ranges::find_if(events, [&](const Event& event) {
    const auto has_it = [&](ActorId actor) { return take.anchor(actor.index, event.anchor, event.start).has_value(); };
    return !event.anchor.empty() && !has_it(event.subject) && std::ranges::none_of(event.targets, has_it);
  });
  if (unknown == events.end()) return;
  notes.push_back(fmt::format(
      R"(no actor of the event at {:g} s has the anchor "{}"; name one of its joints or nodes, or give point_x, point_y and point_z)",
      unknown->start, unknown->anchor));
}

std::string missing_the_take(double first, double last, const Take& take) {
  return fmt::format("its times run from {:.7g} to {:.7g} s, and the take's from {:.7g} to {:.7g} s; ", first, last,
                     take.start(), take.duration());
}

/// The columns that tell an event's manner, and the place that it is about.
struct DetailColumns {
  explicit DetailColumns(Table& table)
      : scenery(table.optional_column("scenery")),
        kind(table.optional_column("kind")),
        calmness(table.optional_column("calmness")),
        anchor(table.optional_column("anchor")),
        point(optional_place(table, "point_")),
        direction(optional_place(table, "direction_")) {
    for (std::size_t i = 0; i < manners.size(); ++i) degrees[i] = table.optional_column(manners[i].first);
  }

  void read(const Table& table, Event& event) const {
    const auto is_given = [&](const std::optional<Table::PlaceColumns>& columns) {
      return columns && std::ranges::any_of(columns->axes, [&](std::optional<Column> axis) { return table.has(axis); });
    };
    const auto degree = [&](Column column) { return table.number(column, -1, 1, "give from -1 to 1"); };
    if (table.has(scenery)) event.manner.scenery = word_in<Scenery>(table, *scenery, scenery_words);
    if (table.has(kind)) event.manner.kind = word_in<ActionKind>(table, *kind, action_kind_words);
    for (std::size_t i = 0; i < manners.size(); ++i) {
      if (table.has(degrees[i])) event.manner.*manners[i].second = degree(*degrees[i]);
    }
    if (!event.manner.agitation && table.has(calmness)) event.manner.agitation = -degree(*calmness);
    if (table.has(anchor)) event.anchor = table.text(*anchor);
    if (is_given(point)) event.point = table.place(*point);
    if (is_given(direction)) {
      const dvec3 way = to_glm(table.place(*direction));
      if (!(length(way) > 0))
        table.refuse("the direction has no length; give one that points somewhere, or leave it empty");
      event.direction = to_plain(normalize(way));
    }
  }

  std::optional<Column> scenery, kind, calmness, anchor;
  std::optional<Table::PlaceColumns> point, direction;
  std::array<std::optional<Column>, manners.size()> degrees;
};

}  // namespace

void require_overlap(const std::filesystem::path& path, double first, double last, const Take& take) {
  if (first <= take.duration() && last >= take.start()) return;
  throw InputError(path, missing_the_take(first, last, take) +
                             "put them on the take's clock, or state their unit in the heading, such as (ms)");
}

void fit_to_take(const std::filesystem::path& path, std::vector<Event>& events, const Take& take,
                 std::vector<std::string>* notes) {
  constexpr double hour = 3600, least_ms = 30;
  if (events.empty()) return;
  const double offset = conventions_of(take).events_offset;
  if (!is_coordinate(offset)) throw InputError("--events-offset is out of range; give seconds, such as -3600");
  const double start = take.start(), end = take.duration(), first = events.front().start + offset;
  double last = first;
  std::size_t missed = 0;
  // Milliseconds are whole numbers, and make events both long and far apart. The first few may still meet the take.
  bool in_ms = !is_subtitle_file(path);
  for (Event& event : events) {
    const double length = event.end - event.start;
    in_ms = in_ms && event.start == std::floor(event.start) && (length == 0 || length >= least_ms);
    event.start += offset, event.end += offset;
    last = std::max(last, event.end);
    missed += event.start > end + Take::time_tolerance || event.end < start - Take::time_tolerance ? 1 : 0;
  }
  in_ms = in_ms && last > 10 * end && within(last / 1000, start, 2 * end) &&
          last - first >= 100.0 * static_cast<double>(events.size() - 1);
  if (in_ms && 2 * missed >= events.size())
    throw InputError(path, missing_the_take(first, last, take) +
                               "they look like milliseconds, so head the columns start (ms) and end (ms)");
  if (missed == events.size()) {
    const double hours = hour * std::floor((first - start) / hour);
    const double shift = hours > 0 && first - hours <= end ? -hours : first <= end - start ? start : start - first;
    throw InputError(
        path, missing_the_take(first, last, take) +
                  fmt::format(
                      "none falls in it, so if they count from another moment, move them, as in --events-offset {:.7g}",
                      offset + shift));
  }
  if (missed > 0 && notes != nullptr)
    notes->push_back(fmt::format("{} of the {} events are outside the take, and are left out", missed, events.size()));
}

std::vector<Event> read_events(const std::filesystem::path& path, const TakePlayer& player,
                               std::vector<std::string>* beats, std::vector<std::string>* notes) {
  std::optional<Table> table;
  if (!is_subtitle_file(path)) table.emplace(path, conventions_of(player.take()));
  auto events = table ? read_events(*table, player, beats) : read_subtitles(path, read_file(path), player, notes);
  fit_to_take(path, events, player.take(), notes);
  if (notes != nullptr) note_unknown_anchor(events, player.take(), *notes);
  return events;
}

std::vector<Event> read_events(Table& table, const TakePlayer& player, std::vector<std::string>* beats) {
  const bool has_duration = !table.offers("end") && table.offers("duration");
  const Column start = table.column("start", Unit::seconds),
               end = table.column(has_duration ? "duration" : "end", Unit::seconds);
  const Column action = table.column("action"), subject = table.column("subject");
  const auto targets = table.optional_column("targets"), importance = table.optional_column("importance");
  const auto beat = table.optional_column("beat");
  const DetailColumns details(table);

  std::multimap<double, std::pair<Event, std::string_view>> rows;
  while (table.next()) {
    Event event{.action = std::string(table.text(action)),
                .subject = actor_in(table, subject, table.text(subject), player),
                .targets = table.has(targets) ? targets_in(table, *targets, player) : std::vector<ActorId>(),
                .start = table.number(start),
                .end = table.number(end)};
    if (has_duration) event.end += event.start;
    if (event.end < event.start) table.refuse(end, "it is before the start, so swap or correct the two");
    if (table.has(importance)) event.importance = table.number(*importance, 0, 1, "give from 0 to 1");
    details.read(table, event);
    if (rows.size() >= most_events) table.refuse("there are over a million events; split the file");
    rows.emplace_hint(rows.end(), event.start, std::pair(event, table.has(beat) ? table.text(*beat) : ""));
  }
  std::vector<Event> events;
  for (auto& [time, row] : rows) {
    events.push_back(std::move(row.first));
    if (beats != nullptr) beats->emplace_back(row.second);
  }
  return events;
}

}  // namespace auteur
