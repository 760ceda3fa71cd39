#include "files/events.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "auteur/shot.hpp"
#include "files/error.hpp"
#include "files/input.hpp"
#include "files/readers.hpp"
#include "files/subtitles.hpp"
#include "geometry/refusal.hpp"
#include "geometry/spelling.hpp"

namespace auteur {
namespace {

using Column = Table::Column;
using Words = std::array<std::string_view, 3>;

constexpr std::array<std::pair<std::string_view, std::optional<double> Manner::*>, 5> manners{
    {{"closeness", &Manner::closeness},
     {"might", &Manner::might},
     {"involvement", &Manner::involvement},
     {"agitation", &Manner::agitation},
     {"excitement", &Manner::excitement}}};

constexpr std::size_t most_events = 1'000'000;

class EventReader {
 public:
  EventReader(const Table& table, const TakePlayer& player) : table_(table), player_(player) {
    for (std::size_t i = 0; i < manners.size(); ++i) manner_columns_[i] = table.optional_column(manners[i].first);
  }

  [[nodiscard]] Event read_row() const {
    Event event{.action = std::string(table_.text(action_)),
                .subject = actor(table_.text(subject_), subject_),
                .targets = read_targets(),
                .start = table_.number(start_),
                .end = table_.number(end_)};
    if (has_duration_) event.end += event.start;
    if (event.end < event.start) table_.refuse(end_, "it is before the start, so swap or correct the two");
    if (table_.has(importance_)) event.importance = number(*importance_, 0, "give from 0 to 1");
    event.manner.scenery = word<Scenery>(scenery_, {"dialogue", "action", "both"}, "write dialogue, action or both");
    event.manner.kind =
        word<ActionKind>(kind_, {"physical", "mental", "predicate"}, "write physical, mental or predicate");
    for (std::size_t i = 0; i < manners.size(); ++i) {
      if (table_.has(manner_columns_[i]))
        event.manner.*manners[i].second = number(*manner_columns_[i], -1, "give from -1 to 1");
    }
    if (!event.manner.agitation && table_.has(calmness_))
      event.manner.agitation = -number(*calmness_, -1, "give from -1 to 1");
    return event;
  }

 private:
  [[nodiscard]] ActorId actor(std::string_view name, Column column) const {
    if (const auto index = player_.take().find(name)) return player_.id(*index);
    const auto meant = nearest_word(name, player_.take().actors());
    table_.refuse(column, "the take has no actor \"" + std::string(name) + "\", so " +
                              (meant ? "did you mean " + std::string(*meant) + "?"
                                     : "use a name that `auteur inspect` lists for it"));
  }

  [[nodiscard]] std::vector<ActorId> read_targets() const {
    if (!table_.has(targets_)) return {};
    // A name may have spaces, so the longest run of words that is one is taken.
    constexpr std::string_view gaps = " ;,|";
    const std::string_view names = table_.text(*targets_);
    std::vector<ActorId> targets;
    for (std::size_t start = names.find_first_not_of(gaps);
         start < names.size() && targets.size() < Shot::max_subjects;) {
      const std::size_t word_end = std::min(names.find_first_of(gaps, start), names.size());
      std::size_t end = names.size();
      while (end > word_end && !player_.take().find(names.substr(start, end - start)))
        end = names.find_last_of(gaps, end - 1);
      if (names != "-" || player_.take().find(names))
        targets.push_back(actor(names.substr(start, end - start), *targets_));
      start = names.find_first_not_of(gaps, end);
    }
    if (targets.size() >= Shot::max_subjects) table_.refuse(*targets_, "name at most seven");
    return targets;
  }

  [[nodiscard]] double number(Column column, double least, std::string_view advice) const {
    const double value = table_.number(column);
    if (!within(value, least, 1)) table_.refuse(column, advice);
    return value;
  }

  template <class Enum>
  [[nodiscard]] std::optional<Enum> word(std::optional<Column> column, const Words& words,
                                         std::string_view advice) const {
    if (!table_.has(column)) return std::nullopt;
    const auto* found = std::ranges::find(words, lower_case(table_.text(*column)));
    if (found == words.end()) table_.refuse(*column, advice);
    return static_cast<Enum>(found - words.begin());
  }

  const Table& table_;
  const TakePlayer& player_;
  bool has_duration_ = !table_.offers("end") && table_.offers("duration");
  Column start_ = table_.column("start", Unit::seconds),
         end_ = table_.column(has_duration_ ? "duration" : "end", Unit::seconds);
  Column action_ = table_.column("action"), subject_ = table_.column("subject");
  std::optional<Column> targets_ = table_.optional_column("targets"),
                        importance_ = table_.optional_column("importance");
  std::optional<Column> scenery_ = table_.optional_column("scenery"), kind_ = table_.optional_column("kind");
  std::optional<Column> calmness_ = table_.optional_column("calmness");
  std::array<std::optional<Column>, manners.size()> manner_columns_;
};

std::string missing_the_take(double first, double last, const Take& take) {
  return fmt::format("its times run from {:.7g} to {:.7g} s, and the take's from {:.7g} to {:.7g} s; ", first, last,
                     take.start(), take.duration());
}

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
  const double offset = take.conventions.events_offset;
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
  if (!is_subtitle_file(path)) table.emplace(path, player.take().conventions);
  auto events = table ? read_events(*table, player, beats) : read_subtitles(path, read_file(path), player, notes);
  fit_to_take(path, events, player.take(), notes);
  return events;
}

std::vector<Event> read_events(Table& table, const TakePlayer& player, std::vector<std::string>* beats) {
  const EventReader reader(table, player);
  const std::optional<Column> beat = table.optional_column("beat");
  std::multimap<double, std::pair<Event, std::string_view>> rows;
  while (table.next()) {
    Event event = reader.read_row();
    if (rows.size() >= most_events) table.refuse("there are over a million events; split the file");
    const double start = event.start;
    rows.emplace_hint(rows.end(), start, std::pair(std::move(event), table.has(beat) ? table.text(*beat) : ""));
  }
  std::vector<Event> events;
  for (auto& [start, row] : rows) {
    events.push_back(std::move(row.first));
    if (beats != nullptr) beats->emplace_back(row.second);
  }
  return events;
}

}  // namespace auteur
