// Reading TOML into plain values. The reader asks for each key that it knows, and any other key is an error.
#pragma once
#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "settings/style_keys.hpp"

namespace auteur {

/// The values that a number may take, ends included. `high` may be infinite.
struct Range {
  double low = 0, high = 0;
  std::string_view unit{};
};

/// One table of a file. A key that is absent leaves its value alone. Each `key` must outlive the table, as a literal
/// does.
class Section {
 public:
  using Reader = std::function<void(Section&)>;

  /// Gives the top level of `text` to `reader`, unless its `version` key is beyond `newest_version`.
  /// On failure `error` is "name:line: cause", for the earliest line at fault.
  [[nodiscard]] static bool read(std::string_view text, std::string_view name, int newest_version, const Reader& reader,
                                 std::string& error);

  void number(std::string_view key, double& value, const Range& range);
  void flag(std::string_view key, bool& value);
  /// Sets `index` to the place among `words` of the one that the file gives.
  void choice(std::string_view key, int& index, std::span<const std::string_view> words);
  template <class Enum>
  void choice(std::string_view key, Enum& value, std::initializer_list<std::string_view> words) {
    auto index = static_cast<int>(value);
    choice(key, index, std::span(words.begin(), words.size()));
    value = static_cast<Enum>(index);
  }
  void text(std::string_view key, std::string& value);
  void table(std::string_view key, const Reader& reader);

  /// Each of these takes a list, or a single value as a list of one. `choices` gives places among `words`.
  void numbers(std::string_view key, std::vector<double>& values, const Range& range);
  void choices(std::string_view key, std::vector<double>& places, std::span<const std::string_view> words);
  void texts(std::string_view key, std::vector<std::string>& values);
  void rows(std::string_view key, const Reader& reader);
  /// `reader` returns what is wrong with a text, which is reported at that text's own line, or nothing.
  void phrases(std::string_view key, const std::function<std::string(const std::string&)>& reader);
  /// A table of tables that the file itself names, in the file's order.
  void tables(std::string_view key, const std::function<void(std::string_view, Section&)>& reader);

  /// Accepts every key that has not been asked for, since it is for another reader.
  void skip_the_rest();
  /// Sets each key of this table and of the tables inside it in `keys`, in the file's order.
  void copy_to(StyleKeys& keys) const;
  /// The table's name, as `copy_to` gives it.
  [[nodiscard]] const std::string& heading() const;

  [[nodiscard]] bool has(std::string_view key) const;
  /// Reports "key cause" at the key's line, or at the table's if the key is empty or absent.
  void refuse(std::string_view key, const std::string& cause);

 private:
  struct Cursor;
  explicit Section(Cursor& cursor) : cursor_(cursor) {}

  Cursor& cursor_;
};

}  // namespace auteur
