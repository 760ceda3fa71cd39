// Reading a sandbox request, in which nothing is trusted. Every fault throws InputError.
#pragma once
#include <cstdint>
#include <initializer_list>
#include <nlohmann/json_fwd.hpp>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace auteur {

/// The result may be nested too deeply to copy or print, so read it only through a Field.
nlohmann::json parse_request(std::string_view line);

/// A value in a request, or the lack of one, with its path for error messages. It refers to the request.
class Field {
 public:
  /// No number is larger than this, either way.
  static constexpr double largest = 1e6;

  explicit Field(const nlohmann::json& request) : value_(&request) {}

  [[nodiscard]] bool given() const { return value_ != nullptr; }
  Field operator[](std::string_view key) const;
  /// Refuses any other key, so that a misspelt one is not taken for a wish for the default.
  void allow(std::initializer_list<std::string_view> keys) const;
  [[nodiscard]] std::vector<Field> items(std::size_t fewest, std::size_t most) const;

  [[nodiscard]] double number(double low = -largest, double high = largest) const;
  [[nodiscard]] std::optional<double> number_if_given(double low = -largest, double high = largest) const;
  [[nodiscard]] std::uint64_t whole_or(std::uint64_t fallback, std::uint64_t most) const;
  /// A short string.
  [[nodiscard]] std::string word() const;
  /// The index of the word among `known`.
  [[nodiscard]] std::size_t choice(std::span<const std::string_view> known) const;

  /// The message is the path, then `fault`.
  [[noreturn]] void refuse(std::string_view fault) const;

 private:
  Field(const nlohmann::json* value, std::string path) : value_(value), path_(std::move(path)) {}
  [[noreturn]] void expected(std::string_view what) const;

  const nlohmann::json* value_;
  std::string path_;
};

}  // namespace auteur
