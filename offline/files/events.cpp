#include "files/events.hpp"

#include <algorithm>
#include <map>

#include "auteur/shot.hpp"
#include "files/table.hpp"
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
    std::string_view names = table_.text(*targets_);
    if (const auto whole = player_.take().find(names)) return {player_.id(*whole)};  // One name may have spaces.
    std::vector<ActorId> targets;
    while (!names.empty()) {
      const std::size_t length = std::min(names.find(' '), names.size());
      if (length > 0) targets.push_back(actor(names.substr(0, length), *targets_));
      names.remove_prefix(std::min(length + 1, names.size()));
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
  Column start_ = table_.column("start", Unit::seconds), end_ = table_.column("end", Unit::seconds);
  Column action_ = table_.column("action"), subject_ = table_.column("subject");
  std::optional<Column> targets_ = table_.optional_column("targets"),
                        importance_ = table_.optional_column("importance");
  std::optional<Column> scenery_ = table_.optional_column("scenery"), kind_ = table_.optional_column("kind");
  std::array<std::optional<Column>, manners.size()> manner_columns_;
};

}  // namespace

std::vector<Event> read_events(const std::filesystem::path& path, const TakePlayer& player,
                               std::vector<std::string>* beats) {
  Table table(path);
  const EventReader reader(table, player);
  const std::optional<Column> beat = table.optional_column("beat");
  std::multimap<double, std::pair<Event, std::string_view>> rows;
  while (table.next()) {
    Event event = reader.read_row();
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
