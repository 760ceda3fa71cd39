#include "files/play_log.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "files/error.hpp"
#include "files/table/numbers.hpp"
#include "files/take.hpp"
#include "files/text.hpp"

namespace auteur {
namespace {

using Column = Table::Column;

// Tables tell their columns apart by letters and digits alone, so two names with one key would clash in the records.
std::string key_of(std::string_view name) { return heading_of("play." + std::string(name)).key; }

std::vector<Column> take_statistics(const Table& table, std::vector<std::string>& names) {
  constexpr std::string_view prefix = "play.";
  std::vector<Column> columns;
  const auto headings = table.headings();
  for (std::size_t i = 0; i < headings.size(); ++i) {
    const auto& [heading, role] = headings[i];
    if (!role.empty() || heading.empty()) continue;
    std::string name = heading.substr(heading.starts_with(prefix) ? prefix.size() : 0);
    if (std::ranges::count(names, key_of(name), key_of) != 0)
      throw InputError(table.path(), "two columns are named " + quotation(name) + "; rename or remove one");
    names.push_back(std::move(name));
    columns.push_back(static_cast<Column>(i));
  }
  return columns;
}

}  // namespace

AreaLog read_areas(Table& table) {
  const Column start = table.column("start", Unit::seconds), end = table.column("end", Unit::seconds);
  const Column area = table.column("area");
  AreaLog log;
  const std::vector<Column> statistics = take_statistics(table, log.statistics);
  std::multimap<double, std::pair<AreaStay, std::size_t>> rows;
  while (table.next()) {
    AreaStay stay{table.number(start), table.number(end), std::string(table.text(area))};
    if (stay.end <= stay.start) table.refuse(end, "it is not after the start, so swap or correct the two");
    for (std::size_t i = 0; i < statistics.size(); ++i) {
      if (!table.has(statistics[i]) || !parse_number(table.cell(statistics[i]))) {
        table.refuse(fmt::format("{} is {}; a play statistic is a number, so give one or remove the column",
                                 log.statistics[i], quotation(table.cell(statistics[i]))));
      }
      stay.play.push_back(table.number(statistics[i]));
    }
    const double key = stay.start;
    rows.emplace(key, std::pair(std::move(stay), table.line()));
  }
  if (rows.empty()) throw InputError(table.path(), "there are no rows under the header; give a row for each stay");
  for (auto& [key, row] : rows) {
    if (!log.stays.empty() && key < log.stays.back().end - Take::time_tolerance) {
      throw InputError(table.path(), row.second,
                       fmt::format("this stay starts before the last one ends, at {} s; give one player's stays, "
                                   "one after another",
                                   log.stays.back().end));
    }
    log.stays.push_back(std::move(row.first));
  }
  return log;
}

ObjectKinds read_kinds(Table& table) {
  const Column actor = table.column("actor"), kind = table.column("kind");
  const std::optional<Column> radius = table.optional_column("radius", Unit::metres);
  ObjectKinds kinds;
  std::map<std::string, std::string> spellings;
  while (table.next()) {
    ObjectKind object{std::string(table.text(kind))};
    if (object.kind.ends_with(".far")) table.refuse(kind, "distance is measured for you, so leave out the .far");
    if (const auto& other = spellings.emplace(key_of(object.kind), object.kind).first->second; other != object.kind)
      table.refuse(kind, "an earlier row has " + quotation(other) + ", so spell the two alike");
    if (table.has(radius)) object.radius = table.number(*radius);
    if (object.radius && *object.radius <= 0) table.refuse(*radius, "give metres, above 0");
    const auto [place, is_new] = kinds.emplace(table.text(actor), object);
    if (!is_new && (place->second.kind != object.kind || place->second.radius != object.radius))
      table.refuse(actor, "an earlier row says otherwise of it, so remove one");
  }
  if (kinds.empty()) throw InputError(table.path(), "there are no rows under the header; give a row for each object");
  return kinds;
}

}  // namespace auteur
