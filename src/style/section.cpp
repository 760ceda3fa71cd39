#include "style/section.hpp"

#define TOML_HEADER_ONLY 1
#define TOML_EXCEPTIONS 0
#define TOML_ENABLE_FORMATTERS 0
// toml++ 3.3 asserts on some malformed text, such as "[=", that it goes on to refuse properly.
// With NDEBUG it would let the optimiser assume those conditions instead.
#undef NDEBUG
#define TOML_ASSERT(condition) static_cast<void>(0)
#include <toml++/toml.h>

#include <array>
#include <charconv>
#include <cstdint>
#include <optional>
#include <vector>

#include "geometry/refusal.hpp"
#include "geometry/spelling.hpp"

namespace auteur {
namespace {

struct Fault {
  std::uint32_t line = 0;
  std::string cause;
};

std::string to_text(double number) {
  std::array<char, 32> text{};
  return {text.data(),
          std::to_chars(text.data(), text.data() + text.size(), number, std::chars_format::general, 7).ptr};
}

std::string to_text(const Range& range) {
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

}  // namespace

/// One table being read, and the keys that have been asked of it.
struct Section::Cursor {
  const toml::node* find(std::string_view key) {
    known.push_back(key);
    return entries.get(key);
  }

  void refuse(const toml::source_region& where, std::string cause) {
    if (!fault || where.begin.line < fault->line) fault = Fault{where.begin.line, std::move(cause)};
  }
  void demand(const toml::node& node, std::string_view key, const std::string& wanted) {
    refuse(node.source(), prefix + std::string(key) + " must be " + wanted);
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
  std::string prefix{};  ///< The names of the enclosing tables, each with a dot.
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
  const toml::node* node = cursor_.find(key);
  if (node == nullptr) return;
  const std::optional<double> found = node->value<double>();
  if (!found) {
    cursor_.demand(*node, key, "a number " + to_text(range));
  } else if (!within(*found, range.low, range.high)) {
    cursor_.demand(*node, key, to_text(range) + ", not " + to_text(*found));
  } else {
    value = *found;
  }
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
  const toml::node* node = cursor_.find(key);
  if (node == nullptr) return;
  const auto found = std::ranges::find(words, node->value_or(std::string_view()));
  if (found != words.end()) {
    index = static_cast<int>(found - words.begin());
    return;
  }
  std::string list;
  for (const std::string_view word : words) list.append(list.empty() ? "one of \"" : ", \"").append(word).append("\"");
  cursor_.demand(*node, key, list);
}

void Section::table(std::string_view key, const Reader& reader) {
  const toml::node* node = cursor_.find(key);
  if (node == nullptr) return;
  const std::string path = cursor_.prefix + std::string(key);
  if (const toml::table* entries = node->as_table()) {
    Cursor{*entries, cursor_.fault, path + "."}.read_with(reader);
  } else {
    cursor_.demand(*node, key, "a table, headed [" + path + "]");
  }
}

}  // namespace auteur
