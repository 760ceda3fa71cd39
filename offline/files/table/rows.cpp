#include "files/table/rows.hpp"

#include "files/text.hpp"

namespace auteur {

bool Rows::next() {
  constexpr std::size_t most_cells = 10'000;
  if (at_ >= text_.size()) return false;
  cells.clear();
  fault = nullptr;
  line = next_line_++;
  // The text holds no NUL but the one that ends a std::string, so these loops need no other bound.
  const char* const text = text_.c_str();
  is_remark = text[at_] == '#' || (text[at_] == '/' && text[at_ + 1] == '/');
  for (;; ++at_) {
    const std::string_view cell = read_cell();
    if (cells.size() < most_cells) {
      cells.push_back(cell);
    } else {
      fault = "the row has over 10,000 cells; check its line ends";
    }
    if (text[at_] != separator_) break;
  }
  if (text[at_] == '\r') ++at_;
  if (text[at_] == '\n') ++at_;
  return true;
}

std::string_view Rows::read_cell() {
  const char* const text = text_.c_str();
  while (text[at_] == ' ') ++at_;
  const bool quoted = text[at_] == '"' && !is_remark;
  const std::string_view inside = quoted ? read_quoted_cell() : std::string_view();
  const std::size_t start = at_;
  while (text[at_] != separator_ && (static_cast<unsigned char>(text[at_]) > '\r' ||
                                     (text[at_] != '\0' && text[at_] != '\n' && text[at_] != '\r')))
    ++at_;
  const std::string_view outside = trimmed({text + start, at_ - start});
  if (quoted && !outside.empty())
    fault = "text follows a closing quote; separate the cells, and double any quote inside one";
  return quoted ? trimmed(inside) : outside;
}

// Doubled quotes are undone in place, so that no cell needs memory of its own.
std::string_view Rows::read_quoted_cell() {
  const std::size_t start = ++at_;
  std::size_t end = start;
  for (;; ++at_) {
    if (at_ == text_.size()) {
      fault = "a quote is never closed; close it, or remove it";
      break;
    }
    const char c = text_[at_];
    if (c == '"' && text_[++at_] != '"') break;
    if (c == '\n' || (c == '\r' && text_[at_ + 1] != '\n')) ++next_line_;
    text_[end++] = c;
  }
  return std::string_view(text_).substr(start, end - start);
}

}  // namespace auteur
