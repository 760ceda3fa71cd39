#pragma once
#include <array>
#include <cstddef>
#include <string_view>

namespace auteur {

/// A short name that is held inline, so that it outlives the text that it was made from.
class Label {
 public:
  static constexpr std::size_t max_size = 31;  ///< The most bytes that a label holds. A longer text is cut short.

  constexpr Label() = default;
  constexpr explicit Label(std::string_view text) { text.copy(letters_.data(), max_size); }

  [[nodiscard]] constexpr const char* c_str() const { return letters_.data(); }
  [[nodiscard]] constexpr std::string_view text() const { return c_str(); }
  constexpr bool operator==(std::string_view other) const { return text() == other; }
  constexpr bool operator==(const Label& other) const { return text() == other.text(); }

 private:
  std::array<char, max_size + 1> letters_{};
};

}  // namespace auteur
