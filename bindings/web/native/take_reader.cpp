// Reads back the two tables that a Take writes. The reader of a person's own tables is in the command, and is too
// large for a page to download.
#include <span>

#include "capi/handles.hpp"
#include "geometry/decimal.hpp"
#include "stage/event_words.hpp"
#include "stage/sampled_body.hpp"
#include "stage/take_contents.hpp"

namespace auteur {
namespace {

/// Steps through the rows of a table. After a fault it has no more rows.
class Rows {
 public:
  explicit Rows(std::string_view text) : left_(text) { read_row(), header_ = cells_; }

  bool next() {
    if (left_.empty() || !fault.empty()) return false;
    read_row();
    if (cells_.size() != header_.size()) refuse("it does not have a cell for each column");
    return fault.empty();
  }

  /// A column that the table lacks is empty.
  [[nodiscard]] std::string_view cell(std::string_view column) const {
    const auto found = std::ranges::find(header_, column);
    return found == header_.end() ? std::string_view("") : cells_[found - header_.begin()];
  }

  std::optional<double> optional_number(std::string_view column) {
    const std::string_view text = cell(column);
    if (text.empty()) return std::nullopt;
    const std::optional<double> value = decimal_value(text);
    if (!value) refuse(std::string(column) + " is not a number");
    return value;
  }

  double number(std::string_view column) {
    if (cell(column).empty()) refuse(std::string(column) + " is missing");
    return optional_number(column).value_or(0);
  }

  Vec3 place(const std::string& prefix) { return {number(prefix + 'x'), number(prefix + 'y'), number(prefix + 'z')}; }

  std::optional<Vec3> optional_place(const std::string& prefix) {
    return cell(prefix + 'x').empty() ? std::nullopt : std::optional(place(prefix));
  }

  template <class Enum>
  std::optional<Enum> word(std::string_view column, std::span<const std::string_view> words) {
    const auto found = std::ranges::find(words, cell(column));
    if (found != words.end()) return static_cast<Enum>(found - words.begin());
    if (!cell(column).empty()) refuse(std::string(column) + " is not a word that it may be");
    return std::nullopt;
  }

  void refuse(const std::string& cause) {
    if (fault.empty()) fault = "row " + std::to_string(row_) + ": " + cause;
  }

  std::string fault;

 private:
  void read_row() {
    ++row_;
    cells_.assign(1, "");
    bool is_quoted = false;
    for (char before = 0; !left_.empty();) {
      const char letter = left_.front();
      left_.remove_prefix(1);
      if (letter == '"') {
        is_quoted = !is_quoted;
        if (is_quoted && before == '"') cells_.back() += '"';
      } else if (letter == '\n' && !is_quoted) {
        return;
      } else if (letter == ',' && !is_quoted) {
        cells_.emplace_back();
      } else {
        cells_.back() += letter;
      }
      before = letter;
    }
  }

  std::string_view left_;
  std::vector<std::string> header_, cells_;
  int row_ = 0;
};

/// Takes off the apostrophe that keeps a spreadsheet from running a name.
std::string name_in(std::string_view cell) {
  return std::string(cell.substr(cell.starts_with('\'') && cell.find_first_of("=+-@\t\r") == 1 ? 1 : 0));
}

Sample sample_in(Rows& rows) {
  const Body body{rows.place(""),
                  rows.number("yaw"),
                  rows.number("height"),
                  rows.number("width") / 2,
                  rows.optional_place("head_"),
                  rows.word<BodyKind>("kind", kind_words).value_or(BodyKind::person),
                  rows.optional_number("pitch").value_or(0),
                  rows.optional_number("roll").value_or(0),
                  rows.optional_number("length"),
                  rows.optional_number("head_size"),
                  rows.optional_number("head_yaw")};
  if (const Status status = check(body); !status) rows.refuse(status.message);
  return {rows.number("time"), body, rows.number("teleport") != 0};
}

// Each actor's rows come together.
std::string read_actors(Rows rows, Take& take) {
  std::string name, team;
  std::vector<Sample> samples;
  const auto add_actor = [&] {
    if (const Status status = samples.empty() ? Status{} : take.add(name, samples, team); !status)
      rows.refuse(status.message);
    samples.clear();
  };
  while (rows.next()) {
    if (name_in(rows.cell("actor")) != name) add_actor();
    name = name_in(rows.cell("actor")), team = name_in(rows.cell("team"));
    samples.push_back(sample_in(rows));
  }
  add_actor();
  return rows.fault;
}

Event event_in(Rows& rows, const Take& take, char separator) {
  const auto actor_named = [&](std::string_view cell) {
    const std::optional<std::size_t> index = take.find(name_in(cell));
    if (!index) rows.refuse("the take has no actor \"" + name_in(cell) + '"');
    return ActorId{static_cast<std::uint32_t>(index.value_or(0)), 1};
  };
  Event event{name_in(rows.cell("action")),
              actor_named(rows.cell("subject")),
              {},
              rows.number("start"),
              rows.number("end"),
              rows.number("importance"),
              {rows.word<Scenery>("scenery", scenery_words), rows.word<ActionKind>("kind", action_kind_words),
               rows.optional_number("closeness"), rows.optional_number("might"), rows.optional_number("involvement"),
               rows.optional_number("agitation"), rows.optional_number("excitement")},
              name_in(rows.cell("anchor")),
              rows.optional_place("point_"),
              rows.optional_place("direction_")};
  for (std::string_view left = rows.cell("targets"); !left.empty();) {
    const std::string_view target = left.substr(0, left.find(separator));
    event.targets.push_back(actor_named(target));
    left.remove_prefix(std::min(target.size() + 1, left.size()));
  }
  return event;
}

std::string read_events(Rows rows, Take& take) {
  const auto has_space = [](const std::string& name) { return name.find(' ') != std::string::npos; };
  const char separator = std::ranges::any_of(take.actors(), has_space) ? '|' : ' ';
  std::vector<Event> events;
  std::vector<std::string> beats;
  while (rows.next()) {
    events.push_back(event_in(rows, take, separator));
    beats.push_back(name_in(rows.cell("beat")));
  }
  if (!rows.fault.empty()) return rows.fault;
  if (std::ranges::all_of(beats, &std::string::empty)) beats.clear();
  return take.set_events(std::move(events), std::move(beats)).message;
}

Status read_take(std::string_view actors, std::string_view events, Take& take, std::string& error) {
  constexpr Status refused{Status::Code::bad_value, "the text is not what a take wrote"};
  Take read;
  if (const std::string fault = read_actors(Rows(actors), read); !fault.empty())
    return error = "the take: " + fault, refused;
  if (const std::string fault = read_events(Rows(events), read); !fault.empty())
    return error = "the events: " + fault, refused;
  take = std::move(read);
  return {};
}

}  // namespace
}  // namespace auteur

extern "C" auteur_status bridge_take_read(auteur_take* take, const char* actors, const char* events, char* error,
                                          size_t capacity) {
  return auteur::capi::explained(error, capacity,
                                 [&](std::string& cause) { return auteur::read_take(actors, events, *take, cause); });
}

extern "C" auteur_actor_id bridge_take_find(const auteur_take* take, const char* name) {
  const std::optional<std::size_t> index = take->find(name);
  return index ? auteur::capi::packed(auteur::TakeContents::of(*take).actors[*index].id) : 0;
}
