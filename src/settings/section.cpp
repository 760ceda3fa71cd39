#include "settings/section.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <optional>
#include <vector>

#include "geometry/decimal.hpp"
#include "geometry/refusal.hpp"
#include "geometry/spelling.hpp"
#include "settings/toml.hpp"

namespace auteur {
namespace {

struct Fault {
  std::uint32_t line = 0;
  std::string cause;
  bool of_table = false;
};

std::string to_text(double number) { return decimal_text(number, 7); }

std::string to_text(const Range& range) {
  if (std::isinf(range.high)) return to_text(range.low) + " " + std::string(range.unit) + " or more";
  const std::string ends = "from " + to_text(range.low) + " to " + to_text(range.high);
  return range.unit.empty() ? ends : ends + " " + std::string(range.unit);
}

std::string advice(std::string_view unknown, const std::vector<std::string_view>& known) {
  if (const auto meant = nearest_word(unknown, known)) return "did you mean '" + std::string(*meant) + "'?";
  std::string list;
  for (const std::string_view key : known) list.append(list.empty() ? "" : ", ").append(key);
  return "the known keys are " + list;
}

Fault fault_of(const toml::parse_error& error, std::string_view text) {
  const std::uint32_t reported = error.source().begin.line;
  if (error.description().find("utf-8") == std::string_view::npos) return {reported, std::string(error.description())};

  // toml++ decodes a block at a time, and reports where the block began.
  constexpr unsigned char last_ascii = 127;
  std::uint32_t line = 1;
  for (const char letter : text) {
    if (line >= reported && static_cast<unsigned char>(letter) > last_ascii) break;
    if (letter == '\n') ++line;
  }
  return {line, "this is not UTF-8 text; save the file as UTF-8"};
}

/// A quoted key may hold any character, and an error is one line.
std::string printable(std::string text) {
  std::ranges::replace_if(text, [](unsigned char letter) { return letter < ' '; }, '?');
  return text;
}

std::vector<const toml::key*> keys_in_order(const toml::table& table) {
  std::vector<const toml::key*> keys;
  for (const auto& [key, node] : table) keys.push_back(&key);
  std::ranges::stable_sort(keys, {}, [](const toml::key* key) { return key->source().begin.line; });
  return keys;
}

// toml++ writes only to a stream, which would link all of the C++ library's locales into a program.
std::string string_text(std::string_view word) {
  constexpr std::string_view special = "\"\\\b\t\n\f\r", stand_ins = "\"\\btnfr";
  // These are Unicode's other line breaks, each as UTF-8 and as its escape.
  constexpr std::array<std::array<std::string_view, 2>, 3> breaks{
      {{"\xC2\x85", "\\u0085"}, {"\xE2\x80\xA8", "\\u2028"}, {"\xE2\x80\xA9", "\\u2029"}}};
  std::string text = "\"";
  for (const char letter : word) {
    if (const std::size_t place = special.find(letter); place != std::string_view::npos) {
      text += {'\\', stand_ins[place]};
    } else if (const unsigned code = static_cast<unsigned char>(letter); code < ' ' || code == 0x7F) {
      constexpr std::string_view hex = "0123456789ABCDEF";
      text += {'\\', 'u', '0', '0', hex[code / 16], hex[code % 16]};
    } else {
      text += letter;
    }
    for (const auto& [bytes, escape] : breaks) {
      if (text.ends_with(bytes)) text.replace(text.size() - bytes.size(), bytes.size(), escape);
    }
  }
  return text + '"';
}

std::string key_text(std::string_view key) {
  constexpr std::string_view bare = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789_-";
  return !key.empty() && key.find_first_not_of(bare) == std::string_view::npos ? std::string(key) : string_text(key);
}

// toml++ would sort the keys, and write 0.1 with seventeen digits. `lines` gives each row of a list a line of its own.
std::string value_text(const toml::node& node, bool lines) {
  if (node.is_floating_point()) return toml_number(node.value_or(0.0));
  if (const auto* word = node.as_string()) return string_text(word->get());
  if (const auto* whole = node.as_integer()) return std::to_string(whole->get());
  if (const auto* flag = node.as_boolean()) return flag->get() ? "true" : "false";
  std::string text;
  if (const toml::table* table = node.as_table()) {
    for (const toml::key* key : keys_in_order(*table))
      text += (text.empty() ? "" : ", ") + key_text(*key) + " = " + value_text(*table->get(*key), false);
    return "{" + text + "}";
  }
  const toml::array* list = node.as_array();
  if (list == nullptr) return {};  // No key takes a date or a time, so the file is about to be refused.
  for (const toml::node& element : *list) text += (text.empty() ? "" : ", ") + value_text(element, false);
  constexpr std::size_t widest = 100;
  if (!lines || text.size() <= widest) return "[" + text + "]";
  text = "[\n";
  for (const toml::node& element : *list) text += "  " + value_text(element, false) + ",\n";
  return text + "]";
}

void copy_table(const toml::table& table, const std::string& heading, StyleKeys& keys) {
  for (const toml::key* key : keys_in_order(table)) {
    const toml::node& node = *table.get(*key);
    if (node.is_table()) {
      copy_table(*node.as_table(), heading + "." + key_text(*key), keys);
    } else {
      keys.set(heading, key_text(*key), value_text(node, true));
    }
  }
}

}  // namespace

/// One table being read, and the keys that have been asked of it.
struct Section::Cursor {
  const toml::node* find(std::string_view key) {
    if (std::ranges::count(known, key) == 0) known.push_back(key);
    return entries.get(key);
  }

