// Splitting delimited text into rows of cells.
#pragma once
#include <string>
#include <string_view>
#include <vector>

namespace auteur {

class Rows {
 public:
  /// `text` holds no NUL. Its first line has the number `first_line`.
  Rows(std::string text, char separator, std::size_t first_line = 1)
      : text_(std::move(text)), separator_(separator), next_line_(first_line) {}

  /// False at the end. A row that cannot be split has a `fault`.
  bool next();

  std::vector<std::string_view> cells;  ///< Trimmed. They are valid for as long as this.
  std::size_t line = 0;                 ///< Where the row starts.
  bool is_remark = false;               ///< Whether it begins with # or //.
  const char* fault = nullptr;

 private:
  std::string_view read_cell();
  std::string_view read_quoted_cell();

  std::string text_;
  char separator_;
  std::size_t at_ = 0, next_line_;
};

/// One object a line, as comma-separated text: a row of their keys, and then a row for each line. Nested objects and
/// vectors become columns such as position.x. Throws InputError, which gives `name`.
std::string json_lines_as_rows(std::string_view text, const std::string& name);

}  // namespace auteur
