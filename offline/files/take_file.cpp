// A take from a table.
#include <fmt/format.h>

#include <algorithm>
#include <deque>
#include <map>
#include <memory_resource>
#include <unordered_map>

#include "files/bodies.hpp"
#include "files/error.hpp"
#include "files/table.hpp"
#include "files/table/numbers.hpp"
#include "files/take.hpp"
#include "files/text.hpp"
#include "geometry/projection.hpp"
#include "geometry/vector.hpp"

namespace auteur {
namespace {

using Column = Table::Column;

constexpr std::size_t most_actors = 10'000;
constexpr double longest_take = 7 * 24 * 3600;  // s
// Metres. Outside these, the unit is surely wrong.
constexpr double least_height = 0.001, greatest_height = 10'000, farthest_head = 10'000;
constexpr double football_size = 0.22;  // m, for a ball whose size is not given.

/// The shape that a kind of body has if the take does not say.
struct Proportions {
  double width, length;  // The width is over the height, and the length is over the width.
};
constexpr Proportions animal_proportions{0.4, 3.5}, vehicle_proportions{1.2, 2.4};

struct TakeColumns {
  /// Those of every actor, or with the prefix "ann." those that are ann's alone.
  TakeColumns(const Table& table, const std::string& prefix)
      : time(table.column("time", Unit::seconds)),
        actor(prefix.empty() ? std::optional(table.column("actor")) : std::nullopt),
        name(prefix.substr(0, prefix.size() - 1)),
        feet(table.place_columns(prefix, true)),
        yaw(table.optional_column(prefix + "yaw", Unit::degrees)),
        height(table.optional_column(prefix + "height", Unit::metres)),
        teleport(table.optional_column(prefix + "teleport")),
        kind(table.optional_column(prefix + "kind")),
        team(table.optional_column(prefix + "team")),
        width(table.optional_column(prefix + "width", Unit::metres)),
        length(table.optional_column(prefix + "length", Unit::metres)),
        head_size(table.optional_column(prefix + "head_size", Unit::metres)),
        pitch(table.optional_column(prefix + "pitch", Unit::degrees)),
        roll(table.optional_column(prefix + "roll", Unit::degrees)),
        head_yaw(table.optional_column(prefix + "head_yaw", Unit::degrees)) {
    const auto offers = [&](const char* column) { return table.offers(prefix + column); };
    if (offers("head_x") || offers("head_y") || offers("head_z")) head = table.place_columns(prefix + "head_");
    if (yaw) return;
    if (offers("qw")) rotation = table.rotation_columns(prefix);
    // Of three Euler angles, the one about the up axis.
    const bool z_up = table.conventions().axes == AxesOf::unreal || table.conventions().axes == AxesOf::blender;
    if (const char* turn = z_up ? "qz" : "qy"; !rotation && offers(turn)) {
      throw InputError(
          table.path(),
          fmt::format("there is a rotation about {} but no qw; if it is an angle, name its column yaw", turn[1]));
    }
  }

  /// Whether there is a column that a plain person has no use for.
  [[nodiscard]] bool has_shape() const { return head || rotation || length || head_size || pitch || roll || head_yaw; }

  Column time;
  std::optional<Column> actor;
  std::string name;  ///< Of the actor, if there is no column for it.
  Table::PlaceColumns feet;
  std::optional<Column> yaw, height, teleport, kind, team, width, length, head_size, pitch, roll, head_yaw;
  std::optional<Table::PlaceColumns> head;
  std::optional<Table::RotationColumns> rotation;
};

std::vector<TakeColumns> take_columns(const Table& table) {
  std::vector<TakeColumns> all;
  for (const std::string& pair : table.conventions().columns) {
    const std::string_view ours = trimmed(std::string_view(pair).substr(0, pair.find_first_of("([=")));
    if (ours.ends_with(".x") && !table.offers("actor"))
      all.emplace_back(table, std::string(ours.substr(0, ours.size() - 1)));
  }
  if (all.empty()) all.emplace_back(table, "");
  table.check_named_columns();
  return all;
}

// A log that is all numbers writes the actor 7 as 7.0 or 7.000e+00.
std::string name_in(const Table& table, std::string_view cell) {
  const std::optional<WrittenNumber> number = table.has_header() ? std::nullopt : parse_number(cell);
  const bool is_whole = number && number->mark == '.' && number->value == std::floor(number->value);
  return is_whole ? fmt::format("{:.0f}", number->value) : std::string(cell);
}

// A row holds a whole Body only if it must, since that would double the time that a plain take needs.
struct Row {
  [[nodiscard]] Body body() const { return whole != nullptr ? *whole : Body{feet, yaw, height, radius}; }