  // A fault of a whole table is often the result of one in its keys, which is then the one to report.
  void refuse(const toml::source_region& where, std::string cause, bool of_table = false) {
    if (!fault || std::pair(of_table, where.begin.line) < std::pair(fault->of_table, fault->line)) {
      fault = Fault{where.begin.line, std::move(cause), of_table};
    }
  }
  void demand(const toml::node& node, std::string_view key, const std::string& wanted) {
    refuse(node.source(), prefix + std::string(key) + " must be " + wanted);
  }

  void read_number(const toml::node& node, std::string_view key, double& value, const Range& range) {
    const std::optional<double> found = node.value<double>();
    if (!found) {
      demand(node, key, (std::isinf(range.high) ? "a number of " : "a number ") + to_text(range));
    } else if (!within(*found, range.low, range.high)) {
      demand(node, key, to_text(range) + ", not " + to_text(*found));
    } else {
      value = *found;
    }
  }

  void read_choice(const toml::node& node, std::string_view key, int& index, std::span<const std::string_view> words) {
    const auto found = std::ranges::find(words, node.value_or(std::string_view()));
    if (found != words.end()) {
      index = static_cast<int>(found - words.begin());
      return;
    }
    std::string list;
    for (const std::string_view word : words)
      list.append(list.empty() ? "one of \"" : ", \"").append(word).append("\"");
    demand(node, key, list);
  }

  void read_text(const toml::node& node, std::string_view key, std::string& value) {
    if (!node.is_string()) demand(node, key, "text in quotes");
    value = node.value_or(value);
  }

  void read_table(const toml::node& node, std::string_view key, const Reader& reader) {
    const std::string path = prefix + std::string(key);
    if (const toml::table* inner = node.as_table()) {
      Cursor{*inner, fault, path + ".", (heading.empty() ? "" : heading + ".") + key_text(key)}.read_with(reader);
    } else {
      demand(node, key, "a table, headed [" + path + "]");
    }
  }

  template <class Visit>
  void each(std::string_view key, Visit visit) {
    const toml::node* node = find(key);
    if (node == nullptr) return;
    if (!node->is_array()) return visit(*node);
    for (const toml::node& element : *node->as_array()) visit(element);
  }

  void check_version(int newest) {
    const toml::node* node = find("version");
    if (node == nullptr) return;
    const std::int64_t version = node->value_exact<std::int64_t>().value_or(0);
    if (version < 1) demand(*node, "version", "a whole number, 1 or more");
    if (version > newest) {
      refuse(node->source(), "version " + std::to_string(version) +
                                 " needs a newer Auteur; this one reads up to version " + std::to_string(newest));
    }
  }

  void read_with(const Reader& reader) {
    Section table(*this);
    reader(table);
    for (const auto& [key, node] : entries) {
      if (std::ranges::find(known, key.str()) != known.end()) continue;
      refuse(key.source(), "unknown key '" + prefix + std::string(key.str()) + "'; " + advice(key.str(), known));
    }
  }

