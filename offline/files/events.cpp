#include "files/events.hpp"

#include <algorithm>
#include <map>

#include "auteur/shot.hpp"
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
  std::array<std::optional<Column>, manners.size()> manner_columns_;
};

}  // namespace

std::vector<Event> read_events(const std::filesystem::path& path, const TakePlayer& player,
                               std::vector<std::string>* beats, std::vector<std::string>* notes) {
  if (is_subtitle_file(path)) return read_subtitles(path, read_file(path), player, notes);
  Table table(path, player.take().conventions);
  return read_events(table, player, beats);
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
