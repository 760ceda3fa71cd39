#include "lab/sandbox_request.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "files/error.hpp"

namespace auteur {
namespace {

constexpr std::size_t longest_word = 64;

}  // namespace

nlohmann::json parse_request(std::string_view line) {
  const auto broken_at = [](std::size_t byte) {
    return InputError(fmt::format("the line is not JSON in UTF-8, at byte {}; send one object on each line", byte));
  };
  // The parser would take a zero byte for the end, and ignore the rest.
  if (const std::size_t zero = line.find('\0'); zero != std::string_view::npos) throw broken_at(zero + 1);
  try {
    return nlohmann::json::parse(line);
  } catch (const nlohmann::json::parse_error& error) {
    throw broken_at(error.byte);
  } catch (const nlohmann::json::out_of_range&) {
    throw InputError("the line holds a number too large to read");
  }
}

Field Field::operator[](std::string_view key) const {
  if (!given() || !value_->is_object()) expected("an object");
  const auto found = value_->find(key);
  return {found == value_->end() ? nullptr : &*found, fmt::format("{}{}{}", path_, path_.empty() ? "" : ".", key)};
}

void Field::allow(std::initializer_list<std::string_view> keys) const {
  if (!given() || !value_->is_object()) expected("an object");
  for (const auto& item : value_->items()) {
    if (std::ranges::count(keys, item.key()) != 0) continue;
    refuse(fmt::format("takes no \"{}\"; its keys are {}", item.key().substr(0, longest_word), fmt::join(keys, ", ")));
  }
}

std::vector<Field> Field::items(std::size_t fewest, std::size_t most) const {
  if (!given() || !value_->is_array() || value_->size() < fewest || value_->size() > most) {
    expected(fewest == most ? fmt::format("a list of {}", most) : fmt::format("a list of {} to {}", fewest, most));
  }
  std::vector<Field> fields;
  fields.reserve(value_->size());
  for (const nlohmann::json& item : *value_) fields.push_back({&item, fmt::format("{}[{}]", path_, fields.size())});
  return fields;
}

double Field::number(double low, double high) const {
  if (!given() || !value_->is_number() || value_->get<double>() < low || value_->get<double>() > high) {
    expected(fmt::format("a number from {} to {}", low, high));
  }
  return value_->get<double>();
}

std::optional<double> Field::number_if_given(double low, double high) const {
  return given() ? std::optional(number(low, high)) : std::nullopt;
}

std::uint64_t Field::whole_or(std::uint64_t fallback, std::uint64_t most) const {
  if (!given()) return fallback;
  if (!value_->is_number_unsigned() || value_->get<std::uint64_t>() > most) {
    expected(fmt::format("a whole number from 0 to {}", most));
  }
  return value_->get<std::uint64_t>();
}

std::string Field::word() const {
  const std::string* text = given() ? value_->get_ptr<const std::string*>() : nullptr;
  if (text == nullptr || text->size() > longest_word) expected(fmt::format("a string of up to {} bytes", longest_word));
  return *text;
}

std::size_t Field::choice(std::span<const std::string_view> known) const {
  const auto found = given() && value_->is_string() ? std::ranges::find(known, word()) : known.end();
  if (found == known.end()) expected(fmt::format("one of {}", fmt::join(known, ", ")));
  return found - known.begin();
}

void Field::refuse(std::string_view fault) const {
  throw InputError(fmt::format("{} {}", path_.empty() ? "the request" : path_, fault));
}

void Field::expected(std::string_view what) const {
  refuse(fmt::format("{} {}", given() ? "must be" : "is missing; give", what));
}

}  // namespace auteur