  const toml::table& entries;
  std::optional<Fault>& fault;
  std::string prefix{};   ///< The names of the enclosing tables, each with a dot.
  std::string heading{};  ///< The same names as TOML writes them, with quotes where they need them.
  std::vector<std::string_view> known{};
};

bool Section::read(std::string_view text, std::string_view name, int newest_version, const Reader& reader,
                   std::string& error) {
  std::optional<Fault> fault;
  if (const toml::parse_result parsed = toml::parse(text)) {
    Cursor top{parsed.table(), fault};
    top.check_version(newest_version);
    if (!fault) top.read_with(reader);
  } else {
    fault = fault_of(parsed.error(), text);
  }
  if (fault) error = std::string(name) + ":" + std::to_string(fault->line) + ": " + printable(fault->cause);
  return !fault;
}

void Section::number(std::string_view key, double& value, const Range& range) {
  if (const toml::node* node = cursor_.find(key)) cursor_.read_number(*node, key, value, range);
}

void Section::flag(std::string_view key, bool& value) {
  const toml::node* node = cursor_.find(key);
  if (node == nullptr) return;
  if (const std::optional<bool> found = node->value_exact<bool>()) {
    value = *found;
  } else {
    cursor_.demand(*node, key, "true or false");
  }
}

void Section::choice(std::string_view key, int& index, std::span<const std::string_view> words) {
  if (const toml::node* node = cursor_.find(key)) cursor_.read_choice(*node, key, index, words);
}

void Section::text(std::string_view key, std::string& value) {
  if (const toml::node* node = cursor_.find(key)) cursor_.read_text(*node, key, value);
}

void Section::table(std::string_view key, const Reader& reader) {
  if (const toml::node* node = cursor_.find(key)) cursor_.read_table(*node, key, reader);
}

void Section::numbers(std::string_view key, std::vector<double>& values, const Range& range) {
  if (has(key)) values.clear();
  cursor_.each(key,
               [&](const toml::node& node) { cursor_.read_number(node, key, values.emplace_back(range.low), range); });
}

void Section::choices(std::string_view key, std::vector<double>& places, std::span<const std::string_view> words) {
  std::vector<double> found;
  cursor_.each(key, [&](const toml::node& node) {
    int index = 0;
    cursor_.read_choice(node, key, index, words);
    found.push_back(index);
  });
  if (has(key) && found.empty()) refuse(key, "needs a value");
  if (!found.empty()) places = found;
}

void Section::texts(std::string_view key, std::vector<std::string>& values) {
  if (has(key)) values.clear();
  cursor_.each(key, [&](const toml::node& node) { cursor_.read_text(node, key, values.emplace_back()); });
}

void Section::rows(std::string_view key, const Reader& reader) {
  cursor_.each(key, [&](const toml::node& node) { cursor_.read_table(node, key, reader); });
}

void Section::phrases(std::string_view key, const std::function<std::string(const std::string&)>& reader) {
  cursor_.each(key, [&](const toml::node& node) {
    std::string phrase;
    cursor_.read_text(node, key, phrase);
    if (const std::string cause = reader(phrase); !cause.empty())
      cursor_.refuse(node.source(), cursor_.prefix + std::string(key) + ": \"" + phrase + "\" " + cause);
  });
}

void Section::tables(std::string_view key, const std::function<void(std::string_view, Section&)>& reader) {
  table(key, [&](Section& named) {
    for (const toml::key* name : keys_in_order(named.cursor_.entries))
      named.table(name->str(), [&](Section& each) { reader(name->str(), each); });
  });
}

void Section::skip_the_rest() {
  for (const auto& [key, node] : cursor_.entries) cursor_.find(key.str());
}

void Section::copy_to(StyleKeys& keys) const { copy_table(cursor_.entries, cursor_.heading, keys); }

const std::string& Section::heading() const { return cursor_.heading; }

bool Section::has(std::string_view key) const { return cursor_.entries.contains(key); }

void Section::refuse(std::string_view key, const std::string& cause) {
  const toml::node* node = cursor_.entries.get(key);
  std::string path = cursor_.prefix + std::string(key);
  if (path.ends_with('.')) path.pop_back();
  cursor_.refuse(node != nullptr ? node->source() : cursor_.entries.source(), path + " " + cause, node == nullptr);
}

}  // namespace auteur
