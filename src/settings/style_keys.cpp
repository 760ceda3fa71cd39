#include "settings/style_keys.hpp"

#include <algorithm>

#include "geometry/decimal.hpp"

namespace auteur {
namespace {

std::string as_comment(std::string_view text) {
  constexpr std::size_t widest = 118;
  std::string lines;
  while (!text.empty()) {
    const std::size_t end = text.size() > widest ? std::min(text.rfind(' ', widest), text.size()) : text.size();
    lines.append("# ").append(text.substr(0, end)).append("\n");
    text.remove_prefix(std::min(end + 1, text.size()));
  }
  return lines;
}

}  // namespace

void StyleKeys::set(std::string_view table, std::string_view key, std::string value, std::string_view comment) {
  auto entry =
      std::ranges::find_if(entries_, [&](const Entry& each) { return each.table == table && each.key == key; });
  if (entry == entries_.end()) entry = entries_.insert(entry, {std::string(table), std::string(key)});
  entry->value = std::move(value);
  entry->comment = comment;
}

void StyleKeys::erase(std::string_view table, std::string_view key) {
  const std::string inside = std::string(table) + "." + (key.empty() ? "" : std::string(key) + ".");
  std::erase_if(entries_,
                [&](const Entry& entry) { return (entry.table + "." + entry.key + ".").starts_with(inside); });
}

void StyleKeys::add(const StyleKeys& other) {
  for (const Entry& entry : other.entries_) set(entry.table, entry.key, entry.value, entry.comment);
}

bool StyleKeys::has(std::string_view table, std::string_view key) const {
  return std::ranges::any_of(entries_, [&](const Entry& entry) { return entry.table == table && entry.key == key; });
}

std::string StyleKeys::to_toml() const {
  std::string text;
  for (auto first = entries_.begin(); first != entries_.end(); ++first) {
    if (std::ranges::find(entries_, first->table, &Entry::table) != first) continue;
    if (!first->table.empty()) text += "\n[" + first->table + "]\n";
    for (auto entry = first; entry != entries_.end(); ++entry) {
      if (entry->table == first->table) text += as_comment(entry->comment) + entry->key + " = " + entry->value + "\n";
    }
  }
  return text;
}

std::string toml_number(double number) {
  std::string text = exact_decimal_text(number);
  // TOML would take a long run of digits for an integer, which may be too large to read as a double.
  constexpr std::size_t most_digits = 15;
  return text.size() > most_digits && text.find_first_of(".e") == std::string::npos ? text + ".0" : text;
}

}  // namespace auteur
