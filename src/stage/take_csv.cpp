// A take and its events as the tables that docs/files.md describes.
#include <limits>
#include <utility>

#include "auteur/take.hpp"
#include "geometry/csv_cell.hpp"
#include "geometry/decimal.hpp"
#include "stage/event_words.hpp"
#include "stage/sampled_body.hpp"
#include "stage/take_contents.hpp"

namespace auteur {
namespace {

// A reader takes a step of over a quarter of a second for an absence, so a longer one is written in parts.
constexpr double longest_row_step = 0.25, most_parts = 10'000;
constexpr double least_length = 0.001;  // The least that a reader accepts, in metres.

/// Writes cells in any locale. What is left out is an empty cell.
class Rows {
 public:
  explicit Rows(std::string_view header) : text_(header) { end_row(); }

  void cells(const auto&... values) { (cell(values), ...); }
  void end_row() {
    text_ += '\n';
    separator_ = "";
  }
  [[nodiscard]] std::string text() const { return text_; }

 private:
  std::string& next() { return text_ += std::exchange(separator_, ","); }
  void cell(std::string_view text) { next() += csv_cell(text); }
  // Seven decimals keep any two steps of a stage apart. Adding 0 turns -0 into 0.
  void cell(double number) {
    next() += decimal_text(std::round(number * 1e7) / 1e7 + 0.0, std::numeric_limits<double>::digits10);
  }
  void cell(const std::optional<double>& number) { number ? cell(*number) : cell(""); }
  void cell(const std::optional<Vec3>& v) { v ? cells(v->x, v->y, v->z) : cells("", "", ""); }

  std::string text_;
  const char* separator_ = "";
};

std::optional<double> readable(const std::optional<double>& length) {
  return length ? std::optional(std::max(*length, least_length)) : std::nullopt;
}

void write_path(const Take& take, std::size_t actor, bool shaped, bool in_teams, Rows& rows) {
  const auto write = [&](double time, Body body, bool jumped) {
    rows.cells(time, take.actors()[actor], std::optional(body.feet), body.yaw, body.height, readable(2 * body.radius),
               jumped ? "1" : "0");
    // A reader would give an animal or a vehicle a length of its own choosing.
    if (take.kind(actor) == BodyKind::animal || take.kind(actor) == BodyKind::vehicle) body.length = size_of(body).z;
    if (shaped) {
      rows.cells(word_for(take.kind(actor)), body.pitch, body.roll, readable(body.length), body.head,
                 readable(body.head_size), body.head_yaw);
    }
    if (in_teams) rows.cells(take.team(actor));
    rows.end_row();
  };
  const std::vector<Take::Key>& keys = take.keys(actor);
  for (std::size_t i = 0; i < keys.size(); ++i) {
    const double step = i == 0 || keys[i].after_gap ? 0 : keys[i].time - keys[i - 1].time;
    const auto parts = static_cast<int>(std::min(std::ceil(step / longest_row_step), most_parts));
    for (int part = 1; part < parts; ++part) {
      const double time = keys[i - 1].time + step * part / parts;
      if (const std::optional<Presence> between = take.at(actor, time)) write(time, between->body, false);
    }
    write(keys[i].time, take.body(actor, i), i > 0 && keys[i].run != keys[i - 1].run);
  }
}

template <class Enum>
std::string_view word_of(const std::optional<Enum>& value, const std::array<std::string_view, 3>& words) {
  return value ? words[static_cast<std::size_t>(*value)] : "";
}

}  // namespace

std::string Take::to_csv() const {
  const Take whole = excerpt(start(), duration());
  const std::vector<TakenActor>& all = whole.contents_->actors;
  const bool shaped = std::ranges::any_of(all, [](const TakenActor& actor) { return !actor.bodies.empty(); });
  const bool in_teams = std::ranges::any_of(all, [](const TakenActor& actor) { return !actor.team.empty(); });
  Rows rows(std::string("time,actor,x,y,z,yaw,height,width,teleport") +
            (shaped ? ",kind,pitch,roll,length,head_x,head_y,head_z,head_size,head_yaw" : "") +
            (in_teams ? ",team" : ""));
  for (std::size_t actor = 0; actor < all.size(); ++actor) write_path(whole, actor, shaped, in_teams, rows);
  return rows.text();
}

// An actor who was never present has no row in the take's table, so the events cannot name it.
std::string Take::events_to_csv() const {
  const Take whole = excerpt(start(), duration());
  const auto has_rows = [&](ActorId actor) { return !whole.keys(actor.index).empty(); };
  const bool has_spaces =
      std::ranges::any_of(actors(), [](const std::string& name) { return name.find(' ') != std::string::npos; });
  Rows rows(
      "start,end,action,subject,targets,importance,beat,scenery,kind,closeness,might,involvement,agitation,excitement,"
      "anchor,point_x,point_y,point_z,direction_x,direction_y,direction_z");
  for (std::size_t i = 0; i < events().size(); ++i) {
    const Event& event = events()[i];
    if (!has_rows(event.subject)) continue;
    std::string targets;
    for (const ActorId target : event.targets) {
      if (!has_rows(target)) continue;
      if (!targets.empty()) targets += has_spaces ? '|' : ' ';
      targets += inert_text(actors()[target.index]);
    }
    const Manner& manner = event.manner;
    rows.cells(
        event.start, std::isinf(event.end) ? std::max(duration(), event.start) : event.end,
        event.action.empty() ? "act" : event.action.c_str(), actors()[event.subject.index], targets, event.importance,
        beats().empty() ? "" : beats()[i].c_str(), word_of(manner.scenery, scenery_words),
        word_of(manner.kind, action_kind_words), manner.closeness, manner.might, manner.involvement, manner.agitation,
        manner.excitement, event.anchor, event.point,
        event.direction ? std::optional(to_plain(unit_or(to_glm(*event.direction), dvec3(0, 0, 1)))) : std::nullopt);
    rows.end_row();
  }
  return rows.text();
}

}  // namespace auteur
