// The settings of a Style by name, for editors, consoles and other languages.
#pragma once
#include <span>
#include <string>
#include <string_view>

#include "auteur/style.hpp"

namespace auteur {

/// Describes one setting. Its texts are in static storage.
/// Every value is passed as a number: a flag is 0 or 1, and a choice is an index into `choices`.
struct Setting {
  enum class Type { number, flag, choice };

  const char* name = "";  ///< The setting's table and key in a style file, such as "orbit.distance".
  Type type = Type::number;
  const char* unit = "";                   ///< The unit of a number, such as "m". It is empty for a share or a weight.
  double min = 0;                          ///< The least value that is allowed.
  double max = 0;                          ///< The greatest value that is allowed, which is infinite if there is none.
  double default_value = 0;                ///< The value in a default Style.
  std::span<const char* const> choices{};  ///< The words of a choice. Other types have none.
  const char* description = "";            ///< Whole sentences that stand alone, as a tooltip must.
};

/// Lists every setting, with those of one table next to each other.
[[nodiscard]] std::span<const Setting> settings();
/// Returns null if no setting has that name.
[[nodiscard]] const Setting* find_setting(std::string_view name);

/// Refuses an unknown name. If `error` is given, it then also gets the name that was probably meant.
[[nodiscard]] Status get_setting(const Style& style, std::string_view name, double& value,
                                 std::string* error = nullptr);

/// Refuses an unknown name, a value out of range, or a least value above its greatest, and then changes nothing. The
/// status gives the range. If `error` is given, it also gets the refused value or the name that was probably meant.
/// A call that succeeds does not allocate.
[[nodiscard]] Status set_setting(Style& style, std::string_view name, double value, std::string* error = nullptr);
/// Takes the value as text: a number, "true" or "false", or a word of a choice. It is refused in the same way.
[[nodiscard]] Status set_setting(Style& style, std::string_view name, std::string_view word,
                                 std::string* error = nullptr);

/// Checks a style whose fields were set directly. The status names the first setting at fault, with its range.
[[nodiscard]] Status check_style(const Style& style);

}  // namespace auteur
