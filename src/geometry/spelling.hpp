// Guessing which known word a mistyped one was meant to be.
#pragma once
#include <algorithm>
#include <cstddef>
#include <numeric>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace auteur {

/// The fewest letters to add, drop or replace to turn one word into the other (Levenshtein 1966).
inline std::size_t edit_distance(std::string_view a, std::string_view b) {
  std::vector<std::size_t> row(b.size() + 1);
  std::iota(row.begin(), row.end(), std::size_t{0});
  for (const char letter : a) {
    std::size_t diagonal = row[0]++;
    for (std::size_t j = 0; j < b.size(); ++j) {
      const std::size_t best = std::min({diagonal + (letter == b[j] ? 0 : 1), row[j] + 1, row[j + 1] + 1});
      diagonal = std::exchange(row[j + 1], best);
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
