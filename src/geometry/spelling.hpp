// Guessing which known word a mistyped one was meant to be.
#pragma once
#include <algorithm>
#include <cstddef>
#include <numeric>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace auteur {

/// The fewest letters to add, drop, replace or swap with the next, to turn one word into the other (Damerau 1964).
inline std::size_t edit_distance(std::string_view a, std::string_view b) {
  std::vector<std::size_t> row(b.size() + 1), last(row), before_last(row);
  std::iota(row.begin(), row.end(), std::size_t{0});
  for (std::size_t i = 0; i < a.size(); ++i) {
    before_last.swap(last);
    last.swap(row);
    row[0] = i + 1;
    for (std::size_t j = 0; j < b.size(); ++j) {
      row[j + 1] = std::min({last[j] + (a[i] == b[j] ? 0 : 1), row[j] + 1, last[j + 1] + 1});
      if (i > 0 && j > 0 && a[i] == b[j - 1] && a[i - 1] == b[j])
        row[j + 1] = std::min(row[j + 1], before_last[j - 1] + 1);
    }
  }
  return row.back();
}

inline char lower_letter(char letter) {
  return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
}

inline std::string lower_case(std::string_view text) {
  std::string lower(text);
  std::ranges::transform(lower, lower.begin(), lower_letter);
  return lower;
}

/// The nearest of `known`, ignoring case, among those that `word` could be a slip for or a part of.
template <class Words>
std::optional<std::string_view> nearest_word(std::string_view word, const Words& known) {
  constexpr std::size_t shortest_part = 3;
  const std::string typed = lower_case(word);
  std::optional<std::string_view> nearest;
  std::size_t least = std::string::npos;
  for (const std::string_view candidate : known) {
    const std::string meant = lower_case(candidate);
    const std::size_t edits = edit_distance(typed, meant);
    const bool slip = edits <= (std::max(typed.size(), meant.size()) + 2) / 3;
    const bool part = typed.size() >= shortest_part && meant.find(typed) != std::string::npos;
    if ((slip || part) && edits < least) {
      nearest = candidate;
      least = edits;
    }
  }
  return nearest;
}

}  // namespace auteur
