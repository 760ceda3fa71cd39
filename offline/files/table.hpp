// The one reader of tables: delimited text, or JSON Lines.
#pragma once
#include <array>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "files/conventions.hpp"
#include "files/table/headings.hpp"
#include "files/table/rows.hpp"
#include "world/bridge.hpp"

namespace auteur {

/// A cursor over the rows of a file. Every fault is an InputError that names the line.
class Table {
 public:
  enum class Column : std::size_t {};
  struct PlaceColumns {
    std::array<std::optional<Column>, 3> axes;
    std::optional<std::size_t> ground_axis;  ///< The axis that is 0 if its column is missing or its cell is empty.
  };
  using RotationColumns = std::array<Column, 4>;

  explicit Table(const std::filesystem::path& path, const Conventions& conventions = {});
  Table(std::filesystem::path name, std::string bytes, const Conventions& conventions);

  /// By its name in the manual, or a usual alias. Its numbers are then converted from the unit that its heading states.
  [[nodiscard]] std::optional<Column> optional_column(std::string_view name, Unit unit = Unit::none) const;
  [[nodiscard]] Column column(std::string_view name, Unit unit = Unit::none) const;
  /// Those of x, y and z, after `prefix`. What is `grounded` may leave out the axis that is up.
  [[nodiscard]] PlaceColumns place_columns(const std::string& prefix = "", bool grounded = false) const;
  [[nodiscard]] RotationColumns rotation_columns(const std::string& prefix = "") const;
  /// Whether there is such a column, without taking it.
  [[nodiscard]] bool offers(std::string_view name) const { return find(name).has_value(); }

  /// Moves to the next row that is not empty, a remark or the header again. False at the end.
  bool next();
  /// Where the current row starts, from 1.
  [[nodiscard]] std::size_t line() const { return rows_->line; }

  /// Whether the column exists and the current row has something in it.
  [[nodiscard]] bool has(std::optional<Column> column) const;
  /// As written, and valid for as long as the table.
  [[nodiscard]] std::string_view cell(Column column) const { return rows_->cells[static_cast<std::size_t>(column)]; }
  /// One short line, not empty.
  [[nodiscard]] std::string_view text(Column column) const;
  /// In seconds, metres or degrees. Finite, and small enough to be a coordinate.
  [[nodiscard]] double number(Column column) const;
  /// Likewise, and refused with the advice unless it is from `low` to `high`.
  [[nodiscard]] double number(Column column, double low, double high, std::string_view advice) const;
  /// From 0 or 1, false or true, or no or yes.
  [[nodiscard]] bool flag(Column column) const;
  /// These are in our axes.
  [[nodiscard]] Vec3 place(const PlaceColumns& columns) const;
  [[nodiscard]] double yaw(Column column) const;
  /// It turns a body from upright, with a yaw of 0.
  [[nodiscard]] Quat body_rotation(const RotationColumns& columns) const;
  [[nodiscard]] Quat camera_rotation(const RotationColumns& columns) const;

  /// Lets the first clock time set the origin of the rest, if none is known. For the table that the others go with.
  void lead() { leads_ = true; }
  [[nodiscard]] const Conventions& conventions() const { return conventions_; }
  [[nodiscard]] const std::filesystem::path& path() const { return path_; }
  [[nodiscard]] bool has_header() const { return has_header_; }
  /// Its encoding and layout, in a few words.
  [[nodiscard]] const std::string& form() const { return form_; }
  /// Each heading as written, and the name that it was asked for by, if it was.
  [[nodiscard]] std::vector<std::pair<std::string, std::string>> headings() const;

  /// Refuses a column that --columns names, and that has not been asked for.
  void check_named_columns() const;
  /// Refuses the current row.
  [[noreturn]] void refuse(const std::string& message) const;
  /// Refuses the current row's cell, quoting it. `advice` says what would be right.
  [[noreturn]] void refuse(Column column, std::string_view advice) const;

 private:
  struct Field {
    Heading heading;
    std::string role{};
    Unit kind = Unit::none;
    UnitScale scale{};
    std::string named_by{};  // The part of --columns that names it, if any.
    bool may_count_frames =
        false;  // Whether it is a time with no heading and no unit, and has held only whole numbers.
  };
  // Where a decimal mark was first seen, and whether any number has shown that it is one.
  struct Mark {
    std::size_t line = 0;
    std::string example;
    bool proven = false;
  };

  void read_header();
  void name_column(const std::string& pair);
  [[noreturn]] void refuse_header(const std::string& message) const;
  [[nodiscard]] bool is_data() const;
  [[nodiscard]] std::optional<std::size_t> find(std::string_view name) const;
  [[nodiscard]] UnitScale scale_for(const Heading& heading, Unit unit) const;
  [[nodiscard]] double written_number(Column column) const;
  [[nodiscard]] double time(Column column) const;
  [[nodiscard]] double since_origin(Column column, long double seconds, bool is_clock) const;
  [[nodiscard]] Quat rotation(const RotationColumns& columns) const;
  void check_marks() const;

  std::filesystem::path path_;
  std::string form_;
  std::unique_ptr<Rows> rows_;
  char separator_ = ',';
  bool leads_ = false, has_header_ = true;
  std::size_t header_line_ = 1, row_count_ = 0;
  Axes axes_;
  double yaw_offset_ = 0;
  Bridge bridge_;
  // These note what has been asked for and seen, which changes nothing that a caller has been told.
  mutable Conventions conventions_;
  mutable std::vector<Field> fields_;
  mutable std::array<Mark, 2> marks_;  // The point and the comma.
};

}  // namespace auteur
