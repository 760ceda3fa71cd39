// The table of settings. Reading, writing, checking, easing and the manual's tables all come from it.
#pragma once
#include <cstddef>
#include <cstring>
#include <span>
#include <string_view>

#include "auteur/settings.hpp"
#include "geometry/refusal.hpp"

namespace auteur {

/// A setting, and where a Style keeps it.
struct SettingRow {
  /// The setting's name without its table.
  [[nodiscard]] constexpr std::string_view key() const {
    return std::string_view(setting.name).substr(table.size() + 1);
  }
  /// What a value must be, such as "from 0 to 1".
  [[nodiscard]] constexpr std::string_view rule() const {
    constexpr std::string_view verb = " must be ";
    return std::string_view(refusal).substr(std::string_view(setting.name).size() + verb.size());
  }
  [[nodiscard]] bool allows(double value) const {
    return within(value, setting.min, setting.max) &&
           (setting.type == Setting::Type::number || value == static_cast<int>(value));
  }

  /// `part` is the member of a Style that this row's table fills, such as its Lens.
  [[nodiscard]] double get(const void* part) const {
    if (setting.type == Setting::Type::number) return load<double>(part);
    return setting.type == Setting::Type::flag ? static_cast<int>(load<bool>(part)) : load<int>(part);
  }
  /// The row must allow the value.
  void set(void* part, double value) const {
    if (setting.type == Setting::Type::number) return store(part, value);
    setting.type == Setting::Type::flag ? store(part, value != 0) : store(part, static_cast<int>(value));
  }
  [[nodiscard]] const void* part_of(const Style& style) const {
    return reinterpret_cast<const char*>(&style) + part_offset;
  }
  [[nodiscard]] void* part_of(Style& style) const { return reinterpret_cast<char*>(&style) + part_offset; }

  Setting setting;
  std::string_view table;
  std::size_t part_offset = 0;   ///< The bytes from the start of a Style to the member that the table fills.
  std::size_t field_offset = 0;  ///< The bytes from the start of that member to the setting's field.
  const char* refusal = "";      ///< The message for a value that the row does not allow.
  bool wraps = false;            ///< Whether the value is an angle round a circle, which eases the short way.

 private:
  template <class T>
  T load(const void* part) const {
    T value;
    std::memcpy(&value, static_cast<const char*>(part) + field_offset, sizeof value);
    return value;
  }
  template <class T>
  void store(void* part, T value) const {
    std::memcpy(static_cast<char*>(part) + field_offset, &value, sizeof value);
  }
};

/// Two settings of one table, of which the first may not be above the second.
struct OrderedPair {
  const SettingRow *low, *high;
  const char* refusal;
};

/// Every row, with those of one table next to each other.
std::span<const SettingRow> setting_rows();
/// The rows of one table, such as "orbit".
std::span<const SettingRow> rows_of(std::string_view table);
std::span<const OrderedPair> ordered_pairs();

Status check(const Lens& lens);
Status check(const Motion& motion);

}  // namespace auteur
