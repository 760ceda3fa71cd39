// What is in a table's cells.
#include <fmt/format.h>

#include "files/error.hpp"
#include "files/table.hpp"
#include "files/table/numbers.hpp"
#include "files/text.hpp"
#include "geometry/projection.hpp"
#include "geometry/refusal.hpp"
#include "geometry/spelling.hpp"

namespace auteur {
namespace {

constexpr std::size_t longest_text = 1000;
constexpr long double hour = 3600, day = 24 * hour;
// A plain time this large counts from 1970, and this large does so in milliseconds.
constexpr double least_epoch = 1e9, least_epoch_ms = 1e12, greatest_epoch_ms = 1e13;

bool is_one_of(std::string_view text, std::initializer_list<std::string_view> words) {
  return std::ranges::count(words, lower_case(text)) > 0;
}

}  // namespace

bool Table::has(std::optional<Column> column) const {
  if (!column || cell(*column).empty()) return false;
  const std::string_view text = cell(*column);
  const bool may_mean_nothing = text == "-" || text[0] == 'N' || text[0] == 'n' || text[0] == '#';
  return !may_mean_nothing || fields_[static_cast<std::size_t>(*column)].kind == Unit::none ||
         !is_one_of(text, {"-", "na", "n/a", "#n/a", "null", "none"});
}

std::string_view Table::text(Column column) const {
  const std::string_view found = cell(column);
  if (found.empty()) refuse(column, "fill it in");
  if (found.size() > longest_text) refuse(column, "keep it under 1,000 characters");
  if (std::ranges::any_of(found, [](unsigned char c) { return c < ' '; }))
    refuse(column, "use no tabs, line ends or control codes");
  return found;
}

double Table::written_number(Column column) const {
  // Once the point is known to be the decimal mark, a plain number has nothing more to tell.
  if (const auto plain = marks_[0].proven ? parse_plain(cell(column)) : std::nullopt) return *plain;
  const std::optional<WrittenNumber> number = parse_number(cell(column));
  if (!number) refuse(column, "write a finite number, such as -1.25");
  if (number->mark == 0) return number->value;
  const bool is_comma = number->mark == ',';
  if (const Mark& other = marks_.at(is_comma ? 0 : 1); other.line != 0) {
    refuse(column, fmt::format("line {} has {}, so use one decimal mark throughout, and none for thousands", other.line,
                               other.example));
  }
  Mark& mark = marks_.at(is_comma ? 1 : 0);
  if (mark.line == 0) mark = {line(), quotation(cell(column))};
  mark.proven = mark.proven || !number->doubtful;
  return number->value;
}

// Commas go with semicolons and points with the rest. The other way round, some number must show that they are decimal.
void Table::check_marks() const {
  const Mark& unusual = marks_.at(separator_ == ';' ? 0 : 1);
  if (unusual.line == 0 || unusual.proven) return;
  throw InputError(path_, unusual.line,
                   unusual.example +
                       " may have a decimal mark or one for thousands; save the numbers with none for thousands, or "
                       "with more decimals");
}

double Table::number(Column column) const {
  const Field& field = fields_[static_cast<std::size_t>(column)];
  const double value =
      field.kind == Unit::seconds ? time(column) : written_number(column) * field.scale.times / field.scale.over;
  if (!is_coordinate(value)) refuse(column, "that is too large, so check its unit");
  return value;
}

double Table::number(Column column, double low, double high, std::string_view advice) const {
  const double value = number(column);
  if (!within(value, low, high)) refuse(column, advice);
  return value;
}

double Table::time(Column column) const {
  Field& field = fields_[static_cast<std::size_t>(column)];
  if (std::ranges::count(cell(column), ':') == 0) {
    const double written = written_number(column);
    field.may_count_frames = field.may_count_frames && written == std::floor(written) && written < least_epoch;
    const bool in_ms =
        field.heading.unit.empty() && !field.scale.counts_frames && within(written, least_epoch_ms, greatest_epoch_ms);
    const double seconds = in_ms ? written / 1e3 : written * field.scale.times / field.scale.over;
    // Such a double is good to a fifth of a microsecond.
    return within(seconds, least_epoch, greatest_epoch_ms)
               ? since_origin(column, std::round(seconds * 1e6L) / 1e6L, true)
               : seconds;
  }
  field.may_count_frames = false;
  const std::optional<WrittenTime> time = parse_time(cell(column));
  if (!time) refuse(column, "write seconds, mm:ss.s, hh:mm:ss.s, or a date and time such as 2026-03-04 15:30:00.5");
  const double rate = field.scale.counts_frames ? field.scale.over : conventions_.frame_rate;
  if (time->frames >= 0 && time->frames >= rate)
    refuse(column, "a timecode needs its rate, as in --table-fps 30, and fewer frames than that");
  long double frames = time->seconds * std::ceil(rate) + time->frames;
  if (time->drops_frames) {
    // SMPTE ST 12-1 skips the first 2 labels in 30, or 4 in 60, of each minute but every tenth.
    if (std::abs(rate - 29.97) > 0.01 && std::abs(rate - 59.94) > 0.01)
      refuse(column, "a timecode with a semicolon drops frames, so give --table-fps 29.97 or 59.94");
    const long skipped = std::lround(rate / 15), whole = std::lround(time->seconds), minutes = whole / 60;
    if (whole % 60 == 0 && minutes % 10 != 0 && time->frames < skipped)
      refuse(column, "drop-frame timecode skips that frame, so write colons if this is not drop-frame");
    const long short_minutes = minutes - minutes / 10;
    frames -= skipped * short_minutes;
  }
  return since_origin(column, time->frames < 0 ? time->seconds : frames / rate,
                      time->has_hours && time->seconds >= hour);
}

double Table::since_origin(Column column, long double seconds, bool is_clock) const {
  std::optional<long double>& origin = conventions_.clock_origin;
  if (is_clock && !origin && leads_ && row_count_ == 1) origin = std::floor(seconds);
  const bool has_date = seconds >= least_epoch;
  if (has_date && !(origin && *origin >= least_epoch))
    refuse(column, "the take's times have no date, so count from its start");
  if (origin && *origin >= least_epoch && is_clock && !has_date)
    refuse(column, "the take's times have a date, so give one here too");
  // A time of day may be just before the first one, or past midnight.
  const bool of_day = origin && *origin < least_epoch && std::ranges::count(cell(column), ':') >= 2;
  if (of_day && *origin > day - 2 * hour && seconds < *origin - day / 2) seconds += day;
  if (has_date || (of_day && seconds > *origin - hour)) seconds -= *origin;
  return static_cast<double>(std::round(seconds * 1e9L)) / 1e9;
}

bool Table::flag(Column column) const {
  if (is_one_of(cell(column), {"true", "yes", "y"})) return true;
  if (is_one_of(cell(column), {"false", "no", "n"})) return false;
  const std::optional<WrittenNumber> number = parse_number(cell(column));
  if (!number || (number->value != 0 && number->value != 1)) refuse(column, "write 0 or 1");
  return number->value == 1;
}

Vec3 Table::place(const PlaceColumns& columns) const {
  const auto along = [&](std::size_t axis) {
    return axis == columns.ground_axis && !has(columns.axes[axis]) ? 0 : number(*columns.axes[axis]);
  };
  const Vec3 written{along(0), along(1), along(2)};
  return bridge_.is_plain() ? written : bridge_.inner(written);
}

double Table::yaw(Column column) const { return bridge_.other_yaw(number(column)) + yaw_offset_; }

Quat Table::rotation(const RotationColumns& columns) const {
  const glm::dquat written =
      to_glm(Quat{number(columns[0]), number(columns[1]), number(columns[2]), number(columns[3])});
  if (!within(length(written), 0.9, 1.1)) refuse("qx, qy, qz and qw are not a unit quaternion; check the columns");
  return to_plain(normalize(written));
}

Quat Table::body_rotation(const RotationColumns& columns) const {
  const glm::dquat written = to_glm(rotation(columns));
  const auto turned_by_it = [&](const Vec3& direction) {
    return to_glm(bridge_.inner_direction(to_plain(written * to_glm(bridge_.host_direction(direction)))));
  };
  const dvec3 front = turned_by_it({std::sin(to_radians(yaw_offset_)), 0, std::cos(to_radians(yaw_offset_))});
  const dvec3 top = turned_by_it({0, 1, 0});
  return to_plain(glm::quat_cast(glm::dmat3(cross(top, front), top, front)));
}

Quat Table::camera_rotation(const RotationColumns& columns) const { return bridge_.inner(rotation(columns)); }

}  // namespace auteur