  double time = 0;
  Vec3 feet;
  double yaw = 0, height = 0, radius = 0;  // A size that is not given is 0.
  const Body* whole = nullptr;
  std::uint32_t line = 0;
  std::optional<bool> teleport{};
  bool faces_travel = false;
};

// An actor's rows are never moved as they grow, and their memory is given back in one piece.
struct ActorRows {
  std::pmr::monotonic_buffer_resource memory;
  std::pmr::deque<Row> rows{&memory};
  std::pmr::deque<Body> bodies{&memory};
  std::optional<BodyKind> kind;
  std::string_view kind_cell, team;
};

double length_in(const Table& table, Column column) {
  return table.number(column, least_height, greatest_height, "give metres, from 0.001 to 10000");
}

void read_kind(const Table& table, Column column, ActorRows& actor) {
  if (table.cell(column) == actor.kind_cell) return;
  const std::optional<BodyKind> kind = kind_named(table.cell(column));
  if (!kind) table.refuse(column, kind_advice);
  if (actor.kind && actor.kind != kind) {
    table.refuse(column, fmt::format("an earlier row says {}, so give this actor another name while it is of this kind",
                                     word_for(*actor.kind)));
  }
  actor.kind = kind;
  actor.kind_cell = table.cell(column);
}

/// Returns the row's body with all that the columns say of it.
Body shape_in(const Table& table, const TakeColumns& columns, Row& row) {
  const auto has = [&](std::optional<Column> each) { return table.has(each); };
  Body body = row.body();
  if (has(columns.pitch)) body.pitch = table.number(*columns.pitch);
  if (has(columns.roll)) body.roll = table.number(*columns.roll);
  if (columns.rotation && std::ranges::any_of(*columns.rotation, has)) {
    orient(body, to_glm(table.body_rotation(*columns.rotation)));
    row.yaw = body.yaw;
    row.faces_travel = false;
  }
  if (has(columns.length)) body.length = length_in(table, *columns.length);
  if (has(columns.head_size)) body.head_size = length_in(table, *columns.head_size);
  if (has(columns.head_yaw)) body.head_yaw = table.yaw(*columns.head_yaw);
  if (columns.head && std::ranges::any_of(columns.head->axes, has)) {
    body.head = table.place(*columns.head);
    if (distance(to_glm(*body.head), to_glm(body.feet)) > farthest_head) {
      table.refuse("the head is far from the feet; give head_x, head_y and head_z in the same space as x, y and z");
    }
  }
  return body;
}

void read_row(const Table& table, const TakeColumns& columns, ActorRows& actor) {
  Row& row = actor.rows.emplace_back();
  row.line = static_cast<std::uint32_t>(table.line());
  row.time = table.number(columns.time);
  row.feet = table.place(columns.feet);
  row.faces_travel = !table.has(columns.yaw);
  if (!row.faces_travel) row.yaw = table.yaw(*columns.yaw);
  if (table.has(columns.height)) row.height = length_in(table, *columns.height);
  if (columns.width && table.has(columns.width)) row.radius = length_in(table, *columns.width) / 2;
  if (table.has(columns.teleport)) row.teleport = table.flag(*columns.teleport);
  if (columns.kind && table.has(columns.kind)) read_kind(table, *columns.kind, actor);
  if (columns.team && actor.team.empty() && table.has(columns.team)) actor.team = table.text(*columns.team);
  if (!columns.has_shape()) return;
  if (const Body body = shape_in(table, columns, row); !is_plain(body)) row.whole = &actor.bodies.emplace_back(body);
}

bool same_body(const Body& a, const Body& b) {
  const auto traits = [](const Body& of) {
    return std::tie(of.feet, of.yaw, of.height, of.radius, of.head, of.pitch, of.roll, of.length, of.head_size,
                    of.head_yaw);
  };
  return traits(a) == traits(b);
}

/// In order of time, and without repeats. Only a teleport may share its time with another row.
std::vector<Sample> in_order(std::pmr::deque<Row>& rows, const std::filesystem::path& path, std::string_view actor) {
  const auto order = [](const Row& row) { return std::pair(row.time, row.teleport.value_or(false)); };
  std::vector<Sample> samples;
  samples.reserve(rows.size());
  const Row* last = nullptr;
  for (const Row& row : rows) {
    if (last != nullptr && order(row) < order(*last)) {
      std::ranges::stable_sort(rows, {}, order);
      return in_order(rows, path, actor);
    }
    if (last == nullptr || order(row) != order(*last)) {
      samples.push_back({row.time, row.body(), row.teleport, row.faces_travel});
    } else if (!same_body(row.body(), last->body())) {
      throw InputError(path, row.line,
                       fmt::format("{} has a different row for {} s on line {}; remove one, or give times more digits",
                                   actor, row.time, last->line));
    }
    last = &row;
  }
  return samples;
}

/// Gives each body its kind, and each size that its row left out. A width follows the greatest height so far, so that a
/// crouch does not narrow it.
void fill_in_sizes(std::vector<Sample>& samples, BodyKind kind) {
  const Body person;
  const bool is_long = kind == BodyKind::animal || kind == BodyKind::vehicle;
  const Proportions usual = kind == BodyKind::animal ? animal_proportions : vehicle_proportions;
  double tallest = 0, usual_radius = 0;
  for (Sample& sample : samples) {
    Body& body = sample.body;
    body.kind = kind;
    if (body.height == 0 && kind == BodyKind::ball) body.height = body.radius > 0 ? 2 * body.radius : football_size;
    if (body.height == 0) body.height = person.height;
    if (body.height > tallest) {
      tallest = body.height;
      usual_radius = kind == BodyKind::person ? person.radius * (tallest / person.height)
                                              : (is_long ? usual.width : 1) * tallest / 2;
    }
    if (body.radius == 0) body.radius = usual_radius;
    if (is_long && !body.length) body.length = std::min(2 * body.radius * usual.length, greatest_height);
  }
}

// What would be a silent misreading, if the file is not in seconds and metres with Y up.
std::vector<std::string> notes_on_units(const Take& take) {
  constexpr double giant = 30, fastest = 150, mostly = 4;  // m, m/s, and times as much.
  bool whole_times = true;
  double steps = 0, seconds = 0, tallest = 0;
  dvec3 travel(0);
  for (std::size_t actor = 0; actor < take.actors().size(); ++actor) {
    const std::vector<Take::Key>& keys = take.keys(actor);
    const bool may_fly = take.kind(actor) == BodyKind::vehicle;  // It may be huge and fast too.
    for (std::size_t i = 1; i < keys.size(); ++i) {
      if (!may_fly) tallest = std::max(tallest, keys[i].height);
      whole_times = whole_times && keys[i].time == std::floor(keys[i].time);
      ++steps, seconds += keys[i].time - keys[i - 1].time;
      if (!may_fly && keys[i].run == keys[i - 1].run)
        travel += glm::abs(to_glm(keys[i].feet) - to_glm(keys[i - 1].feet));
    }
  }
  std::vector<std::string> notes;
  if (whole_times && steps >= 20 && seconds > 2 * steps)
    notes.emplace_back(
        "the take's times are whole numbers, far apart; if they are not seconds, head the column time (ms)");
  if (tallest > giant || length(travel) > fastest * seconds)
    notes.emplace_back(
        "the actors are huge or very fast; if the take is in centimetres, head its columns x (cm), or give --axes "
        "unreal");
  if (travel.y > mostly * travel.z && travel.x > mostly * travel.z && travel.y > 1)
    notes.emplace_back("the actors move up and down but not along z; if z is up, give --axes blender or unreal");
  return notes;
}

}  // namespace

Take read_take(const std::filesystem::path& path, const Conventions& conventions) {
  Table table(path, conventions);
  return read_take(table);
}

Take read_take(Table& table) {
  const std::filesystem::path& path = table.path();
  table.lead();
  const std::vector<TakeColumns> all = take_columns(table);
  std::unordered_map<std::string_view, ActorRows> rows;
  double earliest = HUGE_VAL;
  while (table.next()) {
    for (const TakeColumns& columns : all) {
      // A tracker that has lost an actor leaves its place empty, or writes NaN.
      const auto is_lost = [&](auto axis) {
        return !table.has(axis) || table.cell(*axis) == "NaN" || table.cell(*axis) == "nan";
      };
      if (std::ranges::all_of(columns.feet.axes, is_lost)) continue;
      ActorRows& its = rows[columns.actor ? table.text(*columns.actor) : columns.name];
      read_row(table, columns, its);
      earliest = std::min(earliest, its.rows.back().time);
    }
    if (rows.size() > most_actors)
      table.refuse("there are over 10,000 actors; check that the actor column holds names");
  }
  if (rows.empty()) throw InputError(path, "there are no rows under the header; a take needs at least one");

  Take take;
  auto& conventions = take.user_data.emplace<Conventions>(table.conventions());
  conventions.columns.clear();
  if (conventions.clock_origin) *conventions.clock_origin += earliest;
  std::multimap<std::string, std::string_view> actors;
  for (const auto& [actor, its_rows] : rows) actors.emplace(name_in(table, actor), actor);
  for (const auto& [name, actor] : actors) {
    std::vector<Sample> samples = in_order(rows[actor].rows, path, name);
    fill_in_sizes(samples, rows[actor].kind.value_or(BodyKind::person));
    const std::string_view team = rows[actor].team;
    rows.erase(actor);
    for (Sample& sample : samples) {
      if (conventions.clock_origin) sample.time = std::round((sample.time - earliest) * 1e9) / 1e9;
    }
    add_actor(take, name, samples, std::string(team));
  }
  if (std::max(take.duration(), -take.start()) > longest_take)
    throw InputError(path, fmt::format("the take runs from {:.0f} to {:.0f} s, which is over a week from 0; state the "
                                       "unit of its times, as in time (ms)",
                                       take.start(), take.duration()));
  return take;
}

std::vector<std::string> notes_on(const Take& take) {
  std::vector<std::string> notes = notes_on_units(take);
  std::map<std::string, std::string_view> spellings;
  std::vector<std::string_view> fleeting;
  for (std::size_t actor = 0; actor < take.actors().size(); ++actor) {
    const std::string& name = take.actors()[actor];
    if (const auto [other, is_new] = spellings.emplace(folded_case(name), name); !is_new) {
      notes.push_back(fmt::format(R"("{}" and "{}" are read as two actors)", other->second, name));
    }
    if (take.keys(actor).size() == 1 && take.duration() > take.start()) fleeting.push_back(name);
  }
  if (!fleeting.empty()) {
    notes.push_back(fmt::format(R"("{}"{} one row only; if that is a mistyped name, correct it)", fleeting.front(),
                                fleeting.size() == 1 ? " has" : fmt::format(" and {} more have", fleeting.size() - 1)));
  }
  return notes;
}

}  // namespace auteur
