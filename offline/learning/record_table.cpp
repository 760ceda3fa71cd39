#include "learning/record_table.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "files/error.hpp"
#include "files/table.hpp"
#include "files/text.hpp"
#include "geometry/refusal.hpp"
#include "geometry/spelling.hpp"

namespace auteur {
namespace {

constexpr std::string_view speed_heading = "camera.speed", look_prefix = "look.", play_prefix = "play.";
constexpr std::string_view far_suffix = ".far";

struct Source {
  enum class Part { speed, near_look, far_look, play };
  Table::Column column;
  Part part;
  std::size_t index = 0;
};

std::size_t place_for(std::vector<std::string>& names, const std::string& name) {
  if (std::ranges::count(names, name) == 0) names.push_back(name);
  return std::ranges::find(names, name) - names.begin();
}

std::vector<Source> sources_of(const Table& table, std::span<const std::string> ignored, std::set<std::string>& met,
                               RecordTable& all) {
  using enum Source::Part;
  std::vector<Source> sources;
  std::size_t next = 0;
  for (const auto& [written, role] : table.headings()) {
    const auto column = static_cast<Table::Column>(next++);
    const std::string heading(trimmed(written));
    const std::string lower = lower_case(heading);
    met.insert(heading);
    if (std::ranges::count(ignored, heading) > 0) continue;
    if (lower.starts_with(speed_heading)) {
      sources.push_back({column, speed});
    } else if (lower.starts_with(play_prefix)) {
      sources.push_back({column, play, place_for(all.statistics, heading.substr(play_prefix.size()))});
    } else if (lower.starts_with(look_prefix)) {
      sources.push_back(lower.ends_with(far_suffix)
                            ? Source{column, far_look}
                            : Source{column, near_look, place_for(all.kinds, heading.substr(look_prefix.size()))});
    }
  }
  for (const auto& [part, prefix] : {std::pair(near_look, look_prefix), std::pair(play, play_prefix)}) {
    if (std::ranges::count(sources, part, &Source::part) == 0)
      throw InputError(table.path(), fmt::format("no column is named {}NAME; `auteur attention` writes them", prefix));
  }
  return sources;
}

void read_cell(const Table& table, const Source& source, HabitRecord& record) {
  using enum Source::Part;
  if (!table.has(source.column)) return;
  const double value = table.number(source.column);
  if ((source.part == near_look || source.part == far_look) && !within(value, 0, 1))
    table.refuse(source.column, "give a share of the record's time, from 0 to 1");
  if (source.part == speed) record.speed = value;
  if (source.part == far_look) record.far_share += value;
  if (source.part == near_look) record.looks[source.index] = value;
  if (source.part == play) record.play[source.index] = value;
}

void read_rows(Table& table, std::span<const Source> sources, RecordTable& all) {
  const auto player = table.column("player");
  const auto area = table.column("area");
  const auto start = table.column("start", Unit::seconds);
  const auto end = table.column("end", Unit::seconds);
  table.lead();
  const auto first = std::ssize(all.records);
  while (table.next()) {
    HabitRecord record{std::string(table.text(player)), std::string(table.text(area)), table.number(start),
                       table.number(end)};
    if (record.end < record.start) table.refuse(end, "give a time that is not before the start");
    record.looks.resize(all.kinds.size());
    record.play.resize(all.statistics.size());
    for (const Source& source : sources) read_cell(table, source, record);
    all.records.push_back(std::move(record));
  }
  std::ranges::stable_sort(all.records.begin() + first, all.records.end(), {}, &HabitRecord::start);
}

}  // namespace

RecordTable read_record_table(std::span<const std::filesystem::path> paths, std::span<const std::string> ignored,
                              const std::string& encoding) {
  RecordTable all;
  std::set<std::string> met;
  for (const std::filesystem::path& path : paths) {
    Table table(path, {.encoding = encoding});
    read_rows(table, sources_of(table, ignored, met, all), all);
  }
  for (const std::string& name : ignored) {
    if (!met.contains(name)) throw InputError("--ignore-columns names " + name + ", which is no column of the records");
  }
  for (HabitRecord& record : all.records) {
    record.looks.resize(all.kinds.size());
    record.play.resize(all.statistics.size());
  }
  if (all.records.empty()) return all;
  const auto check = [&](const std::string& heading, const auto& value) {
    const double first = value(all.records[0]);
    if (std::ranges::any_of(all.records, [&](const HabitRecord& each) { return value(each) != first; })) return;
    all.notes.push_back(fmt::format("{} is {} in every record, so it tells nothing", heading, first));
  };
  if (const std::string speed(speed_heading); met.contains(speed) && std::ranges::count(ignored, speed) == 0)
    check(speed, [](const HabitRecord& each) { return each.speed; });
  for (std::size_t i = 0; i < all.kinds.size(); ++i)
    check(std::string(look_prefix) + all.kinds[i], [i](const HabitRecord& each) { return each.looks[i]; });
  for (std::size_t i = 0; i < all.statistics.size(); ++i)
    check(std::string(play_prefix) + all.statistics[i], [i](const HabitRecord& each) { return each.play[i]; });
  return all;
}

}  // namespace auteur
