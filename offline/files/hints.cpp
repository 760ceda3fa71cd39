#include "files/hints.hpp"

#include <utility>

#include "files/error.hpp"
#include "files/table.hpp"
#include "files/take.hpp"

namespace auteur {

std::vector<TimedHint> read_hints(Table& table) {
  constexpr double least_length = 1e-3, most = 1e9;
  constexpr std::size_t most_hints = 100'000;
  const auto start = table.column("start", Unit::seconds), name = table.column("name");
  const Table::PlaceColumns place = table.place_columns();
  const auto radius = table.column("radius", Unit::metres), influence = table.column("influence", Unit::metres);
  const auto decay = table.column("decay");
  const auto end = table.optional_column("end", Unit::seconds), contribution = table.optional_column("contribution");
  const auto through_walls = table.optional_column("through_walls");
  const auto must_be_visible = table.optional_column("must_be_visible");

  std::vector<TimedHint> hints;
  while (table.next()) {
    TimedHint row{.name = std::string(table.text(name)),
                  .hint = {.position = table.place(place),
                           .radius = table.number(radius, least_length, most, "give a radius above 0, in metres"),
                           .influence = table.number(influence, least_length, most, "give a range above 0, in metres"),
                           .decay = table.number(decay, 0, most, "give the contribution lost each second, 0 or more")},
                  .start = table.number(start)};
    if (table.has(end)) row.end = table.number(*end, row.start, row.end, "a hint cannot end before its start");
    if (table.has(contribution)) row.hint.contribution = table.number(*contribution, 0, 1, "give from 0 to 1");
    if (table.has(through_walls)) row.hint.through_walls = table.flag(*through_walls);
    if (table.has(must_be_visible)) row.hint.must_be_visible = table.flag(*must_be_visible);
    if (hints.size() == most_hints) table.refuse("there are over 100,000 hints; split the file");
    hints.push_back(std::move(row));
  }
  return hints;
}

HintPlayer::HintPlayer(std::vector<TimedHint> hints, std::unique_ptr<Director> base, const Style& style)
    : hints_(std::move(hints)), ids_(hints_.size()), base_(std::move(base)), director_(*base_, style) {}

const Shot& HintPlayer::direct(const Stage& stage, Camera& camera, Step step) {
  const double now = stage.time() + Take::time_tolerance;
  for (std::size_t i = 0; i < hints_.size(); ++i) {
    const bool due = now >= hints_[i].start && now < hints_[i].end;
    if (due == (ids_[i] != HintId{})) continue;
    const Status status =
        due ? director_.add(stage, hints_[i].hint, &ids_[i]) : director_.remove(std::exchange(ids_[i], {}));
    if (!status) throw InputError("the hint " + hints_[i].name + " was refused: " + status.message);
  }
  return director_.direct(stage, camera, step);
}

}  // namespace auteur
