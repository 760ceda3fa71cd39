// The one reader of tables: comma-separated UTF-8 text under a row of column names.
#pragma once
#include <cstddef>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace auteur {

/// What a column holds. A header that states some other unit, as "Time (ms)" does, is refused.
enum class Unit { none, seconds, metres, degrees };

/// A cursor over the rows of a file. Every fault is an InputError that names the line.
class Table {
 public:
  enum class Column : std::size_t {};

  explicit Table(std::filesystem::path path);
  Table(const Table&) = delete;
  Table& operator=(const Table&) = delete;
  ~Table() = default;

  /// Give `name` in lower case. The header's case, and spaces in place of underscores, make no difference.
  [[nodiscard]] std::optional<Column> optional_column(std::string_view name, Unit unit = Unit::none) const;
  [[nodiscard]] Column column(std::string_view name, Unit unit = Unit::none) const;

  /// Moves to the next row that is not empty. False at the end.
  bool next();
  /// Where the current row starts, from 1.
  [[nodiscard]] std::size_t line() const { return row_line_; }

  /// Whether the column exists and the current row has something in it.
  [[nodiscard]] bool has(std::optional<Column> column) const { return column && !cell(*column).empty(); }
  /// One line, not empty. Valid for as long as the table.
  [[nodiscard]] std::string_view text(Column column) const;
  /// Finite, and small enough to be a coordinate.
  [[nodiscard]] double number(Column column) const;
  /// From 0 or 1, or false or true.
  [[nodiscard]] bool flag(Column column) const;

  /// Refuses the current row.
  [[noreturn]] void refuse(const std::string& message) const;
  /// Refuses the current row's cell, quoting it. `advice` says what would be right.
  [[noreturn]] void refuse(Column column, std::string_view advice) const;

 private:
  struct Heading {
    std::string name, unit;
  };

  [[nodiscard]] std::string_view cell(Column column) const { return cells_[static_cast<std::size_t>(column)]; }
  void read_header();
  bool read_filled_row();
  void read_row();
  std::string_view read_quoted_cell();

  std::filesystem::path path_;
  std::string text_;
  std::size_t at_ = 0, line_ = 1, row_line_ = 1, header_line_ = 1;
  std::vector<Heading> headings_;
  std::vector<std::string_view> cells_;
};

}  // namespace auteur
