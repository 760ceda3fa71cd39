#include "files/table.hpp"

#include <algorithm>
#include <bit>
#include <charconv>

#include "files/error.hpp"
#include "files/input.hpp"
#include "geometry/vector.hpp"

namespace auteur {
namespace {

constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
constexpr std::size_t longest_quotation = 60;

bool is_blank(char c) { return c == ' ' || c == '\t'; }
bool ends_cell(char c) { return c == ',' || c == '\n' || c == '\r'; }

std::string_view trimmed(std::string_view text) {
  while (!text.empty() && is_blank(text.front())) text.remove_prefix(1);
  while (!text.empty() && is_blank(text.back())) text.remove_suffix(1);
  return text;
}

std::string quotation(std::string_view text) {
  return '"' + std::string(text.substr(0, longest_quotation)) + (text.size() > longest_quotation ? "...\"" : "\"");
}

/// In lower case, with underscores between words.
std::string plain_name(std::string_view text) {
  std::string name = lower_case(std::string(trimmed(text)));
  std::ranges::replace_if(name, [](char c) { return c == ' ' || c == '-' || c == '.'; }, '_');
  return name;
}

std::optional<double> parse_number(std::string_view digits) {
  if (digits.starts_with('+') && !digits.starts_with("+-")) digits.remove_prefix(1);
  double value = 0;
  const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), value);
  if (error != std::errc() || end != digits.data() + digits.size() || !std::isfinite(value)) return std::nullopt;
  return value;
}

/// The usual spelling comes first.
std::vector<std::string_view> spellings(Unit unit) {
  switch (unit) {
    case Unit::seconds:
      return {"seconds", "s", "sec", "secs"};
    case Unit::metres:
      return {"metres", "m", "meters"};
    case Unit::degrees:
      return {"degrees", "deg", "°"};
    case Unit::none:
      break;
  }
  return {};
}

/// Whether the text is UTF-8 with no control characters.
bool is_one_line_of_utf8(std::string_view text) {
  int awaited = 0;
  for (const unsigned char byte : text) {
    const int ones = std::countl_one(byte);
    if (byte < ' ' || ones > 4 || (ones == 1) != (awaited > 0)) return false;
    awaited = ones == 1 ? awaited - 1 : std::max(ones - 1, 0);
  }
  return awaited == 0;
}

}  // namespace

Table::Table(std::filesystem::path path) : path_(std::move(path)), text_(read_file(path_)) {
  if (text_.find('\0') != std::string::npos) {
    throw InputError(path_, "this is UTF-16 or a binary file; save it as CSV in UTF-8");
  }
  if (text_.starts_with(byte_order_mark)) at_ = byte_order_mark.size();
  read_header();
}

void Table::read_header() {
  const std::string_view start = std::string_view(text_).substr(at_, text_.find_first_of("\r\n", at_) - at_);
  if (start.find(',') == std::string_view::npos && start.find_first_of(";\t") != std::string_view::npos) {
    refuse("the columns are separated by semicolons or tabs; save with commas, and points in the numbers");
  }
  if (!read_filled_row()) throw InputError(path_, "the file is empty; it needs column names, then rows");
  header_line_ = row_line_;
  for (const std::string_view heading : cells_) {
    const std::size_t open = std::min(heading.find_first_of("(["), heading.size());
    const std::string_view rest = heading.substr(std::min(open + 1, heading.size()));
    headings_.push_back({plain_name(heading.substr(0, open)), plain_name(rest.substr(0, rest.find_first_of(")]")))});
  }
  while (headings_.size() > 1 && headings_.back().name.empty()) headings_.pop_back();
}

std::optional<Table::Column> Table::optional_column(std::string_view name, Unit unit) const {
  const auto found = std::ranges::find(headings_, name, &Heading::name);
  if (found == headings_.end()) return std::nullopt;
  if (std::ranges::count(headings_, name, &Heading::name) > 1) {
    throw InputError(path_, header_line_, "two columns are named " + found->name + "; rename or remove one");
  }
  const auto known = spellings(unit);
  if (!found->unit.empty() && !known.empty() && std::ranges::find(known, found->unit) == known.end()) {
    throw InputError(path_, header_line_,
                     found->name + " is in " + quotation(found->unit) + "; convert it to " + std::string(known[0]));
  }
  return static_cast<Column>(found - headings_.begin());
}

