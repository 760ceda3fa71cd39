#pragma once
#include <string>
#include <string_view>

namespace auteur {

/// A spreadsheet would run a cell that begins with = + - or @, so such text gets an apostrophe in front.
inline std::string inert_text(std::string_view text) {
  return (text.find_first_of("=+-@\t\r") == 0 ? "'" : "") + std::string(text);
}

/// Returns the text, made inert, as one cell of a CSV file.
inline std::string csv_cell(std::string_view text) {
  std::string cell;
  for (const char c : inert_text(text)) cell.append(c == '"' ? 2 : 1, c);
  const bool is_plain = cell.find_first_of(",;\"\n\r\t") == std::string::npos && !cell.starts_with('#');
  return is_plain ? cell : '"' + cell + '"';
}

}  // namespace auteur
