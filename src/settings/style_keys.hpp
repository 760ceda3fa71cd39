#pragma once
#include <string>
#include <string_view>
#include <vector>

namespace auteur {

/// Keys of a style file with their values as TOML text, in the order that they were first set.
/// A table is named as in its heading, such as "live.shots.close", and "" is the top level.
class StyleKeys {
 public:
  /// Replaces the key's value if it has one. `comment` is written above it.
  void set(std::string_view table, std::string_view key, std::string value, std::string_view comment = {});
  /// Removes a key, or a table inside `table`. With no key, it removes everything in `table`.
  void erase(std::string_view table, std::string_view key = {});
  /// Sets every key of `other`.
  void add(const StyleKeys& other);

  [[nodiscard]] bool has(std::string_view table, std::string_view key) const;
  [[nodiscard]] std::string to_toml() const;

 private:
  struct Entry {
    std::string table, key, value, comment;
  };

  std::vector<Entry> entries_;
};

/// A number as TOML text that reads back exactly.
std::string toml_number(double number);

}  // namespace auteur
