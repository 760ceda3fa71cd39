// A take from a table.
#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "files/error.hpp"
#include "files/input.hpp"
#include "files/table.hpp"
#include "files/take.hpp"
#include "geometry/refusal.hpp"
#include "geometry/vector.hpp"

namespace auteur {
namespace {

using Column = Table::Column;

// Metres. Outside these, the unit is surely wrong.
constexpr double least_height = 0.001, greatest_height = 10'000, farthest_head = 10'000;

struct PlaceColumns {
  PlaceColumns(const Table& table, const std::string& prefix)
      : x(table.column(prefix + "x", Unit::metres)),
        y(table.column(prefix + "y", Unit::metres)),
        z(table.column(prefix + "z", Unit::metres)) {}

  [[nodiscard]] bool any_in(const Table& table) const { return table.has(x) || table.has(y) || table.has(z); }
  [[nodiscard]] Vec3 read(const Table& table) const { return {table.number(x), table.number(y), table.number(z)}; }

  Column x, y, z;
};

struct TakeColumns {
  explicit TakeColumns(const Table& table)
      : time(table.column("time", Unit::seconds)),
        actor(table.column("actor")),
        feet(table, ""),
        yaw(table.optional_column("yaw", Unit::degrees)),
        height(table.optional_column("height", Unit::metres)),
        teleport(table.optional_column("teleport")) {
    if (table.optional_column("head_x") || table.optional_column("head_y") || table.optional_column("head_z")) {
      head.emplace(table, "head_");
    }
  }

  Column time, actor;
  PlaceColumns feet;
  std::optional<Column> yaw, height, teleport;
  std::optional<PlaceColumns> head;
};

struct Row {
  Sample sample;
  std::size_t line = 0;
};

Sample read_sample(const Table& table, const TakeColumns& columns) {
  Sample sample{.time = table.number(columns.time), .body = {.feet = columns.feet.read(table)}};
  Body& body = sample.body;
  sample.faces_travel = !table.has(columns.yaw);
  if (!sample.faces_travel) body.yaw = table.number(*columns.yaw);
  if (table.has(columns.height)) {
    body.height = table.number(*columns.height);
    if (!within(body.height, least_height, greatest_height)) {
      table.refuse(*columns.height, fmt::format("give metres, from {} to {}", least_height, greatest_height));
    }
  }
  if (columns.head && columns.head->any_in(table)) {
    body.head = columns.head->read(table);
    if (distance(to_glm(*body.head), to_glm(body.feet)) > farthest_head) {
      table.refuse("the head is far from the feet; give head_x, head_y and head_z in the same space as x, y and z");
    }
  }
  if (table.has(columns.teleport)) sample.teleport = table.flag(*columns.teleport);
  return sample;
}

bool same_body(const Body& a, const Body& b) {
  return a.feet == b.feet && a.yaw == b.yaw && a.height == b.height && a.head == b.head;
}

/// In order of time, and without repeats. Only a teleport may share its time with another row.
std::vector<Sample> in_order(std::vector<Row>& rows, const std::filesystem::path& path, std::string_view actor) {
  const auto order = [](const Row& row) { return std::pair(row.sample.time, row.sample.teleport.value_or(false)); };
  const auto order_then_line = [&](const Row& row) { return std::pair(order(row), row.line); };
  if (!std::ranges::is_sorted(rows, {}, order)) std::ranges::sort(rows, {}, order_then_line);
  std::vector<Sample> samples;
  samples.reserve(rows.size());
  for (std::size_t i = 0; i < rows.size(); ++i) {
    if (i == 0 || order(rows[i]) != order(rows[i - 1])) {
      samples.push_back(rows[i].sample);
    } else if (!same_body(rows[i].sample.body, rows[i - 1].sample.body)) {
      throw InputError(path, rows[i].line,
                       fmt::format("{} has a different row for {} s on line {}; remove one, or give times more digits",
                                   actor, rows[i].sample.time, rows[i - 1].line));
    }
  }
  return samples;
}

/// A body is as wide as a person of its greatest height so far, so that a crouch does not narrow it.
void give_widths(std::vector<Sample>& samples) {
  const Body person;
  double tallest = 0;
  for (Sample& sample : samples) {
    tallest = std::max(tallest, sample.body.height);
    sample.body.radius = person.radius * (tallest / person.height);
  }
}

}  // namespace

Take read_take(const std::filesystem::path& path, const Conventions& /*conventions*/) {
  Table table(path);
  const TakeColumns columns(table);
  std::map<std::string_view, std::vector<Row>> rows;
  while (table.next()) rows[table.text(columns.actor)].push_back({read_sample(table, columns), table.line()});
  if (rows.empty()) throw InputError(path, "there are no rows under the header; a take needs at least one");

  Take take;
  bool reaches_zero = false;
  for (auto& [actor, its_rows] : rows) {
    std::vector<Sample> samples = in_order(its_rows, path, actor);
    give_widths(samples);
    reaches_zero = reaches_zero || samples.back().time >= 0;
    take.add(std::string(actor), samples);
  }
  if (!reaches_zero) throw InputError(path, "every time is negative; a film starts at 0 s, so shift the times");
  return take;
}

std::vector<std::string> notes_on(const Take& take) {
  std::vector<std::string> notes;
  std::map<std::string, std::string_view> spellings;
  std::vector<std::string_view> fleeting;
  for (std::size_t actor = 0; actor < take.actors().size(); ++actor) {
    const std::string& name = take.actors()[actor];
    if (const auto [other, is_new] = spellings.emplace(lower_case(name), name); !is_new) {
      notes.push_back(fmt::format(R"("{}" and "{}" are read as two actors)", other->second, name));
    }
    if (take.keys(actor).size() == 1 && take.duration() > 0) fleeting.push_back(name);
  }
  if (!fleeting.empty()) {
    notes.push_back(fmt::format(R"("{}"{} one row only; if that is a mistyped name, correct it)", fleeting.front(),
                                fleeting.size() == 1 ? " has" : fmt::format(" and {} more have", fleeting.size() - 1)));
  }
  return notes;
}

}  // namespace auteur
