// A table's layout: its header, its columns and its rows. What is in the cells is in table/cells.cpp.
#include "files/table.hpp"

#include <fmt/format.h>

#include <set>

#include "files/error.hpp"
#include "files/input.hpp"
#include "files/table/numbers.hpp"
#include "files/text.hpp"
#include "geometry/refusal.hpp"
#include "geometry/spelling.hpp"

namespace auteur {
namespace {

constexpr std::size_t most_title_lines = 100, longest_header = 1 << 16, most_rows = 50'000'000;
constexpr std::array<std::pair<char, std::string_view>, 5> separators{
    {{',', "commas"}, {';', "semicolons"}, {'\t', "tabs"}, {'|', "bars"}, {' ', "spaces"}}};

/// One of a file's early lines, as one of the separators splits it.
struct Layout {
  std::size_t offset = 0, line = 1;
  std::pair<char, std::string_view> separator = separators[0];
  std::size_t cells = 0;
  long familiar = -1, numbers = 0;  // Of its cells, those that are headings that we know, and numbers.
  bool is_header = true;
};

std::string_view without_remark(std::string_view line) {
  return line.substr(std::min(line.find_first_not_of("#/"), line.size()));
}

bool is_json(std::string_view text) {
  const auto first = [&] { return text.substr(std::min(text.find_first_not_of("[ \t\r\n"), text.size())); };
  for (text = first(); without_remark(text).size() < text.size(); text = first()) take_line(text);
  return text.starts_with('{');
}

std::string_view their_part(std::string_view pair) { return trimmed(pair.substr(pair.find('=') + 1)); }

// Counted from 1. It is 0 if the column is named by its heading.
std::size_t their_number(std::string_view pair) {
  const std::optional<WrittenNumber> number = parse_number(their_part(pair));
  return number && number->mark == 0 && within(number->value, 1, 1e6) ? static_cast<std::size_t>(number->value) : 0;
}

Layout split_line(std::string_view text, Layout layout, const std::vector<std::string>& named) {
  const auto rows = delimited_rows(std::string(text.substr(0, longest_header)), layout.separator.first);
  rows->next();
  layout.cells = rows->cells.size();
  layout.numbers = std::ranges::count_if(rows->cells, [](auto cell) { return parse_number(cell) || parse_time(cell); });
  layout.familiar = layout.numbers > 0 ? 0 : std::ranges::count_if(rows->cells, [&](std::string_view cell) {
    return is_familiar(heading_of(cell)) || std::ranges::count(named, cell, their_part) > 0;
  });
  return layout;
}

bool is_better_header(const Layout& layout, const Layout& rival) {
  if (layout.familiar != rival.familiar) return layout.familiar > rival.familiar;
  return layout.line == rival.line && layout.cells > rival.cells;
}

bool is_better_first_row(const Layout& layout, const Layout& rival) {
  return layout.numbers >= 3 && layout.numbers > rival.numbers && (rival.numbers == 0 || rival.line == layout.line);
}

// The header is the early line that names the most columns. A title has spaces too, so those split a header only if it
// fits the first row. If columns are named by number there need be no header, and the table begins with that row.
Layout find_layout(std::string_view text, const std::vector<std::string>& named) {
  Layout best, spaced, row{.is_header = false};
  std::string_view rest = text;
  for (std::size_t line = 1; line <= most_title_lines && !rest.empty(); ++line) {
    const std::string_view whole = take_line(rest), candidate = without_remark(whole);
    if (trimmed(candidate).empty()) continue;
    for (const auto& separator : separators) {
      const auto offset = static_cast<std::size_t>(candidate.data() - text.data());
      const Layout each = split_line(candidate, {offset, line, separator}, named);
      Layout& rival = separator.first == ' ' ? spaced : best;
      if (is_better_header(each, rival)) rival = each;
      if (each.numbers > 0 && best.familiar >= 3 && line > best.line) return best;
      if (whole == candidate && is_better_first_row(each, row)) row = each, row.is_header = false;
    }
  }
  if (best.familiar >= 2 || row.numbers == 0) return best;
  if (row.separator.first == ' ' && spaced.familiar >= 2 && spaced.cells == row.cells) return spaced;
  return std::ranges::any_of(named, their_number) ? row : best;
}

// As each engine's own glTF exporter turns a level, so that a take fits the level exported with it. The second is the
// yaw that the engine's yaw of 0 then has.
std::pair<Axes, double> axes_of(AxesOf engine) {
  Axes unreal = Axes::unreal();
  unreal.forward = {0, 1, 0};
  unreal.units_per_metre = 1;  // Each column has its own unit.
  const std::array<std::pair<Axes, double>, 5> all{
      {{{}, 0}, {Axes::unity(), 0}, {unreal, 90}, {{}, 180}, {Axes::blender(), 0}}};
  return all.at(static_cast<std::size_t>(engine));
}

}  // namespace

Table::Table(const std::filesystem::path& path, const Conventions& conventions)
    : Table(path, read_file(path), conventions) {}

Table::Table(std::filesystem::path name, std::string bytes, const Conventions& conventions)
    : path_(std::move(name)), conventions_(conventions) {
  if (!(conventions.frame_rate == 0 || (conventions.frame_rate >= 1e-3 && conventions.frame_rate <= 1e6))) {
    throw InputError(fmt::format("--table-fps is {}; give the frames in a second, such as 60", conventions.frame_rate));
  }
  std::tie(axes_, yaw_offset_) = axes_of(conventions.axes);
  bridge_.set_axes(axes_, {});
  auto [text, encoding] = decode_text(std::move(bytes), path_, conventions.encoding);
  if (is_json(text)) {
    std::vector<std::string_view> named;
    std::ranges::transform(conventions.columns, std::back_inserter(named), their_part);
    rows_ = json_rows(text, path_, named);
    form_ = fmt::format("{}, JSON Lines", encoding);
  } else {
    const Layout layout = find_layout(text, conventions.columns);
    separator_ = layout.separator.first, has_header_ = layout.is_header, header_line_ = layout.line;
    rows_ = delimited_rows(std::move(text.erase(0, layout.offset)), separator_, layout.line);
    form_ = fmt::format("{}, with {} between cells and {} on line {}", encoding, layout.separator.second,
                        has_header_ ? "the header" : "the first row", layout.line);
    for (std::size_t i = 1; !has_header_ && i <= layout.cells; ++i)
      fields_.push_back({{fmt::format("column {}", i), ""}});
  }
  if (has_header_) read_header();
  for (const std::string& pair : conventions_.columns) name_column(pair);
  while (fields_.back().heading.text.empty()) fields_.pop_back();
}

void Table::read_header() {
  const bool has_row = rows_->next();
  if (rows_->fault != nullptr) refuse(rows_->fault);
  if (!has_row || std::ranges::all_of(rows_->cells, &std::string_view::empty))
    throw InputError(path_, "the file is empty; it needs column names, then rows");
  for (const std::string_view heading : rows_->cells) fields_.push_back({heading_of(heading)});
}

// A column that is named by hand keeps its unit unless it is given one, and displaces any that had its new name.
void Table::name_column(const std::string& pair) {
  if (pair.find('=') == std::string::npos || their_part(pair).empty())
    throw InputError("--columns has " + quotation(pair) + "; write our name and then the file's, as in x=x_est");
  const Heading ours = heading_of(pair.substr(0, pair.find('=')));
  auto named = std::ranges::find(fields_, lower_case(their_part(pair)),
                                 [](const Field& field) { return lower_case(field.heading.text); });
  const std::size_t number = their_number(pair);
  if (named == fields_.end() && number > 0 && number <= fields_.size()) named = std::next(fields_.begin(), number - 1);
  if (named == fields_.end() || !named->named_by.empty())
    refuse_header(fmt::format(
        "--columns has {}, but no such column is left; use each once, by its heading or its number from 1 to {}",
        quotation(pair), fields_.size()));
  if (named->heading.text.empty()) named->heading.text = fmt::format("column {}", number);
  if (named->heading.unit.empty() && names_frames(named->heading)) named->heading.unit = "frames";
  if (!ours.unit.empty()) named->heading.unit = ours.unit;
  for (Field& other : fields_) {
    if (other.heading.key == ours.key) other.heading.key.clear();
  }
  named->heading.key = ours.key, named->named_by = pair;
  named->may_count_frames = !has_header_ && ours.key == "time" && ours.unit.empty();
}

void Table::check_named_columns() const {
  for (const Field& field : fields_) {
    if (!field.named_by.empty() && field.role.empty())
      refuse_header(fmt::format("--columns has {}, which this table has no use for; put our name first, as in x=x_est",
                                quotation(field.named_by)));
  }
}

// An alias gives way to a surer name, and to a column that has been taken for something else.
std::optional<std::size_t> Table::find(std::string_view name) const {
  std::optional<std::size_t> found;
  const Field* twin = nullptr;
  int least = 0;
  for (std::size_t i = 0; i < fields_.size(); ++i) {
    const std::optional<int> rank =
        fields_[i].role.empty() || fields_[i].role == name ? remoteness(fields_[i].heading, name) : std::nullopt;
    if (rank && found && *rank == least) twin = &fields_[i];
    if (rank && (!found || *rank < least)) found = i, least = *rank, twin = nullptr;
  }
  if (twin != nullptr)
    refuse_header(fmt::format("two columns are named {}, as {} and {}; rename or remove one", name,
                              quotation(fields_[*found].heading.text), quotation(twin->heading.text)));
  return found;
}

UnitScale Table::scale_for(const Heading& heading, Unit unit) const {
  constexpr std::array examples{"", "s, ms or frames", "m or cm", "deg or rad"};
  std::optional<UnitScale> scale = scale_of(heading, unit);
  if (!scale)
    refuse_header(fmt::format("{} has a unit that is not known; convert it to {}", quotation(heading.text),
                              examples.at(static_cast<std::size_t>(unit))));
  if (scale->counts_frames && scale->over == 0) scale->over = conventions_.frame_rate;
  if (scale->over == 0)
    refuse_header(quotation(heading.text) + " counts frames; give their rate, as in --table-fps 60");
  if (unit == Unit::metres && heading.unit.empty() && conventions_.axes == AxesOf::unreal)
    scale->over = Axes::unreal().units_per_metre;
  return *scale;
}

std::optional<Table::Column> Table::optional_column(std::string_view name, Unit unit) const {
  const std::optional<std::size_t> index = find(name);
  if (!index) return std::nullopt;
  Field& field = fields_[*index];
  field.scale = scale_for(field.heading, unit);
  field.role = name;
  field.kind = unit;
  return static_cast<Column>(*index);
}

Table::Column Table::column(std::string_view name, Unit unit) const {
  if (const auto found = optional_column(name, unit)) return *found;
  std::string names;
  for (const Field& field : fields_) names.append(names.empty() ? "" : ",").append(field.heading.text);
  std::string advice = fmt::format("give its heading or its number from 1, as in --columns {}=3", name);
  if (name == "time")
    advice = "name the columns in a row above them, or by number, as in --columns frame=1,actor=2,x=3,z=4";
  if (name == "actor") advice += ", or name each actor's own columns, as in --columns ann.x=3,ann.z=4";
  if (name == "z" && offers("y")) advice = "if x and y both lie on the ground, give --columns z=y";
  refuse_header(fmt::format("no column {} in {}; {}", name, quotation(names), advice));
}

Table::PlaceColumns Table::place_columns(const std::string& prefix, bool grounded) const {
  PlaceColumns columns;
  if (grounded) columns.ground_axis = axes_.up.z != 0 ? 2 : 1;
  std::set<double> scales;
  bool all_state_units = true;
  for (std::size_t axis = 0; axis < 3; ++axis) {
    if (axis == columns.ground_axis && !offers(prefix + "xyz"[axis])) continue;
    columns.axes[axis] = column(prefix + "xyz"[axis], Unit::metres);
    const Field& field = fields_[static_cast<std::size_t>(*columns.axes[axis])];
    scales.insert(field.scale.over / field.scale.times);
    all_state_units = all_state_units && !field.heading.unit.empty();
  }
  if (scales.size() > 1 && !all_state_units) {
    refuse_header(fmt::format("only some of {0}x, {0}y and {0}z state their unit; state it on all three", prefix));
  }
  return columns;
}

Table::RotationColumns Table::rotation_columns(const std::string& prefix) const {
  return {column(prefix + "qx"), column(prefix + "qy"), column(prefix + "qz"), column(prefix + "qw")};
}

std::vector<std::pair<std::string, std::string>> Table::headings() const {
  std::vector<std::pair<std::string, std::string>> all;
  all.reserve(fields_.size());
  for (const Field& field : fields_) all.emplace_back(field.heading.text, field.role);
  return all;
}

bool Table::is_data() const {
  const std::vector<std::string_view>& cells = rows_->cells;
  // A spreadsheet's #DIV/0!, #N/A or ##### is a number gone wrong, and not a remark.
  const bool is_spoilt = rows_->is_remark && cells.size() == fields_.size() && cells[0].size() > 3 &&
                         cells[0].find_first_not_of("#ABCDEFGHIJKLMNOPQRSTUVWXYZ/!?0") == std::string_view::npos;
  if (is_spoilt) return true;
  // A name may begin with #, and a number may not.
  if (rows_->is_remark)
    return cells.size() == fields_.size() && fields_[0].kind == Unit::none &&
           std::ranges::any_of(cells, [](auto cell) { return parse_number(cell).has_value(); });
  if (cells[0] == fields_[0].heading.text &&
      std::ranges::equal(cells, fields_, {}, {},
                         [](const Field& field) -> const std::string& { return field.heading.text; }))
    return false;
  return !std::ranges::all_of(cells, &std::string_view::empty);
}

bool Table::next() {
  std::vector<std::string_view>& cells = rows_->cells;
  while (rows_->next()) {
    if (rows_->fault != nullptr) refuse(rows_->fault);
    while (cells.size() > fields_.size() && cells.back().empty()) cells.pop_back();
    if (!is_data()) continue;
    if (cells.size() != fields_.size()) {
      refuse(fmt::format("the row has {} cell{} and {} has {}; {}", cells.size(), cells.size() == 1 ? "" : "s",
                         has_header_ ? "the header" : "the first", fields_.size(),
                         cells.size() < fields_.size()
                             ? "complete it or remove it"
                             : "quote any cell that holds the separator, such as a number with a decimal comma"));
    }
    if (++row_count_ > most_rows) refuse("there are over 50 million rows; split the file");
    return true;
  }
  check_marks();
  if (std::ranges::any_of(fields_, &Field::may_count_frames))
    refuse_header("every time is a whole number; in --columns, write \"frame\" for frames or \"time (s)\" for seconds");
  return false;
}

void Table::refuse_header(const std::string& message) const { throw InputError(path_, header_line_, message); }

void Table::refuse(const std::string& message) const { throw InputError(path_, rows_->line, message); }

void Table::refuse(Column column, std::string_view advice) const {
  refuse(fmt::format("{} is {}; {}", fields_[static_cast<std::size_t>(column)].role,
                     cell(column).empty() ? "empty" : quotation(cell(column)), advice));
}

}  // namespace auteur
