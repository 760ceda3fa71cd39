// A table's layout: its header, its columns and its rows. What is in the cells is in table/cells.cpp.
#include "files/table.hpp"

#include <fmt/format.h>

#include <set>

#include "files/error.hpp"
#include "files/input.hpp"
#include "files/table/numbers.hpp"
#include "files/text.hpp"
#include "geometry/spelling.hpp"

namespace auteur {
namespace {

constexpr std::size_t most_title_lines = 100, longest_header = 1 << 16, most_rows = 50'000'000;
constexpr std::array<std::pair<char, std::string_view>, 4> separators{
    {{',', "commas"}, {';', "semicolons"}, {'\t', "tabs"}, {'|', "bars"}}};

struct Layout {
  std::size_t offset = 0, line = 1, separator = 0;
  std::pair<long, std::size_t> merit{-1, 0};  // Familiar headings, and all of them.
};

std::string_view without_remark(std::string_view line) {
  return line.substr(std::min(line.find_first_not_of("#/"), line.size()));
}

std::string_view their_part(std::string_view pair) { return trimmed(pair.substr(pair.find('=') + 1)); }

// The header is the early line that names the most columns.
Layout find_layout(std::string_view text, const std::vector<std::string>& named) {
  Layout best;
  std::string_view rest = text;
  for (std::size_t line = 1; line <= most_title_lines && !rest.empty(); ++line) {
    const std::string_view candidate = without_remark(take_line(rest));
    for (std::size_t i = 0; i < separators.size() && !trimmed(candidate).empty(); ++i) {
      const auto rows = delimited_rows(std::string(candidate.substr(0, longest_header)), separators.at(i).first);
      rows->next();
      const auto is_number = [](std::string_view cell) { return parse_number(cell) || parse_time(cell); };
      const bool is_row = std::ranges::any_of(rows->cells, is_number);
      const long familiar = is_row ? 0 : std::ranges::count_if(rows->cells, [&](std::string_view cell) {
        return is_familiar(heading_of(cell)) || std::ranges::count(named, cell, their_part) > 0;
      });
      const std::pair merit{familiar, rows->cells.size()};
      if (line == best.line ? merit > best.merit : familiar > best.merit.first)
        best = {static_cast<std::size_t>(candidate.data() - text.data()), line, i, merit};
      if (is_row && best.merit.first >= 3 && line > best.line) return best;
    }
  }
  return best;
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
  const std::size_t first = text.find_first_not_of("[ \t\r\n");
  if (first != std::string::npos && text[first] == '{') {
    rows_ = json_rows(text, path_);
    form_ = fmt::format("{}, JSON Lines", encoding);
  } else {
    const Layout layout = find_layout(text, conventions.columns);
    separator_ = separators.at(layout.separator).first;
    rows_ = delimited_rows(std::move(text.erase(0, layout.offset)), separator_, layout.line);
    form_ = fmt::format("{}, with {} between cells and the header on line {}", encoding,
                        separators.at(layout.separator).second, layout.line);
  }
  read_header();
  name_columns();
}

void Table::read_header() {
  const bool has_row = rows_->next();
  if (rows_->fault != nullptr) refuse(rows_->fault);
  if (!has_row || std::ranges::all_of(rows_->cells, &std::string_view::empty))
    throw InputError(path_, "the file is empty; it needs column names, then rows");
  header_line_ = rows_->line;
  for (const std::string_view heading : rows_->cells) fields_.push_back({heading_of(heading)});
  while (fields_.back().heading.text.empty()) fields_.pop_back();
}

// A column that is named by hand keeps its unit unless it is given one, and displaces any that had its new name.
void Table::name_columns() {
  for (const std::string& pair : conventions_.columns) {
    if (pair.find('=') == std::string::npos)
      throw InputError("--columns has " + quotation(pair) + "; write our name and then the file's, as in x=x_est");
    const Heading ours = heading_of(pair.substr(0, pair.find('=')));
    const auto named = std::ranges::find(fields_, lower_case(std::string(their_part(pair))),
                                         [](const Field& field) { return lower_case(field.heading.text); });
    if (named == fields_.end() || !named->named_by.empty())
      refuse(fmt::format("--columns has {}, but no column is left with that heading; use each once, as it is written",
                         quotation(pair)));
    if (named->heading.unit.empty() && names_frames(named->heading)) named->heading.unit = "frames";
    if (!ours.unit.empty()) named->heading.unit = ours.unit;
    for (Field& other : fields_) {
      if (other.heading.key == ours.key) other.heading.key.clear();
    }
    named->heading.key = ours.key, named->named_by = pair;
  }
}

void Table::check_named_columns() const {
  for (const Field& field : fields_) {
    if (!field.named_by.empty() && field.role.empty())
      throw InputError(
          path_, header_line_,
          fmt::format("--columns has {}, which this table has no use for; put our name first, as in x=x_est",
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
    throw InputError(path_, header_line_,
                     fmt::format("two columns are named {}, as {} and {}; rename or remove one", name,
                                 quotation(fields_[*found].heading.text), quotation(twin->heading.text)));
  return found;
}

bool Table::offers(std::string_view name) const { return find(name).has_value(); }

UnitScale Table::scale_for(const Heading& heading, Unit unit) const {
  constexpr std::array examples{"", "s, ms or frames", "m or cm", "deg or rad"};
  std::optional<UnitScale> scale = scale_of(heading, unit);
  if (!scale)
    throw InputError(path_, header_line_,
                     fmt::format("{} has a unit that is not known; convert it to {}", quotation(heading.text),
                                 examples.at(static_cast<std::size_t>(unit))));
  if (scale->counts_frames && scale->over == 0) scale->over = conventions_.frame_rate;
  if (scale->over == 0)
    throw InputError(path_, header_line_,
                     quotation(heading.text) + " counts frames; give their rate, as in --table-fps 60");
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
  throw InputError(
      path_, header_line_,
      fmt::format(
          "no column {} in {}; name the columns in a row above them, or give the take's as in --columns {}=HEADING",
          name, quotation(names), name));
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
    throw InputError(path_, header_line_,
                     fmt::format("only some of {0}x, {0}y and {0}z state their unit; state it on all three", prefix));
  }
  return columns;
}

Table::RotationColumns Table::rotation_columns() const {
  return {column("qx"), column("qy"), column("qz"), column("qw")};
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
      refuse(fmt::format("the row has {} cell{} and the header has {}; {}", cells.size(), cells.size() == 1 ? "" : "s",
                         fields_.size(),
                         cells.size() < fields_.size()
                             ? "complete it or remove it"
                             : "quote any cell that holds the separator, such as a number with a decimal comma"));
    }
    if (++row_count_ > most_rows) refuse("there are over 50 million rows; split the file");
    return true;
  }
  check_marks();
  return false;
}

void Table::refuse(const std::string& message) const { throw InputError(path_, rows_->line, message); }

void Table::refuse(Column column, std::string_view advice) const {
  refuse(fmt::format("{} is {}; {}", fields_[static_cast<std::size_t>(column)].role,
                     cell(column).empty() ? "empty" : quotation(cell(column)), advice));
}

}  // namespace auteur