Table::Column Table::column(std::string_view name, Unit unit) const {
  if (const auto found = optional_column(name, unit)) return *found;
  std::string names;
  for (const Heading& heading : headings_) names += (names.empty() ? "" : ",") + heading.name;
  throw InputError(path_, header_line_,
                   "no column " + std::string(name) + " in " + quotation(names) +
                       "; the first row must name the columns, with commas between them");
}

bool Table::next() {
  if (!read_filled_row()) return false;
  while (cells_.size() > headings_.size() && cells_.back().empty()) cells_.pop_back();
  if (cells_.size() != headings_.size()) {
    refuse("the row has " + std::to_string(cells_.size()) + (cells_.size() == 1 ? " cell" : " cells") +
           " and the header has " + std::to_string(headings_.size()) +
           (cells_.size() < headings_.size() ? "; complete it or remove it"
                                             : "; use decimal points, and quote any text that holds a comma"));
  }
  return true;
}

bool Table::read_filled_row() {
  while (at_ < text_.size()) {
    read_row();
    if (!std::ranges::all_of(cells_, &std::string_view::empty)) return true;
  }
  return false;
}

void Table::read_row() {
  cells_.clear();
  row_line_ = line_;
  // The text holds no NUL but the one that ends a std::string, so these loops need no other bound.
  const char* const text = text_.c_str();
  for (;; ++at_) {
    while (is_blank(text[at_])) ++at_;
    if (text[at_] == '"') {
      cells_.push_back(trimmed(read_quoted_cell()));
    } else {
      std::size_t end = at_;
      while (text[end] != '\0' && !ends_cell(text[end])) ++end;
      cells_.push_back(trimmed({text + at_, end - at_}));
      at_ = end;
    }
    if (text[at_] != ',') break;
  }
  if (text[at_] == '\r') ++at_;
  if (text[at_] == '\n') ++at_;
  ++line_;
}

// Doubled quotes are undone in place, so that no cell needs memory of its own.
std::string_view Table::read_quoted_cell() {
  const std::size_t start = ++at_;
  std::size_t end = start;
  for (;; ++at_) {
    if (at_ == text_.size()) refuse("a quote is never closed; close it, or remove it");
    const char c = text_[at_];
    if (c == '"' && text_[++at_] != '"') break;
    if (c == '\n' || (c == '\r' && text_[at_ + 1] != '\n')) ++line_;
    text_[end++] = c;
  }
  while (is_blank(text_[at_])) ++at_;
  if (at_ < text_.size() && !ends_cell(text_[at_])) {
    refuse("text follows a closing quote; put commas between cells, and double any quote inside one");
  }
  return std::string_view(text_).substr(start, end - start);
}

std::string_view Table::text(Column column) const {
  const std::string_view found = cell(column);
  if (found.empty()) refuse(column, "fill it in");
  if (!is_one_line_of_utf8(found))
    refuse(column, "use no tabs, line ends or control codes, and save the file as UTF-8");
  return found;
}

double Table::number(Column column) const {
  const std::optional<double> value = parse_number(cell(column));
  if (!value) refuse(column, "write a finite number, such as -1.25");
  if (!is_coordinate(*value)) refuse(column, "that is too large, so check its unit");
  return *value;
}

bool Table::flag(Column column) const {
  const std::string word = plain_name(cell(column));
  if (word == "true" || word == "false") return word == "true";
  const std::optional<double> value = parse_number(cell(column));
  if (value != 0.0 && value != 1.0) refuse(column, "write 0 or 1");
  return value == 1.0;
}

void Table::refuse(const std::string& message) const { throw InputError(path_, row_line_, message); }

void Table::refuse(Column column, std::string_view advice) const {
  refuse(headings_[static_cast<std::size_t>(column)].name + " is " +
         (cell(column).empty() ? "empty" : quotation(cell(column))) + "; " + std::string(advice));
}

}  // namespace auteur
