// The rows of cells in delimited text, which libcsv splits, or in JSON Lines.
#pragma once
#include <filesystem>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace auteur {

class Rows {
 public:
  virtual ~Rows() = default;

  /// False at the end. A row that cannot be split has a `fault`.
  virtual bool next() = 0;

  std::vector<std::string_view> cells;  ///< Trimmed, and at least one. They are valid for as long as this.
  std::size_t line = 0;                 ///< Where the row starts.
  bool is_remark = false;               ///< Whether it begins with # or //.
  const char* fault = nullptr;
};

/// `text` holds no NUL. Its first line has the number `first_line`.
std::unique_ptr<Rows> delimited_rows(std::string text, char separator, std::size_t first_line = 1);

/// The keys, and then a row for each line's object. Nested objects and vectors become columns such as position.x.
/// A list of objects gives a row for each instead, if one of the `named` columns is inside it.
/// Throws InputError, which gives `name`.
std::unique_ptr<Rows> json_rows(std::string_view text, const std::filesystem::path& name,
                                const std::vector<std::string_view>& named);

}  // namespace auteur
